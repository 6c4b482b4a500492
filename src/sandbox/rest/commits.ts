import { posix } from "node:path";
import * as z from "zod";
import { type Commit, type Entry, linkMode, submoduleMode, treeMode } from "../git/objects.ts";
import { countLines, statusOf } from "../git/renames.ts";
import { type Difference, entryAt, entryType, walkTree } from "../git/trees.ts";
import { revParse } from "../model/branches.ts";
import { timestamp } from "../model/clock.ts";
import { compare } from "../model/comparisons.ts";
import { nodeId } from "../model/ids.ts";
import { found, Refusal } from "../model/refusal.ts";
import { bodyOf, type Call, ok, type Routes, type Site } from "./route.ts";
import { apiUrl, type Json, userShape, webUrl } from "./shapes.ts";

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function fileShape(site: Site, head: string, file: Difference): Json {
  const { additions, deletions } = countLines(site.world.repository.git, file);
  const [status, path] = [statusOf(file), encodePath(file.path)];
  return {
    sha: status === "changed" ? null : (file.after ?? file.before)?.oid,
    ...{ filename: file.path, previous_filename: file.from, status },
    ...{ additions, deletions, changes: additions + deletions },
    blob_url: webUrl(site, `/blob/${head}/${path}`),
    raw_url: webUrl(site, `/raw/${head}/${path}`),
    contents_url: apiUrl(site, `/contents/${path}?ref=${head}`),
  };
}

export function commitShape(site: Site, { oid, tree, parents, message, ...people }: Commit): Json {
  const url = apiUrl(site, `/commits/${oid}`);
  const [author, committer] = [people.author, people.committer].map(({ name, email, at }) => {
    const account = site.world.accounts.get(name.toLowerCase());
    return { signed: { name, email, date: timestamp(at) }, account: account ? userShape(site, account) : null };
  });
  return {
    ...{ sha: oid, node_id: nodeId({ type: "Commit", id: oid }), url, comments_url: `${url}/comments` },
    ...{ html_url: webUrl(site, `/commit/${oid}`), author: author?.account, committer: committer?.account },
    parents: parents.map((sha) => ({ sha, url: apiUrl(site, `/commits/${sha}`) })),
    commit: {
      ...{ message, author: author?.signed, committer: committer?.signed, comment_count: 0 },
      url: apiUrl(site, `/git/commits/${oid}`),
      tree: { sha: tree, url: apiUrl(site, `/git/trees/${tree}`) },
    },
  };
}

function commitNamed({ world }: Call, name: string): Commit {
  const [owner = "", branch] = name.split(":");
  const repository = branch === undefined ? world.repository : (world.forks.get(owner) ?? world.repository);
  const object = repository.git.find(revParse(world, repository, branch ?? name) ?? "");
  return found(object?.type === "Commit" ? object : undefined);
}

function comparisonShape(call: Call, base: Commit, head: Commit): Json {
  const { commits, behindBy, mergeBase, files } = compare(call.world, base.oid, head.oid);
  const shared = found(mergeBase, `No common ancestor between ${base.oid} and ${head.oid}.`);
  const page = webUrl(call, `/compare/${base.oid}...${head.oid}`);
  const [ahead, behind] = [commits.length > 0, behindBy > 0];
  const paging = call.query.per_page !== undefined || call.query.page !== undefined;
  const [size, number] = [Number(call.query.per_page ?? 30), Number(call.query.page ?? 1)];
  const listed = paging ? commits.slice((number - 1) * size, number * size) : commits.slice(-250);
  return {
    url: apiUrl(call, `/compare/${base.oid}...${head.oid}`),
    ...{ html_url: page, permalink_url: page, diff_url: `${page}.diff`, patch_url: `${page}.patch` },
    base_commit: commitShape(call, base),
    merge_base_commit: commitShape(call, call.repository.git.commit(shared)),
    status: ahead && behind ? "diverged" : ahead ? "ahead" : behind ? "behind" : "identical",
    ...{ ahead_by: commits.length, behind_by: behindBy, total_commits: commits.length },
    commits: listed.map((commit) => commitShape(call, commit)),
    files: files.slice(0, number === 1 ? 300 : 0).map((file) => fileShape(call, head.oid, file)),
  };
}

export function contentShape(call: Call, path: string, { mode, oid }: Entry): Json {
  const types: Record<string, string> = { [treeMode]: "dir", [linkMode]: "symlink", [submoduleMode]: "submodule" };
  const [self, git] = [apiUrl(call, `/contents/${encodePath(path)}`), apiUrl(call, `/git/blobs/${oid}`)];
  return {
    ...{ type: types[mode] ?? "file", name: path.split("/").at(-1), path, sha: oid },
    size: mode === treeMode ? 0 : (call.repository.git.find(oid)?.bytes.length ?? 0),
    ...{ url: self, git_url: git, html_url: null, download_url: null, _links: { self, git, html: null } },
  };
}

function contents(call: Call): unknown {
  const [{ git }, path] = [call.repository, call.param("path")];
  const { tree } = commitNamed(call, call.query.ref ?? "HEAD");
  let entry = found(entryAt(git, tree, path));
  if (entry.mode === treeMode) {
    const listed = [...git.tree(entry.oid).entries].slice(0, 1000);
    return listed.map(([name, child]) => contentShape(call, posix.join(path, name), child));
  }
  if (entry.mode === linkMode) {
    // GitHub follows a symlink to a file in the repository.
    const target = git.blob(entry.oid).bytes.toString();
    const linked = entryAt(git, tree, posix.join(posix.dirname(path), target));
    if (!linked?.mode.startsWith("100")) return { ...contentShape(call, path, entry), target };
    entry = linked;
  }
  const { bytes } = git.blob(entry.oid);
  const small = bytes.length <= 1024 * 1024;
  const content = small ? { encoding: "base64", content: bytes.toString("base64") } : { encoding: "none", content: "" };
  return { ...contentShape(call, path, entry), ...content };
}

const newStatus = z.object({
  state: z.enum(["error", "failure", "pending", "success"]),
  context: z.string().default("default"),
  description: z.string().nullish(),
  target_url: z.url({ protocol: /^https?$/ }).nullish(),
});

export const commitRoutes: Routes = {
  "GET /repos/{owner}/{repo}/compare/{basehead}": {
    scope: "contents",
    serve(call) {
      const [base = "", head = ""] = call.param("basehead").split("...");
      return ok(comparisonShape(call, commitNamed(call, base), commitNamed(call, head)));
    },
  },

  "GET /repos/{owner}/{repo}/git/blobs/{file_sha}": {
    scope: "contents",
    serve(call) {
      const object = call.repository.git.find(call.param("file_sha"));
      const { oid, bytes } = found(object?.type === "Blob" ? object : undefined);
      return ok({
        sha: oid,
        node_id: `B_${oid}`,
        url: apiUrl(call, `/git/blobs/${oid}`),
        size: bytes.length,
        encoding: "base64",
        content: bytes.toString("base64").replace(/.{1,60}/g, "$&\n"),
      });
    },
  },

  "GET /repos/{owner}/{repo}/git/trees/{tree_sha}": {
    scope: "contents",
    serve(call) {
      const { world, repository, query } = call;
      const object = found(repository.git.find(revParse(world, repository, call.param("tree_sha")) ?? ""));
      if (object.type === "Blob")
        throw new Refusal(422, "Invalid object requested. SHA must identify a commit or a tree.");
      const root = object.type === "Commit" ? object.tree : object.oid;
      // Any value of `recursive` counts, even "false".
      const recursive = query.recursive !== undefined;
      const all = [...(recursive ? walkTree(repository.git, root) : repository.git.tree(root).entries)];
      const tree = all.slice(0, recursive ? world.config.treeLimit : undefined).map(([path, entry]) => ({
        ...{ path, mode: entry.mode.padStart(6, "0"), type: entryType(entry), sha: entry.oid },
        size: entryType(entry) === "blob" ? repository.git.blob(entry.oid).bytes.length : undefined,
      }));
      // Asked for a commit's tree, GitHub echoes the commit's SHA.
      const sha = object.oid;
      return ok({ sha, url: apiUrl(call, `/git/trees/${sha}`), tree, truncated: tree.length < all.length });
    },
  },

  "GET /repos/{owner}/{repo}/contents/{path}": { scope: "contents", serve: (call) => ok(contents(call)) },

  "POST /repos/{owner}/{repo}/statuses/{sha}": {
    scope: "statuses",
    serve(call) {
      const [sha, { state, context, description = null, target_url = null }] = [
        call.param("sha"),
        bodyOf(call, newStatus),
      ];
      if (call.repository.git.find(sha)?.type !== "Commit") throw new Refusal(422, `No commit found for SHA: ${sha}`);
      const texts = { description: description ?? undefined, targetUrl: target_url ?? undefined };
      const status = call.world.status(sha, { ...call.who, state, context, ...texts });
      const body = {
        ...{ id: status.id, node_id: nodeId(status), url: apiUrl(call, `/statuses/${sha}`), avatar_url: null },
        ...{ state, context, description, target_url, creator: userShape(call, status.by) },
        ...{ created_at: timestamp(status.at), updated_at: timestamp(status.at) },
      };
      return ok(body, 201);
    },
  },
};

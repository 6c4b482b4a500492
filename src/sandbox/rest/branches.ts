// Branches and commits that are made through the API, with no clone.
import * as z from "zod";
import { entryAt } from "../git/trees.ts";
import { requirePermission } from "../model/access.ts";
import { commitOn, moveBranch } from "../model/branches.ts";
import { nodeId } from "../model/ids.ts";
import { found, Refusal, Unmodelled } from "../model/refusal.ts";
import { contentShape } from "./commits.ts";
import { bodyOf, type Call, ok, type Routes } from "./route.ts";
import { apiUrl, type Json, webUrl } from "./shapes.ts";

function refShape(call: Call, [branch, sha]: [string, string]): Json {
  const ref = `refs/heads/${branch}`;
  const object = { type: "commit", sha, url: apiUrl(call, `/git/commits/${sha}`) };
  return { ref, node_id: `REF_${btoa(encodeURIComponent(ref))}`, url: apiUrl(call, `/git/${ref}`), object };
}

function branchIn(ref: string): string {
  if (!ref.startsWith("heads/")) throw new Unmodelled(`the ref ${ref}, which is no branch`);
  return ref.slice("heads/".length);
}

const newRef = z.object({ ref: z.string().startsWith("refs/"), sha: z.string() });
const newFile = z.object({
  message: z.string(),
  content: z.base64(),
  sha: z.string().optional(),
  branch: z.string().optional(),
});

export const branchRoutes: Routes = {
  "GET /repos/{owner}/{repo}/git/matching-refs/{ref}": {
    scope: "contents",
    serve(call) {
      const prefix = branchIn(call.param("ref"));
      return ok(
        [...call.repository.branches].filter(([name]) => name.startsWith(prefix)).map((it) => refShape(call, it)),
      );
    },
  },

  "POST /repos/{owner}/{repo}/git/refs": {
    scope: "contents",
    serve(call) {
      const [{ world, repository, token }, { ref, sha }] = [call, bodyOf(call, newRef)];
      const branch = branchIn(ref.slice("refs/".length));
      if (repository.branches.has(branch)) throw new Refusal(422, "Reference already exists");
      if (repository.git.find(sha)?.type !== "Commit") throw new Refusal(422, "Object does not exist");
      moveBranch(world, repository, { branch, to: sha, by: token.account.login });
      return ok(refShape(call, [branch, sha]), 201);
    },
  },

  "DELETE /repos/{owner}/{repo}/git/refs/{ref}": {
    scope: "contents",
    serve({ world, repository, token, param }) {
      const branch = branchIn(param("ref"));
      if (!repository.branches.has(branch)) throw new Refusal(422, "Reference does not exist");
      if (branch === repository.defaultBranch) throw new Refusal(422, "Cannot delete the default branch");
      moveBranch(world, repository, { branch, to: undefined, by: token.account.login });
      return { status: 204 };
    },
  },

  "PUT /repos/{owner}/{repo}/contents/{path}": {
    scope: "contents",
    serve(call) {
      const [{ world, repository, token }, path] = [call, call.param("path")];
      const { message, content, sha, branch = repository.defaultBranch } = bodyOf(call, newFile);
      const tip = found(repository.branches.get(branch), `Branch ${branch} not found`);
      if (world.rules.has(branch)) throw new Unmodelled("a commit through the API to a branch that has rules");
      if (path.startsWith(".github/workflows/")) requirePermission(token, "workflows", "write");
      const entryIn = (commit: string): ReturnType<typeof entryAt> =>
        entryAt(repository.git, repository.git.commit(commit).tree, path);
      const before = entryIn(tip);
      if (before && sha === undefined) throw new Refusal(422, 'Invalid request.\n\n"sha" wasn\'t supplied.');
      if (before && sha !== before.oid) throw new Refusal(409, `${path} does not match ${sha}`);
      const files = { [path]: Buffer.from(content, "base64").toString() };
      const oid = commitOn(world, repository, branch, { by: token.account.login, message, files });
      const commit = {
        sha: oid,
        node_id: nodeId({ type: "Commit", id: oid }),
        url: apiUrl(call, `/git/commits/${oid}`),
        html_url: webUrl(call, `/commit/${oid}`),
        message,
      };
      const written = contentShape(call, path, found(entryIn(oid)));
      // This reply's links, unlike those of a read, are never null.
      const page = webUrl(call, `/blob/${branch}/${path}`);
      const links = { html_url: page, download_url: webUrl(call, `/raw/${branch}/${path}`), _links: { html: page } };
      return ok({ content: { ...written, ...links }, commit }, before ? 200 : 201);
    },
  },
};

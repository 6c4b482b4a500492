// Turns an untrusted patch into a commit with plumbing alone, and pushes it.
import { posix } from "node:path";
import { Refusal } from "../../commands/refusal.ts";
import type { Scrub } from "../../github/secrets.ts";
import type { Git } from "../../record/git.ts";
import { isFile, readBlobs, readTree, type Tree } from "../../record/objects.ts";
import { clip, code } from "../../report/text.ts";
import type { QueueContext } from "../work/context.ts";
import { type Edit, patchLimits } from "./artifact.ts";
import { baseOf } from "./merge.ts";
import { fetchInto } from "./repository.ts";
import type { Turn } from "./turn.ts";

const removal = "000000";
const link = "120000";
const directory = "040000";

/** As the laxest file system would read it: macOS ignores case and some code points, Windows a name's ending. */
function folded(path: string): string {
  return path
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .toUpperCase()
    .toLowerCase()
    .replace(/(:[^/]*|[. ]+)(?=\/|$)/g, "");
}

function within(path: string, folder: string): boolean {
  return `${path}/`.startsWith(`${folder}/`) || folder === "";
}

/** `.github`, and wherever the symlinks in it lead. */
async function guardedIn(git: Git, tree: Tree): Promise<string[]> {
  const guarded = new Set([".github"]);
  const links = new Map([...tree].filter(([, { mode }]) => mode === link));
  for (const folder of guarded) {
    for (const [path, { oid }] of links) {
      const at = folded(path);
      if (guarded.size > 1000 || !(within(at, folder) || within(folder, at))) continue;
      const target = (await readBlobs(git, [oid])).get(oid)?.toString() ?? "";
      const rest = within(folder, at) ? folder.slice(at.length) : "";
      guarded.add(folded(posix.join(posix.dirname(path), target, rest).replace(/\/$/, "")));
    }
  }
  return [...guarded];
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function faultIn({ path, mode }: Pick<Edit, "path" | "mode">, tree: Tree, guarded: string[]): string | undefined {
  const parts = folded(path).split("/");
  if (path.length > 1000 || /[\p{Cc}\p{Cs}\\]/u.test(path) || parts.includes(""))
    return "is not a path inside the work tree";
  if (parts.some((part) => /^(\.git|git~\d)$/.test(part))) return "is inside .git";
  if (
    /^github~\d$/.test(parts[0] ?? "") ||
    guarded.some((folder) => within(parts.join("/"), folder) || within(folder, parts.join("/")))
  ) {
    return "is in .github, which only a human changes";
  }
  const before = tree.get(path);
  const above = foldersOf(path).map((folder) => tree.get(folder)?.mode);
  const special = [before?.mode, ...above].some((each) => each === link || each === "160000");
  if (special || parts.includes(".gitmodules") || !["100644", "100755", removal].includes(mode)) {
    return "is a symlink or a submodule, or lies behind one";
  }
  return mode === removal && !(before && isFile(before)) ? "is deleted but is no file" : undefined;
}

/** Tells why an edit to `base` would be refused, if it would. `tip` is the default branch. */
export async function faultFinder(
  git: Git,
  base: string,
  tip: string,
): Promise<(edit: Pick<Edit, "path" | "mode">) => string | undefined> {
  const tree = await readTree(git, base);
  const guarded = [...(await guardedIn(git, tree)), ...(await guardedIn(git, await readTree(git, tip)))];
  return (edit) => faultIn(edit, tree, guarded);
}

export function checkSize(files: number, bytes: number): void {
  if (files <= patchLimits.files && bytes <= patchLimits.bytes) return;
  throw new Refusal(
    `The patch is over ${patchLimits.files} files or ${patchLimits.bytes / 2 ** 20} MiB. Split the work`,
  );
}

function refuse({ path }: Pick<Edit, "path">, fault: string): never {
  throw new Refusal(`The patch was refused: ${code(clip(path, 200))} ${fault}`);
}

/** Where a name is both a file and a folder, git drops the earlier without a word. */
function checkOverlaps(patch: Edit[], tree: Tree): void {
  const left = new Set([...tree].flatMap(([path, { mode }]) => (mode === directory ? [] : [path])));
  for (const { path, mode } of patch) if (mode === removal) left.delete(path);
  for (const { path, mode } of patch) if (mode !== removal) left.add(path);
  for (const path of left) {
    const file = foldersOf(path).find((folder) => left.has(folder));
    if (file) refuse({ path: file }, `would be both a file and the folder of ${code(clip(path, 200))}. Delete one`);
  }
}

export function checkContents(patch: Edit[], scrub: Scrub): void {
  const contents = patch.map((edit) => ({ edit, bytes: Buffer.from(edit.content, "base64") }));
  checkSize(
    patch.length,
    contents.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  for (const { edit, bytes } of contents) {
    // Scrubbing would leave the file damaged.
    if ([edit.path, bytes.toString()].some((text) => scrub(text) !== text))
      refuse({ path: scrub(edit.path) }, "holds a secret");
  }
}

function data(bytes: Buffer): Buffer[] {
  return [Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")];
}

async function fetchParents(git: Git, turn: Turn, parents: string[], present: string): Promise<void> {
  const merging = turn.kind === "conflict";
  // With the present tip at hand, git need not send what the server has.
  await fetchInto(git, "the branch", [...(merging ? [] : ["--depth=1"]), ...new Set([...parents, present])]);
  if (merging && (await git.local(["rev-list", "-1", turn.tip, `^${present}`])).length > 0) {
    throw new Refusal("The default branch was rewritten during the turn, and this merge would bring back what it lost");
  }
}

/** The same turn and patch always give the same commit, so that a second publish pushes nothing new. */
export async function commitPatch(
  context: QueueContext,
  git: Git,
  turn: Turn,
  patch: Edit[],
  message: string,
): Promise<string> {
  const { scrub } = context.github;
  checkContents(patch, scrub);
  const parents = [turn.head ?? turn.tip, ...(turn.kind === "conflict" ? [turn.tip] : [])];
  await fetchParents(git, turn, parents, context.session.repo.tip);
  const base = await baseOf(git, turn);
  const faultOf = await faultFinder(git, base, context.session.repo.tip);
  for (const edit of patch) {
    const fault = faultOf(edit);
    if (fault) refuse(edit, fault);
  }
  checkOverlaps(patch, await readTree(git, base));
  const root = (await git.local(["rev-parse", `${base}^{tree}`])).toString().trim();
  const stamp = `<${context.self.login}@users.noreply.github.com> ${Math.floor(turn.at / 1000)} +0000`;
  const quoted = (path: string): string => `"${path.replaceAll('"', '\\"')}"`;
  const stream = [
    Buffer.from(
      `commit refs/kata/patch\nmark :1\nauthor ${turn.agent} ${stamp}\ncommitter ${context.self.login} ${stamp}\n`,
    ),
    ...data(Buffer.from(`${scrub(message)}\n`)),
    Buffer.from(parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}\n`).join("")),
    Buffer.from(`M 040000 ${root} ""\n`),
    ...patch.flatMap(({ path, mode }) => (mode === removal ? [Buffer.from(`D ${quoted(path)}\n`)] : [])),
    ...patch.flatMap(({ path, mode, content }) =>
      mode === removal
        ? []
        : [Buffer.from(`M ${mode} inline ${quoted(path)}\n`), ...data(Buffer.from(content, "base64"))],
    ),
    Buffer.from("\nget-mark :1\n"),
  ];
  return (await git.local(["fast-import", "--quiet"], Buffer.concat(stream))).toString().trim();
}

/** Resolves to false if the branch is at neither the expected head nor that commit. */
export async function pushCommit(git: Git, { branch, head = "" }: Turn, commit: string): Promise<boolean> {
  const ref = `refs/heads/${branch}`;
  const args = ["push", "--porcelain", `--force-with-lease=${ref}:${head}`, "origin", `${commit}:${ref}`];
  const { ok, stdout, said } = await git.remote(args);
  if (ok || stdout.includes("(stale info)")) return ok;
  const reason = /\[remote rejected\] \((.*(?:declined|refusing).*)\)/.exec(stdout.toString())?.[1];
  if (reason) throw new Refusal(`GitHub refused the push: ${reason}`);
  throw new Error(`Could not push ${branch}: ${said}. Check that the token has contents: write, and try again.`);
}

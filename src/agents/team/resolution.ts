// Whether a tree resolves a merge's conflicts, and keeps all that merged cleanly.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../../commands/refusal.ts";
import type { Git } from "../../record/git.ts";
import { isFile, readBlobs, readTree, type TreeEntry } from "../../record/objects.ts";
import { clip, code } from "../../report/text.ts";
import { mergeOf, type Sides } from "./merge.ts";
import type { Turn } from "./turn.ts";

/** As Latin-1, which keeps every byte. A symlink or a submodule has no text. */
type Version = TreeEntry & { text: string };

/** One path in each tree that has it. */
type Versions = Partial<Record<keyof Sides | "merged" | "resolved", Version>>;

async function versionOf(git: Git, entry: TreeEntry | undefined): Promise<Version | undefined> {
  if (entry === undefined) return undefined;
  const bytes = isFile(entry) ? (await readBlobs(git, [entry.oid])).get(entry.oid) : undefined;
  return { ...entry, text: bytes?.toString("latin1") ?? "" };
}

async function filesOf(git: Git, tree: string): Promise<Map<string, TreeEntry>> {
  return new Map([...(await readTree(git, tree))].filter(([, { mode }]) => mode !== "040000"));
}

function same(a: TreeEntry | undefined, b: TreeEntry | undefined): boolean {
  return a?.oid === b?.oid && a?.mode === b?.mode;
}

/** A file may have such lines of its own, as a page about git does. A row of `=` also underlines a heading. */
function hasMarkers({ head, tip, resolved }: Versions, conflicted: boolean): boolean {
  const marker = conflicted ? /^(([<>|])\2{6,}( |$)|={7}$)/gm : /^([<>])\1{6} /gm;
  const count = (version?: Version): number => version?.text.match(marker)?.length ?? 0;
  return count(resolved) > count(head) + count(tip);
}

/** The merged text with the head's side of each conflict, which differs from the head only by what merged cleanly. */
function favouringHead(merged: string, { head, tip }: Turn): string {
  const conflict = `^<{7,} ${head}[^\\n]*\\n(.*?)^={7,}\\r?\\n.*?^>{7,} ${tip}[^\\n]*\\n`;
  return merged.replace(new RegExp(conflict, "gms"), "$1");
}

/** Whether `resolved` still has a passage as it was `before` the merge changed it. `after` has no conflict in it. */
async function keepsOldLines(
  git: Git,
  before: string,
  merged: string,
  resolved: string,
  after: string = merged,
): Promise<boolean> {
  if (before === after || [before, after, resolved].some((text) => text.includes("\0"))) return false;
  const remaining = new Set(merged.split("\n"));
  const removed = new Set(before.split("\n").filter((line) => /\w/.test(line) && !remaining.has(line)));
  if (resolved.split("\n").some((line) => removed.has(line))) return true;

  // Making the merge's edits again changes nothing where they are present, or where the agent has rewritten them.
  const files = Object.entries({ resolved, before, after }).map(([name, text]) => ({
    path: join(git.folder, name),
    text,
  }));
  await Promise.all(files.map(({ path, text }) => writeFile(path, text, "latin1")));
  const again = await git.local(["merge-file", "--stdout", "--ours", ...files.map(({ path }) => path)]);
  return again.toString("latin1") !== resolved;
}

/** Whether a file that merged cleanly went back, wholly or in part, to how one side had it. */
async function goesBack(git: Git, side: Version | undefined, { merged, resolved }: Versions): Promise<boolean> {
  if (same(side, merged)) return false;
  if (merged === undefined || resolved === undefined) return true;
  if (side === undefined) return false;
  const isBack = (key: keyof TreeEntry): boolean => side[key] !== merged[key] && side[key] === resolved[key];
  return isBack("mode") || isBack("oid") || keepsOldLines(git, side.text, merged.text, resolved.text);
}

const undoesTip = "undoes work of the default branch that had merged cleanly";

async function faultInClean(git: Git, versions: Versions): Promise<string | undefined> {
  if (await goesBack(git, versions.head, versions)) return undoesTip;
  const undoesHead = await goesBack(git, versions.tip, versions);
  return undoesHead ? "undoes work of the change that had merged cleanly" : undefined;
}

async function faultInConflicted(git: Git, turn: Turn, versions: Versions): Promise<string | undefined> {
  const { head, tip, merged, resolved } = versions;
  if (!head || !tip || !merged || !resolved || resolved.oid === tip.oid) return undefined;
  const losesMode = head.mode !== merged.mode && head.mode === resolved.mode;
  const undoes =
    losesMode || (await keepsOldLines(git, head.text, merged.text, resolved.text, favouringHead(merged.text, turn)));
  return undoes ? undoesTip : undefined;
}

/** Git moves a file that is in a folder's way to such a name. */
const setAside = /~(HEAD|origin_default|[\da-f]{40})$/;

/**
 * Refuses a `tree` that leaves a conflict open or undoes what merged cleanly. It returns the conflicted files that keep
 * nothing of the default branch's side. That can be right, but is for a person to say.
 */
export async function checkResolution(git: Git, turn: Turn, tree: string): Promise<string[]> {
  const merge = await mergeOf(git, turn);
  const [head, tip, merged, resolved] = await Promise.all([
    filesOf(git, turn.head ?? turn.tip),
    filesOf(git, turn.tip),
    filesOf(git, merge.tree),
    filesOf(git, tree),
  ]);
  const overruled: string[] = [];
  for (const path of new Set([...merge.conflicts.keys(), ...merged.keys(), ...resolved.keys()])) {
    const conflict = merge.conflicts.get(path);
    if (!conflict && same(merged.get(path), resolved.get(path))) continue;
    const sides = conflict ?? { head: head.get(path), tip: tip.get(path) };
    const versions: Versions = {
      head: await versionOf(git, sides.head),
      tip: await versionOf(git, sides.tip),
      merged: await versionOf(git, merged.get(path)),
      resolved: await versionOf(git, resolved.get(path)),
    };
    const open = hasMarkers(versions, conflict !== undefined) || (resolved.has(path) && setAside.test(path));
    const fault = open
      ? "still has conflict markers, or a name that the conflict gave it"
      : await (conflict ? faultInConflicted(git, turn, versions) : faultInClean(git, versions));
    if (fault) throw new Refusal(`The patch was refused: ${code(clip(path, 200))} ${fault}`);
    const kept = resolved.get(path);
    if (conflict && (kept ? same(kept, sides.head) : sides.tip)) overruled.push(path);
  }
  return overruled;
}

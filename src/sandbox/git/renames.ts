import type { Entry, Objects } from "./objects.ts";
import type { Difference } from "./trees.ts";

// Git, too, gives up on inexact renames when there are many candidates.
const mostPairs = 10_000;

function linesOf(git: Objects, entry: Entry | undefined): string[] {
  const object = entry && git.find(entry.oid);
  return object?.bytes.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** Lines are matched wherever they stand, so a moved line counts as unchanged. */
export function countLines(git: Objects, { before, after }: Difference): { additions: number; deletions: number } {
  const [old, next] = [linesOf(git, before), linesOf(git, after)];
  const unmatched = new Map<string, number>();
  for (const line of old) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  let kept = 0;
  for (const line of next) {
    const left = unmatched.get(line) ?? 0;
    if (left > 0) kept += 1;
    unmatched.set(line, left - 1);
  }
  return { additions: next.length - kept, deletions: old.length - kept };
}

function similar(git: Objects, { before }: Difference, { path, after }: Difference): boolean {
  const { additions, deletions } = countLines(git, { path, before, after });
  const kept = linesOf(git, after).length - additions;
  return kept > 0 && kept >= Math.max(additions, deletions);
}

/** Pairs each added file with a deleted one that has the same content, or at least half of it. */
export function findRenames(git: Objects, differences: Difference[]): Difference[] {
  const deleted = new Set(differences.filter(({ after }) => !after));
  if (deleted.size === 0) return differences;
  const added = differences.filter(({ before }) => !before);
  const byContent = new Map([...deleted].map((file) => [file.before?.oid, file]));
  const sources = new Map<Difference, Difference>();
  for (const file of added) {
    const source = byContent.get(file.after?.oid);
    if (source && deleted.delete(source)) sources.set(file, source);
  }
  const unpaired = added.filter((file) => !sources.has(file));
  for (const file of unpaired.length * deleted.size <= mostPairs ? unpaired : []) {
    const source = [...deleted].find((candidate) => similar(git, candidate, file));
    if (source && deleted.delete(source)) sources.set(file, source);
  }
  return differences
    .filter((file) => file.after || deleted.has(file))
    .map((file) => {
      const source = sources.get(file);
      return source ? { ...file, before: source.before, from: source.path } : file;
    });
}

export function statusOf({
  before,
  after,
  from,
}: Difference): "added" | "removed" | "renamed" | "modified" | "changed" {
  if (!before || !after) return after ? "added" : "removed";
  if (from !== undefined) return "renamed";
  return before.mode === after.mode || before.oid !== after.oid ? "modified" : "changed";
}

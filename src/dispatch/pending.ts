// Which verdicts are reported at once, and which wait for a merge.
import type { Evaluation } from "../evaluate/evaluation.ts";
import { includesSpec, specsOf } from "../policy/kind.ts";
import { groupByHead } from "../policy/twins.ts";
import { handsOverFor, stopsFor } from "../policy/verdict.ts";
import { awaitsGitHub } from "../policy/waits.ts";
import { waitLeft } from "./budget.ts";
import { noteVerdicts, reportMerged, reportOpen } from "./report.ts";
import { type Run, writesToGitHub } from "./run.ts";
import { isGreen } from "./skip/heads.ts";

export function isReady({ verdict, glance }: Evaluation): boolean {
  return verdict.outcome === "ready" && !glance.queued;
}

function specsIn(twins: Evaluation[]): string[] {
  return twins.flatMap(({ verdict }) => (verdict.facts ? specsOf(verdict.facts.kind) : []));
}

function mayMerge(run: Run, twins: Evaluation[]): boolean {
  return twins.some((twin) => isReady(twin) || (awaitsGitHub(twin.verdict) && waitLeft(run) > 0));
}

/** What a merge in this run may unblock is reported after it, once. */
function awaitsOthers(twins: Evaluation[], ready: Evaluation[]): boolean {
  const stacked = ready.length > 0 && twins.some(({ verdict }) => handsOverFor(verdict, "stacked"));
  const landing = specsIn(ready);
  return (
    !twins.some(({ glance }) => isGreen(glance)) && (stacked || specsIn(twins).some((id) => includesSpec(landing, id)))
  );
}

function byHead(evaluations: Evaluation[]): Evaluation[][] {
  const heads = groupByHead(evaluations.map((evaluation) => ({ head: evaluation.verdict.head, evaluation })));
  return heads.map((twins) => twins.map(({ evaluation }) => evaluation));
}

/** Reports every head but those that `mergeOldest` will read afresh. */
export async function report(run: Run, evaluations: Evaluation[]): Promise<void> {
  const merged = evaluations.filter(({ verdict }) => verdict.outcome === "merged");
  const open = byHead(evaluations.filter((evaluation) => !merged.includes(evaluation)));
  const ready = [...run.pending.values(), ...open].flat().filter(isReady);
  const waits = (twins: Evaluation[]): boolean =>
    mayMerge(run, twins) || twins.some(({ verdict }) => stopsFor(verdict, "updating")) || awaitsOthers(twins, ready);
  const pending = writesToGitHub(run) ? open.filter(waits) : [];
  for (const twins of pending) {
    run.pending.set(twins[0]?.verdict.head ?? "", twins);
    if (!twins.some(({ glance }) => isGreen(glance))) noteVerdicts(run, twins);
  }
  await Promise.all([
    ...byHead(merged).map((twins) => reportMerged(run, twins)),
    ...open.filter((twins) => !pending.includes(twins)).map((twins) => reportOpen(run, twins)),
  ]);
}

/** Merges go before updates, which a merge would undo. */
export function oldestPending(run: Run): [string, Evaluation[]] | undefined {
  const rank = (twins: Evaluation[]): number => Number(!mayMerge(run, twins));
  const age = (twins: Evaluation[]): number => (twins.find(isReady) ?? twins[0])?.glance.number ?? 0;
  return [...run.pending].sort(([, a], [, b]) => rank(a) - rank(b) || age(a) - age(b))[0];
}

import { evaluate, glancesAt } from "../evaluate/evaluate.ts";
import { attempt, type Evaluation } from "../evaluate/evaluation.ts";
import { seeOpen } from "../evaluate/session.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { readSharing } from "../github/pulls/open.ts";
import type { Batch } from "./due.ts";
import type { Run } from "./run.ts";
import { noteNewBases } from "./withdraw.ts";

/** Where the list has a gap, a change is judged only once those that share its commits are known. */
async function withNeighbours({ session, listed, failed }: Run, glances: Glance[]): Promise<Glance[]> {
  if (listed.whole) return glances;
  await Promise.all(
    glances.map(async ({ number, head }) => {
      const sharing = await attempt(session, readSharing(session.github, number));
      const missing = sharing.known ? sharing.value.map((it) => it.number).filter((it) => !session.open.has(it)) : [];
      const found = await glancesAt(session, missing);
      seeOpen(session, found);
      if (!sharing.known || found.length < missing.length) failed.judging.add(head);
    }),
  );
  return glances.filter(({ head }) => !failed.judging.has(head));
}

/** A head at which a change has just been pushed to, closed or merged is left for the next round. */
export async function judgeOpen(run: Run, glances: Glance[], { afresh = false } = {}): Promise<Evaluation[]> {
  const { session } = run;
  const evaluations = await evaluate(session, await withNeighbours(run, glances), { afresh });
  seeOpen(
    session,
    evaluations.map(({ glance }) => glance),
  );
  noteNewBases(run, evaluations);
  const changed = evaluations.filter(({ moved, glance }) => moved || glance.state !== "OPEN");
  return evaluations.filter(
    ({ verdict }) => verdict.outcome === "merged" || !changed.some((other) => other.verdict.head === verdict.head),
  );
}

export async function judge(run: Run, { open, merged }: Batch): Promise<Evaluation[]> {
  const { session } = run;
  const judgeMerged = async (): Promise<Evaluation[]> => evaluate(session, await glancesAt(session, await merged));
  const judged = (await Promise.all([judgeMerged(), judgeOpen(run, open)])).flat();
  return [...new Map(judged.map((evaluation) => [evaluation.glance.number, evaluation])).values()];
}

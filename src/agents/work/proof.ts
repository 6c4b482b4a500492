// Whether a phase is done. A row is never enough, since anyone who can write can edit it.
import { evaluate, glancesAt } from "../../evaluate/evaluate.ts";
import { memoIn } from "../../evaluate/memo.ts";
import { mergesNaming } from "../../evaluate/merges-naming.ts";
import { readMerged } from "../../github/overview.ts";
import { day } from "../../policy/heads.ts";
import { type RowMove, type SpecId, specKey, stateOf } from "../../policy/rows.ts";
import type { QueueContext } from "./context.ts";
import type { WorkPhase } from "./operations.ts";
import { hasLanded, readRows } from "./specs.ts";

/** The merged change that bears out `plan implemented`. The gate's statuses only say where to look. */
async function implementationOf({ session }: QueueContext, id: SpecId): Promise<number | undefined> {
  const { github, repo } = session;
  const completes = (move: RowMove): boolean => specKey(move.id) === specKey(id) && move.state === "plan implemented";
  const [recent, named] = await Promise.all([
    readMerged(repo, { since: github.now() - 7 * day }),
    mergesNaming(session, id),
  ]);
  const noted = recent.filter(({ status }) => memoIn(session, status)?.rows?.some(completes));
  for (const number of [...new Set([...noted, ...named].map((change) => change.number))].slice(0, 5)) {
    const [judged] = await evaluate(session, await glancesAt(session, [number]));
    if (judged?.verdict.rows.some(completes)) return number;
  }
  return undefined;
}

export async function proofOf(context: QueueContext, id: SpecId, phase: WorkPhase): Promise<string | undefined> {
  const { layout, specs } = context.session.repo;
  // An archived spec has left its folder, so only the merge that finished it can speak for its phases.
  const archived = layout.archive !== undefined && !specs.has(specKey(id));
  if (phase !== "implementation" && !archived) {
    if (await hasLanded(context, id, phase))
      return `verified: the approved ${layout.named ? layout.files[phase].name : phase} is on the default branch`;
    return phase === layout.optional ? proofOf(context, id, "plan") : undefined;
  }
  if (stateOf(await readRows(context), id) !== "plan implemented") return undefined;
  const change = await implementationOf(context, id);
  return change === undefined ? undefined : `verified: #${change} is merged`;
}

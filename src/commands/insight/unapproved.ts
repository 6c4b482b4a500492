// The audit of a change that merged without the approval that it needed.
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { isDone } from "../../evaluate/memo.ts";
import { readRulings } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { includesSpec, type Kind } from "../../policy/kind.ts";
import { type RowMove, reaches } from "../../policy/rows.ts";
import { mergedUnapproved } from "../../policy/verdict.ts";
import { progressLine } from "../../report/approvers.ts";
import { why } from "../../report/reasons.ts";
import { settleCommand } from "../../report/records.ts";
import { plainVoice, some } from "../../report/voice.ts";
import type { Assessment } from "./entries.ts";

export type AuditedMerge = { change: number; by: string; head: string; at: number } & Assessment;

type Claim = RowMove & { partial?: boolean };

/** The rows that a trusted human must settle to accept what the change brought. */
function claimsOf({ phaseWork, implemented, finished }: Kind): Claim[] {
  return [
    ...phaseWork.map(({ id, highest }): Claim => ({ id, state: `${highest} approved` })),
    ...implemented.map(({ id, partial }): Claim => ({ id, partial, state: "plan implemented" })),
    ...finished
      .filter(
        (id) =>
          !includesSpec(
            implemented.map((each) => each.id),
            id,
          ),
      )
      .map((id): Claim => ({ id, state: "plan implemented" })),
  ];
}

async function assess(session: Session, { verdict, glance }: Evaluation, mergedAt: number): Promise<Assessment> {
  // The gate's status only tells a verdict that has changed from one that has not. It confirms nothing.
  if (glance.status?.state === "success" && isDone(session, glance.status, [glance.number])) {
    return {
      finding: "unverifiable",
      why: "the gate found it sound once it had merged, but the settings or the evidence have changed since",
    };
  }
  const claims = verdict.facts ? claimsOf(verdict.facts.kind) : [];
  const ids = claims.map(({ id }) => id);
  const rulings = ids.length > 0 ? await readRulings(session, (id) => includesSpec(ids, id)) : undefined;
  const later = rulings?.settlements.filter(({ comment }) => comment.at >= mergedAt) ?? [];
  const covering = claims.map(({ id, state }) =>
    later.find((settlement) => includesSpec([settlement.spec], id) && reaches(settlement.state, state)),
  );
  const open = claims.filter((_, index) => covering[index] === undefined);
  const last = covering.at(-1);
  if (last && open.length === 0) {
    return {
      finding: "settled",
      why: `it merged without approval, and ${last.comment.by.login} accepted it on #${last.number}`,
    };
  }
  const wording = { voice: plainVoice, head: verdict.head, repositoryUrl: session.repo.url, facts: verdict.facts };
  const reasons = [
    ...verdict.stops.filter(({ approved }) => approved).map(({ reason }) => why(reason, wording)),
    ...[progressLine(verdict, plainVoice) ?? []].flat(),
  ];
  const commands = open.map(
    ({ id, state, partial }) => `\`${settleCommand(id, state)}\`${partial ? ", once the spec is finished" : ""}`,
  );
  const fix = commands.length > 0 ? `; a trusted human accepts it with ${some(commands)}` : "";
  return { finding: "unapproved", why: `it merged without approval: ${reasons.join("; ")}${fix}` };
}

/** Nothing for a sound merge, or for one from before the gate was installed, which needed no approval. */
export async function auditMerge(session: Session, evaluation: Evaluation): Promise<AuditedMerge[]> {
  const { number, head, merge } = evaluation.glance;
  if (merge === undefined || !mergedUnapproved(evaluation.verdict)) return [];
  if (merge.at < ((await session.installedAt()) ?? Number.POSITIVE_INFINITY)) return [];
  return [{ change: number, by: merge.by.login, head, at: merge.at, ...(await assess(session, evaluation, merge.at)) }];
}

import { evaluateOne } from "../../evaluate/evaluate.ts";
import { withQuorum } from "../../evaluate/quorum.ts";
import { readRulings } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { readUnsettled } from "../../evaluate/unsettled.ts";
import { type Actor, sameActor } from "../../policy/change.ts";
import { valueOr } from "../../policy/fact.ts";
import { includesSpec } from "../../policy/kind.ts";
import {
  isCancelled,
  type LiveState,
  type Phase,
  type RowMove,
  type RowState,
  reaches,
  type SpecId,
  specKey,
  stateOf,
} from "../../policy/rows.ts";
import { mergedUnapproved } from "../../policy/verdict.ts";
import { settleComment } from "../../report/records.ts";
import { some } from "../../report/voice.ts";
import { requireSettings, requireTrusted } from "../approve/person.ts";
import { Refusal } from "../refusal.ts";
import type { RowChange } from "./cancel.ts";
import { judgeMerges, mergesBuilding, mergesTouching } from "./merges.ts";
import { findSpec, phaseFiles, rowsIn } from "./rows.ts";
import { postRuling, settlementEntry, unwritten } from "./rulings.ts";

export type Goal = Phase | "implemented";

/**
 * A merge that the person wrote, that nobody approved, and whose work this move would accept. Otherwise merging one's
 * own change and settling its row would be a way round `selfApproval: false`.
 */
export async function ownWork(
  session: Session,
  person: Actor,
  { id, state }: RowMove,
  from?: RowState,
): Promise<number | undefined> {
  const granted = (await phaseFiles(session, id)).filter(
    ({ phase }) =>
      state === `${phase} approved` || (reaches(state, `${phase} approved`) && !reaches(from, `${phase} approved`)),
  );
  const built = state === "plan implemented" ? await mergesBuilding(session, id) : [];
  const touching = await mergesTouching(
    session,
    granted.map(({ path }) => path),
  );
  const merges = await judgeMerges(session, [...touching, ...built]);
  if (session.faults.size > 0) throw new Error([...session.faults].join("\n"));
  return merges.find(({ glance, verdict }) => {
    const pushers = valueOr(verdict.facts?.change.pushes, []).map(({ by }) => by);
    const writers = [glance.author, ...pushers, ...(verdict.facts?.authors ?? [])];
    return verdict.approval === undefined && writers.some((writer) => sameActor(writer, person));
  })?.glance.number;
}

async function builtUnapproved(session: Session, id: SpecId, since: number): Promise<boolean> {
  const merges = await judgeMerges(session, await mergesBuilding(session, id));
  return merges.some(({ glance, verdict }) => mergedUnapproved(verdict) && (glance.merge?.at ?? 0) > since);
}

/** Accepts what is on the default branch without an approval, and leaves evidence that a person did so. */
export async function settle(session: Session, given: SpecId, goal: Goal): Promise<RowChange> {
  const person = await requireTrusted(session);
  const { id, row } = await findSpec(session, given);
  const { defaultBranch, tip, layout } = session.repo;
  const from = row?.state;
  const state: LiveState = goal === "implemented" ? "plan implemented" : `${goal} approved`;
  const phase = goal === "implemented" ? "plan" : goal;
  if (isCancelled(from)) throw new Refusal(`Spec ${id} is cancelled. Run "kata cancel ${id} --undo" first.`);
  const files = await phaseFiles(session, id);
  if (!files.some((file) => file.phase === phase)) {
    throw new Refusal(
      `Spec ${id} has no ${layout.files[phase].name} on ${defaultBranch}. Approve its change with "kata approve <pr>".`,
    );
  }
  if (goal === "implemented" && row?.openSubRows.length) {
    throw new Refusal(`Spec ${id} has open sub-rows: ${some(row.openSubRows)}. Mark each implemented or cancelled.`);
  }

  const { settlements, given: earlierOnes } = await readRulings(session, (spec) => includesSpec([spec], id));
  const folders = (session.repo.specs.get(specKey(id)) ?? []).map(({ path }) => path);
  const unsettled = await readUnsettled(session, { id, onto: tip, folders }, (glance) => evaluateOne(session, glance));
  // An earlier settlement does not cover what has merged without approval since.
  const earlier = settlements.findLast((each) => each.state === state);
  const isNeeded =
    unsettled.some((merge) => reaches(state, `${merge.phase} approved`)) ||
    (goal === "implemented" && earlier !== undefined && (await builtUnapproved(session, id, earlier.comment.at)));
  let settlement = isNeeded ? undefined : earlier;
  if (settlement === undefined) {
    const own = requireSettings(session).selfApproval ? undefined : await ownWork(session, person, { id, state }, from);
    if (own !== undefined) {
      throw new Refusal(
        `${person.login} opened or pushed to #${own}, and selfApproval is false. Ask another trusted human.`,
      );
    }
    const record = { spec: id, state, commit: tip };
    const beside = earlierOnes.at(-1)?.number;
    settlement = { ...record, ...(await postRuling(session, { id, body: settleComment(record), beside })) };
  }
  const all = earlierOnes.includes(settlement) ? earlierOnes : [...earlierOnes, settlement];
  const standing = await withQuorum(session, all);
  if (!standing.includes(settlement)) {
    // The entry tells the next person's command where to look, which search would only after a while.
    rowsIn(await session.recordFiles().write([], [settlementEntry(settlement)]), unwritten);
    throw new Refusal(
      `Your approval is on #${settlement.number}, but the settings want more approvers or an owner. The row moves when they have run the same command.`,
    );
  }
  const after = await session.recordFiles().write([{ id, state }], [settlementEntry(settlement)]);
  return { id, from, to: stateOf(rowsIn(after, unwritten), id), number: settlement.number };
}

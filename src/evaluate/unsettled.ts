// The phases of a spec that reached the default branch without the approval that they needed.
import { readHistory } from "../github/branch.ts";
import { UnreadableError } from "../github/errors.ts";
import type { LandingFragment } from "../github/generated.ts";
import { gateStatus } from "../github/pulls/checks.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import type { Unsettled } from "../policy/facts.ts";
import { includesSpec } from "../policy/kind.ts";
import { reaches, type SpecId } from "../policy/rows.ts";
import { mergedUnapproved } from "../policy/verdict.ts";
import type { Evaluation } from "./evaluation.ts";
import { isDone, longestGap } from "./memo.ts";
import { readRulings } from "./rulings.ts";
import type { Session } from "./session.ts";

export function landingsOf(session: Session, onto: string, folder: string): Promise<LandingFragment[]> {
  return session.cached(`landings ${onto} ${folder}`, () => readHistory(session.github, onto, folder));
}

/** The gate's statuses say which merges to judge again: those it turned red, and those that it has yet to see. */
async function suspects(session: Session, landings: LandingFragment[]): Promise<number[]> {
  const merges = landings
    .flatMap(({ associatedPullRequests }) => associatedPullRequests?.nodes ?? [])
    .flatMap((change) => {
      const status = gateStatus(change?.statusCheckRollup?.commit?.status?.context);
      return change?.mergedAt ? [{ number: change.number, at: Date.parse(change.mergedAt), status }] : [];
    });
  const judged = merges.filter(({ number, status }) => isDone(session, status, [number]));
  const unseen = merges.filter((it) => !judged.includes(it) && it.at > session.github.now() - longestGap);
  const since = unseen.length > 0 ? ((await session.installedAt()) ?? Number.POSITIVE_INFINITY) : 0;
  const found = [
    ...judged.filter(({ status }) => status?.state !== "success"),
    ...unseen.filter(({ at }) => at >= since),
  ];
  return [...new Set(found.map(({ number }) => number))];
}

export async function readUnsettled(
  session: Session,
  { id, onto, folders }: { id: SpecId; onto: string; folders: string[] },
  evaluateOne: (glance: Glance) => Promise<Evaluation>,
): Promise<Unsettled[]> {
  const landings = await Promise.all(folders.map((folder) => landingsOf(session, onto, folder)));
  const numbers = await suspects(session, landings.flat());
  const merges = await Promise.all(
    numbers.map((number) =>
      session.cached(`merge ${number}`, async () => evaluateOne(await readGlance(session.github, number))),
    ),
  );
  const unread = merges.find(({ partlyRead }) => partlyRead)?.glance.number;
  if (unread !== undefined) throw new UnreadableError(`#${unread}, which changed spec ${id}, could not be read.`);

  const unapproved = merges.flatMap(({ verdict, glance: { number, merge } }) => {
    const work = mergedUnapproved(verdict) ? verdict.facts?.kind.phaseWork : undefined;
    const phases = work?.find((each) => includesSpec([each.id], id))?.phases ?? [];
    return phases.map((phase) => ({ number, phase, at: merge?.at ?? 0 }));
  });
  if (unapproved.length === 0) return [];
  const { settlements } = await readRulings(session, (spec) => includesSpec([spec], id));
  return unapproved
    .filter(({ phase, at }) => !settlements.some((it) => it.comment.at >= at && reaches(it.state, `${phase} approved`)))
    .map(({ number, phase }) => ({ number, phase }));
}

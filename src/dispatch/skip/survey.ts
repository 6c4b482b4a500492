// Which of the gate's reports still stand.
import { attempt } from "../../evaluate/evaluation.ts";
import { memoIn, type Progress } from "../../evaluate/memo.ts";
import { hasLost, removedBetween } from "../../evaluate/proofs.ts";
import type { Session } from "../../evaluate/session.ts";
import { gateStatus } from "../../github/pulls/checks.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readCloser, readPaths } from "../../github/pulls/open.ts";
import { valueOr } from "../../policy/fact.ts";
import { contextDigest } from "./context-digest.ts";
import { type HeadGroup, headGroups, isGreen } from "./heads.ts";
import { mergeabilityMoved, ownDigest } from "./own-digest.ts";

export interface Surveyed extends HeadGroup {
  /** Nothing that its verdict read has moved. The answer may wait for the record, which holds no other head up. */
  stands: Promise<boolean>;
}

/** From the status that the gate posted last. */
export function lastProgress(session: Session): Progress | undefined {
  const merged = session.repo.firstMerged?.nodes.map((it) =>
    gateStatus(it?.statusCheckRollup?.commit?.status?.context),
  );
  const statuses = [...[...session.open.values()].map(({ status }) => status), ...(merged ?? [])];
  const latestFirst = statuses.filter((status) => status !== undefined).sort((a, b) => b.at - a.at);
  return latestFirst.map((status) => memoIn(session, status)?.progress).find((progress) => progress !== undefined);
}

async function lookCloser(session: Session): Promise<void> {
  const hidden = [...session.open.values()].filter(
    ({ status, closer }) => closer === undefined && memoIn(session, status)?.saw?.closer,
  );
  const found = valueOr(await attempt(session, readCloser(session.github, hidden)), undefined);
  for (const glance of hidden) session.open.set(glance.number, { ...glance, closer: found?.get(glance.number) ?? "" });
}

function looksTheSame(session: Session, { twins, status, memo }: HeadGroup): boolean {
  const saw = memo?.saw;
  if (status === undefined || saw === undefined || twins.some((glance) => mergeabilityMoved(glance, saw))) return false;
  return memo?.own === ownDigest(session, twins, saw, status);
}

/** Those of these changes that a push to their base has left as they were: it took none of their paths away. */
async function untouched(session: Session, glances: Glance[], from: string, tip: string): Promise<Glance[]> {
  const { trees, github } = session;
  if ((await trees.compare(from, tip)).mergeBase !== from) return [];
  const removed = await removedBetween(trees, from, tip);
  if (removed.length === 0) return glances;
  const paths = await readPaths(github, glances);
  const lost = await Promise.all(
    glances.map(({ number }) => !paths.has(number) || hasLost(trees, tip, removed, paths.get(number) ?? [])),
  );
  return glances.filter((_, index) => !lost[index]);
}

/** The numbers of the green changes that still hold at their base's tip. */
async function holdAtTips(session: Session, greens: Glance[], tips: Progress["tips"]): Promise<Set<number>> {
  const held = [...session.repo.bases].map(async ([name, { tip }]) => {
    const into = greens.filter(({ base }) => base === name);
    const from = tips[name];
    if (from === tip || into.length === 0) return into;
    return from === undefined ? [] : valueOr(await attempt(session, untouched(session, into, from, tip)), []);
  });
  return new Set((await Promise.all(held)).flat().map(({ number }) => number));
}

/** Every gated head, oldest first. `tips` are those at which every green is known to have held. */
export async function survey(session: Session, tips: Progress["tips"]): Promise<Surveyed[]> {
  await lookCloser(session);
  const { repo } = session;
  const groups = headGroups(session);
  const same = new Set(groups.filter((group) => looksTheSame(session, group)));
  const greens = [...same].filter(isGreen).flatMap(({ twins }) => twins);
  const holding = holdAtTips(session, greens, tips);

  async function stands(group: HeadGroup): Promise<boolean> {
    const { twins, memo } = group;
    const [glance] = twins;
    if (!same.has(group) || glance === undefined || memo?.read === undefined) return false;
    // Which record is meant is not known without the settings.
    if (memo.read.record && !repo.settings.known) return false;
    if (memo.context !== (await contextDigest({ session, repo, glance, record: session.record }, memo.read)))
      return false;
    const held = isGreen(group) ? await holding : undefined;
    return twins.every(({ number }) => held?.has(number) ?? true);
  }
  return groups.map((group) => ({ ...group, stands: stands(group) }));
}

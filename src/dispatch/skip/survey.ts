// Which of the gate's reports still stand.

import { readBases } from "../../evaluate/bases.ts";
import { attempt } from "../../evaluate/evaluation.ts";
import { type Memo, memoIn, type Progress } from "../../evaluate/memo.ts";
import { hasLost, removedBetween } from "../../evaluate/proofs.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Base } from "../../github/overview.ts";
import { gateStatus } from "../../github/pulls/checks.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readCloser, readPaths } from "../../github/pulls/open.ts";
import { valueOr } from "../../policy/fact.ts";
import { contextDigest, teamsDigest } from "./context-digest.ts";
import { type HeadGroup, headGroups, isGreen } from "./heads.ts";
import { mergeabilityMoved, ownDigest } from "./own-digest.ts";

export interface Surveyed extends HeadGroup {
  /** Nothing that its verdict read has moved. The answer may wait for the record, which holds no other head up. */
  stands: Promise<boolean>;
  /** It is green, the base may have left it in conflict or behind, and GitHub has yet to say. */
  mayConflict: Promise<boolean>;
}

/** From the memos that count, the latest first. Each has the tips of the default branch and of its own bases alone. */
export function lastProgress(session: Session, counts: (memo: Memo) => boolean = () => true): Progress | undefined {
  const merged = session.repo.firstMerged?.nodes.map((it) =>
    gateStatus(it?.statusCheckRollup?.commit?.status?.context),
  );
  const statuses = [...[...session.open.values()].map(({ status }) => status), ...(merged ?? [])];
  const latestFirst = statuses.filter((status) => status !== undefined).sort((a, b) => b.at - a.at);
  const all = latestFirst
    .flatMap((status) => memoIn(session, status) ?? [])
    .filter(counts)
    .flatMap(({ progress }) => progress ?? []);
  return (
    all[0] && { ...all[0], tips: Object.fromEntries(all.toReversed().flatMap(({ tips }) => Object.entries(tips))) }
  );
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

/** What the pushes to a base have done to a change's paths. `edited` is told only while it could leave it unmergeable. */
type Effect = "none" | "edited" | "lost";

async function effectsOf(session: Session, glances: Glance[], from: string, { tip, rules }: Base): Promise<Effect[]> {
  const { trees, github } = session;
  if ((await trees.compare(from, tip)).mergeBase !== from) return glances.map(() => "lost");
  const [files, removed] = await Promise.all([trees.changed(from, tip), removedBetween(trees, from, tip)]);
  const touched = new Set(files.map(({ path }) => path));
  const isComputing = ({ mergeability }: Glance): boolean => mergeability === "computing";
  const asked = removed.length > 0 ? glances : glances.filter(isComputing);
  const paths = await readPaths(github, asked);
  return Promise.all(
    glances.map(async (glance) => {
      const own = paths.get(glance.number);
      if (removed.length > 0 && (own === undefined || (await hasLost(trees, tip, removed, own)))) return "lost";
      return isComputing(glance) && (rules.upToDate || (own?.some((path) => touched.has(path)) ?? true))
        ? "edited"
        : "none";
    }),
  );
}

/** By number. One that cannot be told is left out. */
async function effectsSince(session: Session, greens: Glance[], tips: Progress["tips"]): Promise<Map<number, Effect>> {
  const found = [...new Set(greens.map(({ base }) => base))].map(async (name) => {
    await readBases(session, [name]);
    const base = session.repo.bases.get(name);
    const into = greens.filter(({ base }) => base === name);
    const from = tips[name];
    if (from === undefined || base === undefined) return [];
    const effects =
      from === base.tip
        ? into.map((): Effect => "none")
        : valueOr(await attempt(session, effectsOf(session, into, from, base)), []);
    return effects.map((effect, index) => [into[index]?.number ?? 0, effect] as const);
  });
  return new Map((await Promise.all(found)).flat());
}

/** Every gated head, oldest first. `tips` are those at which every green is known to have held. No event tells of a
 * team's members, and each team costs a request, so the owning ones are compared only if `teams` is set. */
export async function survey(
  session: Session,
  tips: Progress["tips"],
  { teams }: { teams: boolean },
): Promise<Surveyed[]> {
  await lookCloser(session);
  const { repo } = session;
  const groups = headGroups(session);
  const same = new Set(groups.filter((group) => looksTheSame(session, group)));
  const greens = [...same].filter(isGreen).flatMap(({ twins }) => twins);
  const effects = effectsSince(session, greens, tips);
  const suffers = async (group: HeadGroup, effect: Effect): Promise<boolean> => {
    const known = isGreen(group) ? await effects : undefined;
    return known !== undefined && group.twins.some(({ number }) => (known.get(number) ?? "lost") === effect);
  };

  async function stands(group: HeadGroup): Promise<boolean> {
    const { memo } = group;
    const [glance] = group.twins;
    if (!same.has(group) || glance === undefined || memo?.read === undefined) return false;
    if (
      !(await readBases(
        session,
        group.twins.map(({ base }) => base),
      ))
    )
      return false;
    // Which record is meant is not known without the settings.
    if (memo.read.record && !repo.settings.known) return false;
    if (memo.context !== (await contextDigest({ session, repo, glance, record: session.record }, memo.read)))
      return false;
    if (teams && memo.teams && memo.teams.digest !== (await teamsDigest(session, memo.teams.names))) return false;
    return !(await suffers(group, "lost"));
  }
  return groups.map((group) => ({ ...group, stands: stands(group), mayConflict: suffers(group, "edited") }));
}

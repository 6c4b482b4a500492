import { rosterOf } from "../evaluate/session.ts";
import { hour, minute } from "../policy/heads.ts";
import { trustUnder } from "../policy/trust.ts";
import type { Run } from "./run.ts";
import { isGreen } from "./skip/heads.ts";

/** GitHub's secondary limit on requests that create content. */
const writesPerHour = 500;
const longestRest = 10 * minute;
/** A hold must be heard within a minute. */
const longestRestBesideGreens = 30_000;

/** A bot does what its installer asked, so it is not taken for a stranger. */
export function wokenByTrusted({ session, options: { trigger, sender } }: Run): boolean {
  if (trigger !== "event" || sender === undefined || sender.kind === "bot") return true;
  return trustUnder(session.repo.settings, rosterOf(session))(sender) !== "untrusted";
}

/**
 * Anyone can start a run by commenting, and every run costs quota. While a job is alive, GitHub folds the events that
 * wait for its concurrency group into one run, which loses nothing. So once a flood shows, a run that someone untrusted
 * woke stays alive for long enough that such runs use a third of the quota in an hour.
 */
export function restAfter(run: Run): number {
  const { github, open } = run.session;
  const { remaining, limit } = github.quota();
  const flooded = remaining < (limit * 2) / 3 || run.spent.strangers >= 20;
  if (!flooded || run.options.waitMs === 0 || wokenByTrusted(run)) return 0;
  const longest = [...open.values()].some(isGreen) ? longestRestBesideGreens : longestRest;
  return Math.min(3 * hour * Math.max(github.share(), github.writes() / writesPerHour), longest);
}

import { hour, minute } from "../policy/heads.ts";
import { trustUnder } from "../policy/trust.ts";
import type { Run } from "./run.ts";
import { rosterOf } from "./session.ts";

/** GitHub's secondary limit on requests that create content. */
const writesPerHour = 500;
const longestRest = 10 * minute;

export function wokenByTrusted({ session, options: { trigger, sender } }: Run): boolean {
  if (trigger !== "event" || sender === undefined) return true;
  return trustUnder(session.repo.settings, rosterOf(session))(sender) !== "untrusted";
}

/**
 * Anyone can start a run by commenting, and every run costs quota. While a job is alive, GitHub folds the events that
 * wait for its concurrency group into one run, which loses nothing. So once a flood shows, a run that someone untrusted
 * woke stays alive for long enough that such runs use a third of the quota in an hour.
 */
export function restAfter(run: Run): number {
  const { github } = run.session;
  const { remaining, limit } = github.quota();
  const flooded = remaining < (limit * 2) / 3 || run.strangers >= 20;
  if (!flooded || run.options.waitMs === 0 || wokenByTrusted(run)) return 0;
  return Math.min(3 * hour * Math.max(github.share(), github.writes() / writesPerHour), longestRest);
}

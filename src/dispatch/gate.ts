// The action's `gate` command: one change, polled through its short waits. It writes nothing.

import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "../evaluate/inspect.ts";
import { openAround } from "../evaluate/neighbours.ts";
import { openSession, seeOpen } from "../evaluate/session.ts";
import type { GitHub } from "../github/client.ts";
import type { OwnJob } from "../github/pulls/checks.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import type { Verdict } from "../policy/verdict.ts";
import { mergedUnapproved, passes } from "../policy/verdict.ts";
import { worthPolling } from "../policy/waits.ts";
import { lineOf, type RunReport } from "../report/summary.ts";
import { refusePerson } from "./look.ts";
import { pauses } from "./waiting.ts";

export async function gate(github: GitHub, number: number, waitMs: number, job: OwnJob): Promise<RunReport> {
  const [session, first] = await Promise.all([openSession(github, { merged: false, job }), openAround(number)(github)]);
  async function judge(open: Glance[]): Promise<Verdict> {
    session.open.clear();
    seeOpen(session, open);
    const glance = session.open.get(number) ?? (await readGlance(github, number));
    return (await inspect(session, glance, { assumeRows: false })).verdict;
  }
  try {
    refusePerson(session);
    let verdict = await judge(first);
    for (const ms of pauses(waitMs)) {
      if (!worthPolling(verdict)) break;
      await sleep(ms);
      const [open] = await Promise.all([openAround(number)(github), session.refresh()]);
      verdict = await judge(open);
    }
    const { url } = session.repo;
    const line = lineOf(verdict, url);
    const isSound = passes(verdict) || (verdict.outcome === "merged" && verdict.facts && !mergedUnapproved(verdict));
    const stop = isSound ? undefined : line.reason;
    return { repositoryUrl: url, lines: [line], rows: [], faults: [...session.faults], warnings: [], stop };
  } finally {
    await session.close();
  }
}

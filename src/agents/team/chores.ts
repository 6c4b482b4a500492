// What pick does besides handing out turns.

import { Refusal } from "../../commands/refusal.ts";
import type { Issue } from "../../github/issues/issues.ts";
import { markdownVoice } from "../../report/voice.ts";
import { isHumanAddress, type QueueContext } from "../work/context.ts";
import { create } from "../work/create.ts";
import { readKeys } from "../work/keys.ts";
import { liveLease, readLeases } from "../work/leases.ts";
import { issueMarkIn } from "../work/marks.ts";
import { perform } from "../work/perform.ts";
import { askHuman } from "./asking.ts";
import { agentList, outsidersIn, type Team } from "./roster.ts";
import { routineIssue, slotOf } from "./routines.ts";
import { finish, readTurnLog, reserveComment } from "./turn-log.ts";

/** Hands to a human each turn that lost its lease before it was published. */
export async function reap(context: QueueContext): Promise<string[]> {
  const [{ turns }, leases] = await Promise.all([readTurnLog(context), readLeases(context)]);
  const dead = turns.filter(
    ({ outcome, issue, lease }) => !outcome && liveLease(context, leases, issue)?.nonce !== lease,
  );
  const summary = "The turn was never published";
  for (const { issue, lease } of dead) {
    if (!(await reserveComment(context, lease))) continue;
    await askHuman(context, issue, lease, summary);
    await finish(context, lease, { outcome: "needs-human", summary });
  }
  return dead.map(({ issue }) => `#${issue} needs a human. ${summary}.`);
}

/** `open` is given when the queue is idle. An idle routine waits while its last issue is among them. */
export async function openRoutines(context: QueueContext, team: Team, open?: Issue[]): Promise<string[]> {
  const done = await readKeys(context);
  const notes: string[] = [];
  for (const routine of team.routines) {
    const idle = open?.every((issue) => issueMarkIn(issue)?.routine !== routine.name) ?? false;
    const slot = slotOf(routine, context.github.now(), idle);
    const op = slot === undefined ? undefined : routineIssue(routine, slot);
    if (op === undefined || done(op.key)) continue;
    const others = outsidersIn(team, routine);
    const humans = others.filter((name) => isHumanAddress(context, name));
    const labels = others.length > 0 && others.length === routine.for.length ? ["needs-human"] : [];
    const made = await create(context, { ...op, labels }, { waitForOthers: false }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!made || (others.length > 0 && !(await reserveComment(context, op.key)))) continue;
    const message = `The routine ${routine.name} is due.`;
    if (humans.length > 0)
      await perform(context, { verb: "notify", issue: made.issue, to: humans, message, key: op.key });
    const unknown = others.filter((name) => !humans.includes(name));
    const warning = unknown.length > 0 ? ` It is for ${unknown.join(", ")}: neither an agent nor a trusted human.` : "";
    if (warning) {
      const fix = `Correct \`for\` in \`.kata/routines/${routine.name}.md\`. To give this issue to an agent, label it \`agent:<name>\`.`;
      const message = `The routine is due. ${markdownVoice.text(warning)} ${agentList(team)} ${fix}`;
      await perform(context, { verb: "comment", issue: made.issue, message, key: `${op.key} unknown` });
    }
    notes.push(`Opened #${made.issue} for the routine ${routine.name}.${warning}`);
  }
  return notes;
}

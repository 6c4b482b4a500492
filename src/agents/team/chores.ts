// What pick does besides handing out turns.
import type { Issue } from "../../github/issues/issues.ts";
import { markdownVoice } from "../../report/voice.ts";
import { create } from "../work/create.ts";
import { type Desk, isHumanAddress, Refusal } from "../work/desk.ts";
import { readKeys } from "../work/keys.ts";
import { liveLease, readLeases } from "../work/leases.ts";
import { issueMarkIn } from "../work/marks.ts";
import { perform } from "../work/perform.ts";
import { askHuman } from "./asking.ts";
import { finish, readLogbook, takeFloor } from "./logbook.ts";
import { agentList, outsidersIn, type Team } from "./roster.ts";
import { routineIssue, slotOf } from "./routines.ts";

/** Hands to a human each turn that lost its lease before it was published. */
export async function reap(desk: Desk): Promise<string[]> {
  const [{ turns }, leases] = await Promise.all([readLogbook(desk), readLeases(desk)]);
  const dead = turns.filter(({ outcome, issue, lease }) => !outcome && liveLease(desk, leases, issue)?.nonce !== lease);
  const summary = "The turn was never published";
  for (const { issue, lease } of dead) {
    if (!(await takeFloor(desk, lease))) continue;
    await askHuman(desk, issue, lease, summary);
    await finish(desk, lease, { outcome: "needs-human", summary });
  }
  return dead.map(({ issue }) => `#${issue} needs a human. ${summary}.`);
}

/** `open` is given when the queue is idle. An idle routine waits while its last issue is among them. */
export async function openRoutines(desk: Desk, team: Team, open?: Issue[]): Promise<string[]> {
  const done = await readKeys(desk);
  const notes: string[] = [];
  for (const routine of team.routines) {
    const idle = open?.every((issue) => issueMarkIn(issue)?.routine !== routine.name) ?? false;
    const slot = slotOf(routine, desk.github.now(), idle);
    const op = slot === undefined ? undefined : routineIssue(routine, slot);
    if (op === undefined || done(op.key)) continue;
    const others = outsidersIn(team, routine);
    const humans = others.filter((name) => isHumanAddress(desk, name));
    const labels = others.length > 0 && others.length === routine.for.length ? ["needs-human"] : [];
    const made = await create(desk, { ...op, labels }, { patient: false }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!made || (others.length > 0 && !(await takeFloor(desk, op.key)))) continue;
    const message = `The routine ${routine.name} is due.`;
    if (humans.length > 0) await perform(desk, { verb: "notify", issue: made.issue, to: humans, message, key: op.key });
    const unknown = others.filter((name) => !humans.includes(name));
    const warning = unknown.length > 0 ? ` It is for ${unknown.join(", ")}: neither an agent nor a trusted human.` : "";
    if (warning) {
      const fix = `Correct \`for\` in \`.kata/routines/${routine.name}.md\`. To give this issue to an agent, label it \`agent:<name>\`.`;
      const message = `The routine is due. ${markdownVoice.text(warning)} ${agentList(team)} ${fix}`;
      await perform(desk, { verb: "comment", issue: made.issue, message, key: `${op.key} unknown` });
    }
    notes.push(`Opened #${made.issue} for the routine ${routine.name}.${warning}`);
  }
  return notes;
}

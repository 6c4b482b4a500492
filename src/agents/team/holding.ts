// What keeps a change from merging for reasons that the gate, which reads only the change, cannot see.

import type { Issue } from "../../github/issues/issues.ts";
import { addLabel } from "../../github/issues/writes.ts";
import { sameActor } from "../../policy/change.ts";
import { holdLabel } from "../../policy/labels.ts";
import { clip } from "../../report/text.ts";
import { markdownVoice, some } from "../../report/voice.ts";
import { issueAt, type QueueContext } from "../work/context.ts";
import { phaseIn } from "../work/marks.ts";
import { perform } from "../work/perform.ts";
import { obstaclesTo } from "../work/ready.ts";
import type { Turn } from "./turn.ts";

/** Whether it is an implementation phase's issue, or lies under one. */
export async function isImplementing(context: QueueContext, issue: Issue): Promise<boolean> {
  if (phaseIn(context, issue)?.phase === "implementation") return true;
  return issue.parent !== undefined && isImplementing(context, await issueAt(context, issue.parent));
}

/** Pick saw none of these, so they came during the turn. An earlier try of publish may itself have called a human. */
export function lateObstacles(context: QueueContext, issue: Issue): string[] {
  const call = issue.labellings.findLast(({ name }) => name === "needs-human");
  const own = call !== undefined && sameActor(call.by, context.self);
  return obstaclesTo(context, { ...issue, labels: issue.labels.filter((label) => !own || label !== "needs-human") });
}

async function hold(context: QueueContext, change: number, key: string, message: string): Promise<void> {
  await addLabel(context.github, change, holdLabel);
  await perform(context, { verb: "comment", issue: change, message, key });
}

export async function holdFor(
  context: QueueContext,
  { issue, lease }: Turn,
  change: number,
  obstacles: string[],
): Promise<void> {
  if (obstacles.length === 0) return;
  const message = `This is on hold, since #${issue} was stopped during the turn: ${markdownVoice.text(obstacles.join("; "))}. To let it merge, remove the label \`${holdLabel}\` here. The team works on it again once #${issue} is free too.`;
  await hold(context, change, `${lease} hold`, message);
}

/** For the conflicted files that keep nothing of the default branch's side. */
export async function holdOverruled(
  context: QueueContext,
  { lease }: Turn,
  change: number,
  paths: string[],
): Promise<void> {
  if (paths.length === 0) return;
  const files = some(
    paths.map((path) => markdownVoice.text(clip(path, 200))),
    20,
  );
  const message = `This is on hold, since the conflict was resolved by dropping what the default branch did to ${files}. If that is right, remove the label \`${holdLabel}\`.`;
  await hold(context, change, `${lease} overruled`, message);
}

// What keeps a change from merging for its issue's sake. The gate reads only the change.

import type { Issue } from "../../github/issues/issues.ts";
import { addLabel } from "../../github/issues/writes.ts";
import { sameActor } from "../../policy/change.ts";
import { holdLabel } from "../../policy/labels.ts";
import { markdownVoice } from "../../report/voice.ts";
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

export async function holdFor(
  context: QueueContext,
  { issue, lease }: Turn,
  change: number,
  obstacles: string[],
): Promise<void> {
  if (obstacles.length === 0) return;
  await addLabel(context.github, change, holdLabel);
  const message = `This is on hold, since #${issue} was stopped during the turn: ${markdownVoice.text(obstacles.join("; "))}. To let it merge, remove the label \`${holdLabel}\` here. The team works on it again once #${issue} is free too.`;
  await perform(context, { verb: "comment", issue: change, message, key: `${lease} hold` });
}

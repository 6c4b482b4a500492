import type { GitHub } from "../client.ts";

export async function openIssue(
  { octokit, at }: GitHub,
  issue: { title: string; body: string; labels: string[] },
): Promise<number> {
  return (await octokit.rest.issues.create({ ...at, ...issue })).data.number;
}

export async function closeIssue({ octokit, at }: GitHub, number: number): Promise<void> {
  await octokit.rest.issues.update({ ...at, issue_number: number, state: "closed", state_reason: "completed" });
}

export async function reopenIssue({ octokit, at }: GitHub, number: number): Promise<void> {
  await octokit.rest.issues.update({ ...at, issue_number: number, state: "open" });
}

/** Returns the new comment's id. */
export async function addComment({ octokit, at }: GitHub, number: number, body: string): Promise<number> {
  return Number((await octokit.rest.issues.createComment({ ...at, issue_number: number, body })).data.id);
}

export async function addLabel({ octokit, at }: GitHub, number: number, name: string): Promise<void> {
  await octokit.rest.issues.addLabels({ ...at, issue_number: number, labels: [name] });
}

/** GitHub takes the other issue by its id, not its number. */
export async function addChild({ octokit, at }: GitHub, parent: number, childId: number): Promise<void> {
  await octokit.rest.issues.addSubIssue({ ...at, issue_number: parent, sub_issue_id: childId });
}

export async function addBlocker({ octokit, at }: GitHub, number: number, blockerId: number): Promise<void> {
  await octokit.rest.issues.addBlockedByDependency({ ...at, issue_number: number, issue_id: blockerId });
}

import type { Comment } from "../policy/change.ts";
import { restActor } from "./actors.ts";
import type { GitHub } from "./client.ts";

export type Posted = Comment & { url: string };

/** Posts a comment and returns it as GitHub attributes it, which decides whether it counts. */
export async function postAttributed({ octokit, at }: GitHub, number: number, body: string): Promise<Posted> {
  const { data } = await octokit.rest.issues.createComment({ ...at, issue_number: number, body });
  return {
    ...{ type: "comment", id: Number(data.id), body, url: data.html_url },
    ...{ by: restActor(data.user), at: Date.parse(data.created_at), viaApp: Boolean(data.performed_via_github_app) },
  };
}

/** An issue that only gives a comment somewhere to stand. It is closed first, so that nobody takes it for work. */
export async function openClosedIssue({ octokit, at }: GitHub, title: string, body: string): Promise<number> {
  const { number } = (await octokit.rest.issues.create({ ...at, title, body })).data;
  await octokit.rest.issues.update({ ...at, issue_number: number, state: "closed" });
  return number;
}

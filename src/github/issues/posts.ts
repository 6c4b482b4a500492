import type { Comment } from "../../policy/change.ts";
import { actorOf, restActor } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { latestIssuesQuery } from "../generated.ts";
import { whole } from "../pages.ts";

export type Posted = Comment & { url: string };

/** Posts a comment and returns it as GitHub attributes it, which decides whether it counts. */
export async function postAttributed({ octokit, at }: GitHub, number: number, body: string): Promise<Posted> {
  const { data } = await octokit.rest.issues.createComment({ ...at, issue_number: number, body });
  return {
    type: "comment",
    id: Number(data.id),
    body,
    url: data.html_url,
    by: restActor(data.user),
    at: Date.parse(data.created_at),
    viaApp: Boolean(data.performed_via_github_app),
  };
}

/** The issue that an interrupted command of this person's opened. Search would not have it yet. */
async function leftOver(github: GitHub, title: string): Promise<{ number: number } | undefined> {
  const { viewer, repository } = await github.query(latestIssuesQuery, {});
  const issues = whole(repository.issues.nodes, "the issues");
  return issues.find((issue) => issue.title === title && actorOf(issue.author).login === viewer.login);
}

/** An issue that only gives a comment somewhere to stand. It is closed first, so that nobody takes it for work. */
export async function openClosedIssue(github: GitHub, title: string, body: string): Promise<number> {
  const { octokit, at } = github;
  const { number } = (await leftOver(github, title)) ?? (await octokit.rest.issues.create({ ...at, title, body })).data;
  await octokit.rest.issues.update({ ...at, issue_number: number, state: "closed" });
  return number;
}

import type { CommitWords } from "../../policy/commit-words.ts";
import type { MergeMethod } from "../../policy/facts.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import type { GitHub } from "../client.ts";
import { GitHubError } from "../errors.ts";
import { disableAutoMergeMutation, enqueueMutation } from "../generated.ts";
import type { GateStatus } from "./checks.ts";
import type { Glance } from "./glance.ts";

export async function postStatus(
  { octokit, at }: GitHub,
  sha: string,
  { state, description, targetUrl }: Omit<GateStatus, "by" | "at">,
): Promise<void> {
  const post = (link: string): Promise<unknown> =>
    octokit.rest.repos.createCommitStatus({
      ...at,
      sha,
      context: statusContext,
      state,
      description,
      target_url: link,
      // Neither one server error nor a line of other writes may leave standing a green that is no longer true.
      request: { repeatable: true, urgent: true },
    });
  await post(targetUrl).catch((error) => {
    // GitHub does not say how long a link may be. The memo in it only saves work.
    if (!(error instanceof GitHubError && error.status === 422 && /target.url/i.test(error.detail))) throw error;
    return post(targetUrl.replace(/#.*/, ""));
  });
}

/** Returns the new comment's address. */
export async function postComment({ octokit, at }: GitHub, number: number, body: string): Promise<string> {
  return (await octokit.rest.issues.createComment({ ...at, issue_number: number, body })).data.html_url;
}

export async function editComment({ octokit, at }: GitHub, id: number, body: string): Promise<void> {
  await octokit.rest.issues.updateComment({ ...at, comment_id: id, body });
}

export async function deleteComment({ octokit, at }: GitHub, id: number): Promise<void> {
  await octokit.rest.issues.deleteComment({ ...at, comment_id: id });
}

/** Someone may have taken it off first. */
export async function removeLabel({ octokit, at }: GitHub, number: number, name: string): Promise<void> {
  await octokit.rest.issues.removeLabel({ ...at, issue_number: number, name }).catch((error) => {
    if (!(error instanceof GitHubError && /label does not exist/i.test(error.detail))) throw error;
  });
}

export async function disableAutoMerge(github: GitHub, { id }: Glance): Promise<void> {
  await github.query(disableAutoMergeMutation, { id });
}

export type Answer = { kind: "done" | "moved" } | { kind: "refused"; problem: string };

/** Sorts GitHub's considered refusals from faults, after which nobody knows whether the request took effect. */
async function answerTo(request: Promise<unknown>): Promise<Answer> {
  try {
    await request;
    return { kind: "done" };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    if (error.status === 409 || /branch was modified|expected head/i.test(error.detail)) return { kind: "moved" };
    if (error.kind === "refused" || /workflow/i.test(error.detail)) return { kind: "refused", problem: error.detail };
    throw error;
  }
}

/** This endpoint, unlike the asynchronous one, never takes the changes below in a stack with it. */
export function merge(
  { octokit, at }: GitHub,
  { number, head }: Glance,
  method: MergeMethod,
  { title, message }: CommitWords,
): Promise<Answer> {
  return answerTo(
    octokit.rest.pulls.merge({
      ...at,
      pull_number: number,
      sha: head,
      merge_method: method,
      commit_title: title,
      commit_message: message,
    }),
  );
}

export function enqueue(github: GitHub, { id, head }: Glance): Promise<Answer> {
  return answerTo(github.query(enqueueMutation, { id, head }));
}

/** A 403 is GitHub's answer for a fork that the token cannot push to. */
export function updateBranch({ octokit, at }: GitHub, { number, head }: Glance): Promise<Answer> {
  const request = octokit.rest.pulls.updateBranch({ ...at, pull_number: number, expected_head_sha: head });
  return answerTo(request).catch((error) => {
    if (!(error instanceof GitHubError && error.kind === "denied" && error.status === 403)) throw error;
    return { kind: "refused", problem: error.detail };
  });
}

/** Unlike its other acts, this one starts a workflow even with `GITHUB_TOKEN`. */
export async function sendDispatch({ octokit, at }: GitHub, type: string): Promise<void> {
  await octokit.rest.repos.createDispatchEvent({ ...at, event_type: type, request: { repeatable: true } });
}

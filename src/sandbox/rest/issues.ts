import * as z from "zod";
import { requirePushAccess } from "../model/access.ts";
import { canPush } from "../model/accounts.ts";
import { timestamp } from "../model/clock.ts";
import { constantCase, nodeId } from "../model/ids.ts";
import { findLabel, isChange } from "../model/issues.ts";
import { found } from "../model/refusal.ts";
import type { Issue, Scope, TimelineEvent } from "../world.ts";
import { bodyOf, type Call, ok, paged, type Routes, type Site } from "./route.ts";
import { apiUrl, appShape, association, type Json, labelShape, userShape, webUrl } from "./shapes.ts";

export function issueOf(call: Call): Issue {
  return call.world.issue(Number(call.param("issue_number")));
}

/** The issue routes serve changes too, under the permission for changes. */
export function scopeFor(issue: Issue): Scope {
  return isChange(issue) ? "pull_requests" : "issues";
}

export function issueScope(call: Call): Scope {
  return scopeFor(issueOf(call));
}

export function issuePage(site: Site, issue: Issue): string {
  return webUrl(site, `/${isChange(issue) ? "pull" : "issues"}/${issue.number}`);
}

/** The fields that an issue and a pull request have in common. */
export function issueBasics(site: Site, issue: Issue): Json {
  return {
    ...{ id: issue.id, node_id: nodeId(issue), number: issue.number, title: issue.title, body: issue.body || null },
    state: issue.closedAt === undefined ? "open" : "closed",
    user: userShape(site, issue.by),
    author_association: association(issue.by),
    labels: issue.labels.map((label) => labelShape(site, label)),
    ...{ assignee: null, assignees: [], milestone: null, locked: false },
    html_url: issuePage(site, issue),
    comments_url: apiUrl(site, `/issues/${issue.number}/comments`),
    created_at: timestamp(issue.at),
    updated_at: timestamp(issue.updatedAt),
    closed_at: timestamp(issue.closedAt),
  };
}

export function issueShape(site: Site, issue: Issue): Json {
  const [url, page] = [apiUrl(site, `/issues/${issue.number}`), issuePage(site, issue)];
  const pull_request = isChange(issue) && {
    ...{ url: apiUrl(site, `/pulls/${issue.number}`), merged_at: timestamp(issue.merge?.at) },
    ...{ html_url: page, diff_url: `${page}.diff`, patch_url: `${page}.patch` },
  };
  return {
    ...issueBasics(site, issue),
    ...{ url, events_url: `${url}/events`, labels_url: `${url}/labels{/name}`, repository_url: apiUrl(site, "") },
    state_reason: issue.stateReason ?? null,
    performed_via_github_app: appShape(site, issue),
    comments: site.world.commentsOn(issue.number).length,
    ...(pull_request && { pull_request }),
  };
}

function eventDetail(event: TimelineEvent): Json {
  switch (event.type) {
    case "LabeledEvent":
    case "UnlabeledEvent":
      return { label: { name: event.nameThen, color: event.label.color } };
    case "RenamedTitleEvent":
      return { rename: { from: event.from, to: event.to } };
    case "ReviewDismissedEvent": {
      const state = event.previousState.toLowerCase();
      return { dismissed_review: { state, review_id: event.review.id, dismissal_message: null } };
    }
    case "MergedEvent":
      return { commit_id: event.commit };
    default:
      return {};
  }
}

function eventShape(site: Site, event: TimelineEvent): Json {
  const name = constantCase(event.type).replace(/_EVENT$/, "");
  return {
    ...{ id: event.id, node_id: nodeId(event), url: apiUrl(site, `/issues/events/${event.id}`) },
    event: event.type === "RenamedTitleEvent" ? "renamed" : name.toLowerCase(),
    actor: userShape(site, event.by),
    created_at: timestamp(event.at),
    // GitHub names no App on a label's event, not even for an App's own token.
    performed_via_github_app: "label" in event ? null : appShape(site, event),
    ...{ commit_id: null, commit_url: null },
    ...eventDetail(event),
  };
}

const title = z.string().trim().min(1).max(256);
const labels = z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]));
const issueFields = z.object({ title, body: z.string().max(65_536).nullish(), labels: labels.optional() });
const issueUpdate = issueFields.partial().extend({
  state: z.enum(["open", "closed"]).optional(),
  state_reason: z.enum(["completed", "not_planned", "duplicate", "reopened"]).nullish(),
});

/** GitHub drops labels from someone without push access, and says nothing. */
function setLabels({ world, token, who }: Call, issue: Issue, names: string[] | undefined): void {
  if (!names || !canPush(token.account)) return;
  const kept = names.map((name) => findLabel(issue.labels, name));
  for (const { name } of issue.labels.filter((label) => !kept.includes(label))) {
    world.unlabel(issue.number, { ...who, name });
  }
  for (const name of names) world.label(issue.number, { ...who, name });
}

function labelsOn(call: Call): Json[] {
  return issueOf(call).labels.map((label) => labelShape(call, label));
}

export const issueRoutes: Routes = {
  "POST /repos/{owner}/{repo}/issues": {
    scope: "issues",
    anyone: true,
    serve(call) {
      const fields = bodyOf(call, issueFields);
      const issue = call.world.openIssue({ ...call.who, title: fields.title, body: fields.body ?? "" });
      setLabels(call, issue, fields.labels);
      return ok(issueShape(call, issue), 201);
    },
  },

  "GET /repos/{owner}/{repo}/issues/{issue_number}": {
    scope: issueScope,
    serve: (call) => ok(issueShape(call, issueOf(call))),
  },

  "PATCH /repos/{owner}/{repo}/issues/{issue_number}": {
    scope: issueScope,
    anyone: true,
    serve(call) {
      const [{ world, who, token }, issue, update] = [call, issueOf(call), bodyOf(call, issueUpdate)];
      if (issue.by !== token.account) requirePushAccess(token);
      if (update.title !== undefined) world.retitle(issue.number, { ...who, title: update.title });
      if (update.body !== undefined) world.editBody(issue.number, { ...who, body: update.body ?? "" });
      setLabels(call, issue, update.labels);
      if (update.state === "open") world.reopen(issue.number, who);
      if (update.state === "closed") world.close(issue.number, { ...who, reason: update.state_reason ?? undefined });
      return ok(issueShape(call, issue));
    },
  },

  "GET /repos/{owner}/{repo}/issues/{issue_number}/events": {
    scope: issueScope,
    serve(call) {
      const events = issueOf(call).timeline.filter(
        (item) => item.type !== "IssueComment" && item.type !== "PullRequestReview",
      );
      return paged(call, events, (event) => eventShape(call, event));
    },
  },

  "POST /repos/{owner}/{repo}/issues/{issue_number}/labels": {
    scope: issueScope,
    serve(call) {
      const names = bodyOf(call, z.union([labels, z.object({ labels }).transform((body) => body.labels)]));
      for (const name of names) call.world.label(issueOf(call).number, { ...call.who, name });
      return ok(labelsOn(call));
    },
  },

  "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}": {
    scope: issueScope,
    serve(call) {
      const { name } = found(findLabel(issueOf(call).labels, call.param("name")), "Label does not exist");
      call.world.unlabel(issueOf(call).number, { ...call.who, name });
      return ok(labelsOn(call));
    },
  },
};

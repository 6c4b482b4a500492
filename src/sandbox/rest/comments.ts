import * as z from "zod";
import { requirePushAccess } from "../model/access.ts";
import { timestamp } from "../model/clock.ts";
import { nodeId } from "../model/ids.ts";
import { lastTouched } from "../model/issues.ts";
import { found } from "../model/refusal.ts";
import type { Comment, Scope } from "../world.ts";
import { issueOf, issuePage, issueScope, scopeFor } from "./issues.ts";
import { bodyOf, type Call, ok, paged, type Routes, type Site } from "./route.ts";
import { apiUrl, appShape, association, type Json, userShape } from "./shapes.ts";

export function commentShape(site: Site, comment: Comment): Json {
  const { id, body, by, issue } = comment;
  return {
    ...{ id, node_id: nodeId(comment), body, user: userShape(site, by), author_association: association(by) },
    url: apiUrl(site, `/issues/comments/${id}`),
    html_url: `${issuePage(site, issue)}#issuecomment-${id}`,
    issue_url: apiUrl(site, `/issues/${issue.number}`),
    created_at: timestamp(comment.at),
    updated_at: timestamp(lastTouched(comment)),
    performed_via_github_app: appShape(site, comment),
  };
}

const text = z.object({
  body: z.string().regex(/\S/, "Body cannot be blank").max(65_536, "Body is too long (maximum is 65536 characters)"),
});

function commentOf(call: Call): Comment {
  return found(call.world.comments.get(Number(call.param("comment_id"))));
}

function commentScope(call: Call): Scope {
  return scopeFor(commentOf(call).issue);
}

/** Any writer can edit or delete anyone's comment. */
function changeable(call: Call): Comment {
  const comment = commentOf(call);
  if (comment.by !== call.token.account) requirePushAccess(call.token);
  return comment;
}

export const commentRoutes: Routes = {
  "GET /repos/{owner}/{repo}/issues/comments/{comment_id}": {
    scope: commentScope,
    serve: (call) => ok(commentShape(call, commentOf(call))),
  },

  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": {
    scope: commentScope,
    anyone: true,
    serve(call) {
      call.world.edit(changeable(call), { ...call.who, ...bodyOf(call, text) });
      return ok(commentShape(call, commentOf(call)));
    },
  },

  "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}": {
    scope: commentScope,
    anyone: true,
    serve(call) {
      call.world.deleteComment(changeable(call), call.who);
      return { status: 204 };
    },
  },

  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments": {
    scope: issueScope,
    serve(call) {
      const since = call.query.since ? Date.parse(call.query.since) : 0;
      const comments = call.world.commentsOn(issueOf(call).number).filter((comment) => lastTouched(comment) >= since);
      return paged(call, comments, (comment) => commentShape(call, comment));
    },
  },

  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": {
    scope: issueScope,
    anyone: true,
    serve(call) {
      const comment = call.world.comment(issueOf(call).number, { ...call.who, ...bodyOf(call, text) });
      return ok(commentShape(call, comment), 201);
    },
  },
};

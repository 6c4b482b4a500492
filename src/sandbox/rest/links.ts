import * as z from "zod";
import { addBlocker, addSubIssue } from "../model/links.ts";
import { found } from "../model/refusal.ts";
import { issueOf, issueShape } from "./issues.ts";
import { bodyOf, type Call, ok, type Routes } from "./route.ts";

function numberOf({ world }: Call, id: number): number {
  return found([...world.issues.values()].find((issue) => issue.id === id && issue.type === "Issue")).number;
}

export const linkRoutes: Routes = {
  "POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues": {
    scope: "issues",
    serve(call) {
      const child = numberOf(call, bodyOf(call, z.object({ sub_issue_id: z.int() })).sub_issue_id);
      addSubIssue(call.world, issueOf(call).number, { ...call.who, child });
      return ok(issueShape(call, issueOf(call)), 201);
    },
  },

  "POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by": {
    scope: "issues",
    serve(call) {
      const blocker = numberOf(call, bodyOf(call, z.object({ issue_id: z.int() })).issue_id);
      addBlocker(call.world, issueOf(call).number, { ...call.who, blocker });
      return ok(issueShape(call, issueOf(call)), 201);
    },
  },
};

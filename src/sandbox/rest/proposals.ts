import * as z from "zod";
import { Refusal } from "../model/refusal.ts";
import { pullShape } from "./pulls.ts";
import { bodyOf, ok, type Routes } from "./route.ts";

const proposal = z.object({
  title: z.string().trim().min(1).max(256),
  body: z.string().max(65_536).default(""),
  head: z.string(),
  base: z.string(),
  draft: z.boolean().default(false),
});

const update = z
  .object({ title: z.string(), body: z.string(), base: z.string(), state: z.enum(["open", "closed"]) })
  .partial();

export const proposalRoutes: Routes = {
  "POST /repos/{owner}/{repo}/pulls": {
    scope: "pull_requests",
    serve(call) {
      const { world, who } = call;
      const { head: branch, ...rest } = bodyOf(call, proposal);
      const { branches } = world.repository;
      const twin = world
        .changes()
        .some((change) => change.closedAt === undefined && change.branch === branch && change.base === rest.base);
      if (twin || !branches.has(branch) || !branches.has(rest.base)) throw new Refusal(422, "Validation Failed");
      return ok(pullShape(call, world.open({ ...who, ...rest, branch })), 201);
    },
  },

  "PATCH /repos/{owner}/{repo}/pulls/{pull_number}": {
    scope: "pull_requests",
    serve(call) {
      const { world, who } = call;
      const change = world.change(Number(call.param("pull_number")));
      const { title, body, base, state } = bodyOf(call, update);
      if (title !== undefined) world.retitle(change.number, { ...who, title });
      if (body !== undefined) world.editBody(change.number, { ...who, body });
      if (base !== undefined) world.retarget(change.number, { ...who, base });
      if (state === "open") world.reopen(change.number, who);
      if (state === "closed") world.close(change.number, who);
      return ok(pullShape(call, change));
    },
  },
};

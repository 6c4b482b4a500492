import * as z from "zod";
import { bodyOf, type Routes } from "./route.ts";

const dispatch = z.object({
  event_type: z.string().min(1).max(100),
  client_payload: z
    .record(z.string(), z.unknown())
    .refine((payload) => Object.keys(payload).length <= 10, "No more than 10 properties are allowed")
    .refine((payload) => JSON.stringify(payload).length < 65_536, "It must be smaller than 64 KB")
    .default({}),
});

export const dispatchRoutes: Routes = {
  "POST /repos/{owner}/{repo}/dispatches": {
    scope: "contents",
    serve(call) {
      const { event_type: type, client_payload: payload } = bodyOf(call, dispatch);
      call.world.announce({ kind: "repository-dispatch", by: call.token.account, type, payload });
      return { status: 204 };
    },
  },
};

import { Refusal } from "../model/refusal.ts";
import { requiredChecks } from "../model/rules.ts";
import type { Fields, Resolvers } from "./resolver.ts";

const Ref: Fields<string> = {
  /** Classic protection as it is set, which only admins may read. */
  branchProtectionRule(branch, _, { world, token }) {
    const rules = world.rules.get(branch);
    if (!rules?.classic) return null;
    if (token.account.access !== "admin") throw new Refusal(403, "Resource not accessible by personal access token");
    return { requiredStatusCheckContexts: requiredChecks(rules).map(({ context }) => context) };
  },
};

export const protectionResolvers: Resolvers = { Ref };

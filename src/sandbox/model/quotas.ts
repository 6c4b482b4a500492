// The hourly quotas, which belong to an account whatever token it uses.
import { actionsLogin } from "./accounts.ts";
import { hour } from "./clock.ts";
import type { Account, State } from "./state.ts";

export type Resource = "core" | "graphql";

export interface Quota {
  limit: number;
  used: number;
  remaining: number;
  /** In seconds since 1970. */
  reset: number;
}

/** An hour starts with its first request. */
function windowOf(state: State, { login }: Account, resource: Resource): { used: number; endsAt: number } {
  const [current, now] = [state.quotaWindows.get(`${login} ${resource}`), state.clock.now()];
  return current && now < current.endsAt ? current : { used: 0, endsAt: now + hour };
}

export function quotaOf(state: State, account: Account, resource: Resource): Quota {
  const { used, endsAt } = windowOf(state, account, resource);
  const limit = state.config.hourlyQuota ?? (account.login === actionsLogin ? 1000 : 5000);
  const remaining = state.config.quotas ? Math.max(0, limit - used) : limit;
  return { limit, used, remaining, reset: Math.ceil(endsAt / 1000) };
}

export function spend(state: State, account: Account, resource: Resource, cost: number): void {
  const { used, endsAt } = windowOf(state, account, resource);
  state.quotaWindows.set(`${account.login} ${resource}`, { used: used + cost, endsAt });
}

import { actionsLogin } from "../model/accounts.ts";
import { hour } from "../model/clock.ts";
import type { Account, World } from "../world.ts";

/** The hourly quotas, which belong to an account whatever token it uses. */
export class Quotas {
  readonly #world: World;
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(world: World) {
    this.#world = world;
  }

  spend(
    { login }: Account,
    resource: "core" | "graphql",
    cost: number,
  ): { allowed: boolean; headers: Record<string, string> } {
    const [key, now] = [`${login} ${resource}`, this.#world.clock.now()];
    const current = this.#windows.get(key);
    const window = current && now < current.endsAt ? current : { used: 0, endsAt: now + hour };
    this.#windows.set(key, window);
    const limit = login === actionsLogin ? 1000 : 5000;
    const allowed = window.used < limit || !this.#world.config.quotas;
    if (allowed) window.used += cost;
    const headers = {
      "x-ratelimit-limit": String(limit),
      "x-ratelimit-remaining": String(Math.max(this.#world.config.quotas ? 0 : limit, limit - window.used)),
      "x-ratelimit-used": String(window.used),
      "x-ratelimit-reset": String(Math.ceil(window.endsAt / 1000)),
      "x-ratelimit-resource": resource,
    };
    return { allowed, headers };
  }
}

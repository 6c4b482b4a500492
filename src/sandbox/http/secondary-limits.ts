import { hour, minute } from "../model/clock.ts";
import type { World } from "../world.ts";
import type { LoggedRequest } from "./exchange.ts";

const mostAtOnce = 100;

/** The routes that the sandbox serves and GitHub's description marks with `triggersNotification`. */
export const contentRoutes: ReadonlySet<string> = new Set([
  "POST /repos/{owner}/{repo}/issues",
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by",
  "POST /repos/{owner}/{repo}/pulls",
  "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge",
]);

interface Limit {
  name: string;
  most: number;
  period: number;
  cost: number;
}

/** GitHub's limits on bursts, over sliding windows of the story's clock. */
export class SecondaryLimits {
  readonly #world: World;
  readonly #charges = new Map<string, { endsAt: number; cost: number }[]>();
  readonly #serving = new Map<string | undefined, number>();

  constructor(world: World) {
    this.#world = world;
  }

  /** Counts a request as under way, until the function that this returns is called. */
  begin({ login }: LoggedRequest): () => void {
    const count = (step: number): void => void this.#serving.set(login, (this.#serving.get(login) ?? 0) + step);
    count(1);
    return () => count(-1);
  }

  /** Charges the request and returns 0, or returns the milliseconds after which it would be admitted. */
  admit(request: LoggedRequest): number {
    if (this.#world.config.secondaryLimits === "off") return 0;
    if ((this.#serving.get(request.login) ?? 0) > mostAtOnce) return minute;
    const now = this.#world.clock.now();
    const windows = this.#limitsOn(request).map((limit) => {
      const key = `${request.login} ${limit.name}`;
      const charges = this.#charges.get(key)?.filter(({ endsAt }) => endsAt > now) ?? [];
      this.#charges.set(key, charges);
      return { ...limit, charges };
    });
    let wait = 0;
    for (const { most, cost, charges } of windows) {
      let excess = charges.reduce((sum, charge) => sum + charge.cost, cost - most);
      for (const charge of charges) {
        if (excess <= 0) break;
        excess -= charge.cost;
        wait = Math.max(wait, charge.endsAt - now);
      }
    }
    if (wait === 0) for (const { period, cost, charges } of windows) charges.push({ endsAt: now + period, cost });
    return wait;
  }

  #limitsOn({ kind, writes, operation = "" }: LoggedRequest): Limit[] {
    const points = { name: kind, most: kind === "graphql" ? 2000 : 900, period: minute, cost: writes ? 5 : 1 };
    const creates = this.#world.config.secondaryLimits === "every-write" ? writes : contentRoutes.has(operation);
    if (!creates) return [points];
    return [
      points,
      { name: "content a minute", most: 80, period: minute, cost: 1 },
      { name: "content an hour", most: 500, period: hour, cost: 1 },
    ];
  }
}

import type { Sandbox, SandboxOptions } from "./http/exchange.ts";
import type { World } from "./world.ts";

export type * from "./http/exchange.ts";

export function startSandbox(_world: World, _options: SandboxOptions = {}): Promise<Sandbox> {
  return Promise.reject(new Error("The sandbox serves nothing yet."));
}

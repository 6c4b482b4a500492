import type { Happening, State } from "./state.ts";

export function announce(state: State, happening: Happening): void {
  for (const listener of state.listeners) listener(happening);
}

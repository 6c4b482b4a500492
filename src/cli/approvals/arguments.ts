import { basename } from "node:path";
import { type Layout, specIdOf } from "../../policy/layouts.ts";
import type { SpecId } from "../../policy/rows.ts";
import { type Invocation, UsageError } from "../command.ts";

type Value = Invocation["options"][string];

export function headFrom(value: Value): string | undefined {
  if (value === undefined) return undefined;
  const head = String(value).trim().toLowerCase();
  if (/^[0-9a-f]{40}$/.test(head)) return head;
  throw new UsageError(`"${value}" is not a full SHA. Give all 40 characters, since a short one can be forged.`);
}

/** An id, or a folder's name or path, as a shell completes it. */
export function specFrom(layout: Layout, value: Value): SpecId {
  const id = specIdOf(layout, basename(String(value).trim().replace(/^#/, "")));
  if (id !== undefined) return id;
  const wanted = layout.named ? "its folder's name" : "its number, such as 2140";
  throw new UsageError(`"${value}" is not a spec's id. Give ${wanted}.`);
}

export function agentFrom(value: Value, usual: string): string {
  const agent = String(value ?? usual)
    .trim()
    .toLowerCase();
  if (/^[a-z][a-z0-9-]{0,39}$/.test(agent)) return agent;
  throw new UsageError(`"${value}" is not an agent's name. Write it like ${usual}.`);
}

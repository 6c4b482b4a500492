import type { SpecId } from "../../policy/rows.ts";
import { type Invocation, UsageError } from "../command.ts";

type Value = Invocation["options"][string];

export function headFrom(value: Value): string | undefined {
  if (value === undefined) return undefined;
  const head = String(value).trim().toLowerCase();
  if (/^[0-9a-f]{40}$/.test(head)) return head;
  throw new UsageError(`"${value}" is not a full SHA. Give all 40 characters, since a short one can be forged.`);
}

export function specFrom(value: Value): SpecId {
  const id = /^(?:#|specs\/)?(\d{1,30})(?:-[^/]*)?\/?$/.exec(String(value).trim())?.[1];
  if (id === undefined) throw new UsageError(`"${value}" is not a spec's id. Give its number, such as 2140.`);
  return id;
}

export function agentFrom(value: Value, usual: string): string {
  const agent = String(value ?? usual)
    .trim()
    .toLowerCase();
  if (/^[a-z][a-z0-9-]{0,39}$/.test(agent)) return agent;
  throw new UsageError(`"${value}" is not an agent's name. Write it like ${usual}.`);
}

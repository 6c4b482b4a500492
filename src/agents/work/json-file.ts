import type * as z from "zod/mini";
import type { Snapshot } from "../../record/store.ts";

/** A JSON file of the queue's, in the record beside STATUS.md. */
export interface JsonFile<T> {
  path: string;
  schema: z.ZodMiniType<T>;
}

export async function readJsonFile<T>(tip: Snapshot, { path, schema }: JsonFile<T>): Promise<T> {
  const text = (await tip.read([path])).get(path) ?? "{}";
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    throw new Error(`${path} in the record is damaged. Revert the commit that last changed it.`);
  }
}

export function jsonFileWith<T>({ path }: JsonFile<T>, value: T): Record<string, string> {
  return { [path]: `${JSON.stringify(value, null, 1)}\n` };
}

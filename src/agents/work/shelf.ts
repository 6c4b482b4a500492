import type * as z from "zod/mini";
import type { Snapshot } from "../../record/store.ts";

/** A JSON file of the queue's, in the record beside STATUS.md. */
export interface Shelf<T> {
  path: string;
  schema: z.ZodMiniType<T>;
}

export async function readShelf<T>(tip: Snapshot, { path, schema }: Shelf<T>): Promise<T> {
  const text = (await tip.read([path])).get(path) ?? "{}";
  try {
    return schema.parse(JSON.parse(text.trim()));
  } catch {
    throw new Error(`${path} in the record is damaged. Revert the commit that last changed it.`);
  }
}

export function shelved<T>({ path }: Shelf<T>, value: T): Record<string, string> {
  return { [path]: `${JSON.stringify(value, null, 1)}\n` };
}

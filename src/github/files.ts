import type { GitHub } from "./client.ts";
import type { FileTextFragment } from "./generated.ts";
import { fileQuery } from "./generated.ts";

export function textOf(object: FileTextFragment | null | undefined): string | undefined {
  return object?.__typename === "Blob" ? (object.text ?? undefined) : undefined;
}

export async function readText(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  const reply = await github.query(fileQuery, { at: `${commit}:${path}` });
  return textOf(reply.repository.object);
}

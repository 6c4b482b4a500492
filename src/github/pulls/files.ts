import { fileQuery, folderQuery } from "../admin/queries.ts";
import type { GitHub } from "../client.ts";

export interface RemoteFile {
  path: string;
  oid: string;
  text?: string;
}

type Reply<T> = { repository: { object: T | null } };

/** The files directly in a folder at a commit; none if there is no such folder. */
export async function readFolder(
  github: GitHub,
  commit: string,
  folder: string,
  { texts }: { texts: boolean },
): Promise<RemoteFile[]> {
  type Entry = { name: string; type: string; oid: string; object?: { text?: string | null } | null };
  const reply = await github.query<Reply<{ entries?: Entry[] }>>(folderQuery, { at: `${commit}:${folder}`, texts });
  return (reply.repository.object?.entries ?? [])
    .filter(({ type }) => type === "blob")
    .map(({ name, oid, object }) => ({ path: `${folder}/${name}`, oid, text: object?.text ?? undefined }));
}

export async function readText(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  const reply = await github.query<Reply<{ text?: string | null }>>(fileQuery, { at: `${commit}:${path}` });
  return reply.repository.object?.text ?? undefined;
}

import type { GitHub } from "../client.ts";
import type { FileTextFragment } from "../generated.ts";
import { fileQuery, folderQuery } from "../generated.ts";

export interface RemoteFile {
  path: string;
  oid: string;
  text?: string;
}

function textOf(object: FileTextFragment | null | undefined): string | undefined {
  return object?.__typename === "Blob" ? (object.text ?? undefined) : undefined;
}

/** The files directly in a folder at a commit; none if there is no such folder. */
export async function readFolder(
  github: GitHub,
  commit: string,
  folder: string,
  { texts }: { texts: boolean },
): Promise<RemoteFile[]> {
  const { object } = (await github.query(folderQuery, { at: `${commit}:${folder}`, texts })).repository;
  if (object?.__typename !== "Tree") return [];
  return (object.entries ?? [])
    .filter(({ type }) => type === "blob")
    .map(({ name, oid, object }) => ({ path: `${folder}/${name}`, oid, text: textOf(object) }));
}

export async function readText(github: GitHub, commit: string, path: string): Promise<string | undefined> {
  const reply = await github.query(fileQuery, { at: `${commit}:${path}` });
  return textOf(reply.repository.object);
}

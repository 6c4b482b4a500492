import type { GitHub } from "./client.ts";
import { textOf } from "./files.ts";
import { folderQuery } from "./generated.ts";

export interface RemoteFile {
  path: string;
  oid: string;
  text?: string;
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

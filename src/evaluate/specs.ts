// What is inside specs' folders.

import type { Branch } from "../github/branch.ts";
import { readText } from "../github/files.ts";
import { type SpecFolder, withFiles } from "../policy/facts.ts";
import { type SpecId, specKey } from "../policy/rows.ts";
import { type TaskEdit, taskEdit } from "../policy/tasks.ts";
import type { Reading } from "./evaluation.ts";
import type { Session } from "./session.ts";

/** One spec's folders, with their files and phases. */
export function readSpec({ trees }: Session, { specs, layout }: Branch, id: SpecId): Promise<SpecFolder[]> {
  const folders = specs.get(specKey(id)) ?? [];
  return Promise.all(folders.map(async (folder) => withFiles(layout, folder, await trees.files(folder.oid))));
}

export async function readTaskEdit(
  session: Session,
  { change, detail, onto }: Reading,
  path: string,
): Promise<TaskEdit> {
  const textAt = (commit: string): Promise<string | undefined> =>
    session.cached(`text ${commit} ${path}`, () => readText(session.github, commit, path));
  const readBefore = async (): Promise<string | undefined> =>
    textAt(detail.builtOn ?? (await session.trees.compare(onto, change.head)).mergeBase);
  const [before, after, there] = await Promise.all([readBefore(), textAt(change.head), textAt(onto)]);
  return taskEdit({ before, after, onto: there });
}

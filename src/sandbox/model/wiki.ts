import type { Files } from "../git/trees.ts";
import type { By } from "./accounts.ts";
import { commitOn, listFrom, readFrom } from "./branches.ts";
import type { State } from "./state.ts";

export const emptyStatus: string = "# Status\n\n```\n```\n";

/** The first write makes the wiki. */
export function writeWiki(
  state: State,
  { files, by = "team", message }: By & { files: Files; message?: string },
): string {
  return commitOn(state, state.wiki, state.wiki.defaultBranch, { files, by, message });
}

export function readWiki(state: State, path: string): string | undefined {
  return readFrom(state, state.wiki, path);
}

export function listWiki(state: State): string[] {
  return listFrom(state, state.wiki);
}

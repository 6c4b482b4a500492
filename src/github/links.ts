import type { GitHub } from "./client.ts";
import { type EntriesFragment, entriesQuery, type LinkPlacesFragment } from "./generated.ts";

const [symlink, submodule] = [0o120000, 0o160000];

/** The folder behind each field of the fragment. */
export const linkPlaces: Record<keyof LinkPlacesFragment, string> = {
  inRoot: "",
  inKata: ".kata",
  inGithub: ".github",
  inVscode: ".vscode",
  inClaude: ".claude",
  inCodex: ".codex",
  inAgents: ".agents",
  inCursor: ".cursor",
  inGemini: ".gemini",
  inOpencode: ".opencode",
  inWindsurf: ".windsurf",
  inClinerules: ".clinerules",
  inKiro: ".kiro",
  inSpecify: ".specify",
  inOpenspec: "openspec",
  inDevcontainer: ".devcontainer",
};

export interface Link {
  path: string;
  /** The blob that holds its target. */
  oid: string;
}

function linksIn(folder: string, node: EntriesFragment | null, modes: number[]): Link[] {
  const entries = node?.__typename === "Tree" ? (node.entries ?? []) : [];
  return entries
    .filter(({ mode }) => modes.includes(mode))
    .map(({ name, oid }) => ({ path: folder ? `${folder}/${name}` : name, oid }));
}

export function symlinksIn(places: LinkPlacesFragment): Link[] {
  const fields = Object.keys(linkPlaces) as (keyof LinkPlacesFragment)[];
  return fields.flatMap((field) => linksIn(linkPlaces[field], places[field], [symlink]));
}

/** The paths of the symlinks and submodules directly in a folder. */
export async function readLinks(github: GitHub, commit: string, folder: string): Promise<string[]> {
  const { object } = (await github.query(entriesQuery, { at: `${commit}:${folder}` })).repository;
  if (object === null) throw new Error(`GitHub does not have the commit ${commit}. Try again.`);
  return linksIn(folder, object, [symlink, submodule]).map(({ path }) => path);
}

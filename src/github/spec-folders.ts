// The specs' folders at one commit.
import picomatch from "picomatch";
import { fitsSegment, type Layout, specIdOf, tools } from "../policy/layouts.ts";
import { type SpecId, specKey } from "../policy/rows.ts";
import type { GitHub } from "./client.ts";
import { type BranchQuery, foldersQuery } from "./generated.ts";

export interface FolderAt {
  id: SpecId;
  /** From the repository's root. */
  path: string;
  oid: string;
}

/** The tools' own roots come with every reading of a branch, since its settings are not known until then. */
const usualRoots = { specs: tools.kata.root, openspec: tools.openspec.root, kiro: tools.kiro.root };

export type RootsNode = Pick<BranchQuery["repository"], keyof typeof usualRoots>;

export function rootVariables(commit: string): Record<keyof typeof usualRoots, string> {
  const { specs, openspec, kiro } = usualRoots;
  return { specs: `${commit}:${specs}`, openspec: `${commit}:${openspec}`, kiro: `${commit}:${kiro}` };
}

interface Listing {
  entries?: { name: string; type: string; oid: string; object?: object | null }[] | null;
}

type Folder = { name: string; path: string; oid: string };

/** The folders directly inside those that `globs` lead to. */
function foldersIn(listing: object | null | undefined, path: string, globs: string[]): Folder[] {
  const [glob, ...deeper] = globs;
  const folders = ((listing as Listing | null | undefined)?.entries ?? []).filter(({ type }) => type === "tree");
  return folders.flatMap(({ name, oid, object }) => {
    const below = path ? `${path}/${name}` : name;
    if (glob === undefined) return [{ name, path: below, oid }];
    return fitsSegment(glob, name) ? foldersIn(object, below, deeper) : [];
  });
}

async function readRoot(github: GitHub, commit: string, node: RootsNode, root: string): Promise<Folder[]> {
  const usual = Object.entries(usualRoots).find(([, path]) => path === root)?.[0] as keyof RootsNode | undefined;
  if (usual !== undefined) return foldersIn(node[usual], root, []);
  const { base, glob } = picomatch.scan(root, { unescape: true });
  const globs = glob === "" ? [] : glob.split("/");
  const depth = { two: globs.length > 0, three: globs.length > 1, four: globs.length > 2 };
  const { repository } = await github.query(foldersQuery, { at: `${commit}:${base}`, ...depth });
  return foldersIn(repository.object, base, globs);
}

/** By `specKey`. It takes a request for each of `specRoots`, however many specs there are. */
export async function readSpecFolders(
  github: GitHub,
  commit: string,
  node: RootsNode,
  layout: Layout,
): Promise<Map<string, FolderAt[]>> {
  const found = (await Promise.all(layout.roots.map((root) => readRoot(github, commit, node, root)))).flat();
  const specs = new Map<string, FolderAt[]>();
  for (const { name, path, oid } of new Map(found.map((folder) => [folder.path, folder])).values()) {
    const id = specIdOf(layout, name);
    if (id !== undefined) specs.set(specKey(id), [...(specs.get(specKey(id)) ?? []), { id, path, oid }]);
  }
  return specs;
}

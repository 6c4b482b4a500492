import type { SpecFolder, Specs } from "../policy/facts.ts";
import type { GitHub } from "./client.ts";
import type { Overview } from "./overview.ts";
import type { Trees } from "./trees.ts";

/** Every spec directory on the default branch with its files, in two requests however many there are. */
export async function readSpecFiles({ octokit, at }: GitHub, trees: Trees, { tip, specs }: Overview): Promise<Specs> {
  const root = (await octokit.rest.git.getTree({ ...at, tree_sha: tip })).data.tree;
  const tree = root.find(({ path, type }) => path === "specs" && type === "tree");
  const files = new Map<string, string[]>();
  for (const path of tree ? await trees.files(tree.sha) : []) {
    const [folder = "", ...rest] = path.split("/");
    files.set(folder, [...(files.get(folder) ?? []), rest.join("/")]);
  }
  const filled = ({ name }: SpecFolder): SpecFolder => ({ name, files: files.get(name) ?? [] });
  return new Map([...specs].map(([key, folders]) => [key, folders.map(filled)]));
}

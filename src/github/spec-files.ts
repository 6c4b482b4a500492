import { posix } from "node:path";
import { type Specs, withFiles } from "../policy/facts.ts";
import type { GitHub } from "./client.ts";
import { entryQuery } from "./generated.ts";
import type { Overview } from "./overview.ts";
import { present } from "./pages.ts";
import type { Trees } from "./trees.ts";

/** Every spec on the default branch with its files, in two requests for each root, however many specs there are. */
export async function readSpecFiles(github: GitHub, trees: Trees, { tip, specs, layout }: Overview): Promise<Specs> {
  const roots = new Set([...specs.values()].flat().map(({ path }) => posix.dirname(path)));
  const files = new Map<string, string[]>();
  const reading = [...roots].map(async (root) => {
    const { object } = (await github.query(entryQuery, { at: `${tip}:${root}` })).repository;
    for (const path of await trees.files(present(object, root).oid)) {
      const [name = "", ...rest] = path.split("/");
      files.set(`${root}/${name}`, [...(files.get(`${root}/${name}`) ?? []), rest.join("/")]);
    }
  });
  await Promise.all(reading);
  return new Map(
    [...specs].map(([key, folders]) => [key, folders.map((it) => withFiles(layout, it, files.get(it.path) ?? []))]),
  );
}

// Which spec tool a repository uses, going by the paths of its files.
import { posix } from "node:path";
import { isUnderRoot, type Layout, type LayoutName, layoutNames, layoutOf, specPath } from "../../policy/layouts.ts";

export function phaseFiles(layout: Layout, paths: string[]): string[] {
  return paths.filter((path) => specPath(layout, path)?.phase !== undefined);
}

/** Such files keep a place for specs that are yet to come. */
function isPlaceholder(path: string): boolean {
  return /^(\.|readme\b)/i.test(posix.basename(path));
}

/**
 * The layout that explains the most files, or else one whose tool has left its folder. It is `none` if the default's
 * folder is used for something else, and absent if nothing points either way.
 */
export function detectLayout(paths: string[], specRoots: string[]): LayoutName | undefined {
  const usual = layoutOf({ specLayout: "kata", specRoots });
  const candidates = layoutNames.flatMap((specLayout) => {
    const layout = layoutOf({ specLayout, specRoots });
    const found = phaseFiles(layout, paths);
    const marked = layout.marker !== undefined && paths.some((path) => path.startsWith(`${layout.marker}/`));
    // Tools share folders and most file names, so one that left no folder of its own must show a plan.
    const shown = found.some((path) => !layout.named || specPath(layout, path)?.phase === "plan");
    return marked || shown ? [{ name: specLayout, count: found.length, marked }] : [];
  });
  const [best] = candidates.sort((a, b) => b.count - a.count || Number(b.marked) - Number(a.marked));
  if (best !== undefined) return best.name;
  return paths.some((path) => isUnderRoot(usual, path) && !isPlaceholder(path)) ? "none" : undefined;
}

/** Each changed path, with its mode and blob before and after. */
export type TreeDiff = ReadonlyMap<string, { before?: string; after?: string }>;

/** The paths in which two heads' own diffs differ. With none, an approval of one covers the other. */
export function differingPaths(approved: TreeDiff, present: TreeDiff): string[] {
  return [...new Set([...approved.keys(), ...present.keys()])]
    .filter((path) => {
      const [a, b] = [approved.get(path), present.get(path)];
      return a?.before !== b?.before || a?.after !== b?.after;
    })
    .sort();
}

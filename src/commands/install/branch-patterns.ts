// The globs of `gatedBranches`, in the two other dialects that GitHub has.

/** For a workflow's `branches:`. It may match more than the glob, which only wakes the gate in vain. */
export function pushFilterFor(glob: string): string {
  return glob.replace(/(\*\*|[?+@![{(\\]).*/, "**");
}

/** For a ruleset, if its fnmatch can say just the same. A wider one would require a status that never comes. */
export function refPatternFor(glob: string): string | undefined {
  if (/[{(\\]|\[[!^[]/.test(glob)) return undefined;
  return `refs/heads/${glob.replace(/(^|\/)\*\*$/, "$1**/*")}`;
}

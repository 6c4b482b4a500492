export const knownTypes: readonly string[] =
  "spec design plan retention feat fix bug refactor chore docs test ci build perf style revert".split(" ");

export interface Title {
  /** In lower case, whether known or not. */
  type?: string;
  scope: string;
}

/** The titles that Dependabot and GitHub's own button write. */
function impliedType(title: string): string | undefined {
  if (/^bump \S+ from \S+ to \S/i.test(title)) return "build";
  return /^revert ".*"/i.test(title) ? "revert" : undefined;
}

export function readTitle(title: string): Title {
  const [, type, scope = ""] = /^\s*([a-z]+) ?(?:\(([^)]*)\))?!? ?:/i.exec(title) ?? [];
  return { type: type?.toLowerCase() ?? impliedType(title.trim()), scope };
}

export function isKnownType(type: string | undefined): boolean {
  return knownTypes.includes(type ?? "");
}

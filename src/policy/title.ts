import type { SpecId } from "./rows.ts";

export const knownTypes: readonly string[] =
  "spec design plan retention feat fix bug refactor chore docs test ci build perf style revert".split(" ");

export interface Title {
  /** In lower case, whether known or not. */
  type?: string;
  /** From a numeric scope or the words `spec N`. */
  specs: SpecId[];
  /** Those of `specs` that the scope names by a sub-row, as in `feat(2140/cli)`. */
  units: SpecId[];
  /** Each `(#N)`, which is as often an issue as a spec. */
  references: SpecId[];
}

export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

/** The titles that Dependabot and GitHub's own button write. */
function impliedType(title: string): string | undefined {
  if (/^bump \S+ from \S+ to \S/i.test(title)) return "build";
  return /^revert ".*"/i.test(title) ? "revert" : undefined;
}

export function readTitle(title: string): Title {
  const [, type, scope = ""] = /^\s*([a-z]+) ?(?:\(([^)]*)\))?!? ?:/i.exec(title) ?? [];
  const scoped = captures(scope, /(?:^|,) *#?(\d+)(?:\/[^,]*)? *(?=,|$)/g);
  return {
    type: type?.toLowerCase() ?? impliedType(title.trim()),
    specs: [...scoped, ...captures(title, /\bspec #?(\d+)(?!\w|\.\d)/gi)],
    units: captures(scope, /(?:^|,) *#?(\d+)\//g),
    references: captures(title, /\(#(\d+)\)/g),
  };
}

export function isKnownType(type: string | undefined): boolean {
  return knownTypes.includes(type ?? "");
}

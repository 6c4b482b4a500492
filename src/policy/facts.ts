import type { Change, ChangedFile } from "./change.ts";
import type { Fact } from "./fact.ts";
import type { Phase, Rows } from "./rows.ts";
import type { Settings } from "./settings.ts";

export type Access = "admin" | "write" | "none";

/** Logins are in lower case. */
export interface Roster {
  /** The App whose token the gate holds. */
  app?: string;
  /** The humans among the contributors, most commits first. */
  ranking: Fact<string[]>;
  /** A login that is absent has not been looked up. */
  access: ReadonlyMap<string, Fact<Access>>;
}

export type MergeMethod = "squash" | "merge" | "rebase";

/** What GitHub itself demands of a merge into the default branch. */
export interface BranchRules {
  requiredChecks: { name: string; app?: number }[];
  methods: MergeMethod[];
  queue: boolean;
}

export interface SpecFolder {
  name: string;
  /** The paths of its files. Absent until they have been read. */
  files?: string[];
}

/** The directories under `specs/` on the default branch, by `specKey`. */
export type Specs = ReadonlyMap<string, SpecFolder[]>;

export type RecordFact =
  { kind: "rows"; rows: Rows } | { kind: "damaged" | "missing" | "denied" | "failed"; problem: string };

/** What the merge would really change on the default branch's tip. */
export type TestMerge = Fact<ChangedFile[]> | "stale";

/**
 * Everything that a verdict depends on. The optional facts cost a request, so they are read only when `wanted` asks
 * for them; until then whatever depends on them is stopped.
 */
export interface Facts {
  now: number;
  change: Change;
  settings: Fact<Settings>;
  roster: Roster;
  rules: BranchRules;
  specs: Specs;
  /** The other open changes whose heads are among this one's commits. */
  beneath: { number: number; openedAt: number; author: Change["author"] }[];
  record?: RecordFact;
  testMerge?: TestMerge;
  /** The settings as this change would leave them. */
  proposedSettings?: Fact<Settings>;
  /** For an earlier head, the paths in which its own diff differs from this head's. */
  differences: ReadonlyMap<string, Fact<string[]>>;
  /** By `specKey`: whether GitHub shows the merge or the cancellation that its terminal row claims. */
  terminal: ReadonlyMap<string, Fact<boolean>>;
  /** When `kata-dispatch.yml` first reached the default branch; null if it never has. */
  installedAt?: Fact<number | null>;
}

export interface PhaseWork {
  id: string;
  /** In the order of the arc. */
  phases: Phase[];
  highest: Phase;
}

import type { Act, Change, ChangedFile } from "./change.ts";
import type { Fact } from "./fact.ts";
import type { Phase, Rows, SpecId } from "./rows.ts";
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

/** What GitHub itself demands of a merge into one branch. */
export interface BranchRules {
  requiredChecks: { name: string; app?: number }[];
  methods: MergeMethod[];
  queue: boolean;
  /** A ruleset wants branches up to date. Classic protection does not tell a token without admin access. */
  upToDate?: boolean;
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

/**
 * What the merge would really change on the base's tip. It is `pending` until GitHub has tried this head, and `stale`
 * if the base has since lost a path that it touched.
 */
export type TestMerge = Fact<ChangedFile[]> | "pending" | "stale";

/** A change's part in the line for branch updates. One that was `updated` merges as soon as its checks pass. */
export interface Place {
  number: number;
  state: "updated" | "waiting";
}

/** Something that the gate asked of GitHub for this change as it now stands, and was refused. */
export interface Refused {
  of: "merge" | "update";
  problem: string;
  at: number;
}

/** A trusted human's `kata cancel`, and the change or issue that holds it. */
export interface Cancellation extends Act {
  id: SpecId;
  number: number;
}

/**
 * Everything that a verdict depends on. The optional facts cost a request, so they are read only when `wanted` asks
 * for them. No verdict is final before then.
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
  /** By `specKey`: the cancellation that stands although the spec's row has lost it. Null if there is none. */
  cancellations?: ReadonlyMap<string, Cancellation | null>;
  /** For a change behind others in the merge queue: these facts as they will be once those have landed. */
  ahead?: Facts;
  /** The other changes in line for its base, as they were last reported. */
  line?: Place[];
  refused?: Refused;
  /** A write that had to come before a green status or a merge, and failed. */
  failure?: string;
}

/** A change of which not even the facts that every verdict needs could be read. */
export interface Unread extends Pick<Change, "number" | "head"> {
  problem: string;
  merged: boolean;
}

export interface PhaseWork {
  id: string;
  /** In the order of the arc. */
  phases: Phase[];
  highest: Phase;
}

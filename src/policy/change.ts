import type { Fact } from "./fact.ts";

/** Bots are spelt `name[bot]`. Times, here and below, are milliseconds by GitHub's clock. */
export interface Actor {
  login: string;
  kind: "user" | "bot" | "ghost";
}

export interface Act {
  by: Actor;
  at: number;
}

export interface Comment extends Act {
  type: "comment";
  id: number;
  body: string;
  edit?: Act;
  /** Whether an App posted it for its author. Absent until that has been looked up. */
  viaApp?: boolean;
  /** What an edited comment first said: null if that has been purged. Absent until it has been looked up. */
  original?: string | null;
}

export interface Review extends Act {
  type: "review";
  id: string;
  state: "approved" | "changes" | "comment";
  body: string;
  draftedAt: number;
  /** As GitHub reports it today, which may be a later head than the reviewer saw. */
  commit?: string;
  hasThreads: boolean;
  edit?: Act;
  dismissal?: Act;
}

export interface Labelling extends Act {
  type: "labelled" | "unlabelled";
  /** The label's name at that time. */
  name: string;
  /** Survives a rename. Absent once the label has been deleted from the repository. */
  labelId?: string;
}

export interface ReviewRequest extends Act {
  type: "review-requested" | "review-unrequested";
  /** Absent for a team. */
  of?: Actor;
  /** GitHub made it for `CODEOWNERS`, in the name of whoever opened or pushed to the change. */
  asCodeOwner: boolean;
}

export type Event =
  | Comment
  | Review
  | Labelling
  | (Act & { type: "comment-deleted"; author: Actor })
  | (Act & { type: "retitled"; from: string; to: string })
  | ReviewRequest
  | (Act & { type: "retargeted" | "closed" | "reopened" | "drafted" | "readied" })
  | (Act & { type: "merge-asked" | "merge-unasked" | "dequeued" });

export interface Thread {
  path: string;
  opening: Act;
  /** The id of the review that opened it. */
  review?: string;
  lastCommentAt: number;
  resolvedBy?: Actor;
  edits: { author: Actor; edit: Act }[];
}

export interface Push extends Act {
  head: string;
  /** The log lacks what led up to it. */
  afterGap?: true;
}

export const statusContext = "kata/gate";

/** `held` waits for someone's approval. */
export type CheckState = "success" | "neutral" | "skipped" | "failure" | "cancelled" | "running" | "held";

/** One run of a workflow. It may have no jobs. */
export interface WorkflowRun {
  id: number;
  workflow: string;
  path: string;
  event: string;
  state: CheckState;
  /** It is a run of one of Kata's own workflows. */
  own: boolean;
  createdAt: number;
  movedAt: number;
}

/** A workflow's job, another App's check run, or a status. */
export interface Check {
  name: string;
  /** What ran it. Of the checks that share a name and a source, the highest `attempt` stands. */
  source: string;
  attempt: number;
  state: CheckState;
  app?: number;
  /** Who reported it, unless one of the repository's workflows did. An App that GitHub hides is a ghost. */
  by?: Actor;
  run?: WorkflowRun;
  /** It belongs to one of Kata's own workflows. */
  own: boolean;
  startedAt: number;
  endedAt?: number;
}

/** Someone whom a commit names. Anyone can write any name there. */
export interface Credit {
  /** In lower case. */
  email: string;
  /** The account that GitHub finds by that address. */
  login?: string;
}

export interface CommitCredits {
  author: Credit;
  committer: Credit;
  coauthors: Credit[];
  /** It is worded as _Update branch_ words its merge. */
  isUpdate?: boolean;
}

export interface ChangedFile {
  path: string;
  removed: boolean;
  /** It is the former path of a renamed file. */
  renamed?: true;
}

/** The description as one edit left it. The body is absent if that edit has been purged from the history. */
export interface Description extends Act {
  body?: string;
}

export interface Label {
  id: string;
  name: string;
}

/** A comment or review whose words were edited away or deleted. */
export interface Erasure {
  author: Actor;
  by: Actor;
  /** The latest time at which those words can have been written. */
  writtenBy: number;
}

export interface Merge extends Act {
  /** False when it was another change, holding this one's commits, that was merged. */
  direct: boolean;
  /** Its description as it stood then has been purged from the history of edits. */
  bodyLost?: boolean;
  /** What may have stood at the merge and has been erased since. */
  erasures?: Erasure[];
}

/** A pull request, as GitHub has it. */
export interface Change {
  number: number;
  title: string;
  body: string;
  /** When the description was last edited, and its versions, oldest first, once those have been read. */
  describedAt?: number;
  descriptions?: Description[];
  author: Actor;
  openedAt: number;
  head: string;
  draft: boolean;
  /** A rename is a removal and an addition. */
  files: ChangedFile[];
  /** GitHub lists at most 3,000 files, and none of a diff that is too large. */
  truncated: boolean;
  /** For each of its commits. Absent if GitHub does not list them all. */
  credits?: CommitCredits[];
  labels: Label[];
  /** Oldest first. */
  events: Event[];
  threads: Thread[];
  checks: Check[];
  runs: WorkflowRun[];
  /** The branch's push log, oldest first. */
  pushes: Fact<Push[]>;
  /** The heads before and after each force-push, in order, as the timeline has them. */
  rewrites?: string[];
  mergeability: "clean" | "behind" | "conflict" | "computing";
  queued: boolean;
  /** GitHub's own rules want a review that it has not had. */
  lacksReview: boolean;
  /** Who enabled GitHub's own auto-merge, while that is on. */
  autoMergeBy?: Actor;
  merge?: Merge;
}

export function eventsOf<T extends Event["type"]>(change: Pick<Change, "events">, type: T): (Event & { type: T })[] {
  return change.events.filter((event): event is Event & { type: T } => event.type === type);
}

export function erasuresIn(events: Event[]): Erasure[] {
  return events.flatMap((event) => {
    if (event.type === "comment-deleted") return [{ author: event.author, by: event.by, writtenBy: event.at }];
    return "edit" in event && event.edit ? [{ author: event.by, by: event.edit.by, writtenBy: event.at }] : [];
  });
}

export function sameActor(a: Actor, b: Actor): boolean {
  return a.kind !== "ghost" && a.kind === b.kind && a.login.toLowerCase() === b.login.toLowerCase();
}

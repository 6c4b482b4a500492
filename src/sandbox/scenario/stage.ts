import type { LoggedRequest, Sandbox } from "../server.ts";
import type { Account, Comment, Status, World } from "../world.ts";
import type { Exit } from "./child.ts";
import type { Cause } from "./events.ts";
import type { Installation } from "./installation.ts";
import type { Live } from "./live.ts";

/** One entry of the action's `verdicts` output. */
export interface Verdict {
  number: number;
  head: string;
  verdict: string;
  gates: string[];
  reason: string;
}

/** A finished process: the action or the CLI. */
export interface Run extends Exit {
  args: string[];
  /** What it sent, git's requests included. */
  log: LoggedRequest[];
  /** The action's outputs and job summary. Empty for the CLI. */
  outputs: Record<string, string>;
  summary: string;
}

/** A story as far as it has been played. */
export interface Stage {
  world: World;
  sandbox: Sandbox;
  installation: Installation;
  /** The gate's workflow files, by path. */
  workflows: Record<string, string>;
  /** Present in a live story. */
  live?: Live;
  /** The action's token, and whose it is. */
  token: string;
  holder: Account;
  /** Removed with the stage. The CLI's working directory is `work` inside it. */
  folder: string;
  /** The action's runs and the CLI's, oldest first. */
  runs: Run[];
  commands: Run[];
  /** Whichever of them ended last. */
  latest?: Run;
  verdicts: Map<number, Verdict>;
  /** Every comment that a run has posted, even if it is gone. */
  posted: Set<Comment>;
  /** What the step before told the workflows. */
  cause?: Cause;
}

export function gateComments({ world, holder }: Stage, pr: number): Comment[] {
  return world.commentsOn(pr).filter(({ by, body }) => by === holder && body.startsWith("<!-- kata:gate"));
}

export function gateStatus({ world }: Stage, head: string): Status | undefined {
  return world.latestStatus(head, "kata/gate");
}

export function isGreen(stage: Stage, head: string): boolean {
  return gateStatus(stage, head)?.state === "success";
}

export function groupHead({ world }: Stage, pr: number): string {
  const entry = world.mergeGroups().find(({ change }) => change.number === pr);
  if (entry === undefined) throw new Error(`#${pr} is not in the merge queue, so it has no group.`);
  return entry.group.head;
}

/** Fills in `{head}`, `{head1}`, `{head2}` and so on. */
export function withHeads({ world }: Stage, pr: number, text: string): string {
  return text.replace(/\{head(\d*)\}/g, (_, nth) => (nth ? world.nthHead(pr, Number(nth)) : world.change(pr).head));
}

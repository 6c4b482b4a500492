import type { Actor, Check } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import type { CheckFragment, StatusFragment } from "../generated.ts";
import { checksQuery } from "../generated.ts";
import { allNodes, type Page, present } from "../pages.ts";

/** A `kata/gate` status as it stands. Anyone with write access can post one. */
export interface GateStatus {
  state: "success" | "pending" | "failure" | "error";
  description: string;
  targetUrl: string;
  by: Actor;
  at: number;
}

/** The job that is running the action, which must not wait for itself. */
export interface OwnJob {
  run: number;
  name: string;
}

export function gateStatus(node: StatusFragment | null | undefined): GateStatus | undefined {
  if (!node) return undefined;
  return {
    state: node.state.toLowerCase() as GateStatus["state"],
    description: node.description ?? "",
    targetUrl: node.targetUrl ?? "",
    by: actorOf(node.creator),
    at: Date.parse(node.createdAt),
  };
}

const states: Record<string, Check["state"]> = {
  SUCCESS: "success",
  NEUTRAL: "neutral",
  SKIPPED: "neutral",
  PENDING: "running",
  EXPECTED: "running",
  QUEUED: "running",
  WAITING: "running",
  IN_PROGRESS: "running",
};

/** From the state of a status or of a check run. One that is not known to be harmless is a failure. */
export function checkState(state: string | null): Check["state"] {
  return states[state ?? ""] ?? "failure";
}

export function checkOf(node: CheckFragment, job?: OwnJob): Check {
  if (node.__typename === "StatusContext") {
    const at = Date.parse(node.createdAt);
    const state = checkState(node.state);
    return { name: node.context, source: "status", attempt: at, state, own: false, startedAt: at };
  }
  const { app, workflowRun: run, createdAt } = node.checkSuite;
  const kataWorkflow = /\/kata-(signal|schedule|dispatch|shift)\.ya?ml$/.test(run?.workflow.resourcePath ?? "");
  return {
    name: node.name,
    source: [app?.databaseId, run?.workflow.resourcePath, run?.event].join(" "),
    attempt: present(node.databaseId, `the id of the check ${node.name}`),
    state: node.status === "COMPLETED" ? checkState(node.conclusion) : "running",
    app: app?.databaseId ?? undefined,
    own: kataWorkflow || (job !== undefined && run?.databaseId === job.run && node.name === job.name),
    // A check run's own start is whatever its App says; the suite's is GitHub's.
    startedAt: Math.max(Date.parse(createdAt), Date.parse(node.startedAt ?? createdAt)),
    endedAt: node.completedAt === null ? undefined : Date.parse(node.completedAt),
  };
}

type Rollup = { statusCheckRollup: { contexts: Page<CheckFragment> } | null };

/** Every check on a change's head, from the first page of them if that has been read. */
export async function readChecks(github: GitHub, number: number, first?: Rollup): Promise<CheckFragment[]> {
  const page = async (after?: string): Promise<Rollup> =>
    (await github.query(checksQuery, { number, after })).repository.pullRequest;
  const { statusCheckRollup } = first ?? (await page());
  const next = async (after: string): Promise<Page<CheckFragment>> =>
    present((await page(after)).statusCheckRollup, "the checks").contexts;
  return statusCheckRollup ? allNodes("The checks", statusCheckRollup.contexts, next) : [];
}

import type { Actor, Check } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { CheckFragment, StatusFragment } from "../generated.ts";
import { present } from "../pages.ts";

/** A `kata/gate` status as it stands. Anyone with write access can post one. */
export interface GateStatus {
  state: "success" | "pending" | "failure" | "error";
  description: string;
  targetUrl: string;
  by: Actor;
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
  };
}

const states: Record<string, Check["state"]> = {
  SUCCESS: "success",
  NEUTRAL: "neutral",
  SKIPPED: "neutral",
  PENDING: "running",
  EXPECTED: "running",
};

export function checkOf(node: CheckFragment, job?: OwnJob): Check {
  if (node.__typename === "StatusContext") {
    const at = Date.parse(node.createdAt);
    const state = states[node.state] ?? "failure";
    return { name: node.context, source: "status", attempt: at, state, own: false, startedAt: at };
  }
  const { app, workflowRun: run, createdAt } = node.checkSuite;
  const kataWorkflow = /\/kata-(signal|dispatch|shift)\.ya?ml$/.test(run?.workflow.resourcePath ?? "");
  return {
    name: node.name,
    source: [app?.databaseId, run?.workflow.resourcePath, run?.event].join(" "),
    attempt: present(node.databaseId, `the id of the check ${node.name}`),
    state: node.status === "COMPLETED" ? (states[node.conclusion ?? ""] ?? "failure") : "running",
    app: app?.databaseId ?? undefined,
    own: kataWorkflow || (job !== undefined && run?.databaseId === job.run && node.name === job.name),
    // A check run's own start is whatever its App says; the suite's is GitHub's.
    startedAt: Math.max(Date.parse(createdAt), Date.parse(node.startedAt ?? createdAt)),
    endedAt: node.completedAt === null ? undefined : Date.parse(node.completedAt),
  };
}

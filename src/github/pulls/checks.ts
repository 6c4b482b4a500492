import type { Actor, Check, CheckState, WorkflowRun } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import type { GraphQLFault } from "../errors.ts";
import type { CheckFragment, StatusFragment, SuiteFragment, SuitesFragment } from "../generated.ts";
import { checksQuery, suitesQuery } from "../generated.ts";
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

const states: Record<string, CheckState> = {
  SUCCESS: "success",
  NEUTRAL: "neutral",
  SKIPPED: "skipped",
  CANCELLED: "cancelled",
  WAITING: "held",
  PENDING: "running",
  EXPECTED: "running",
  REQUESTED: "running",
  QUEUED: "running",
  IN_PROGRESS: "running",
};

/** From the state of a status or of a check run. One that is not known to be harmless is a failure. */
export function checkState(state: string | null): CheckState {
  return states[state ?? ""] ?? "failure";
}

function stateOf({ status, conclusion }: Pick<SuiteFragment, "status" | "conclusion">): CheckState {
  return checkState(status === "COMPLETED" ? conclusion : status);
}

/** GitHub opens a suite for every App that could report, and most never do. So only a workflow's is a run. */
export function runOf(suite: SuiteFragment): WorkflowRun | undefined {
  if (suite.workflowRun === null) return undefined;
  const { databaseId, event, workflow } = suite.workflowRun;
  return {
    id: present(databaseId, `the id of a run of ${workflow.name}`),
    workflow: workflow.name,
    path: workflow.resourcePath,
    event,
    state: suite.conclusion === "ACTION_REQUIRED" ? "held" : stateOf(suite),
    own: /\/kata-(signal|schedule|dispatch|shift)\.ya?ml$/.test(workflow.resourcePath),
    createdAt: Date.parse(suite.createdAt),
    movedAt: Date.parse(suite.updatedAt),
  };
}

function appNamed(slug: string | undefined): Actor {
  return actorOf(slug === undefined ? null : { __typename: "Bot", login: slug });
}

/** A `dynamic` run has no file. It is an App's, such as a session of Copilot's, and its path names that App. */
function reporterOf(run: WorkflowRun | undefined, slug: string | undefined): Actor | undefined {
  if (run === undefined) return appNamed(slug);
  return run.event === "dynamic" ? appNamed(run.path.split("/").at(-2)) : undefined;
}

export function checkOf(node: CheckFragment, job?: OwnJob): Check {
  if (node.__typename === "StatusContext") {
    const at = Date.parse(node.createdAt);
    const [state, by] = [checkState(node.state), actorOf(node.creator)];
    return { name: node.context, source: "status", attempt: at, state, by, own: false, startedAt: at };
  }
  const { app, createdAt, databaseId } = node.checkSuite;
  const run = runOf(node.checkSuite);
  return {
    name: node.name,
    source: run ? `${run.path} ${run.event}` : app ? `app ${app.databaseId}` : `suite ${databaseId}`,
    attempt: present(node.databaseId, `the id of the check ${node.name}`),
    state: stateOf(node),
    app: app?.databaseId ?? undefined,
    by: reporterOf(run, app?.slug),
    run,
    own: run !== undefined && (run.own || (run.id === job?.run && node.name === job.name)),
    // A check run's own start is whatever its App says; the suite's is GitHub's.
    startedAt: Math.max(Date.parse(createdAt), Date.parse(node.startedAt ?? createdAt)),
    endedAt: node.completedAt === null ? undefined : Date.parse(node.completedAt),
  };
}

/** GitHub hides an internal App, and one whose organisation has an IP allow list. */
export function aboutHiddenApp({ path, type }: GraphQLFault): boolean {
  return type === "FORBIDDEN" && path?.at(-1) === "app";
}

type Rollup = { statusCheckRollup: { contexts: Page<CheckFragment> } | null };

/** Every check on a change's head, from the first page of them if that has been read. */
export async function readChecks(github: GitHub, number: number, first?: Rollup): Promise<CheckFragment[]> {
  const page = async (after?: string): Promise<Rollup> =>
    (await github.query(checksQuery, { number, after }, { tolerate: aboutHiddenApp })).repository.pullRequest;
  const { statusCheckRollup } = first ?? (await page());
  const next = async (after: string): Promise<Page<CheckFragment>> =>
    present((await page(after)).statusCheckRollup, "the checks").contexts;
  return statusCheckRollup ? allNodes("The checks", statusCheckRollup.contexts, next) : [];
}

/** Every workflow run on a commit, from the first page of its suites. */
export async function readRuns(github: GitHub, head: string, first: SuitesFragment | null): Promise<WorkflowRun[]> {
  const pageIn = (node: SuitesFragment | null): Page<SuiteFragment> =>
    present(node?.__typename === "Commit" ? node.checkSuites : null, "the head's workflow runs");
  const next = async (after: string): Promise<Page<SuiteFragment>> =>
    pageIn((await github.query(suitesQuery, { head, after })).repository.head);
  return (await allNodes("The workflow runs", pageIn(first), next)).flatMap((suite) => runOf(suite) ?? []);
}

import type { Commit } from "../git/objects.ts";
import { requirePermission } from "../model/access.ts";
import { latestResults, latestStatuses, outcomeOf, suitesOn } from "../model/checks.ts";
import { timestamp } from "../model/clock.ts";
import { nodeId } from "../model/ids.ts";
import { Refusal } from "../model/refusal.ts";
import type { Change, CheckRun, CheckSuite, Status, World } from "../world.ts";
import { actor, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

/** The longest delay that has been reported. */
const lag = 67_000;

function isLate(world: World, endedAt: number): boolean {
  return world.faults.has("checks-lag") && world.clock.now() - endedAt < lag;
}

function shownState(world: World, { state, at, endedAt = at }: CheckRun): CheckRun["state"] {
  return isLate(world, endedAt) ? "pending" : state;
}

/** Other than the gate's own, which tests read back at once. */
function shownStatuses(world: World, oid: string): Status[] {
  return latestStatuses(world, oid).map((status) =>
    status.context !== "kata/gate" && isLate(world, status.at) ? { ...status, state: "pending" } : status,
  );
}

const joblessStates = {
  queued: ["PENDING", null],
  held: ["COMPLETED", "ACTION_REQUIRED"],
  broken: ["COMPLETED", "STARTUP_FAILURE"],
};

interface SuiteOn extends CheckSuite {
  jobs: CheckRun[];
}

/** With the last attempt of each job. */
function withJobs(suite: CheckSuite, runs: CheckRun[]): SuiteOn {
  return {
    ...suite,
    jobs: [...new Map(runs.filter((run) => run.suite === suite).map((run) => [run.name, run])).values()],
  };
}

function progressOf(world: World, { jobless, jobs }: SuiteOn): (string | null)[] {
  if (jobless) return joblessStates[jobless];
  const states = jobs.map((job) => shownState(world, job));
  if (states.includes("pending")) return ["IN_PROGRESS", null];
  const ends = ["cancelled", "failure", "timed_out", "success", "neutral", "skipped"] as const;
  return ["COMPLETED", ends.find((end) => states.includes(end))?.toUpperCase() ?? null];
}

function rollupOf(world: World, oid: string): string | null {
  return world.checkRuns.get(oid)?.length || world.statuses.has(oid) ? oid : null;
}

const runStates = `ACTION_REQUIRED CANCELLED COMPLETED FAILURE IN_PROGRESS NEUTRAL PENDING QUEUED SKIPPED STALE
  STARTUP_FAILURE SUCCESS TIMED_OUT WAITING`.split(/\s+/);
const statusStates = ["EXPECTED", "ERROR", "FAILURE", "PENDING", "SUCCESS"];

/** Every state is listed, even with a count of 0. */
function countsBy(states: string[], found: string[]): { state: string; count: number }[] {
  return states.map((state) => ({ state, count: found.filter((one) => one === state).length }));
}

const StatusCheckRollup: Fields<string> = {
  state: (oid, _, { world }) => outcomeOf(latestResults(world, oid)).toUpperCase(),
  commit: (oid, _, { world }) => world.repository.git.commit(oid),
  contexts(oid, paging: Paging, { world, token }) {
    const all = world.checkRuns.get(oid) ?? [];
    const suites = new Map(suitesOn(world, oid).map((suite) => [suite, withJobs(suite, all)]));
    const runs = all.map((run) => ({ ...run, state: shownState(world, run), suite: suites.get(run.suite) }));
    const statuses = shownStatuses(world, oid);
    if (runs.length > 0) requirePermission(token, "checks", "read");
    if (statuses.length > 0) requirePermission(token, "statuses", "read");
    return Object.assign(connection([...runs, ...statuses], paging), {
      checkRunCount: runs.length,
      checkRunCountsByState: countsBy(
        runStates,
        runs.map(({ state }) => (state === "pending" ? "IN_PROGRESS" : state.toUpperCase())),
      ),
      statusContextCount: statuses.length,
      statusContextCountsByState: countsBy(
        statusStates,
        statuses.map(({ state }) => state.toUpperCase()),
      ),
    });
  },
};

const CheckRunFields: Fields<CheckRun> = {
  id: nodeId,
  databaseId: ({ id }) => id,
  name: ({ name }) => name,
  status: ({ state }) => (state === "pending" ? "IN_PROGRESS" : "COMPLETED"),
  conclusion: ({ state }) => (state === "pending" ? null : state.toUpperCase()),
  startedAt: ({ at }) => timestamp(at),
  completedAt: ({ state, at, endedAt = at }) => (state === "pending" ? null : timestamp(endedAt)),
  checkSuite: ({ suite }) => suite,
};

const CheckSuiteFields: Fields<SuiteOn> = {
  databaseId: ({ id }) => id,
  createdAt: ({ at }) => timestamp(at),
  updatedAt: ({ at, jobs }) => timestamp(Math.max(at, ...jobs.map((job) => job.endedAt ?? job.at))),
  status: (suite, _, { world }) => progressOf(world, suite)[0],
  conclusion: (suite, _, { world }) => progressOf(world, suite)[1],
  app({ appId, slug = "github-actions" }, _, { world }) {
    if (world.faults.has("check-app-hidden")) throw new Refusal(403, "Resource not accessible by integration");
    return { databaseId: appId, slug };
  },
  workflowRun({ id, workflow }, _, { world, token }) {
    if (!workflow) return null;
    requirePermission(token, "actions", "read");
    const { owner, name } = world.repository;
    const resourcePath = `/${owner}/${name}/actions/workflows/${workflow.path.replace(/^(\.github\/workflows|dynamic)\//, "")}`;
    return { databaseId: id, event: workflow.event, workflow: { name: workflow.name, resourcePath } };
  },
};

const StatusContext: Fields<Status> = {
  id: nodeId,
  context: ({ context }) => context,
  state: ({ state }) => state.toUpperCase(),
  description: ({ description }) => description,
  targetUrl: ({ targetUrl }) => targetUrl,
  createdAt: ({ at }) => timestamp(at),
  creator: ({ by }) => actor(by),
};

const StatusFields: Fields<string> = {
  state: (oid, _, { world }) => outcomeOf(latestStatuses(world, oid)).toUpperCase(),
  context: (oid, { name }: { name: string }, { world }) => world.latestStatus(oid, name),
  contexts: (oid, _, { world }) => shownStatuses(world, oid),
};

const CommitFields: Fields<Commit> = {
  statusCheckRollup: ({ oid }, _, { world }) => rollupOf(world, oid),
  checkSuites({ oid }, paging: Paging, { world, token }) {
    requirePermission(token, "checks", "read");
    const suites = suitesOn(world, oid).map((suite) => withJobs(suite, world.checkRuns.get(oid) ?? []));
    return connection(suites, paging);
  },
  status({ oid }, _, { world, token }) {
    requirePermission(token, "statuses", "read");
    return world.statuses.has(oid) ? oid : null;
  },
};

const PullRequest: Fields<Change> = { statusCheckRollup: ({ head }, _, { world }) => rollupOf(world, head) };

export const checkResolvers: Resolvers = {
  PullRequest,
  Commit: CommitFields,
  StatusCheckRollup,
  CheckRun: CheckRunFields,
  CheckSuite: CheckSuiteFields,
  Status: StatusFields,
  StatusContext,
};

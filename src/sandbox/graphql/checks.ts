import type { Commit } from "../git/objects.ts";
import { requirePermission } from "../model/access.ts";
import { latestResults, latestStatuses, outcomeOf } from "../model/checks.ts";
import { timestamp } from "../model/clock.ts";
import { nodeId } from "../model/ids.ts";
import type { Change, CheckRun, CheckSuite, Status, World } from "../world.ts";
import { actor, connection, type Fields, type Paging, type Resolvers } from "./resolver.ts";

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
    const [runs, statuses] = [world.checkRuns.get(oid) ?? [], latestStatuses(world, oid)];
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

const CheckSuiteFields: Fields<CheckSuite> = {
  databaseId: ({ id }) => id,
  createdAt: ({ at }) => timestamp(at),
  app: ({ appId }) => ({ databaseId: appId }),
  workflowRun({ id, workflow }, _, { world, token }) {
    if (!workflow) return null;
    requirePermission(token, "actions", "read");
    const { owner, name } = world.repository;
    const resourcePath = `/${owner}/${name}/actions/workflows/${workflow.path.split("/").at(-1)}`;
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
  contexts: (oid, _, { world }) => latestStatuses(world, oid),
};

const CommitFields: Fields<Commit> = {
  statusCheckRollup: ({ oid }, _, { world }) => rollupOf(world, oid),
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

import type { Session } from "../../../evaluate/session.ts";
import { readRequiring } from "../../../github/admin/rulesets.ts";
import { messageOf } from "../../../github/errors.ts";
import type { Glance } from "../../../github/pulls/glance.ts";
import { type Fact, known, valueOr } from "../../../policy/fact.ts";
import { workflowsLogin } from "../../../policy/trust.ts";
import { appNamer } from "../apps.ts";
import { lookUp, surveyOf } from "../survey.ts";
import { gateWorkflows } from "../templates.ts";
import { checkActionsPolicy, checkKillswitch, checkRunner } from "./actions.ts";
import { type Check, type Diagnosis, type DoctorContext, unseen } from "./check.ts";
import { checkCi } from "./ci.ts";
import { checkBypass, checkPosters, checkRequired } from "./enforcement.ts";
import { checkLayout } from "./layout.ts";
import { checkPushers, checkQueue, checkWaiters } from "./neighbours.ts";
import { checkApprovals, checkOwners, checkTeams } from "./owners.ts";
import { checkLogins, checkSettings, checkTrust } from "./policy.ts";
import { checkRecord, checkRows, checkSecondStatus } from "./record.ts";
import { checkTeam } from "./team.ts";
import { checkPushWorkflows, checkWiring, checkWorkflows } from "./wiring.ts";

/** By their public ids, in the order shown. */
export const checks: Record<string, Check> = {
  settings: checkSettings,
  trust: checkTrust,
  logins: checkLogins,
  approvals: checkApprovals,
  owners: checkOwners,
  "org-teams": checkTeams,
  workflows: checkWorkflows,
  wiring: checkWiring,
  ci: checkCi,
  required: checkRequired,
  posters: checkPosters,
  bypass: checkBypass,
  layout: checkLayout,
  record: checkRecord,
  rows: checkRows,
  "second-status": checkSecondStatus,
  killswitch: checkKillswitch,
  "push-workflows": checkPushWorkflows,
  waiters: checkWaiters,
  pushers: checkPushers,
  "merge-queue": checkQueue,
  runner: checkRunner,
  "actions-policy": checkActionsPolicy,
  team: checkTeam,
};

export type Result = { id: string } & Diagnosis;

/** Runs every check. It writes nothing. */
export async function examine(
  session: Session,
  open: Glance[],
  root: Fact<string>,
  app?: string,
  appId?: number,
): Promise<Result[]> {
  const { github, repo } = session;
  const [claimed, requiring] = await Promise.all([
    surveyOf(session, app, appId),
    lookUp(readRequiring(github, repo.defaultBranch)),
  ]);
  const all = claimed.registered;
  const registered = all.known ? known(all.value.filter(({ path }) => gateWorkflows.includes(path))) : all;
  // Naming an App does not make the workflow use it.
  const survey = valueOr(claimed.wired, true) ? claimed : { ...claimed, hasApp: known(false), poster: workflowsLogin };
  let namer: ReturnType<typeof appNamer> | undefined;
  async function appName(id: number): Promise<string> {
    if (app !== undefined && id === appId) return app;
    namer ??= appNamer(session, open, app);
    return (await namer)(id);
  }
  const context: DoctorContext = { session, survey, root, requiring, registered, appName };
  return Promise.all(
    Object.entries(checks).map(async ([id, check]) => {
      try {
        return { id, ...(await check(context)) };
      } catch (error) {
        return { id, ...unseen(messageOf(error)) };
      }
    }),
  );
}

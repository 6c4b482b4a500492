import { readText } from "../../../github/files.ts";
import { statusContext } from "../../../policy/gates/checks.ts";
import { inWords, pusherClash, queueClash, waiterClash } from "../neighbours.ts";
import { pushersAmong } from "../pushers.ts";
import { isRequired } from "../survey.ts";
import { waitersAmong } from "../waiters.ts";
import { type Diagnosis, type DoctorContext, need, note, ok, problem, settingsOf } from "./check.ts";

export function checkWaiters({ session, survey }: DoctorContext): Diagnosis {
  const clash = waiterClash(waitersAmong(need(survey.workflows).valid, session.repo.defaultBranch));
  return clash ? problem(clash.detail, clash.fix) : ok(`No job is seen to wait for ${statusContext}.`);
}

export async function checkPushers({ session: { github, repo }, survey }: DoctorContext): Promise<Diagnosis> {
  const { defaultBranch, tip } = repo;
  const pushers = await pushersAmong(need(survey.workflows).valid, defaultBranch, (path) =>
    readText(github, tip, path),
  );
  const refused = isRequired(survey) ? pushers.filter(({ ownCredentials }) => !ownCredentials) : [];
  const clash = pusherClash(refused.length > 0 ? refused : pushers, defaultBranch);
  if (clash === undefined) return ok(`No job is seen to push to ${defaultBranch}.`);
  return refused.length > 0 ? problem(clash.detail, clash.fix) : note(inWords(clash));
}

export function checkQueue(context: DoctorContext): Diagnosis {
  if (!context.session.repo.rules.queue) return ok("There is no merge queue.");
  const { autoMerge } = settingsOf(context);
  if (autoMerge === false) return ok("autoMerge is off, so people add changes to the merge queue.");
  if (need(context.survey.hasApp)) return ok("The gate's App adds changes to the merge queue.");
  return autoMerge ? problem(queueClash.detail, queueClash.fix) : note(inWords(queueClash));
}

// What would make a trial pointless, from `kata doctor`'s checks.
import { posix } from "node:path";
import type { Session } from "../../evaluate/session.ts";
import { listWorkflows } from "../../github/admin/administration.ts";
import { unknown, valueOr } from "../../policy/fact.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { examine, type Result } from "../install/doctor/examine.ts";
import { lookUp } from "../install/survey.ts";
import { gateWorkflows, scheduleWorkflow } from "../install/templates.ts";
import { Failure } from "./steps.ts";

/** Doctor's own words name branches, rulesets and Apps, so they stay out of a report. `when` picks the fatal problems. */
const causes: { check: string; when?: RegExp; cause: string }[] = [
  {
    check: "workflows",
    when: /^Missing/,
    cause: `Kata's workflows are missing from the default branch, or are not valid. Run "kata init", and merge what it writes.`,
  },
  {
    check: "killswitch",
    cause: 'The killswitch is on, so the gate does nothing. Run "gh variable set KATA_KILLSWITCH --body off".',
  },
  {
    check: "required",
    cause: `${statusContext} is not required on the default branch, so any writer can merge past the gate. Run "kata init --apply" as an admin.`,
  },
  {
    check: "posters",
    when: /nothing can merge/,
    cause: `${statusContext} is required from an App that the gate does not act as, so nothing can merge. Run "kata doctor" for the fix.`,
  },
];

/** The schedule is only a backstop, and GitHub turns it off in any idle repository. */
async function turnedOff({ github }: Session): Promise<string[]> {
  return valueOr(await lookUp(listWorkflows(github)), [])
    .filter(({ path, state }) => gateWorkflows.includes(path) && path !== scheduleWorkflow && /^disabled/.test(state))
    .map(({ path }) => posix.basename(path))
    .map((file) => `The workflow ${file} is turned off. Run "gh workflow enable ${file}".`);
}

function listed(lead: string, results: Result[]): string[] {
  return results.length === 0 ? [] : [`${lead}: ${results.map(({ id }) => id).join(", ")}.`];
}

/** Throws every cause that it finds. Doctor's lesser findings are only listed. */
export async function checkInstall(session: Session): Promise<string> {
  const [results, off] = await Promise.all([
    examine(session, [...session.open.values()], unknown("The working tree plays no part.")),
    turnedOff(session),
  ]);
  const problems = results.filter(({ state }) => state === "problem");
  const found = causes.filter(({ check, when = /^/ }) =>
    problems.some(({ id, detail }) => id === check && when.test(detail)),
  );
  const { settings, settingsDown } = session.repo;
  const broken = settings.known || settingsDown ? [] : ['The settings cannot be used. Run "kata doctor" to see why.'];
  const all = [...found.map(({ cause }) => cause), ...off, ...broken];
  if (all.length > 0) throw new Failure(all.join(" "));
  const unseen = results.filter(({ id, state }) => state === "unknown" && causes.some(({ check }) => check === id));
  const advisory = results.some(({ id, state }) => id === "required" && state === "note");
  return [
    "Nothing was found that keeps the gate from running.",
    ...(advisory ? [`This plan cannot require ${statusContext}, so the gate is advisory.`] : []),
    ...listed('"kata doctor" has advice on', problems),
    ...listed("Could not be seen", unseen),
  ].join(" ");
}

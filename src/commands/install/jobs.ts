// Which of a workflow's checks can be required. One that does not come for every change would block it for good.
import { calledBy, type Job, type Step, type Workflow } from "./workflows.ts";

/** A larger matrix is edited often, and each edit would strand a name. One leg shows that it has started. */
const mostLegs = 10;

const expressions = /\$\{\{.*?\}\}/s;

function conditionOf({ if: condition }: Job | Step): string {
  return String(condition ?? "")
    .replace(/\$\{\{|\}\}|\s/g, "")
    .toLowerCase();
}

function runsWhateverFails(item: Job | Step): boolean {
  return ["always()", "!cancelled()", "success()||failure()", "failure()||success()"].includes(conditionOf(item));
}

/** The job and all that must succeed for it to start. */
function withPrerequisites(job: Job, { jobs }: Workflow): Job[] {
  const found = new Set([job]);
  for (const each of found) {
    if (/always\(|cancelled\(|failure\(/.test(conditionOf(each))) continue;
    for (const needed of jobs.filter(({ id }) => each.needs?.includes(id))) found.add(needed);
  }
  return [...found];
}

function mayBeSkipped(job: Job, workflow: Workflow): boolean {
  return withPrerequisites(job, workflow).some((each) => each.if !== undefined && !runsWhateverFails(each));
}

/** GitHub adds a matrix's values to a job's name in brackets, and a called workflow's jobs after a slash. */
function namePattern({ name, uses, strategy }: Job): RegExp {
  const literals = name.split(expressions).map((text) => text.trim().replace(/\W/g, "\\$&"));
  return new RegExp(
    `^${literals.join(".*?")}${strategy ? "(?: \\(.*?(?:\\)|\\.\\.\\.))?" : ""}${uses ? " / (.+)" : ""}$`,
    "s",
  );
}

/** Where several names fit, the one that spells out most of the check's. */
export function jobsNaming(check: string, { jobs }: Workflow): Job[] {
  const fitting = jobs.filter((job) => namePattern(job).test(check));
  const spelled = ({ name }: Job): number => name.split(expressions).join("").length;
  return fitting.filter((job) => spelled(job) === Math.max(...fitting.map(spelled)));
}

/** A job that may fail is not. A skipped one reports once, under its name as written, so its legs never come. */
function isDependable(check: string, workflow: Workflow, all: Workflow[]): boolean {
  return jobsNaming(check, workflow).some((job) => {
    if (job["continue-on-error"] || (check !== job.name && mayBeSkipped(job, workflow))) return false;
    const [inner, called] = [namePattern(job).exec(check)?.[1], calledBy(job, all)];
    return inner === undefined || (called !== undefined && isDependable(inner, called, all));
  });
}

/** The ids of the jobs whose failure fails this step, and whether their being skipped does too. */
function watchedBy(step: Step, job: Job): { ids: string[]; refusesSkips: boolean } {
  const { needs = [] } = job;
  const { uses = "", run = "", with: inputs = {} } = step;
  const unconditional = step.if === undefined || runsWhateverFails(step);
  const named = (text: string): string[] =>
    needs.filter((id) =>
      ["tojson(needs)", "needs.*.result", `needs.${id.toLowerCase()}.result`].some((way) => text.includes(way)),
    );
  if (unconditional && uses.startsWith("re-actors/alls-green@")) {
    const excused = String(inputs["allowed-failures"] ?? "").split(/[^\w-]+/);
    const ids = named(String(inputs.jobs).toLowerCase()).filter((id) => !excused.includes(id));
    return { ids, refusesSkips: inputs["allowed-skips"] === undefined };
  }
  if (unconditional) {
    const script = JSON.stringify([run, step.env, job.env]).toLowerCase();
    const canFail = /\bexit 1\b|\bjq (-e|--exit-status)\b|^\s*(test |\[|"?\$\(jq )/m.test(run);
    return { ids: canFail && /success|failure/.test(run) ? named(script) : [], refusesSkips: false };
  }
  const condition = conditionOf(step).replace(/^always\(\)&&/, "");
  const causes = /&&/.test(condition) || !/^\s*(exit 1|false)\s*$/m.test(run) ? [] : condition.split("||");
  const testsFor = (result: string): string[] =>
    causes.filter((cause) => new RegExp(`^\\(*(contains\\(.*,|[^!]*==)'${result}'|^\\(*[^!]*!='success'`).test(cause));
  return {
    ids: named(testsFor("failure").join()),
    refusesSkips: named(testsFor("skipped").join()).length === needs.length,
  };
}

/** The jobs that a summary job stands for. Without a condition it would be skipped when they fail, and count as passed. */
function coveredBy(summary: Job, workflow: Workflow): Job[] {
  if (!runsWhateverFails(summary)) return [];
  return (summary.steps ?? []).flatMap((step) => {
    if (step["continue-on-error"]) return [];
    const { ids, refusesSkips } = watchedBy(step, summary);
    const watched = workflow.jobs.filter(({ id }) => ids.includes(id));
    return refusesSkips ? watched.flatMap((job) => withPrerequisites(job, workflow)) : watched;
  });
}

/** Of a workflow's checks, those that come for every change and that no other one stands for. */
export function worthRequiring(checks: string[], workflow: Workflow, all: Workflow[]): string[] {
  // Its jobs could not be read, so what was seen to pass is all that is known.
  if (workflow.jobs.length === 0) return checks;
  const dependable = checks.filter((check) => isDependable(check, workflow, all));
  const covered = dependable.flatMap((check) => jobsNaming(check, workflow)).flatMap((job) => coveredBy(job, workflow));
  const uncovered = dependable.filter((check) => !jobsNaming(check, workflow).every((job) => covered.includes(job)));
  const byJob = workflow.jobs.map((job) => uncovered.filter((check) => jobsNaming(check, workflow)[0] === job).sort());
  return byJob.flatMap((legs) => (legs.length > mostLegs ? legs.slice(0, 1) : legs));
}

// Jobs that push straight to the default branch, as release bots do. A required status refuses such a push.
import { calledBy, isKatas, type Job, runsOnPushTo, type Step, type Workflow } from "./workflows.ts";

export interface Pusher {
  workflow: Workflow;
  job: Job;
  /** It has a token or key besides `GITHUB_TOKEN`, whose holder may be able to bypass a ruleset. */
  ownCredentials: boolean;
}

/** The text of a file at the top of the repository, if there is one. */
export type Reader = (path: string) => Promise<string | undefined>;

const committingActions =
  /^(stefanzweifel\/git-auto-commit-action|EndBug\/add-and-commit|ad-m\/github-push-action|python-semantic-release\/python-semantic-release|commitizen-tools\/commitizen-action|TriPSs\/conventional-changelog-action|phips28\/gh-action-bump-version)@/i;
const committingCommands =
  /\b(release-it|lerna version|semantic-release version|auto shipit)\b(?!.*--(dry-run|noop|no-push|no-git|print))/;
const semanticReleaseFiles = [
  ...["", ".json", ".yaml", ".yml", ".js", ".cjs", ".mjs"].map((ending) => `.releaserc${ending}`),
  ...["js", "cjs", "mjs"].map((ending) => `release.config.${ending}`),
  "package.json",
];

function isDefault(ref: unknown, branch: string): boolean {
  const name = String(ref ?? "HEAD")
    .replace(/^["']|["']$/g, "")
    .replace(/^.*:|refs\/heads\//g, "");
  return name === "HEAD" || name === branch || /default_branch|github\.ref(_name)?\b|GITHUB_REF(_NAME)?\b/.test(name);
}

function commandsOf({ run = "" }: Step): string[] {
  const joined = run.replace(/\\\n/g, " ").replace(/\$\{\{.*?\}\}/g, (expression) => expression.replace(/\s/g, ""));
  return joined.replace(/(^|\s)#.*/g, "").split(/\n|&&|\|\||;/);
}

function gitPushes(command: string, branch: string): boolean {
  const words = /\bgit push\b(.*)/.exec(command)?.[1]?.split(/\s+/).filter(Boolean);
  if (words === undefined || words.some((word) => /^--(delete|dry-run)$/.test(word))) return false;
  const refs = words.filter((word) => !/^-|^\d?>/.test(word)).slice(1);
  return refs.length === 0 ? !words.includes("--tags") : refs.some((ref) => isDefault(ref, branch));
}

function pushes(step: Step, branch: string): boolean {
  const { uses = "", with: inputs = {} } = step;
  if (!committingActions.test(uses)) {
    return commandsOf(step).some((command) => gitPushes(command, branch) || committingCommands.test(command));
  }
  const turnedOff = [inputs.push, inputs.commit, inputs["git-push"]].some((value) => String(value) === "false");
  return !turnedOff && isDefault(inputs.branch ?? inputs.new_branch, branch);
}

function leavesBranch(step: Step, branch: string): boolean {
  const { uses = "", run = "", with: inputs = {} } = step;
  if (uses.startsWith("actions/checkout@")) return inputs.repository !== undefined || !isDefault(inputs.ref, branch);
  return /\bgit (checkout -[bB]|checkout --orphan|switch|clone|init)\b|\bgh pr checkout\b/.test(run);
}

function jobsOnBranch(workflows: Workflow[], branch: string): { workflow: Workflow; job: Job }[] {
  const events = ["schedule", "workflow_dispatch", "workflow_run", "release", "repository_dispatch"];
  const running = new Set(
    workflows.filter((each) => runsOnPushTo(each, branch) || events.some((event) => each.on[event])),
  );
  const jobsOf = ({ jobs }: Workflow): Job[] =>
    jobs.filter((job) => /\|\|/.test(String(job.if)) || !/event_name == 'pull_request/.test(String(job.if)));
  for (const workflow of running) {
    for (const called of jobsOf(workflow).flatMap((job) => calledBy(job, workflows) ?? [])) running.add(called);
  }
  return [...running]
    .filter((each) => !isKatas(each))
    .flatMap((workflow) => jobsOf(workflow).map((job) => ({ workflow, job })));
}

function hasOwnCredentials({ steps = [], env }: Job): boolean {
  const given = [env, ...steps.flatMap((step) => [step.with, step.env])].flatMap((each) => Object.entries(each ?? {}));
  return given.some(
    ([key, value]) =>
      /^(ssh-key|(github[_-]|gh_)?token)$/i.test(key) &&
      /secrets\.(?!GITHUB_TOKEN)|outputs\.token/i.test(String(value)),
  );
}

export async function pushersAmong(workflows: Workflow[], branch: string, read: Reader): Promise<Pusher[]> {
  const jobs = jobsOnBranch(workflows, branch);
  // semantic-release pushes only tags, unless it has its git plugin.
  const plugin = /@semantic-release\/git(?![\w-])/;
  const releases = ({ steps = [] }: Job): boolean =>
    steps.some(({ uses, run }) =>
      /\/semantic-release-action@|(^|\s)semantic-release(?!.*--dry-run)/.test(`${uses} ${run}`),
    );
  const texts = jobs.some(({ job }) => releases(job)) ? await Promise.all(semanticReleaseFiles.map(read)) : [];
  return jobs
    .filter(({ job }) => {
      const { steps = [] } = job;
      if (releases(job) && plugin.test(JSON.stringify([job, texts]))) return true;
      const left = steps.findIndex((step) => leavesBranch(step, branch));
      return steps.slice(0, left < 0 ? undefined : left).some((step) => pushes(step, branch));
    })
    .map((found) => ({ ...found, ownCredentials: hasOwnCredentials(found.job) }));
}

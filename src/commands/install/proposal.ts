// The settings that a repository's people and history suggest.

import { posix } from "node:path";
import type { Session } from "../../evaluate/session.ts";
import { isGateCheck } from "../../github/admin/rulesets.ts";
import type { CheckFragment } from "../../github/generated.ts";
import { readMerged } from "../../github/overview.ts";
import { checkOf, readChecks } from "../../github/pulls/checks.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { type Fact, known, unknown, valueOr } from "../../policy/fact.ts";
import { jobsNaming, worthRequiring } from "./jobs.ts";
import { lacksRulesets, type Survey } from "./survey.ts";
import { waitersAmong } from "./waiters.ts";
import type { Workflow } from "./workflows.ts";

const sampleSize = 10;

/** Everyone with write access, in the contributors' order. */
export function proposeAllowlist({ repo, ranking }: Session): Fact<string[]> {
  const writers = [...repo.people.access].flatMap(([login, access]) =>
    valueOr(access, "none") === "triage" ? [] : login,
  );
  if (writers.length === 0) return unknown("GitHub lists them only for a token that has write access itself.");
  return known([...new Set([...valueOr(ranking, []).filter((login) => writers.includes(login)), ...writers.sort()])]);
}

/** A required check that never starts blocks a change for good, and so does one that a merge group never gets. */
function runsOnEveryChange({ on }: Workflow, event: string, queue: boolean): boolean {
  const trigger = on[event];
  if (trigger === undefined || !/^pull_request(_target)?$/.test(event)) return false;
  const filtered = trigger.paths ?? trigger["paths-ignore"];
  const onPush = ["opened", "synchronize"].every((type) => trigger.types?.includes(type) ?? true);
  return !filtered && onPush && (!queue || on.merge_group !== undefined);
}

interface Passed {
  name: string;
  /** Absent for a status, and for another App's check. */
  workflow?: Workflow;
}

function passedOn(checks: CheckFragment[], workflows: Workflow[], queue: boolean, mergedAt?: number): Passed[] {
  return checks.flatMap((node): Passed[] => {
    const { name, state, own, startedAt } = checkOf(node);
    if (state !== "success" || own || isGateCheck(name) || startedAt > (mergedAt ?? startedAt)) return [];
    const run = node.__typename === "CheckRun" ? node.checkSuite.workflowRun : null;
    // Nothing shows whether it would report on a merge group.
    if (run === null) return queue ? [] : [{ name }];
    const workflow = workflows.find(({ path }) => posix.basename(path) === posix.basename(run.workflow.resourcePath));
    return workflow && runsOnEveryChange(workflow, run.event, queue) ? [{ name, workflow }] : [];
  });
}

/** The checks that passed on each of the latest merged changes or, before any has merged, on each open one. */
export async function proposeChecks(session: Session, open: Glance[], workflows: Workflow[]): Promise<string[]> {
  const { github, repo } = session;
  const merged = await readMerged(repo, { most: sampleSize });
  const sample: { number: number; mergedAt?: number }[] =
    merged.length > 0 ? merged : open.filter(({ base }) => base === repo.defaultBranch).slice(-sampleSize);
  const lists = await Promise.all(
    sample.map(async ({ number, mergedAt }) =>
      passedOn(await readChecks(github, number), workflows, repo.rules.queue, mergedAt),
    ),
  );
  const [first = [], ...others] = lists.filter((passed) => passed.length > 0);
  const always = first.filter(({ name }) => others.every((passed) => passed.some((other) => other.name === name)));
  const namesFrom = (workflow?: Workflow): string[] =>
    always.filter((check) => check.workflow === workflow).map(({ name }) => name);
  const waiters = waitersAmong(workflows, repo.defaultBranch).map(({ job }) => job);
  const ofWorkflows = workflows.flatMap((workflow) =>
    worthRequiring(namesFrom(workflow), workflow, workflows).filter(
      (name) => !jobsNaming(name, workflow).some((job) => waiters.includes(job)),
    ),
  );
  return [...new Set([...namesFrom(undefined), ...ofWorkflows])].sort();
}

/** A wiki that only lacks its first page is one click away, so it is kept as the record's place. */
export async function proposeRecordBranch(session: Session, survey: Survey): Promise<string | undefined> {
  const turnedOff = survey.profile.known && !survey.profile.value.hasWiki;
  const noWiki = turnedOff || (lacksRulesets(survey) && (await session.record()).kind === "missing");
  return noWiki ? "kata-record" : undefined;
}

// The settings that a repository's people and history suggest.

import type { Session } from "../../evaluate/session.ts";
import { isGateCheck } from "../../github/admin/rulesets.ts";
import type { CheckFragment } from "../../github/generated.ts";
import { readMerged } from "../../github/overview.ts";
import { checkOf, readChecks } from "../../github/pulls/checks.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { type Fact, known, unknown, valueOr } from "../../policy/fact.ts";
import { lacksRulesets, type Survey } from "./survey.ts";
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

/** A required check that never starts blocks a change for good, so one that skips some changes is not required. */
function runsOnEveryChange(resourcePath: string, event: string, workflows: Workflow[]): boolean {
  const workflow = workflows.find(({ path }) => path.split("/").at(-1) === resourcePath.split("/").at(-1));
  const trigger = workflow?.on[event];
  const filtered = trigger?.paths ?? trigger?.["paths-ignore"];
  const onPush = trigger?.types?.includes("synchronize") ?? true;
  return (
    trigger !== undefined && event.startsWith("pull_request") && event !== "pull_request_review" && !filtered && onPush
  );
}

function passedOn(checks: CheckFragment[], workflows: Workflow[], mergedAt?: number): string[] {
  return checks.flatMap((node) => {
    const { name, state, own, startedAt } = checkOf(node);
    const run = node.__typename === "CheckRun" ? node.checkSuite.workflowRun : null;
    const dependable = run === null || runsOnEveryChange(run.workflow.resourcePath, run.event, workflows);
    const beforeMerge = startedAt <= (mergedAt ?? startedAt);
    return state === "success" && !own && !isGateCheck(name) && dependable && beforeMerge ? [name] : [];
  });
}

/** The checks that passed on each of the latest merged changes or, before any has merged, on each open one. */
export async function proposeChecks(session: Session, open: Glance[], workflows: Workflow[]): Promise<string[]> {
  const { github, repo } = session;
  const merged = await readMerged(repo, { most: sampleSize });
  const sample: { number: number; mergedAt?: number }[] =
    merged.length > 0 ? merged : open.filter(({ base }) => base === repo.defaultBranch).slice(-sampleSize);
  const lists = await Promise.all(
    sample.map(async ({ number, mergedAt }) => passedOn(await readChecks(github, number), workflows, mergedAt)),
  );
  const passed = lists.filter((names) => names.length > 0);
  return [...new Set(passed[0])].filter((name) => passed.every((names) => names.includes(name))).sort();
}

/** A wiki that only lacks its first page is one click away, so it is kept as the record's place. */
export async function proposeRecordBranch(session: Session, survey: Survey): Promise<string | undefined> {
  const turnedOff = survey.profile.known && !survey.profile.value.hasWiki;
  const noWiki = turnedOff || (lacksRulesets(survey) && (await session.record()).kind === "missing");
  return noWiki ? "kata-record" : undefined;
}

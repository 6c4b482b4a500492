// What `kata init --apply` makes on GitHub and `kata uninstall` takes away.
import type { Session } from "../../evaluate/session.ts";
import { createLabel, deleteLabel, type NewLabel, readLabel } from "../../github/admin/administration.ts";
import {
  checksIn,
  createRuleset,
  deleteRuleset,
  gateCheckIn,
  isGateCheck,
  listRulesets,
  readClassicChecks,
  readRequiring,
  readRuleset,
  replaceGateCheck,
  setBranches,
  setRules,
  withChecks,
  withoutChecks,
} from "../../github/admin/rulesets.ts";
import { messageOf } from "../../github/errors.ts";
import { type Fact, valueOr } from "../../policy/fact.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { anyPhaseLabel, holdLabel, labelFor } from "../../policy/labels.ts";
import { phases } from "../../policy/rows.ts";
import type { Settings } from "../../policy/settings.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { emptyStatusFile } from "../../record/status-file.ts";
import { statusFileName } from "../../record/status-layout.ts";
import { some } from "../../report/voice.ts";
import { appIdOf } from "./apps.ts";
import { refPatternFor } from "./branch-patterns.ts";
import { otherBasesInUse } from "./other-bases.ts";
import { appVariable, isRequired, type Survey } from "./survey.ts";
import { includesName, unenforced } from "./triggers.ts";

export interface ProvisionResult {
  what: "labels" | "record" | "ruleset";
  /** `kept`: it was already so, or is left on purpose. `would`: it is yet to be done. */
  state: "done" | "would" | "kept" | "failed";
  detail: string;
}

type Result = Omit<ProvisionResult, "what">;

/** With `dryRun`, it reads what it needs and says what it would do. */
interface ProvisionOptions {
  dryRun?: boolean;
}

interface Wanted {
  settings: Settings;
  /** The default branch's `requiredChecks`. Any other check in the ruleset may have been put there by hand. */
  previous: string[];
  /** The gate only observes, and needs none of it. */
  observe?: boolean;
}

const pastTense = { Create: "Created", Delete: "Deleted", Make: "Made", Take: "Took", Keep: "Kept" };

function said(verb: keyof typeof pastTense, rest: string, { dryRun }: ProvisionOptions): string {
  return `${dryRun ? verb : pastTense[verb]} ${rest}`;
}

function changed(detail: string, { dryRun }: ProvisionOptions): Result {
  return { state: dryRun ? "would" : "done", detail };
}

export const rulesetName: string = "Kata Gates";

const green = "0e8a16";
const labels: NewLabel[] = [
  ...phases.map((phase) => ({ name: labelFor(phase), color: green, description: `Kata: approves this ${phase}` })),
  { name: anyPhaseLabel, color: green, description: "Kata: approves this change" },
  { name: holdLabel, color: "b60205", description: "Kata: stops this change from merging" },
];

function attempt(what: ProvisionResult["what"], doing: Promise<Result>): Promise<ProvisionResult> {
  return doing.then(
    (result) => ({ what, ...result }),
    (error) => ({ what, state: "failed", detail: messageOf(error) }),
  );
}

function names(named: { name: string }[]): string {
  return named.map(({ name }) => name).join(", ");
}

async function makeLabels({ github }: Session, options: ProvisionOptions): Promise<Result> {
  const present = await Promise.all(labels.map(({ name }) => readLabel(github, name)));
  const absent = labels.filter((_, index) => present[index] === undefined);
  for (const label of options.dryRun ? [] : absent) await createLabel(github, label);
  if (absent.length === 0) return { state: "kept", detail: "The labels exist." };
  return changed(said("Create", `the labels ${names(absent)}.`, options), options);
}

async function makeStatusFile(session: Session, options: ProvisionOptions): Promise<Result> {
  if (session.repo.layout.name === "none" && (await session.record()).kind === "missing") {
    return { state: "kept", detail: `There are no specs, so no wiki or ${statusFileName} is needed.` };
  }
  const branch = valueOr(session.repo.settings, undefined)?.recordBranch;
  const place = branch === undefined ? "in the wiki" : `on the branch ${branch}`;
  return session.recordFiles().store.transact<Result>(async (tip) => {
    const exists = (await tip.read([statusFileName])).get(statusFileName) !== undefined;
    return {
      files: Object.fromEntries(exists || options.dryRun ? [] : [[statusFileName, emptyStatusFile]]),
      message: "Start the record",
      result: exists
        ? { state: "kept", detail: `${statusFileName} exists ${place}.` }
        : changed(said("Create", `${statusFileName} ${place}.`, options), options),
    };
  });
}

/** Without an id the status would be accepted from anyone who can write, so no ruleset is made. */
async function sourceOf(session: Session, survey: Survey): Promise<number> {
  const untouched = "The rulesets were left alone.";
  if (survey.poster === undefined)
    throw new Error(`${untouched} It is not known which App the gate acts as. Pass --app NAME.`);
  return appIdOf(session, survey, survey.poster).catch((error) => {
    throw new Error(`${untouched} ${messageOf(error)}`);
  });
}

async function requireGate(
  session: Session,
  survey: Survey,
  checks: string[],
  options: ProvisionOptions,
): Promise<Result> {
  const { github, repo } = session;
  const { rulesets, poster, named } = survey;
  if (!rulesets.known) return { state: "failed", detail: rulesets.problem };
  if (rulesets.value === "no-plan") return { state: "kept", detail: "This plan has no rulesets, so none is made." };
  const required = `${statusContext} from ${poster} on ${repo.defaultBranch}`;
  const own = rulesets.value.find(({ name }) => name === rulesetName);
  if (!isRequired(survey)) {
    if (own !== undefined) {
      const fix = `Make it active and require the status there, or delete it: ${repo.url}/settings/rules`;
      return { state: "failed", detail: `The ruleset "${rulesetName}" does not enforce ${statusContext}. ${fix}` };
    }
    const id = await sourceOf(session, survey);
    if (!options.dryRun) await createRuleset(github, rulesetName, id, checks);
    const what = `the ruleset "${rulesetName}": it requires ${required}${checks.length > 0 ? `, and ${some(checks, 10)}` : ""}. Admins can bypass it.`;
    return changed(said("Create", what, options), options);
  }
  const kept: Result = { state: "kept", detail: `${statusContext} is already required.` };
  const rules = own && (await readRuleset(github, own.id)).rules;
  const check = gateCheckIn(rules);
  if (own === undefined || check === undefined) return kept;
  // A variable can be out of sight and any App can post a status, so only the maintainer's word unpins an App.
  if (
    named === undefined &&
    check.integration_id &&
    check.integration_id !== (await appIdOf(session, survey, workflowsLogin))
  ) {
    const unset = ` ${appVariable} is not set: set it, or to do without an App pass --app github-actions.`;
    const detail = `${statusContext} is already required, from one App alone.`;
    return { state: "kept", detail: detail + (valueOr(survey.wired, true) ? "" : unset) };
  }
  const id = await sourceOf(session, survey);
  if (check.integration_id === id) return kept;
  if (!options.dryRun) await setRules(github, own.id, replaceGateCheck(rules, { ...check, integration_id: id }));
  return changed(said("Make", `the ruleset "${rulesetName}" require ${required}.`, options), options);
}

/** GitHub requires `requiredChecks` too, so that a rerun, which wakes no gate until it ends, holds a merge. */
async function makeRuleset(
  session: Session,
  survey: Survey,
  { settings, previous }: Wanted,
  options: ProvisionOptions,
): Promise<Result> {
  const { github } = session;
  const checks = unenforced(settings, survey.enforced);
  const wasRequired = isRequired(survey);
  const gate = await requireGate(session, survey, checks, options);
  const rulesets = valueOr(survey.rulesets, "no-plan");
  if (!wasRequired || rulesets === "no-plan") return gate;

  const listed = rulesets.find(({ name }) => name === rulesetName);
  const own = listed && (await readRuleset(github, listed.id));
  if (own?.enforcement !== "active" || gateCheckIn(own.rules) === undefined) {
    if (checks.length === 0) return gate;
    const advice = `Require ${some(checks, 10)} in the same rule, so that a rerun holds a merge.`;
    return { ...gate, detail: `${gate.detail} ${advice}` };
  }
  const unnamed = checksIn(own.rules)
    .map(({ context }) => context)
    .filter((name) => !isGateCheck(name) && !includesName(settings.requiredChecks, name));
  const going = unnamed.filter((name) => includesName(previous, name));
  const staying = unnamed.filter((name) => !going.includes(name));
  const detail = [
    gate.detail,
    checks.length > 0 && said("Make", `the ruleset "${rulesetName}" require ${some(checks, 10)}.`, options),
    going.length > 0 && said("Take", `${some(going, 10)} out of the ruleset "${rulesetName}".`, options),
    staying.length > 0 && `It also requires ${some(staying, 10)}, which "requiredChecks" does not name.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (checks.length + going.length === 0) return { ...gate, detail };
  if (!options.dryRun) await setRules(github, own.id, withChecks(withoutChecks(own.rules ?? [], going), checks));
  return changed(detail, options);
}

/** A pattern that the default branch's settings do not account for may have been put there by hand, and stays. */
async function coverBranches(
  session: Session,
  survey: Survey,
  globs: string[],
  options: ProvisionOptions,
): Promise<Result | undefined> {
  const { github, repo } = session;
  const patternsOf = (some: string[]): string[] => some.flatMap((glob) => refPatternFor(glob) ?? []);
  const rulesets = valueOr(survey.rulesets, "no-plan");
  if (rulesets === "no-plan") return undefined;
  const isOwn = ({ name }: { name: string }): boolean => name === rulesetName;
  if (globs.length === 0 && !rulesets.some(isOwn)) return undefined;
  const listed = [await listRulesets(github)].flat().find((each) => each !== "no-plan" && isOwn(each));
  const own = typeof listed === "object" ? await readRuleset(github, listed.id) : undefined;
  const isOurs = own ? gateCheckIn(own.rules) !== undefined : !isRequired(survey);
  const byHand = globs.filter((glob) => !isOurs || refPatternFor(glob) === undefined);
  const wanted = isOurs ? patternsOf(globs) : [];
  const present = own?.conditions?.ref_name?.include ?? ["~DEFAULT_BRANCH"];
  const others = present.filter((pattern) => isOurs && pattern !== "~DEFAULT_BRANCH" && !wanted.includes(pattern));
  const before = others.length > 0 ? valueOr((await session.branchAt(repo.tip)).settings, undefined) : undefined;
  const going = others.filter((pattern) => patternsOf(before?.gatedBranches ?? []).includes(pattern));
  const staying = others.filter((pattern) => !going.includes(pattern));
  const coming = wanted.filter((pattern) => !present.includes(pattern));
  const detail = [
    coming.length > 0 && said("Make", `the ruleset "${rulesetName}" cover ${some(coming, 10)}.`, options),
    going.length > 0 && said("Take", `${some(going, 10)} out of the ruleset "${rulesetName}".`, options),
    staying.length > 0 && `The ruleset also covers ${some(staying, 10)}, which "gatedBranches" does not name.`,
    byHand.length > 0 &&
      `See to it yourself that ${some(byHand, 10)} requires ${statusContext}: ${repo.url}/settings/rules`,
  ]
    .filter(Boolean)
    .join(" ");
  if (coming.length + going.length === 0) return detail ? { state: "kept", detail } : undefined;
  if (own && !options.dryRun)
    await setBranches(github, own, [...present.filter((it) => !going.includes(it)), ...coming]);
  return changed(detail, options);
}

async function makeRules(session: Session, survey: Survey, wanted: Wanted, options: ProvisionOptions): Promise<Result> {
  const rule = await makeRuleset(session, survey, wanted, options);
  if (rule.state === "failed") return rule;
  const branches = await coverBranches(session, survey, wanted.settings.gatedBranches, options);
  if (branches === undefined) return rule;
  return { state: rule.state === "kept" ? branches.state : rule.state, detail: `${rule.detail} ${branches.detail}` };
}

/** The ruleset comes last, and its bypass lets the admin who made it push the workflows that satisfy it. */
export async function provision(
  session: Session,
  survey: Survey,
  wanted: Wanted,
  options: ProvisionOptions = {},
): Promise<ProvisionResult[]> {
  if (wanted.observe) {
    const detail = "The gate only observes, so no ruleset, label or record is made.";
    return [{ what: "ruleset", state: "kept", detail }];
  }
  return [
    await attempt("labels", makeLabels(session, options)),
    await attempt("record", makeStatusFile(session, options)),
    await attempt("ruleset", makeRules(session, survey, wanted, options)),
  ];
}

/** A ruleset of Kata's that holds anything but what `provision` put there is kept, less the gate's status. */
async function dropRequirement(session: Session, checks: string[], options: ProvisionOptions): Promise<Result> {
  const { github, repo } = session;
  const listed = await listRulesets(github);
  const own = listed === "no-plan" ? [] : listed.filter(({ name }) => name === rulesetName);
  const branches = [repo.defaultBranch, ...(await otherBasesInUse(session)).map(({ name }) => name)];
  const byBranch = await Promise.all(branches.map((name) => (listed === "no-plan" ? [] : readRequiring(github, name))));
  const requiring = [...new Map(byBranch.flat().map((ruleset) => [ruleset.id, ruleset])).values()];
  const inactive = own.filter(({ id }) => !requiring.some((ruleset) => ruleset.id === id));
  const done: string[] = [];
  for (const ruleset of [...requiring, ...(await Promise.all(inactive.map(({ id }) => readRuleset(github, id))))]) {
    if (ruleset.source_type !== "Repository" || !gateCheckIn(ruleset.rules)) continue;
    const rest = replaceGateCheck(ruleset.rules);
    const spent = withoutChecks(rest, checks).length === 0 && ruleset.name === rulesetName;
    if (!options.dryRun) await (spent ? deleteRuleset(github, ruleset.id) : setRules(github, ruleset.id, rest));
    const what = `the ruleset "${ruleset.name}".`;
    done.push(spent ? said("Delete", what, options) : said("Take", `${statusContext} out of ${what}`, options));
  }
  if (!options.dryRun) await session.refresh();
  const stillRequired = branches.map(async (branch, index) => {
    const ours = byBranch[index]?.filter(({ source_type }) => source_type === "Repository") ?? [];
    const checks = (await session.repo.baseOf(branch))?.rules.requiredChecks ?? [];
    const isClassic = (await readClassicChecks(github, branch)).some(isGateCheck);
    return isClassic || checks.filter(({ name }) => isGateCheck(name)).length > (options.dryRun ? ours.length : 0);
  });
  if ((await Promise.all(stillRequired)).includes(true)) {
    const left = `Branch protection or an organisation's ruleset still requires ${statusContext}.`;
    return { state: "failed", detail: [...done, left, `Take it out there: ${repo.url}/settings/branches`].join(" ") };
  }
  if (done.length === 0) return { state: "kept", detail: `Nothing requires ${statusContext}.` };
  return changed(done.join(" "), options);
}

/** Deleting a label takes it off every change, so one that has been used stays as evidence. */
async function dropLabels({ github }: Session, options: ProvisionOptions): Promise<Result> {
  const present = await Promise.all(labels.map(({ name }) => readLabel(github, name)));
  const unused = labels.filter(
    ({ description }, i) => present[i]?.description === description && present[i].uses === 0,
  );
  const kept = labels.filter((label, index) => present[index] !== undefined && !unused.includes(label));
  for (const { name } of options.dryRun ? [] : unused) await deleteLabel(github, name);
  const detail = [
    ...(unused.length > 0 ? [said("Delete", `the labels ${names(unused)}.`, options)] : []),
    ...(kept.length > 0 ? [said("Keep", `the labels that are in use or are your own: ${names(kept)}.`, options)] : []),
  ].join(" ");
  return unused.length > 0
    ? changed(detail, options)
    : { state: "kept", detail: detail || "There are no labels to delete." };
}

/** While the status is required nothing else may go, or no change could merge again. */
export async function deprovision(
  session: Session,
  local: Fact<Settings>,
  options: ProvisionOptions = {},
): Promise<ProvisionResult[]> {
  const checks = [local, session.repo.settings].flatMap(
    (settings) => valueOr(settings, undefined)?.requiredChecks ?? [],
  );
  const ruleset = await attempt("ruleset", dropRequirement(session, checks, options));
  if (ruleset.state === "failed") return [ruleset];
  const detail = said("Keep", `${statusFileName} and the approvals pages, which are your history.`, options);
  return [ruleset, await attempt("labels", dropLabels(session, options)), { what: "record", state: "kept", detail }];
}

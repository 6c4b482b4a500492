// What `kata init --apply` makes on GitHub and `kata uninstall` takes away.
import type { Session } from "../dispatch/session.ts";
import { createLabel, deleteLabel, type NewLabel, readAppId, readLabel } from "../github/administration.ts";
import { messageOf } from "../github/errors.ts";
import {
  createRuleset,
  deleteRuleset,
  gateCheckIn,
  isGateCheck,
  listRulesets,
  readRequiring,
  readRuleset,
  replaceGateCheck,
  setRules,
} from "../github/rulesets.ts";
import { valueOr } from "../policy/fact.ts";
import { statusContext } from "../policy/gates/checks.ts";
import { anyPhaseLabel, holdLabel, labelFor } from "../policy/labels.ts";
import { phases } from "../policy/rows.ts";
import { emptyLedger } from "../record/ledger.ts";
import { ledgerFile } from "../record/scan.ts";
import { lookUp, type Survey } from "./survey.ts";

export interface Deed {
  what: "labels" | "record" | "ruleset";
  /** `kept`: it was already so, or is left on purpose. */
  state: "done" | "kept" | "failed";
  detail: string;
}

type Result = Omit<Deed, "what">;

export const rulesetName: string = "Kata Gates";

const green = "0e8a16";
const labels: NewLabel[] = [
  ...phases.map((phase) => ({ name: labelFor(phase), color: green, description: `Kata: approves this ${phase}` })),
  { name: anyPhaseLabel, color: green, description: "Kata: approves this change" },
  { name: holdLabel, color: "b60205", description: "Kata: stops this change from merging" },
];

function attempt(what: Deed["what"], doing: Promise<Result>): Promise<Deed> {
  return doing.then(
    (result) => ({ what, ...result }),
    (error) => ({ what, state: "failed", detail: messageOf(error) }),
  );
}

function names(some: { name: string }[]): string {
  return some.map(({ name }) => name).join(", ");
}

export function isRequired({ repo }: Session): boolean {
  return repo.rules.requiredChecks.some(({ name }) => isGateCheck(name));
}

async function makeLabels({ github }: Session): Promise<Result> {
  const present = await Promise.all(labels.map(({ name }) => readLabel(github, name)));
  const absent = labels.filter((_, index) => present[index] === undefined);
  for (const label of absent) await createLabel(github, label);
  if (absent.length === 0) return { state: "kept", detail: "The labels exist." };
  return { state: "done", detail: `Created the labels ${names(absent)}.` };
}

function makeLedger(session: Session): Promise<Result> {
  const branch = valueOr(session.repo.settings, undefined)?.recordBranch;
  const place = branch === undefined ? "in the wiki" : `on the branch ${branch}`;
  return session.book().store.transact<Result>(async (tip) => {
    const exists = (await tip.read([ledgerFile])).get(ledgerFile) !== undefined;
    return {
      files: Object.fromEntries(exists ? [] : [[ledgerFile, emptyLedger]]),
      message: "Start the record",
      result: exists
        ? { state: "kept", detail: `${ledgerFile} exists ${place}.` }
        : { state: "done", detail: `Created ${ledgerFile} ${place}.` },
    };
  });
}

async function makeRuleset(session: Session, { rulesets, poster }: Survey): Promise<Result> {
  const { github, repo } = session;
  if (!rulesets.known) return { state: "failed", detail: rulesets.problem };
  if (rulesets.value === "no-plan") return { state: "kept", detail: "This plan has no rulesets, so none was made." };
  const id = poster === undefined ? undefined : valueOr(await lookUp(readAppId(github, poster)), undefined);
  const required = `${statusContext}${id === undefined ? "" : ` from ${poster}`} on ${repo.defaultBranch}`;
  const own = rulesets.value.find(({ name }) => name === rulesetName);
  if (!isRequired(session)) {
    if (own !== undefined) {
      const fix = `Make it active and require the status there, or delete it: ${repo.url}/settings/rules`;
      return { state: "failed", detail: `The ruleset "${rulesetName}" does not enforce ${statusContext}. ${fix}` };
    }
    await createRuleset(github, rulesetName, id);
    return {
      state: "done",
      detail: `Created the ruleset "${rulesetName}": it requires ${required}. Admins can bypass it.`,
    };
  }
  const rules = own && id !== undefined ? (await readRuleset(github, own.id)).rules : undefined;
  const check = gateCheckIn(rules);
  if (own === undefined || check === undefined || check.integration_id === id) {
    return { state: "kept", detail: `${statusContext} is already required.` };
  }
  await setRules(github, own.id, replaceGateCheck(rules, { ...check, integration_id: id }));
  return { state: "done", detail: `The ruleset "${rulesetName}" now requires ${required}.` };
}

/** The ruleset comes last, and its bypass lets the admin who made it push the workflows that satisfy it. */
export async function provision(session: Session, survey: Survey): Promise<Deed[]> {
  return [
    await attempt("labels", makeLabels(session)),
    await attempt("record", makeLedger(session)),
    await attempt("ruleset", makeRuleset(session, survey)),
  ];
}

async function dropRequirement(session: Session): Promise<Result> {
  const { github, repo } = session;
  const listed = await listRulesets(github);
  const own = listed === "no-plan" ? [] : listed.filter(({ name }) => name === rulesetName);
  const requiring = listed === "no-plan" ? [] : await readRequiring(github, repo.defaultBranch);
  const inactive = own.filter(({ id }) => !requiring.some((ruleset) => ruleset.id === id));
  const done: string[] = [];
  for (const ruleset of [...requiring, ...(await Promise.all(inactive.map(({ id }) => readRuleset(github, id))))]) {
    if (ruleset.source_type !== "Repository" || !gateCheckIn(ruleset.rules)) continue;
    const rest = replaceGateCheck(ruleset.rules);
    const spent = rest.length === 0 && ruleset.name === rulesetName;
    await (spent ? deleteRuleset(github, ruleset.id) : setRules(github, ruleset.id, rest));
    done.push(`${spent ? "Deleted" : `Took ${statusContext} out of`} the ruleset "${ruleset.name}".`);
  }
  await session.refresh();
  if (isRequired(session)) {
    const left = `Branch protection or an organisation's ruleset still requires ${statusContext}.`;
    return { state: "failed", detail: [...done, left, `Take it out there: ${repo.url}/settings/branches`].join(" ") };
  }
  if (done.length === 0) return { state: "kept", detail: `Nothing requires ${statusContext}.` };
  return { state: "done", detail: done.join(" ") };
}

/** Deleting a label takes it off every change, so one that has been used stays as evidence. */
async function dropLabels({ github }: Session): Promise<Result> {
  const present = await Promise.all(labels.map(({ name }) => readLabel(github, name)));
  const unused = labels.filter(
    ({ description }, i) => present[i]?.description === description && present[i].uses === 0,
  );
  const kept = labels.filter((label, index) => present[index] !== undefined && !unused.includes(label));
  for (const { name } of unused) await deleteLabel(github, name);
  const said = [
    ...(unused.length > 0 ? [`Deleted the labels ${names(unused)}.`] : []),
    ...(kept.length > 0 ? [`Kept the labels that are in use or are your own: ${names(kept)}.`] : []),
  ];
  return { state: unused.length > 0 ? "done" : "kept", detail: said.join(" ") || "There are no labels to delete." };
}

/** While the status is required nothing else may go, or no change could merge again. */
export async function withdraw(session: Session): Promise<Deed[]> {
  const ruleset = await attempt("ruleset", dropRequirement(session));
  if (ruleset.state === "failed") return [ruleset];
  const detail = `Kept ${ledgerFile} and the approvals pages, which are your history.`;
  return [ruleset, await attempt("labels", dropLabels(session)), { what: "record", state: "kept", detail }];
}

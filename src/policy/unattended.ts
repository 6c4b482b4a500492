// What needs a human under `humanApproval: phases`, besides specs and protected paths.
import type { Case } from "./case.ts";
import { eventsOf } from "./change.ts";
import { valueOr } from "./fact.ts";
import type { Reason } from "./finding.ts";
import { isLooseSpec, isWithin } from "./paths.ts";
import { phases, stateOf } from "./rows.ts";
import { isDependencyBot } from "./trust.ts";
import { titlesOf } from "./words.ts";

const version = String.raw`v?\d+(?:\.\d+\S*|\b)`;
const prefix = String.raw`^(?:\[[\w ]+\] ?)?(?:(?:chore|ci|build)(?:\([^)]*\))?!?: ?)?`;
const releaseTitles: RegExp[] = [
  String.raw`${prefix}(?:prepare (?:for )?)?release:?(?: \S+)?[ @]${version}`,
  String.raw`${prefix}release(?: main| master| packages)?(?: \(\w+\))?$`,
  String.raw`${prefix}version packages\b`,
  String.raw`${prefix}bump version(?: from \S+)? to ${version}`,
  String.raw`^(?:release(?:\([^)]*\))?!?:|(?:chore|build)\(release\)!?: ?(?:\S+[ @])?${version})`,
].map((pattern) => new RegExp(pattern, "i"));

const number = String.raw`[~^=>v ]*(\d+)(?:\.\S*)?`;
const fromTo = new RegExp(String.raw`\bfrom ${number} to ${number}(?![\w.])`, "gi");

function isMajor(title: string): boolean {
  return [...title.matchAll(fromTo)].some(([, from, to]) => from !== to) || /\bto v\d+(?![\w.])/i.test(title);
}

function byTeam({ trust, change }: Case): boolean {
  return trust(change.author) === "team";
}

/** A row does not say when it was finished, so that is not held against a change that has merged. */
function whyUnplanned({ kind, rows, change }: Case): Reason | undefined {
  const reasons = kind.implemented.map(({ id, byNumber }): Reason | undefined => {
    if (byNumber) return { code: "spec-by-number", id };
    return !change.merge && stateOf(rows, id) === "plan implemented" ? { code: "spec-finished", id } : undefined;
  });
  return reasons.includes(undefined) ? undefined : (reasons[0] ?? { code: "feature-without-spec" });
}

type Rule = (facts: Case) => Reason | false | undefined;

const forAnyone: Rule[] = [
  ({ kind }) => {
    const paths = kind.paths.filter(isLooseSpec);
    return paths.length > 0 && { code: "unnumbered-spec", paths };
  },
  ({ kind: { title } }) => {
    const type = phases.find((phase) => phase === title.type);
    return type && { code: "phase-type", type };
  },
  ({ change }) => change.files.length === 0 && { code: "no-files" },
  (facts) => {
    const labels = [...facts.change.labels, ...eventsOf(facts.change, "labelled")];
    const titled = titlesOf(facts).some((title) => releaseTitles.some((pattern) => pattern.test(title.trim())));
    return (titled || labels.some(({ name }) => /^autorelease:/i.test(name))) && { code: "release" };
  },
  (facts) => isDependencyBot(facts.change.author) && titlesOf(facts).some(isMajor) && { code: "major-update" },
];

const forTheTeam: Rule[] = [
  (facts) => facts.kind.title.type === "feat" && whyUnplanned(facts),
  (facts) => {
    const count = facts.change.files.filter(({ renamed }) => !renamed).length;
    const most = facts.policy.unattendedFiles;
    return count > most && whyUnplanned(facts) && { code: "many-files", count, most };
  },
  ({ change }) => {
    const thread = change.threads.find(({ opening, resolvedBy }) => opening.by.kind === "bot" && !resolvedBy);
    return thread && { code: "bot-finding", by: thread.opening.by.login, path: thread.path };
  },
  ({ kind, scripts }) => {
    const paths = kind.paths.filter((path) => isWithin(path, valueOr(scripts, [])));
    return paths.length > 0 && { code: "own-evidence", paths };
  },
];

export function whyAttended(facts: Case): Reason[] {
  return [...forAnyone, ...(byTeam(facts) ? forTheTeam : [])].flatMap((rule) => rule(facts) || []);
}

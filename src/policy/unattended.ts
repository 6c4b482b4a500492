// What needs a human under `humanApproval: phases`, besides specs and protected paths.
import type { Case } from "./case.ts";
import { eventsOf } from "./change.ts";
import { valueOr } from "./fact.ts";
import type { Reason } from "./finding.ts";
import { looksLikeSpec } from "./layouts.ts";
import { isReleaseTitle } from "./releases.ts";
import { phases, stateOf } from "./rows.ts";
import { namedAmong } from "./scripts.ts";
import { titlesOf } from "./words.ts";

/** A self-hosted Renovate has a name of its own, such as `acme-renovate[bot]`. */
const updater = /dependabot|renovate/i;
const number = String.raw`[~^=>v ]*(\d+)(?:[.-]\S*)?`;
const fromTo = new RegExp(String.raw`\bfrom ${number} to ${number}(?![\w.])`, "gi");

function isMajor(title: string): boolean {
  return [...title.matchAll(fromTo)].some(([, from, to]) => from !== to) || /\bto v\d+(?![\w.])|\(major\)/i.test(title);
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
  ({ kind, layout }) => {
    const inSpecs = new Set([...kind.specFiles, ...kind.ticked].map(({ path }) => path));
    const paths = kind.paths.filter((path) => looksLikeSpec(layout, path) && !inSpecs.has(path));
    return paths.length > 0 && { code: "unnumbered-spec", paths };
  },
  ({ kind: { title } }) => {
    const type = phases.find((phase) => phase === title.type);
    return type && { code: "phase-type", type };
  },
  ({ change }) => change.files.length === 0 && !change.truncated && { code: "no-files" },
  (facts) => {
    const labels = [...facts.change.labels, ...eventsOf(facts.change, "labelled")];
    const titled = titlesOf(facts).some(isReleaseTitle);
    return (titled || labels.some(({ name }) => /^autorelease:/i.test(name))) && { code: "release" };
  },
  (facts) => updater.test(facts.change.author.login) && titlesOf(facts).some(isMajor) && { code: "major-update" },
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
    const paths = namedAmong(kind.paths, valueOr(scripts, []));
    return paths.length > 0 && { code: "own-evidence", paths };
  },
];

export function whyAttended(facts: Case): Reason[] {
  return [...forAnyone, ...(byTeam(facts) ? forTheTeam : [])].flatMap((rule) => rule(facts) || []);
}

// Facts for one change, by default the team's fix that passes every gate. Times are seconds since it opened.
import { decide } from "../../src/policy/decide.ts";
import { known } from "../../src/policy/fact.ts";
import { withFiles } from "../../src/policy/facts.ts";
import { judge } from "../../src/policy/judge.ts";
import { layoutOf } from "../../src/policy/layouts.ts";
import { asAtMerge } from "../../src/policy/merged.ts";
import { recordLine } from "../../src/policy/records.ts";
import { defaultSettings } from "../../src/policy/settings.ts";

export const kataLayout = layoutOf(defaultSettings);

const opened = Date.UTC(2026, 5, 1);
export const time = (seconds) => opened + Math.round(seconds * 1000);

export const [A, B, C, D, E] = [..."abcde"].map((digit) => digit.repeat(40));

const user = (login) => ({ login, kind: "user" });
export const bot = (name) => ({ login: `${name}[bot]`, kind: "bot" });
/** Ada (an admin) and Grace are trusted. Bob can write but has no rank; Eve has a rank but cannot write. */
export const [ada, grace, bob, eve] = ["Ada", "grace", "bob", "eve"].map(user);
export const workflows = bot("github-actions");
export const team = bot("kata-team");
export const ghost = { login: "ghost", kind: "ghost" };

export const act = (by, at) => ({ by, at: time(at) });
export const event = (type, by, at, more = {}) => ({ type, ...act(by, at), ...more });
export const push = (head, at, by = team) => ({ head, ...act(by, at) });
export const comment = (by, at, body, more = {}) => event("comment", by, at, { id: at, body, viaApp: false, ...more });
export const approve = (by, at, sha = A, more = {}) => comment(by, at, `/approve ${sha}`, more);
export const lgtm = (by, at, more = {}) => comment(by, at, "LGTM", more);
export const retitle = (by, at, from, to = "fix: a") => event("retitled", by, at, { from, to });
export const deletion = (by, at, author) => event("comment-deleted", by, at, { author });

export function review(by, at, more = {}) {
  return event("review", by, at, {
    id: `review:${at}`,
    state: "approved",
    body: "",
    draftedAt: time(at),
    commit: A,
    hasThreads: false,
    ...more,
  });
}

const labelling =
  (type) =>
  (by, at, name = "kata:approved", more = {}) =>
    event(type, by, at, { name, labelId: `id:${name}`, ...more });
export const label = labelling("labelled");
export const unlabel = labelling("unlabelled");

export function thread(by, at, more = {}) {
  return { path: "src/a.ts", opening: act(by, at), lastCommentAt: time(at), edits: [], ...more };
}

export function check(name, state = "success", more = {}) {
  return { name, state, source: "CI", attempt: 1, own: false, startedAt: time(0), ...more };
}

export function panel(at, more = {}, by = team) {
  const record = { head: A, agent: "staff-engineer", reviewers: { technical: 3, devex: 3 }, findings: [], ...more };
  return comment(by, at, recordLine("panel", record));
}

export function retain(at, more = {}, by = team) {
  return comment(
    by,
    at,
    recordLine("retention", { head: A, agent: "product-manager", keptIn: { 7: "docs" }, ...more }),
  );
}

/** A row's state, or the row itself. */
export function rowsOf(rows) {
  const full = (id, row) => ({ kind: "row", id, line: 1, openSubRows: [], ...(row.length ? { state: row } : row) });
  return new Map(Object.entries(rows).map(([id, row]) => [id, full(id, row)]));
}

/** A path that starts with `-` is removed. */
export const filesOf = (paths) => paths.map((path) => ({ path: path.replace(/^-/, ""), removed: path[0] === "-" }));

function specsOf(folders) {
  const specs = new Map();
  for (const [name, files] of Object.entries(folders)) {
    const key = String(Number.parseInt(name, 10));
    specs.set(
      key,
      [
        ...(specs.get(key) ?? []),
        withFiles(kataLayout, { id: /^\d*/.exec(name)[0], path: `specs/${name}` }, files ?? []),
      ].map((it, index, all) => (files === undefined && index === all.length - 1 ? { id: it.id, path: it.path } : it)),
    );
  }
  return specs;
}

function labelsAfter(events) {
  const labels = new Map();
  for (const { type, labelId, name } of events) {
    if (type === "labelled") labels.set(labelId, { id: labelId, name });
    if (type === "unlabelled") labels.delete(labelId);
  }
  return [...labels.values()];
}

const asFact = (value) => (value?.known === undefined ? known(value) : value);
const factsBy = (table) => new Map(Object.entries(table).map(([key, value]) => [key, asFact(value)]));
export const settingsWith = (given) => (given.known === undefined ? known({ ...defaultSettings, ...given }) : given);

export function facts({
  now = 1000,
  files = ["src/a.ts"],
  pushes = [push(A, 0)],
  events = [],
  settings = {},
  ranking = ["ada", "grace", "eve"],
  access = { ada: "admin", grace: "write", bob: "write", eve: "none" },
  app = team.login,
  lacks = undefined,
  rules = {},
  specs = {},
  rows = {},
  differences = {},
  terminal = {},
  cancellations = {},
  origins = [],
  scripts = [],
  linkTargets = [],
  links = [],
  messages = {},
  mergedBy = undefined,
  merge = {},
  more = {},
  ...given
} = {}) {
  const change = {
    ...{ number: 1, title: "fix: a", body: "", author: team, openedAt: time(0), draft: false, truncated: false },
    ...{ head: pushes.at?.(-1)?.head ?? A, files: filesOf(files), pushes: asFact(pushes), events, threads: [] },
    ...{
      labels: labelsAfter(events),
      checks: [check("ci")],
      mergeability: "clean",
      queued: false,
      runs: [],
      credits: [],
      lacksReview: false,
    },
    ...given,
  };
  return {
    now: time(now),
    change: mergedBy ? asAtMerge(change, { ...act(mergedBy, now), direct: true, ...merge }) : change,
    settings: settingsWith(settings),
    roster: { app, lacks, ranking: asFact(ranking), access: factsBy(access) },
    rules: { requiredChecks: [], methods: ["squash"], queue: false, ...rules },
    specs: specsOf(specs),
    origins: asFact(origins),
    record: { kind: "rows", rows: rowsOf(rows) },
    testMerge: mergedBy ? undefined : known([]),
    differences: factsBy(differences),
    terminal: factsBy(terminal),
    cancellations: new Map(Object.entries(cancellations)),
    installedAt: known(time(-1000)),
    codeowners: known([]),
    linkTargets: asFact(linkTargets),
    scripts: asFact(scripts),
    links: asFact(links),
    messages: new Map(Object.entries(messages)),
    searched: new Set(Object.keys(cancellations)),
    ...more,
  };
}

/** Change 5, which had some of the commits first. */
export const origin = (given = {}, open = true) => ({ open, facts: facts({ number: 5, ...given }) });

export const verdictOn = (given) => judge(facts(given));

/** The final verdicts on changes numbered from 1. */
export const decided = (...changes) => decide(changes.map((given, index) => facts({ number: index + 1, ...given })));

/** The gate holds `GITHUB_TOKEN`, and the team is another App. */
export const withToken = (settings = {}) => ({
  app: workflows.login,
  settings: { trustApps: [team.login], ...settings },
});

/** `blocked: trust/stranger pin/stale-pin`, `handover: remark` or `ready`. A waiting stop ends in `?`. */
export function brief({ outcome, stops, handovers }) {
  const stop = ({ gate, reason, state }) => `${gate}/${reason.code}${state === "waiting" ? "?" : ""}`;
  const reasons = stops.length > 0 || outcome === "merged" ? stops.map(stop) : handovers.map(({ code }) => code);
  return reasons.length > 0 ? `${outcome}: ${reasons.join(" ")}` : outcome;
}

export const rowsIn = ({ rows }) => rows.map(({ id, state }) => `${id} ${state}`);

export const [specFile, designFile, planFile] = ["spec", "design", "plan"].map((phase) => `specs/7-x/${phase}.md`);
const landed = (...phases) => ({ "7-x": phases.map((phase) => `${phase}.md`) });

// Changes to spec 7 whose rows already read as an approval would leave them.
export const spec = { title: "spec(7): x", files: [specFile], rows: { 7: "spec approved" } };
export const design = {
  title: "design(7): x",
  files: [designFile],
  specs: landed("spec"),
  rows: { 7: "design approved" },
};
export const plan = {
  title: "plan(7): x",
  files: [planFile],
  specs: landed("spec", "design"),
  rows: { 7: "plan approved" },
};
export const implementation = { title: "feat(7): x", specs: landed("spec", "design", "plan"), rows: plan.rows };
export const retention = {
  title: "retention(7): x",
  files: [`-${specFile}`, `-${planFile}`],
  specs: landed("spec", "plan"),
  rows: { 7: "plan implemented" },
  terminal: { 7: true },
};
/** Needs an approval and nothing else. */
export const feature = { title: "feat: a" };

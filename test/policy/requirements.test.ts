import { expect, test } from "vitest";
import { agentOf, directorsOf } from "../../src/policy/agents.ts";
import { readCodeowners } from "../../src/policy/codeowners.ts";
import { known, unknown } from "../../src/policy/fact.ts";
import { defaultSettings } from "../../src/policy/settings.ts";
import { trustedHumans, trustUnder } from "../../src/policy/trust.ts";
import { wanted } from "../../src/policy/wanted.ts";
import {
  A,
  ada,
  approve,
  B,
  bob,
  bot,
  check,
  comment,
  eve,
  facts,
  grace,
  label,
  lgtm,
  panel,
  plan,
  push,
  review,
  specFile,
  team,
  unlabel,
  verdictOn,
  workflows,
} from "./build.ts";
import { table, verdicts } from "./table.ts";

const needs = "blocked: approval/everything-needs-approval";
const byAgent = "blocked: approval/agent-wrote";
const both = [approve(ada, 9), approve(grace, 10)];
const everything = (more) => ({ settings: { humanApproval: "all", ...more } });
const agents = (more) => ({ settings: { humanApproval: "agents", ...more } });
const persons = { author: grace, pushes: [push(A, 0, grace)] };
const named = (email, login) => ({ email, login });
const person = named("grace@example.com", "grace");
const commit = (more) => ({ credits: [{ author: person, committer: person, coauthors: [], ...more }] });
const claude = named("noreply@anthropic.com");

verdicts("two approvals", everything({ approvals: 2 }), [
  ["one is not enough", { events: [approve(ada, 9)] }, needs],
  ["nor one person twice", { events: [approve(ada, 9), review({ ...ada, login: "ada" }, 10)] }, needs],
  ["two are", { events: both }, "ready"],
  ["not with an untrusted one", { events: [approve(ada, 9), approve(bob, 10)] }, needs],
  ["not on two heads", { pushes: [push(A, 0), push(B, 20)], events: [approve(ada, 9), approve(grace, 200, B)] }, needs],
  [
    "unless one is carried",
    { pushes: [push(A, 0), push(B, 20)], events: [approve(ada, 9), approve(grace, 200, B)], differences: { [A]: [] } },
    "ready",
  ],
  ["none where none is needed", { settings: { approvals: 2 } }, "ready"],
  [
    "each must name a stranger's head",
    { author: eve, events: [approve(ada, 9), lgtm(grace, 10)] },
    "blocked: trust/stranger approval/everything-needs-approval",
  ],
  [
    "two authors count as one",
    { ...everything({ approvals: 2, selfApproval: false }), author: ada, pushes: [push(A, 0, grace)], events: both },
    needs,
  ],
]);

const specChange = { title: "spec(7): a", files: [specFile], settings: { approvals: 2 } };

table("the row", (given) => verdictOn({ ...specChange, ...given }).rows.map(({ state }) => state), [
  ["waits for the last approval", { events: [approve(ada, 9)] }, ["spec draft"]],
  ["follows it", { events: both }, ["spec approved"]],
  ["a merge by hand counts as one", { events: [approve(ada, 9)], mergedBy: grace }, ["spec approved"]],
  ["and no more", { events: [approve(ada, 9)], mergedBy: ada }, []],
  ["does not move for another branch", { events: both, more: { otherBase: "release/1" } }, []],
  ["nor at its merge", { events: both, mergedBy: ada, more: { otherBase: "release/1" } }, []],
]);

verdicts("`humanApproval: agents`", agents(), [
  ["a bot's change", {}, byAgent, { name: team.login }],
  ["approved", { events: [approve(ada, 9)] }, "ready"],
  ["a person's", persons, "handover: no-agent"],
  ["a person's, approved", { ...persons, events: [approve(ada, 9)] }, "ready"],
  [
    "a person's feature, approved",
    { ...persons, title: "feat: a", events: [approve(ada, 9)] },
    "handover: human-wrote",
  ],
  ["a bot pushed", { author: grace, pushes: [push(A, 0, grace), push(B, 9)] }, byAgent],
  [
    "but only an update",
    { author: grace, pushes: [push(A, 0, grace), push(B, 9)], differences: { [A]: [] } },
    "handover: no-agent",
  ],
  ["a co-author is an agent", { ...persons, ...commit({ coauthors: [claude] }) }, byAgent, { name: "Claude" }],
  ["its commits are not all listed", { ...persons, credits: undefined }, byAgent, { name: undefined }],
  ["exempt paths", agents({ exemptPaths: ["src"] }), "ready"],
  ["in their own letter case", agents({ exemptPaths: ["SRC/**"] }), byAgent],
  ["not with company", { ...agents({ exemptPaths: ["src/**"] }), files: ["src/a.ts", "b.ts"] }, byAgent],
  ["not what is left out", agents({ exemptPaths: ["src/**", "!*.TS"] }), byAgent],
  ["leaving out exempts nothing", agents({ exemptPaths: ["!docs"] }), byAgent],
  ["not a change with no files", { ...agents({ exemptPaths: ["**"] }), files: [] }, `${byAgent} approval/no-files`],
  [
    "nor one whose files are not all listed",
    { ...agents({ exemptPaths: ["src"] }), truncated: true },
    "blocked: facts/too-many-files approval/agent-wrote",
  ],
]);

const counts = (approvals, agentApprovals) => everything({ approvals, agentApprovals });

table("the count", (given) => verdictOn(given).facts.requirements[0], [
  ["an agent's", counts(1, 2), { why: "agentApprovals", count: 2 }],
  ["a person's", { ...counts(1, 2), ...persons }, { why: "approvals", count: 1 }],
  ["by default the same", counts(3, undefined), { why: "approvals", count: 3 }],
  ["fewer for an agent's", counts(2, 1), { why: "agentApprovals", count: 1 }],
  ["which its push does not bring to a person's", { ...counts(2, 1), author: grace }, { why: "approvals", count: 2 }],
  [
    "nor a trailer",
    { ...counts(2, 1), ...persons, ...commit({ coauthors: [claude] }) },
    { why: "approvals", count: 2 },
  ],
  [
    "with no log an agent may have pushed",
    { ...counts(1, 2), author: grace, pushes: unknown("x") },
    { why: "agentApprovals", count: 2 },
  ],
  ["or a person", { ...counts(2, 1), pushes: unknown("x") }, { why: "approvals", count: 2 }],
]);

const listed = { agentLogins: ["helper", "bot@example.com"] };

table("the agent", (more) => agentOf(commit(more), [grace], listed, (login) => login === team.login)?.name, [
  ["by address", { author: named("cursoragent@cursor.com") }, "Cursor"],
  ["as committer", { committer: named("x@y", "Copilot") }, "Copilot"],
  [
    "by the login in a private address",
    { coauthors: [named("223556219+copilot@users.noreply.github.com")] },
    "Copilot",
  ],
  ["with no number", { coauthors: [named("codex@users.noreply.github.com")] }, "Codex"],
  ["by the settings", { coauthors: [person, named("bot@example.com")] }, "bot@example.com"],
  ["not by a name in another address", { coauthors: [named("claude@example.com", "claude-m")] }, undefined],
  ["not any bot", { coauthors: [named("1+dependabot[bot]@users.noreply.github.com")] }, undefined],
]);

const adas = named("a@example.com", "Ada");

table("who directed it", (more) => directorsOf(commit(more), listed), [
  [
    "a bot's co-author",
    { author: named("x", "acme[bot]"), coauthors: [adas, claude, named("z@z")] },
    [{ login: "ada", kind: "user" }],
  ],
  ["an agent committed it", { committer: named("x", "helper"), coauthors: [adas] }, [{ login: "ada", kind: "user" }]],
  ["not a person's co-author", { coauthors: [adas, claude] }, []],
]);

const owners = (text, teams = {}) => ({
  codeowners: known(readCodeowners(text).rules),
  teams: new Map(Object.entries(teams)),
});

function owned({ codeowners, teams }, given = {}) {
  const plain = facts({ ...everything({ codeOwners: true }), files: ["a/x", "b/x", "b/y"], ...given });
  return {
    ...everything({ codeOwners: true }),
    files: ["a/x", "b/x", "b/y"],
    ...given,
    more: { codeowners, roster: { ...plain.roster, teams } },
  };
}

const split = owners("/a/ @ada\n/b/ @grace @eve\n");
const teamOwns = (members) => owners("* @acme/core @ada\n", members && { "acme/core": members });
const unread = "blocked: facts/people-unknown approval/everything-needs-approval";
const panelled = { ...plan, events: [panel(9)] };
const planWaits = "blocked: approval/touches-spec";

verdicts("code owners", {}, [
  ["each path needs its own", owned(split, { events: [approve(ada, 9)] }), needs],
  ["and has it", owned(split, { events: both }), "ready"],
  ["an untrusted owner does not do", owned(split, { events: [approve(ada, 9), approve(eve, 10)] }), needs],
  ["only with the setting", owned(split, { ...everything(), events: [approve(ada, 9)] }), "ready"],
  ["only where an approval is needed", owned(split, { settings: { codeOwners: true } }), "ready"],
  ["a team's member", owned(teamOwns(known(["grace"])), { events: [approve(grace, 9)] }), "ready"],
  [
    "a team that cannot be read",
    owned(teamOwns(unknown("Members")), { events: [approve(grace, 9)] }),
    unread,
    { problem: "Members" },
  ],
  [
    "does not matter once another owner approves",
    owned(teamOwns(unknown("x")), { events: [approve(ada, 9)] }),
    "ready",
  ],
  ["a file that cannot be read", owned({ codeowners: unknown("x") }, { events: both }), unread],
  [
    "stops nothing that needs no approval",
    owned({ codeowners: unknown("x") }, { settings: { codeOwners: true } }),
    "ready",
  ],
  ["nor anything without the setting", owned({ codeowners: unknown("x") }, everything()), needs],
  [
    "unlisted files may be anyone's",
    owned(owners("/z/ @grace\n/y/\n"), { truncated: true, events: [approve(ada, 9)] }),
    "blocked: facts/too-many-files approval/everything-needs-approval",
  ],
  [
    "and then all owners do",
    owned(owners("/z/ @grace\n/y/\n"), { truncated: true, events: both }),
    "handover: too-many-files",
  ],
  [
    "an admin repairs the settings under every rule",
    {
      ...owned(owners("* @nobody\n"), { settings: { codeOwners: true, approvals: 9, approvalSignals: ["label"] } }),
      files: [".kata/settings.json"],
      events: [approve(ada, 9)],
      more: { ...owners("* @nobody\n"), proposedSettings: known(defaultSettings) },
    },
    "handover: settings-repair",
  ],
]);

test("paths with the same owners are one requirement", () => {
  const { requirements } = verdictOn(owned(owners("/a/ @ada @eve\n/b/ @eve @ada\n"), { events: [approve(grace, 9)] }));
  expect(requirements).toEqual([
    { why: "approvals", count: 1, by: ["grace"], lacks: 0 },
    { why: "codeOwners", count: 1, from: ["ada"], owners: ["ada", "eve"], patterns: ["/a/", "/b/"], by: [], lacks: 1 },
  ]);
});

verdicts("a panel", panelled, [
  ["approves a plan", {}, "ready"],
  ["not where plans are kept for humans", { settings: { planApproval: "human" } }, planWaits, { delegable: false }],
  ["nor an agent's, under `agents`", agents(), planWaits],
  ["nor an owned one", owned(owners("* @ada\n"), { ...panelled, settings: { codeOwners: true } }), planWaits],
  ["but one that nobody owns", owned(owners("/a/ @ada\n"), { ...panelled, settings: { codeOwners: true } }), "ready"],
]);

const takes = (...approvalSignals) => everything({ approvalSignals });
const cleared = [label(grace, 5, "hold"), unlabel(team, 6, "hold")];

verdicts("`approvalSignals`", {}, [
  ["a label that is not taken", { ...takes("review"), events: [label(ada, 9)] }, needs],
  ["a review that is", { ...takes("review"), events: [review(ada, 9)] }, "ready"],
  ["a bare command is a comment", { ...takes("command"), events: [comment(ada, 9, "/approve")] }, needs],
  ["a command that is not taken", { ...takes("review"), events: [approve(ada, 9)] }, needs],
  ["still lifts a hold", { settings: { approvalSignals: ["review"] }, events: [...cleared, approve(ada, 9)] }, "ready"],
  [
    "but not a stranger's",
    { settings: { approvalSignals: ["review"] }, events: [...cleared, approve(bob, 9)] },
    "blocked: hold/overridden",
  ],
]);

function standings({ settings, teams = {}, ...given }) {
  const { roster } = facts({
    access: { ada: "admin", bob: "write", tom: "triage", eve: "none", kim: unknown("x") },
    ...given,
  });
  const under = { ...defaultSettings, ...settings };
  const all = { ...roster, teams: new Map(Object.entries(teams)) };
  const of = (login) => trustUnder(known(under), all)({ login, kind: "user" })[2];
  return `${["ada", "bob", "tom", "eve", "kim", "zed"].map(of).join("")} ${trustedHumans(under, all)}`;
}

const withTeam = { trustSource: "allowlist", trustAllowlist: ["ada", "acme/core"] };

// The third letters of human, untrusted and unknown: m, t and k.
table("who is trusted", standings, [
  ["writers", { settings: { trustSource: "writers" } }, "mmttkt ada,bob"],
  ["on a list that goes on", { settings: { trustSource: "writers" }, lacks: "pages" }, "mmttkk ada,bob"],
  ["but no agent", { settings: { trustSource: "writers", agentLogins: ["bob"] } }, "mtttkt ada"],
  ["a team", { settings: withTeam, teams: { "acme/core": known(["tom", "eve", "zed"]) } }, "mtmttk ada,tom"],
  ["one that cannot be read", { settings: withTeam, teams: { "acme/core": unknown("x") } }, "mkktkt ada"],
]);

function wants(given) {
  const verdict = verdictOn(given);
  return wanted(verdict, verdict.facts).map((want) => want.name ?? want.login ?? want.fact);
}

const noOwners = { more: { codeowners: undefined } };
const mentioning = (given) => owned(teamOwns(), { ...everything(), ...given });

table("what is read", wants, [
  ["CODEOWNERS", noOwners, ["codeowners"]],
  ["an owning team", owned(teamOwns()), ["acme/core"]],
  ["once", owned(teamOwns(unknown("x"))), []],
  ["not where no approval is needed or given", owned(teamOwns(), { settings: { codeOwners: true } }), []],
  ["to mention it", mentioning(), ["acme/core"]],
  ["not once it is approved", mentioning({ events: [approve(ada, 9)] }), []],
  ["not with GITHUB_TOKEN", mentioning({ app: workflows.login, ...persons }), []],
  ["nor for a stranger", mentioning({ author: bot("other") }), []],
  [
    "whether a bot's push to a person's change was content",
    { ...agents(), author: grace, pushes: [push(A, 0, grace), push(B, 9)] },
    ["differences"],
  ],
  ["not to a bot's", { ...agents(), author: bot("other"), pushes: [push(A, 0), push(B, 9)] }, []],
  ["nor where agents need no more", { author: grace, pushes: [push(A, 0, grace), push(B, 9)] }, []],
  [
    "an earlier approval that would make two",
    { ...counts(2, 2), pushes: [push(A, 0), push(B, 20)], events: [approve(ada, 9), approve(grace, 200, B)] },
    ["differences"],
  ],
  [
    "a writer whom the list may have left out",
    { settings: { trustSource: "writers" }, author: { login: "zed", kind: "user" } },
    ["zed"],
  ],
]);

const noLog = { pushes: unknown("down") };

table("approvals that count", (given) => verdictOn(given).requirements.map(({ by, lacks }) => [by, lacks]), [
  ["none where only a check stops it", { checks: [check("ci"), check("x", "failure")] }, []],
  ["only one that lifts every stop", { ...everything(), author: eve, events: [approve(bob, 9)] }, [[[], 1]]],
  [
    "a label that predates no push does not approve a protected path",
    {
      ...counts(2, 2),
      files: ["AGENTS.md"],
      pushes: [push(A, 0), push(B, 9)],
      events: [label(ada, 200), approve(grace, 201, B)],
    },
    [[["grace"], 1]],
  ],
  [
    "without a log anyone may be an author",
    { ...everything({ approvals: 2, selfApproval: false }), ...noLog, events: both },
    [[["ada", "grace"], 1]],
  ],
  [
    "while the log lags an agent may have pushed",
    { ...counts(1, 2), ...persons, head: B, events: [approve(ada, 9, B)] },
    [[["ada"], 1]],
  ],
]);

test.each([
  ...["claude", "noreply@anthropic.com", "codex@openai.com", "chatgpt-codex-connector[bot]", "copilot-swe-agent[bot]"],
  ...["cursor[bot]", "devin-ai-integration[bot]", "gemini-code-assist[bot]", "google-labs-jules[bot]"],
])("%s is a coding agent", (name) => {
  const credit = name.includes("@") ? named(name) : named("x", name);
  expect(agentOf(commit({ coauthors: [credit] }), [], listed, () => false)?.name).toMatch(/^[A-Z][a-z]+$/);
});

test("the team's commit is an agent's, but for its update of the branch", () => {
  const of = (more) =>
    agentOf(commit({ author: named("x", team.login), ...more }), [], listed, (it) => it === team.login);
  expect([of({}), of({ isUpdate: true })]).toEqual([{ name: team.login }, undefined]);
});

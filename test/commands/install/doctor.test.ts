import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checks } from "../../../src/commands/install/doctor/examine.ts";
import {
  scheduleWorkflow,
  signalWorkflow,
  vendoredAction,
  vendoredFiles,
  workflowFiles,
} from "../../../src/commands/install/templates.ts";
import { setRulesets } from "../../../src/sandbox/model/administration.ts";
import { dispatchPath, openClone, settingsPath } from "./clone.ts";

const choices = {
  action: "acme/kata-gates@v1",
  cron: "17 * * * *",
  wakers: ["CI"],
  statuses: "all",
  checkSuites: true,
};
const filesFor = (changes = {}) =>
  Object.fromEntries(workflowFiles({ ...choices, ...changes }, "main").map(({ path, text }) => [path, text]));
const dispatch = filesFor()[dispatchPath];
const withoutCi = filesFor({ wakers: [], statuses: [], checkSuites: false });
const leftToGitHub = { settings: { checks: "required" }, rules: { kind: "classic", requiredChecks: ["ci"] } };
const allowlist = { trustSource: "allowlist", trustAllowlist: ["ada", "grace"] };
const deploy = { ".github/workflows/deploy.yml": "name: Deploy\non: {push: {branches: [main]}}\n" };
const appVariables = { KATA_APP_CLIENT_ID: "Iv1.kata-team" };
const admins = { actor_type: "RepositoryRole", actor_id: 5, bypass_mode: "always" };

function ruleset({ source = 15368, bypass = [admins] } = {}) {
  const required_status_checks = [{ context: "kata/gate", integration_id: source || undefined }];
  const parameters = { required_status_checks, strict_required_status_checks_policy: false };
  const rules = [{ type: "required_status_checks", parameters }];
  return { id: 7, name: "Kata Gates", enforcement: "active", bypass_actors: bypass, rules };
}

function haveRun(world) {
  for (const path of [signalWorkflow, dispatchPath])
    world.administration.runs.push({ path, event: "push", conclusion: "success" });
}

/** A sound install, altered by what is passed. */
async function diagnose({
  files = {},
  given = {},
  rules = [ruleset()],
  actions = {},
  alter = (_) => {},
  args = [],
  by = "ada",
}) {
  const all = Object.entries({ ...filesFor(), ...files }).filter(([, text]) => text !== null);
  const clone = await openClone({ settings: allowlist, ...given, files: Object.fromEntries(all) });
  setRulesets(clone.world, rules);
  haveRun(clone.world);
  Object.assign(clone.world.administration, actions);
  await alter(clone);
  const { checks: results, exitCode, log } = await clone.kata(["doctor", ...args], { by });
  expect(log.filter(({ writes }) => writes)).toEqual([]);
  return { exitCode, ...Object.fromEntries(results.map((result) => [result.id, result])) };
}

function states(results) {
  return Object.fromEntries(Object.keys(checks).map((id) => [id, results[id].state]));
}

const allOk = Object.fromEntries(Object.keys(checks).map((id) => [id, "ok"]));
const run = (conclusion, event = "issue_comment") => ({ path: dispatchPath, event, conclusion });
const bundle = Object.fromEntries(vendoredFiles().map(({ path, text }) => [path, text]));
const vendored = { ...bundle, ...filesFor({ action: vendoredAction }) };

const running = (on, step) => ({ ".github/workflows/own.yml": `on: ${on}\njobs: {own: {steps: [${step}]}}` });

const owned = { ...allowlist, codeOwners: true };
const withOwners = (text, settings = owned) => ({
  given: { settings, teams: { infra: ["bob"] } },
  files: { "docs/CODEOWNERS": text },
});

const faults = [
  [
    "settings",
    "differ in selfApproval",
    { alter: ({ write }) => write(settingsPath, JSON.stringify({ ...allowlist, selfApproval: false })) },
  ],
  ["settings", "every change is blocked: line 1", { given: { settings: "{" } }],
  ["trust", "No human is trusted", { given: { settings: { trustSource: "allowlist" } } }],
  ["logins", "grace cannot write to or triage", { alter: ({ world }) => world.setUser("grace", { access: "read" }) }],
  ["logins", "goes by grace", { alter: ({ world }) => world.setUser("grace", { deleted: true }) }],
  ["approvals", '"agentApprovals" is 3 and only 2', { given: { settings: { ...allowlist, agentApprovals: 3 } } }],
  ["owners", "There is no CODEOWNERS", { given: { settings: owned } }],
  ["owners", "docs/CODEOWNERS:2: GitHub skips", withOwners("* @ada\n!a @ada")],
  ["owners", "infra/ has no trusted owner among bob, a@example.com", withOwners("infra/ @bob a@example.com")],
  ["owners", "Nobody in @acme/infra is a trusted human", withOwners("infra/ @acme/infra")],
  ["org-teams", "@acme/typo does not exist", withOwners("infra/ @acme/typo")],
  ["org-teams", "GITHUB_TOKEN, which cannot read @acme/infra", withOwners("infra/ @ada @acme/infra")],
  [
    "org-teams",
    "does not ask for the Members",
    { ...withOwners("* @acme/infra"), actions: { variables: appVariables } },
  ],
  [
    "workflows",
    "Missing from main, or not valid: .github/workflows/kata-signal.yml",
    { files: { [signalWorkflow]: null } },
  ],
  [
    "workflows",
    "Kata writes: .github/workflows/kata-dispatch.yml",
    { files: { [dispatchPath]: dispatch.replace("  gollum:\n", "") } },
  ],
  [
    "workflows",
    "Kata writes: .github/actions/kata",
    { files: { ...vendored, ".github/actions/kata/dist/action/index.mjs": "" } },
  ],
  [
    "workflows",
    "gh workflow enable kata-schedule.yml",
    { actions: { disabled: { [scheduleWorkflow]: "disabled_inactivity" } } },
  ],
  ["wiring", "does not reach", { files: { [dispatchPath]: dispatch.replace(/killswitch: \$.*/, 'killswitch: ""') } }],
  ["ci", '"Lint" does not wake', { files: { ".github/workflows/lint.yml": "name: Lint\non: pull_request\n" } }],
  ["ci", 'Every check counts, but the end of "CI", a commit status', { files: withoutCi }],
  ["ci", "since it has an App", { files: withoutCi, given: leftToGitHub, actions: { variables: appVariables } }],
  [
    "ci",
    "The settings require ci and GitHub does not",
    { files: withoutCi, given: { settings: { checks: "required", requiredChecks: ["ci"] } } },
  ],
  [
    "ci",
    'the status "ci"',
    {
      files: filesFor({ statuses: ["old"] }),
      given: { ...leftToGitHub, settings: { checks: "required", autoMerge: true } },
    },
  ],
  ["ci", '"CodeQL" does not wake', { actions: { codeScanning: true } }],
  ["required", "kata init --apply", { rules: [] }],
  ["posters", "anyone with write access", { rules: [ruleset({ source: 0 })] }],
  ["posters", "--app NAME", { actions: { variables: { KATA_APP_CLIENT_ID: "x" } } }],
  ["posters", "posts it as kata-team[bot]", { args: ["--app", "kata-team"], actions: { variables: appVariables } }],
  ["posters", "KATA_APP_CLIENT_ID is not set", { args: ["--app", "kata-team"] }],
  ["posters", 'no App named "kata-teem"', { args: ["--app", "kata-teem"] }],
  ["bypass", "would block a hotfix", { rules: [ruleset({ bypass: [] })] }],
  ["bypass", "take the write role off", { rules: [ruleset({ bypass: [admins, { ...admins, actor_id: 4 }] })] }],
  [
    "bypass",
    "take github-actions[bot] off",
    { rules: [ruleset({ bypass: [{ actor_type: "Integration", actor_id: 15368 }] })] },
  ],
  ["layout", "--spec-layout kiro", { files: { ".kiro/specs/login/requirements.md": "r\n" } }],
  ["record", "save any page", { given: { wiki: false } }],
  ["record", "line 2", { given: { wiki: { "STATUS.md": "```\n<<<<<<< HEAD\n```\n" } } }],
  ["rows", "7 (no row, not spec approved)", { alter: ({ stage }) => stage.step({ open: { spec: 7 } }, "merge") }],
  ["second-status", "STATUS.md on main", { files: { "STATUS.md": "" } }],
  ["second-status", "docs/status.md", { files: { "docs/status.md": "```\n7\tspec\tdraft\n```\n" } }],
  ["killswitch", "is on", { actions: { organisationVariables: { KATA_KILLSWITCH: "yes" } } }],
  ["push-workflows", "do not start Deploy", { files: deploy, given: { settings: { autoMerge: true } } }],
  ["waiters", '"ignored"', { files: running("pull_request", "uses: upsidr/merge-gatekeeper@v1") }],
  ["pushers", "bypass list", { files: running("workflow_dispatch", "run: git push") }],
  ["merge-queue", "no App", { given: { rules: { mergeQueue: true }, settings: { autoMerge: true } } }],
  ["runner", "--runner", { actions: { enterpriseVersion: "3.19.0" } }],
  [
    "actions-policy",
    "latest run on issue_comment",
    { actions: { runs: [run("startup_failure"), run("success", "push")] } },
  ],
  [
    "actions-policy",
    "Allow pull_request_review, merge_group",
    { actions: { policies: [{ name: "Few", include: ["**/kata-si*"], events: ["pull_request"] }] } },
  ],
  [
    "team",
    'no shift runs: .kata/agents/ash.md has the unknown key "engin"',
    { files: { ".kata/agents/ash.md": "---\nengin: codex\n---" } },
  ],
  ["team", ".kata/team.yaml would not be read", { files: { ".kata/team.yaml": "turnsPerDay: 5" } }],
  ["team", "is for scuot", { files: { ".kata/routines/a.md": "---\nfor: scuot\nwhen: idle\n---\nGo" } }],
];

describe("a check fires", () => {
  test.each(faults)("%s: %s", async (id, words, story) => {
    const results = await diagnose(story);
    expect(results).toMatchObject({ exitCode: 1, [id]: { state: "problem", fix: expect.stringMatching(/\w/) } });
    expect(`${results[id].detail} ${results[id].fix}`).toContain(words);
  });

  test("each one does, and is in the manual", () => {
    expect([...new Set(faults.map(([id]) => id))]).toEqual(Object.keys(checks));
    const manual = readFileSync("docs/doctor.md", "utf8");
    expect(Object.keys(checks).filter((id) => !manual.includes(`| \`${id}\` `))).toEqual([]);
  });
});

describe("no check fires", () => {
  test("on a CODEOWNERS that can be met, or that only says whom to mention", async () => {
    const [writers, lone, off] = await Promise.all([
      diagnose(withOwners("* @acme/infra", { trustSource: "writers", codeOwners: true, approvals: 3 })),
      diagnose(withOwners("* @ada @eve", { ...owned, selfApproval: false, approvals: 2 })),
      diagnose(withOwners("* @acme/typo\n[a] @eve", allowlist)),
    ]);
    expect(states(writers)).toMatchObject({ trust: "ok", approvals: "ok", owners: "ok" });
    expect(states(lone)).toMatchObject({ approvals: "note", owners: "note" });
    expect(lone.owners.detail).toMatch(/@eve is not a trusted human.*ada is the only trusted owner/);
    expect(states(off)).toEqual({ ...allOk, owners: "note" });
  });

  test("on a team of 2,000, which costs no request for each member", async () => {
    const everyone = ["bob", ...Array.from({ length: 1999 }, (_, index) => `member-${index}`)];
    const settings = { trustSource: "allowlist", trustAllowlist: ["@acme/all"] };
    let requests = [];
    const alter = ({ stage }) => {
      requests = stage.sandbox.requests;
    };
    const results = await diagnose({ given: { settings, teams: { all: everyone } }, alter });
    expect([results.trust.detail, results.logins.state]).toEqual([expect.stringContaining("(allowlist): bob."), "ok"]);
    expect(requests.length).toBeLessThan(200);
  });

  test("on what init installed", async () => {
    const { world, kata, push } = await openClone();
    await kata(["init", "--apply"]);
    await push();
    haveRun(world);
    const { checks: results, exitCode } = await kata(["doctor"]);
    expect([exitCode, results.filter(({ state }) => state !== "ok"), results.length]).toEqual([
      0,
      [],
      Object.keys(checks).length,
    ]);
  });

  test("where checks are left to GitHub, though jobs that could be saved are noted", async () => {
    expect((await diagnose({ files: withoutCi, given: leftToGitHub })).ci.state).toBe("ok");
    expect((await diagnose({ given: leftToGitHub })).ci).toMatchObject({
      state: "note",
      detail: expect.stringContaining('Run "kata init"'),
    });
    const files = { ".github/workflows/ci.yml": "name: CI\non: [push, pull_request]\n" };
    expect((await diagnose({ files })).ci).toMatchObject({
      state: "note",
      detail: expect.stringContaining('"CI" twice'),
    });
  });

  test("on neighbours that may be sound, though each is noted", async () => {
    const rules = [{ type: "workflows", parameters: { workflows: [{ path: "scan.yml", repository_id: 9 }] } }];
    const results = await diagnose({
      files: running("workflow_dispatch", `{run: git push, env: {GH_TOKEN: "\${{ secrets.BOT }}"}}`),
      given: { rules: { mergeQueue: true } },
      rules: [ruleset(), { ...ruleset(), id: 9, name: "All", rules, inherited: true }],
    });
    expect(states(results)).toEqual({ ...allOk, ci: "note", pushers: "note", "merge-queue": "note" });
  });

  test("on a sound team", async () => {
    const files = { ".kata/agents/ash.md": "", ".kata/routines/a.md": "---\nfor: ash, ada\nwhen: idle\n---\nGo" };
    expect(await diagnose({ files })).toMatchObject({
      exitCode: 0,
      team: { state: "ok", detail: expect.stringContaining("1 agent.") },
    });
  });

  test("on what only looks like a fault", async () => {
    const bumped = filesFor({ wakers: ["**"], environment: "kata" })[dispatchPath].replace(/token@\w+/, "token@v9");
    const results = await diagnose({
      given: { settings: { autoMerge: true }, specs: { 7: "design draft" } },
      files: {
        ...deploy,
        [dispatchPath]: bumped,
        "docs/status.md": "# All well\n",
        "test/fixtures/STATUS.md": "```\n7\tspec\tdraft\n```\n",
      },
      args: ["--app", "kata-team"],
      actions: {
        organisationVariables: { KATA_KILLSWITCH: "on" },
        variables: { KATA_KILLSWITCH: " Off ", ...appVariables },
        policies: [{ name: "Deploys", include: [".github/workflows/deploy.yml"], events: ["push"] }],
      },
      alter({ world, write }) {
        setRulesets(world, [ruleset({ source: world.account("team").id })]);
        world.administration.runs.push(run("startup_failure"), run("failure"));
        write(settingsPath, '\uFEFF{"selfApproval": true,\r\n"autoMerge": true}');
      },
    });
    expect(states(results)).toEqual(allOk);
    expect(results.trust.detail).toBe("Trusted humans (top-contributors): ada, grace. Team: kata-team[bot].");
  });
});

describe("what cannot be seen is unknown", () => {
  test("to a stranger", async () => {
    const results = await diagnose({ by: "eve", given: { settings: {} }, actions: { runs: [] } });
    const hidden = ["trust", "posters", "bypass", "killswitch", "actions-policy"];
    expect(states(results)).toEqual({ ...allOk, ...Object.fromEntries(hidden.map((id) => [id, "unknown"])) });
  });

  test("to someone who cannot tell whether an App was added", async () => {
    expect((await diagnose({ by: "eve", files: withoutCi, given: leftToGitHub })).ci.state).toBe("unknown");
  });

  test("under classic protection, with the wiki down", async () => {
    const given = { rules: { kind: "classic", requiredChecks: ["kata/gate"] } };
    const results = await diagnose({ given, rules: [], alter: ({ world }) => world.fault("wiki-down") });
    expect(states(results)).toEqual({
      ...allOk,
      posters: "unknown",
      bypass: "unknown",
      record: "unknown",
      rows: "unknown",
    });
  });
});

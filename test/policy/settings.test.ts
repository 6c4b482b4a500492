import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defaultSettings, readSettings } from "../../src/policy/settings.ts";

const value = (text) => {
  const read = readSettings(text);
  if (!read.known) throw new Error(read.problem);
  return read.value;
};
const problem = (text) => readSettings(text).problem;
const json = JSON.stringify;

const everyKey = {
  trustSource: "allowlist",
  trustContributorCount: 1,
  trustAllowlist: ["ada", "grace_acme"],
  trustApps: ["claude[bot]"],
  reviewPanel: "thorough",
  reviewBlockingSeverity: "low",
  humanApproval: "all",
  agentLogins: ["helper", "agent@example.com"],
  approvals: 2,
  agentApprovals: 3,
  codeOwners: true,
  exemptPaths: ["docs/**", "!docs/legal/**"],
  gatedBranches: ["release/*"],
  approvalSignals: ["review", "command"],
  planApproval: "human",
  unattendedFiles: 0,
  holdLabels: ["needs-legal"],
  selfApproval: false,
  protectedPaths: ["infra/**", "!docs/AGENTS.md", "**/*.{tf,hcl}", "app/\\(admin\\)/**", "@(a|b)/*"],
  checks: "required",
  requiredChecks: ["test (node 20)"],
  ignoredChecks: ["Flaky"],
  autoMerge: false,
  mergeMethod: "rebase",
  recordBranch: "kata/record-1.x",
  workQueue: true,
  specLayout: "kiro",
  specRoots: ["packages/*/specs"],
};

describe("readable settings", () => {
  test("absent keys take the defaults", () => {
    expect(value('{"$schema": "./settings.schema.json"}')).toEqual({
      trustSource: "top-contributors",
      trustContributorCount: 7,
      trustAllowlist: [],
      trustApps: [],
      reviewPanel: "standard",
      reviewBlockingSeverity: "medium",
      humanApproval: "phases",
      agentLogins: [],
      approvals: 1,
      codeOwners: false,
      exemptPaths: [],
      gatedBranches: [],
      approvalSignals: ["label", "review", "comment", "command"],
      planApproval: "panel",
      unattendedFiles: 20,
      holdLabels: [],
      selfApproval: true,
      protectedPaths: [],
      checks: "all",
      requiredChecks: [],
      ignoredChecks: [],
      workQueue: false,
      specLayout: "kata",
      specRoots: [],
    });
  });

  test("every key is read, however the file was saved", () => {
    expect(Object.keys(everyKey).sort()).toEqual(Object.keys(defaultSettings).sort());
    expect(value(json(everyKey))).toEqual(everyKey);
    expect(value(`\uFEFF${json(everyKey, null, "\t").replaceAll("\n", " \r\n")}\r\n`)).toEqual(everyKey);
  });

  test.each([
    [
      { trustSource: " AllowList", trustAllowlist: [" @Ada "] },
      { trustSource: "allowlist", trustAllowlist: ["ada"] },
    ],
    [{ trustApps: ["@Renovate", "Claude[BOT]"] }, { trustApps: ["renovate[bot]", "claude[bot]"] }],
    [{ protectedPaths: ["/infra/", "./Makefile", "!/a/"] }, { protectedPaths: ["infra/**", "Makefile", "!a/**"] }],
    [{ trustAllowlist: [] }, { trustSource: "top-contributors" }],
    [{ trustSource: "top-contributors", trustAllowlist: ["ada"] }, { trustSource: "top-contributors" }],
  ])("%j", (given, read) => {
    expect(value(json(given))).toMatchObject(read);
  });
});

describe("unreadable settings name the line, the cause and the fix", () => {
  test.each([
    ["", /^line 1: the file is empty\. Write \{\}/],
    ["\uFEFF \r\n", /^line 1: the file is empty/],
    ["[]", /^line 1: the file is not an object/],
    ["\nnull", /^line 2: the file is not an object/],
    ['{\n"selfApproval": true\n\n', /^line 2: .*not closed\. Add the missing \}/],
    ['{\r\n"selfApproval": true,\r\n}', /^line 2: .*trailing comma\. Remove/],
    ['{"trustApps": [\n"a",\n]}', /^line 2: .*trailing comma/],
    ['{"selfApproval": true, ', /ends after a comma/],
    ['{\n"selfApproval": true\n"workQueue": true}', /^line 3: .*comma is missing/],
    ["{\n// who we trust\n}", /^line 2: .*no comments/],
    ["{/* x */}", /no comments/],
    ["# x\n{}", /no comments/],
    ["{\n“humanApproval”: “all”}", /^line 2: .*curly quotes\. Retype/],
    ["{'humanApproval': 'all'}", /single quotes/],
    ['{humanApproval: "all"}', /unexpected humanApproval\. Put keys and text in double quotes/],
    ['{\u00A0"humanApproval": "all"}', /invisible character starts \\u00a0/],
    ["{\n<<<<<<< HEAD\n}", /^line 2: .*conflict marker/],
    ['{"protectedPaths": ["src\\main"]}', /forward slashes/],
    ["{}\n{}", /^line 2: .*after the end/],
    [Buffer.from("\uFEFF{}", "utf16le").toString(), /UTF-16.*Save it as UTF-8/],
    [Buffer.from('{\n"requiredChecks": ["é"]}', "latin1").toString(), /^line 2: .*not valid UTF-8/],
    ['{"humanApproval": "all",\n"humanApproval": "phases"}', /^line 2: .*repeated\. Keep only one/],
    ['{"humanApproval": "all", "human\\u0041pproval": "phases"}', /repeated/],
    ['{\n"trustSorce": "allowlist"}', /^line 2: unknown key "trustSorce"\. Did you mean "trustSource"\?$/],
    ['{"AUTO_MERGE": false}', /Did you mean "autoMerge"/],
    ['{"allowlist": []}', /Did you mean "trustAllowlist"/],
    ['{"__proto__": {"selfApproval": false}}', /unknown key "__proto__"\. Remove it/],
    ['{"constructor": 1}', /unknown key/],
    ['{"$schema": 1}', /"\$schema" cannot be 1/],
    ['{"reviewPanel": "exhaustive"}', /cannot be "exhaustive"\. Use "light", "standard" or "thorough"\.$/],
    ['{"selfApproval": "false"}', /true or false, without quotes/],
    ['{"autoMerge": null}', /cannot be null/],
    ['{"trustSource": {"kind": "allowlist"}}', /cannot be \{"kind": "allowlist"\}/],
    ['{"requiredChecks": "test"}', /Use a list/],
    ['{"requiredChecks": ["a",\n["b"]]}', /^line 2: "requiredChecks" cannot hold \["b"\]/],
    ['{"ignoredChecks": [" "]}', /cannot hold " "/],
    ['{\n\n"trustAllowlist": ["ada"]}', /^line 3: .*Add "trustSource": "allowlist"\.$/],
  ])("%j", (text, expected) => {
    expect(problem(text)).toMatch(expected);
  });

  test.each([
    ["trustContributorCount", [0, -1, 1.5, "7", 1e30]],
    [
      "trustAllowlist",
      ["", "@", "acme/team/x", "acme/", "claude[bot]", "ada, bob", "\u0430da", "*", 7].map((login) => [login]),
    ],
    ["trustApps", [["[bot]"], ["a b"]]],
    ["protectedPaths", ["", "!", "/", "!!a", "a\\b", "a\\**", "../a", "a//b", "{a,b", "[a", "(a)/*"].map((g) => [g])],
    ["recordBranch", ["", "-f", "a b", "a..b", "a/", "/a", "a.lock", "a.", "a/.b", "HEAD", "refs/heads/a", "a:b"]],
  ])("bad values of %s", (key, values) => {
    for (const bad of values) expect(problem(json({ [key]: bad })), json(bad)).toContain(`"${key}" cannot`);
  });

  test("a file past a limit is refused", () => {
    expect(problem(`{}${" ".repeat(65_535)}`)).toContain("limit of 65536 characters");
    expect(problem("[".repeat(60_000))).toContain("limit of 8 levels");
    expect(problem("[},".repeat(20_000))).toContain("limit of 8 levels");
    expect(problem('{"a":],"b":'.repeat(5_000))).toContain("limit of 8 levels");
  });
});

test("a damaged file is refused in one line, or is JSON that gives the same settings", () => {
  const clean = json(everyKey, null, 1);
  const noise = fc.oneof(
    fc.constantFrom(...'{}[],:"\\/*\n\u00A0\u2028\v'),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.nat(clean.length), fc.nat(6), noise, (at, cut, inserted) => {
      const text = clean.slice(0, at) + inserted + clean.slice(at + cut);
      const read = readSettings(text);
      if (read.known) expect(value(json(JSON.parse(text)))).toEqual(read.value);
      else expect(read.problem).toMatch(/^line \d+: [^\p{C}]{10,400}$/u);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("the published JSON Schema agrees with the reader", () => {
  const validate = new Ajv().compile(JSON.parse(readFileSync("docs/settings.schema.json", "utf8")));
  const files = [{}, everyKey, { $schema: "x" }, { trustAllowlist: [] }, { trustAllowlist: ["ada"] }, { other: 1 }];
  for (const file of [...files, { reviewPanel: "x" }, { trustContributorCount: 0 }, { recordBranch: "a..b" }]) {
    expect(validate(file), json(file)).toBe(readSettings(json(file)).known);
  }
});

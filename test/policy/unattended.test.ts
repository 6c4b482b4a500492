import { known, unknown } from "../../src/policy/fact.ts";
import { judge } from "../../src/policy/judge.ts";
import { isReleaseTitle } from "../../src/policy/releases.ts";
import {
  ada,
  approve,
  bot,
  brief,
  design,
  facts,
  implementation,
  label,
  lgtm,
  panel,
  plan,
  planFile,
  retain,
  retention,
  retitle,
  spec,
  team,
  thread,
  unlabel,
  verdictOn,
} from "./build.ts";
import { all, table, verdicts } from "./table.ts";

const approved = { events: [lgtm(ada, 9)] };
const files = (count, name = (index) => `src/${index}.ts`) => Array.from({ length: count }, (_, index) => name(index));
const many = "blocked: approval/many-files";
const finished = { rows: { 7: "plan implemented" } };
const renames = files(20).flatMap((path) => [
  { path, removed: true, renamed: true },
  { path: `new/${path}`, removed: false },
]);

verdicts("size", { files: files(21) }, [
  ["21 files need a human", {}, many, { count: 21, most: 20 }],
  ["whose approval passes them", approved, "ready"],
  ["20 do not", { files: files(20) }, "ready"],
  ["deletions count", { files: files(21, (index) => `-${index}`) }, many],
  ["the settings give the number", { files: ["a"], settings: { unattendedFiles: 0 } }, many],
  ["a person's change has no limit", { author: ada }, "ready"],
  ["nor has an approved plan's", implementation, "ready"],
  ["or a part of it", { ...implementation, title: "refactor: a", body: "Part of spec 7" }, "ready"],
  ["a finished plan's has", { ...implementation, ...finished, title: "fix(7): a" }, many],
  ["so has one named by (#N)", { ...implementation, title: "fix: a (#7)" }, many],
  ["or a spec that does not exist", { title: "fix(9): a" }, many],
  ["no files", { files: [] }, "blocked: approval/no-files"],
  ["no files, by a person", { files: [], author: ada }, "blocked: approval/no-files"],
]);

table("a rename", (given) => brief(judge({ ...facts(), change: { ...facts().change, files: given } })), [
  ["counts as one file", renames, "ready"],
]);

table("a release's title", isReleaseTitle, [
  ...all(true, ["chore(release): cut a@v0.1.1, b@v1.2.0", "chore(release): bump a 3.0.0 and more", "chore: cut a@1.2"]),
  ...all(true, ["chore(main): release 2.0.0", "release: v2", "Version Packages", "release(cli)!: spring"]),
  ...all(true, ["chore(main): release my-lib 1.2.3-rc.1", "chore: release @a/b@1.2.3", "chore: release v1.2.3 (#12)"]),
  ...all(true, ["chore: release", "chore: release main", "chore: release libraries", "chore: release 12"]),
  ...all(true, ["[ci] release", "ci: release (next)", "ci(changesets): version packages", "Version Packages (beta)"]),
  ...all(true, ["chore(release): 1.2.3 [skip ci]", "chore(release): publish", "build(release)!:cli v2 for all"]),
  ...all(true, [
    "Release/1.2.3",
    "Release 2027-01-04",
    "Release version 10.20",
    "v1.2.3",
    "chore: 1.2.3",
    "chore!:v12",
  ]),
  ...all(true, ["chore: prepare release", "chore: prepare next release"]),
  ...all(true, [
    "chore: prepare the v2 release",
    "chore: cut a new release",
    "chore: prepare for 2.0",
    "chore: publish cli 2.0",
  ]),
  ...all(true, ["chore: bump version", "chore: bump the versions to 2.0.0", "chore: bump version from 1.9 to 2.0"]),
  ...all(true, ["fix: release v2.0.1", "feat(cli)!: release version 2.0.0", "chore: release [skip ci] (#12)"]),
  ...all(true, ["chore: 🔖 release v2", ":bookmark: Release 2.0", "chore: ⬆️  release v2 ", " [a b] chore: release"]),
  ...all(false, ["fix: release the lock", "fix: release lock", "fix: release 2 handles", "chore: release 2 handles"]),
  ...all(false, [
    "docs: release notes for 2.0",
    "chore: release notes",
    "ci: release workflow",
    "chore: tidy the release",
  ]),
  ...all(false, [
    "fix(release): handle v2 tags",
    "chore(release): tidy the script",
    "ci: release on a tag",
    "released: a",
  ]),
  ...all(false, [
    "fix: v2 tokens expire",
    "chore: bump version of a",
    "chore: prepare for 2.0 tokens",
    "fix: pre-release: a",
  ]),
  ...all(false, ["Bump a from 1.0 to 1.1", 'Revert "chore(release): 1.0"', "fix: [a] v2", "chore: release (a) b c"]),
]);

const release = "blocked: approval/release";
const released = "chore: release 2.0.0";

verdicts("a release", {}, [
  ["by its title", { title: released }, release],
  ["approved", { title: released, ...approved }, "ready"],
  ["by a person", { title: released, author: ada }, release],
  [
    "by its label",
    {
      labels: [
        { id: "a", name: "bug" },
        { id: "b", name: "Autorelease: pending" },
      ],
    },
    release,
  ],
  [
    "which the team took off",
    { events: [label(team, 8, "autorelease: pending"), unlabel(team, 9, "autorelease: pending")] },
    release,
  ],
  ["not by another label", { events: [label(team, 9, "no-autorelease: x")] }, "ready"],
  ["retitled by the team", { title: "chore: a", events: [retitle(team, 9, released)] }, release],
  ["retitled by a trusted human", { title: "chore: a", events: [retitle(ada, 9, released)] }, "ready"],
]);

function isMajor([name, title, events]) {
  const verdict = verdictOn({ title, events, author: bot(name), settings: { trustApps: [`${name}[bot]`] } });
  return verdict.stops.some(({ reason }) => reason.code === "major-update");
}
const by = (name, titles) => titles.map((title) => [name, title]);

table("a major update", isMajor, [
  ...all(true, by("renovate", ["chore(deps): update linters (major)"])),
  ...all(
    true,
    by("dependabot", ["Bump a from 1.9.0 to 2.0.0", "Bump a/b from 3 to 4", "Bump a from v10.1 to v11.0 in /x"]),
  ),
  ...all(
    true,
    by("dependabot", ["Bump node from 18-alpine to 20-alpine", "Update a requirement from ~> 6.1 to ~> 7.0"]),
  ),
  ...all(true, by("dependabot", ["Bump a From ^19.1 To ^29.1", "Bump a from 1.0 to 1.1 and b from 1.0 to 2.0"])),
  ...all(true, by("renovate", ["chore(deps): update a to v3", "Update a to V12 [SECURITY]"])),
  ...all(true, by("acme-Renovate", ["chore(deps): update a to v3"])),
  ["retitled by its bot", ["renovate", "chore: a", [retitle(bot("renovate"), 9, "chore: update a to v3")]], true],
  ...all(
    false,
    by("dependabot", ["Bump a from 1.0.1 to 1.10.0", "Bump a from 0.1 to 0.2", "Bump a from 10.1 to 10.2"]),
  ),
  ...all(false, by("dependabot", ["Bump a from 1234567 to 7abcdef", "Bump the npm group with 3 updates"])),
  ...all(false, by("renovate", ["Update a to v3.1.0", "Update a to v12.1", "Update a digest to 3", "Update proto v3"])),
  ...all(false, by("other", ["Bump a from 1.0 to 2.0"])),
]);

verdicts("titles that GitHub and Dependabot write", {}, [
  ["a bump is a build", { title: " Bump @a/b from 1.0.0 to 1.0.1 in /x" }, "ready"],
  ["a revert is one", { title: 'Revert "feat: a"' }, "ready"],
  ...["Bump a", "Do bump a from 1 to 2", "Revert a", 'Do revert "a"'].map((title) => [
    title,
    { title },
    "blocked: type/unknown-type",
  ]),
]);

const finding = { threads: [thread(bot("reviewer"), 5)] };
const found = "blocked: approval/bot-finding";

verdicts("an App's review thread", finding, [
  ["needs a human", {}, found, { by: "reviewer[bot]", path: "src/a.ts" }],
  ["and no more", approved, "ready"],
  ["on an implementation too", implementation, found],
  ["not once resolved", { threads: [thread(bot("reviewer"), 5, { resolvedBy: team })] }, "ready"],
  ["not on a person's change", { author: ada }, "ready"],
]);

const ci = { scripts: ["ci/a.sh"], files: ["a", "ci/a.sh"] };

verdicts("a script that a workflow names", ci, [
  ["needs a human", {}, "blocked: approval/own-evidence", { paths: ["ci/a.sh"] }],
  ["when it is deleted", { files: ["-ci/a.sh"] }, "blocked: approval/own-evidence"],
  ["on an implementation too", implementation, "blocked: approval/own-evidence"],
  ["approved", approved, "ready"],
  ["not on a person's change", { author: ada }, "ready"],
  ["not its neighbour", { files: ["ci/b.sh"] }, "ready"],
  ["unreadable workflows block", { scripts: unknown("down") }, "blocked: facts/unreadable", { problem: "down" }],
]);

verdicts("the team's feature", implementation, [
  ["of a finished spec", finished, "blocked: approval/spec-finished", { id: "7" }],
  ["or a part of one", { ...finished, title: "feat: a", body: "Part of spec 7" }, "blocked: approval/spec-finished"],
  ["of a spec named only by (#N)", { title: "feat: a (#7)" }, "blocked: approval/spec-by-number", { id: "7" }],
  ["and in its description too", { title: "feat: a (#7)", body: "Implements spec 7" }, "ready"],
  ["whose own merge finished the spec", { ...finished, mergedBy: team }, "merged"],
]);

verdicts("a spec, wherever it was put", {}, [
  ...["spec", "design", "plan"].map((type) => [
    type,
    { title: `${type}: a` },
    "blocked: approval/phase-type",
    { type },
  ]),
  ["by a person", { title: "spec: a", author: ada }, "blocked: approval/phase-type"],
  ...["specs/README.md", "specs/7-x.MD", "specs/a/b/c.mdx", "-specs/a.markdown"].map((path) => [
    path,
    { files: [path] },
    "blocked: approval/unnumbered-spec",
  ]),
  ["not a test's", { files: ["test/specs/a.md", "specs/a.md.png"] }, "ready"],
]);

const plans = files(30, (index) => `specs/7-x/plan-${index}.md`);

verdicts("a record stands in", { ...plan, events: [panel(9)] }, [
  ["for a plan of any size", { files: plans }, "ready"],
  ["for a retention of any size", { ...retention, events: [retain(9)], settings: { unattendedFiles: 0 } }, "ready"],
  ["not for an App's open thread", finding, found],
  ["where a human does", { ...finding, ...approved }, "ready"],
  ["not for a release", { labels: [{ id: "a", name: "autorelease: pending" }] }, release],
  ["not for a script", { ...retention, events: [retain(9)], scripts: [planFile] }, "blocked: approval/own-evidence"],
  [
    "and is not offered",
    { ...finding, events: [] },
    "blocked: approval/touches-spec approval/bot-finding",
    { delegable: false },
  ],
]);

const folders =
  ".claude .codex .agents .cursor .gemini .opencode .windsurf .clinerules .kiro .specify openspec .devcontainer";
const names = `AGENTS.md AGENTS.override.md CLAUDE.md CLAUDE.local.md GEMINI.md CODEOWNERS .cursorrules .windsurfrules
  .clinerules .mcp.json .vscode/mcp.json opencode.json .gitmodules .gitattributes`;
const atRoot = [...folders.split(" ").map((folder) => `${folder}/a/b`), ...names.split(/\s+/)];
const guarded = "blocked: protected-path/protected";

table("protected at any depth", (path) => brief(verdictOn({ files: [path] })), [
  ...all(
    guarded,
    atRoot.flatMap((path) => [path, `packages/web/${path}`]),
  ),
  ...all("ready", [".vscode/settings.json", "mcp.json", "my-openspec/a", "openspecs/a", "xcursor/a", "AGENTS/a.md"]),
]);

verdicts("links", { linkTargets: ["x", "docs/Guide"] }, [
  ["a protected link's target is protected", { files: ["docs/guide"] }, guarded],
  ["with all that is in it", { files: ["DOCS/guide/a"] }, guarded],
  ["not its neighbour", { files: ["docs/guide2"] }, "ready"],
  ["everything, if it leads to the root", { linkTargets: [""] }, guarded],
  ["unreadable targets block", { linkTargets: unknown("down") }, "blocked: facts/unreadable"],
  [
    "a spec that is one is blocked",
    { files: ["specs/7-x"], links: ["specs/7-x"] },
    "blocked: identity/spec-link",
    { paths: ["specs/7-x"] },
  ],
  ["even approved", { ...spec, links: spec.files, events: [approve(ada, 9)] }, "blocked: identity/spec-link"],
  ["or if that cannot be told", { ...spec, links: unknown("down"), ...approved }, "blocked: facts/unreadable"],
]);

const unsettled = (phase) => ({ more: { unsettled: new Map([["7", known([{ number: 3, phase }])]]) } });

verdicts("a phase that merged without its approval", implementation, [
  ["authorises nothing", unsettled("plan"), "blocked: lineage/phase-unsettled", { id: "7", phase: "plan", number: 3 }],
  ["nor do the phases after it", unsettled("spec"), "blocked: lineage/phase-unsettled"],
  ["an approval only hands over", { ...unsettled("plan"), ...approved }, "handover: phase-unsettled"],
  ["the phases before it stand", { ...design, ...unsettled("design"), ...approved }, "ready"],
  [
    "it blocks if that cannot be told",
    { more: { unsettled: new Map([["7", unknown("down")]]) } },
    "blocked: facts/unreadable",
  ],
]);

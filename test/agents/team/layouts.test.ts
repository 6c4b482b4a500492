import { expect, test } from "vitest";
import { authorContract } from "../../../src/agents/team/contract.ts";
import { layoutOf } from "../../../src/policy/layouts.ts";
import { proposes, scripted, withTeam } from "./rig.ts";

const folder = ".kiro/specs/login";
const given = (settings = {}) => ({
  settings: { reviewPanel: "light", specLayout: "kiro", ...settings },
  files: { [`${folder}/requirements.md`]: "r\n", [`${folder}/design.md`]: "d\n", [`${folder}/tasks.md`]: "- [ ] a\n" },
  wiki: { "STATUS.md": "```\nlogin\tplan\tapproved\n```\n" },
});
const tick = `echo '- [x] a' > ${folder}/tasks.md`;

test.each([
  ["kata", "`specs/<id>-<slug>/`. It gets `spec.md`, then `design.md`, then `plan.md`.", /box/],
  ["spec-kit", "`specs/<id>/`. It gets `spec.md`, then `plan.md`, then `tasks.md`.", /design/],
  ["openspec", "`openspec/changes/<id>/`. It gets `proposal.md`, then `design.md` (which may be absent)", /plan\.md/],
  ["none", "refused whole.\n- Read with", /spec|phase/i],
] as const)("the contract for %s has that tool's files alone", (specLayout, said, unsaid) => {
  const contract = authorContract(layoutOf({ specLayout, specRoots: [] }));
  expect(contract).toContain(said);
  expect(contract).not.toMatch(unsaid);
});

test("a shift is briefed on a Kiro spec's issue, and its ticks outlive a formatter", async () => {
  const birch = scripted(`cat > briefing.txt; ${tick}; ${proposes("feat(login): sign in")}`);
  const tidy = scripted(`echo '* [x] a' > ${folder}/tasks.md; echo x >> ${folder}/design.md`, "takes: fixes\n");
  const { stage, world } = await withTeam({ birch, tidy }, { ...given({ workQueue: true }), issue: false });
  await stage.step("run", "shift");
  const read = (path) => world.readFile(path, world.change(2).head);
  expect(read("briefing.txt")).toMatch(/`\.kiro\/specs\/<id>\/`. It gets `requirements\.md`.*tick the boxes/s);
  expect(read("briefing.txt")).toContain(`\`tasks.md\` is approved and merged, in \`${folder}/\``);
  expect([read(`${folder}/tasks.md`), read(`${folder}/design.md`)]).toEqual(["- [x] a\n", "d\n"]);
});

test("a patch that ticks a box waits for its panel, whatever its title and issue", async () => {
  const { stage, said } = await withTeam({ birch: scripted(`echo a > a.js; ${tick}; ${proposes()}`) }, given());
  await stage.step("shift", "run", { expect: { pr: 2, merged: false } });
  expect(said(2)).toContain("waits for its review panel");
  await stage.step({ panel: { pr: 2 } }, "run", {
    expect: { pr: 2, merged: true, rows: { login: "plan implemented" } },
  });
});

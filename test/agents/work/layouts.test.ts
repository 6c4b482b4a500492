import { expect, test } from "vitest";
import { readPage } from "../../../src/sandbox/scenario/record.ts";
import { office } from "./rig.ts";

const issuesOf = (world) =>
  [...world.issues.values()]
    .filter(({ type }) => type === "Issue")
    .map(({ title, closedAt }) => `${title}${closedAt ? ": closed" : ""}`);
const approved = (pr, title, files) => [
  { open: { pr, title, files } },
  { review: { pr } },
  "run",
  { expect: { pr, merged: true } },
];
const status = (row) => ({ "STATUS.md": `\`\`\`\n${row.replaceAll(" ", "\t")}\n\`\`\`\n` });

test("a numbered spec's issues keep the words that stored ones are checked by", async () => {
  const specs = { 7: "spec approved", 8: "design approved", 9: "plan approved" };
  const { stage, world } = await office({ settings: { workQueue: true }, specs });
  await stage.step("run");
  const link = " Unless it does only a part, write `Closes #N` in its description, with this issue's number for N.";
  expect([1, 2, 3].map((number) => world.issue(number).body.split("\n")[1])).toEqual([
    `Spec 7 is approved and merged, under \`specs/\`. Add \`design.md\` beside it in a pull request titled \`design(7): …\`.${link}`,
    `The design of spec 8 is approved and merged, under \`specs/\`. Add \`plan.md\` beside it in a pull request titled \`plan(8): …\`.${link}`,
    `The plan of spec 9 is approved and merged, under \`specs/\`. Implement it in a pull request titled \`feat(9): …\`.${link}`,
  ]);
  const named = await stage.kata(["create", "More", "--spec", "7-topic"], { by: "team" });
  expect(named).toMatchObject({ exitCode: 2, output: expect.stringContaining("the number that") });
});

test("a spec-kit feature goes through its issues, and the last box closes the last", async () => {
  const { stage, world, readyNumbers } = await office({ settings: { workQueue: true, specLayout: "spec-kit" } });
  const [id, folder] = ["001-My_Albums", "specs/001-My_Albums"];
  await stage.step(...approved(1, "docs: albums", { [`${folder}/spec.md`]: "s\n" }));
  expect(world.issue(2).body).toContain(`\`spec.md\` is approved and merged, in \`${folder}/\`. Add \`plan.md\``);
  expect(await readyNumbers()).toEqual([2]);
  await stage.step(...approved(3, `docs(${id}): how`, { [`${folder}/plan.md`]: "p\n" }));
  await stage.step(...approved(5, `docs(${id}): steps`, { [`${folder}/tasks.md`]: "- [ ] a\n- [ ] b\n" }));
  expect((await stage.kata(["create", "Help", "--spec", id], { by: "team" })).exitCode).toBe(0);
  expect(await readyNumbers()).toEqual([6, 7]);
  expect((await stage.kata(["search", `Implement ${id}`], { by: "team" })).output).toContain("#6");
  const ticks = (pr, list) => [
    {
      open: {
        pr,
        title: "feat: more",
        body: "Closes #6",
        files: { [`${pr}.ts`]: "x\n", [`${folder}/tasks.md`]: list },
      },
    },
    "run",
  ];
  await stage.step(...ticks(8, "- [x] a\n- [ ] b\n"), { expect: { pr: 8, merged: true, output: "Reopened #6" } });
  expect((await stage.kata(["status"])).output).toMatch(/001-My_Albums .* plan approved/);
  await stage.step(...ticks(9, "- [x] a\n- [x] b\n"), { expect: { pr: 9, rows: { [id]: "plan implemented" } } });
  expect(issuesOf(world)).toEqual([
    `Write plan.md for spec ${id}: closed`,
    `Write tasks.md for spec ${id}: closed`,
    `Implement spec ${id}: closed`,
    "Help",
  ]);
  expect(readPage(world, "Kata-Board.md")).toContain(`| ${id} | plan implemented |`);
});

test("OpenSpec may skip the design, and archiving the only spec closes its issue", async () => {
  const folder = "openspec/changes/dark-mode";
  const { stage, world } = await office({
    settings: { workQueue: true, specLayout: "openspec" },
    files: { [`${folder}/proposal.md`]: "p\n" },
    wiki: status("dark-mode spec approved"),
  });
  await stage.step("run", ...approved(2, "docs: tasks", { [`${folder}/tasks.md`]: "- [ ] a\n" }));
  expect(world.issue(1).body).toContain("If the spec needs no design, add `tasks.md` instead.");
  expect(world.commentsOn(1)[0].body).toContain("is no longer needed");
  const archive = "openspec/changes/archive/2030-01-31-dark-mode";
  const moved = {
    [`${folder}/proposal.md`]: null,
    [`${folder}/tasks.md`]: null,
    [`${archive}/proposal.md`]: "p\n",
    [`${archive}/tasks.md`]: "- [x] a\n",
  };
  await stage.step(...approved(4, "chore: archive", moved));
  expect(issuesOf(world)).toEqual(["Write design.md for spec dark-mode: closed", "Implement spec dark-mode: closed"]);
});

test("a folder's path stays text in an issue, which is ready in Kata's words only", async () => {
  const { stage, world, readyNumbers } = await office({
    settings: { workQueue: true, specLayout: "kiro", specRoots: ["apps/*/specs"] },
    files: { "apps/a` @ada <b>/specs/login/requirements.md": "r\n" },
    wiki: status("login spec approved"),
  });
  await stage.run({ inputs: { token: world.token("actions") } });
  expect(world.issue(1).body).toMatch(/in `` ?apps\/a` @\u200B?ada <b>\/specs\/login\/ ?``\./);
  expect(await readyNumbers()).toEqual([1]);
  world.editBody(1, { by: "actions", body: `${world.issue(1).body} And more.` });
  expect(await readyNumbers()).toEqual([]);
});

test("with no specs, none is named or asked for", async () => {
  const { stage, world } = await office({
    settings: { workQueue: true, specLayout: "none" },
    specs: { 7: "spec approved" },
  });
  await stage.step("run");
  expect(issuesOf(world)).toEqual([]);
  expect((await stage.kata(["create", "More", "--spec", "7"], { by: "team" })).exitCode).toBe(2);
  await stage.kata(["create", "More"], { by: "team" });
  expect((await stage.kata(["show", "1"], { by: "team" })).output).toMatch(/no open,\s+traceable\s+parent(?!, and)/);
  expect((await stage.kata(["status"])).output).not.toMatch(/spec/i);
});

import { expect, test } from "vitest";
import { scripted, withTeam } from "../team/rig.ts";
import { office } from "./rig.ts";

test.each(["coder", "ada"])(
  "an issue that ada's token signs as %s is traceable only as the team's is",
  async (name) => {
    const { stage, world, readyNumbers, later, task } = await office({ specs: { 7: "spec approved" } });
    const create = (...args) => stage.kata(["create", "More", "--as", name, ...args], { by: "ada" });
    task();
    expect((await create("--priority", "0")).output).toContain("no trusted human has labelled");
    await create("--parent", "2");
    await create("--parent", "1");
    await create("--spec", "7");
    expect((await readyNumbers()).sort()).toEqual([1, 4, 5]);
    expect((await stage.kata(["inbox", "--app", "kata-team"], { by: "ada" })).output).toMatch(
      /needs-label.*#2|#2.*needs-label/,
    );
    later();
    world.label(2, { name: "accepted" });
    expect((await readyNumbers()).sort()).toEqual([1, 2, 3, 4, 5]);
  },
);

test("an older marker, which lists no labels, is read the same way", async () => {
  const { world, readyNumbers, later, task } = await office();
  world.label(task({ body: '<!-- kata:issue v1 {"as":"coder"} -->' }), { name: "bug" });
  task({ body: '<!-- kata:issue v1 {"as":"ada"} -->' });
  expect(await readyNumbers()).toEqual([2]);
  later();
  world.label(1, { name: "accepted" });
  expect(await readyNumbers()).toEqual([1, 2]);
});

test("an agent's comment and labels are no answer from the person whose token it has", async () => {
  const { stage, world, turn, pick } = await withTeam({ birch: scripted("true") });
  await turn({ outbox: [{ verb: "notify", issue: 1, to: ["ada"], attention: "needs-human", message: "May I?" }] });
  world.clock.advance(120_000);
  const signed = async (...args) =>
    expect((await stage.kata([...args, "--as", "ada"], { by: "ada" })).exitCode).toBe(0);
  await signed("comment", "1", "-m", "Yes");
  await signed("comment", "1", "-m", "Go on", "--reply", `c:${world.commentsOn(1)[0].id.toString(36)}`);
  await signed("notify", "1", "--attention", "ok", "-m", "Answered");
  expect((await stage.kata(["inbox", "--app", "kata-team"], { by: "ada" })).output).toContain("May I?");
  expect((await pick()).turns).toEqual([]);
  await stage.step({ comment: { pr: 1, by: "ada", body: "Yes, go on." } });
  expect((await pick()).turns).toHaveLength(1);
});

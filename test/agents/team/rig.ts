import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { contractViolations } from "../../sandbox/contract.ts";

export const scripted = (script, more = "") =>
  `---\nengine: command\n${more}command: |\n${script.trim().replace(/^/gm, "  ")}\n---\n`;

export const proposes = (title = "fix: sort") => `kata propose --title "${title}" --message "Sorted, and tested."`;

/** A repository with these agents, in which ada has opened #1. */
export async function withTeam(agents, { files = {}, issue = true, ...given } = {}) {
  const roster = Object.entries(agents).map(([name, text]) => [`.kata/agents/${name}.md`, text]);
  const stage = await openStage(
    {
      settings: { reviewPanel: "light" },
      ...given,
      files: { ...Object.fromEntries(roster), ...files },
    },
    { keepBodies: true },
  );
  onTestFinished(async () => {
    await stage.close();
    expect(stage.sandbox.requests.flatMap(contractViolations)).toEqual([]);
    expect(stage.sandbox.errors).toEqual([]);
  });
  const { world } = stage;
  if (issue) world.openIssue({ by: "ada", title: "Sort the export", body: "By name." });
  const inWork = (path) => join(stage.folder, "work", path);

  async function pick(env = {}, ...args) {
    world.clock.advance(120_000);
    const run = await stage.kata(["shift", "pick", "--json", ...args], { by: "team", env });
    expect(run.exitCode, run.output).toBe(0);
    return JSON.parse(run.stdout);
  }

  const publish = (turns, env = {}) =>
    stage.kata(["shift", "publish", "."], { by: "team", env: { KATA_TURNS: JSON.stringify(turns), ...env } });

  /** Plays a work job that has written its artifact by itself. */
  async function deliver(turns, ...artifacts) {
    for (const [index, artifact] of artifacts.entries()) {
      writeFileSync(inWork(`kata-${turns[index].id}.json`), JSON.stringify(artifact));
    }
    const run = await publish(turns);
    expect(run.exitCode, run.output).toBe(0);
    return run.output;
  }

  return {
    stage,
    world,
    pick,
    publish,
    deliver,
    inWork,
    turn: async (...artifacts) => deliver((await pick()).turns, ...artifacts),
    labels: (number = 1) => world.issue(number).labels.map(({ name }) => name),
    said: (number = 1) =>
      world
        .commentsOn(number)
        .map(({ body }) => body)
        .join("\n"),
    read: (path) => readFileSync(join(stage.folder, path), "utf8"),
  };
}

export const edit = (path, text = "text\n", mode = "100644") => ({
  path,
  mode,
  content: Buffer.from(text).toString("base64"),
});

export const proposal = (patch = [edit("export.js")], title = "fix: sort", ...outbox) => ({
  patch,
  outbox: [...outbox, { verb: "propose", title, message: "Sorted, and tested." }],
});

export const report = (...findings) => ({ answer: JSON.stringify({ findings }) });

import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "vitest";
import { gateComments, gateStatus, openStage } from "../../src/sandbox/scenario/index.ts";
import { leaks } from "../faults/leaks.ts";
import { actsIn, commandsIn, hostile, invisible } from "./inert.ts";

/** Puts a `git` on the action's PATH that notes its arguments. */
function watchGit({ folder }) {
  const [bin, log] = [join(folder, "bin"), join(folder, "git-arguments")];
  mkdirSync(bin);
  writeFileSync(join(bin, "git"), `#!/bin/sh\nprintf '%s\\n' "$*" >> '${log}'\nPATH="\${PATH#*:}" exec git "$@"\n`);
  chmodSync(join(bin, "git"), 0o755);
  return { env: { PATH: bin + delimiter + process.env.PATH }, said: () => readFileSync(log, "utf8") };
}

/** One change for each way by which a user's words reach the gate's comment. */
function openQuoting({ world }, text) {
  const name = text.replaceAll("/", "|");
  const open = (options) => world.open(options).number;
  const ways = {
    path: () => open({ files: { [`.github/${name}`]: "x" } }),
    folder: () => open({ title: "spec(7): again", files: { "specs/7-other/spec.md": "x" } }),
    key: () => open({ files: { ".kata/settings.json": JSON.stringify({ [text]: 1 }) } }),
    value: () => open({ files: { ".kata/settings.json": JSON.stringify({ mergeMethod: text }) } }),
    title(number = open({ title: `feat: ${text}`, body: text })) {
      world.retitle(number, { by: "team", title: `fix: ${text}` });
      return number;
    },
    check(number = open({})) {
      world.check(number, { name: text, workflow: text, state: "failure" });
      return number;
    },
    thread(number = open({ files: { [name]: "x" } })) {
      world.thread(number, { body: text });
      return number;
    },
    pin(number = open({ title: `spec(8): ${text}`, files: { "specs/8-topic/spec.md": text } })) {
      world.review(number, {});
      world.clock.advance(60_000);
      world.push(number, { files: { [`specs/8-topic/${name}`]: "x" } });
      return number;
    },
    finding(number = open({})) {
      const findings = [{ panel: "technical", severity: "high", votes: 5, title: text }];
      const record = { head: world.change(number).head, agent: text, reviewers: { technical: 5, devex: 3 }, findings };
      world.comment(number, {
        by: "team",
        body: `<!-- kata:panel v1 ${JSON.stringify(record).replace(/[>\u2028]/g, "?")} -->`,
      });
      return number;
    },
  };
  return Object.entries(ways).map(([way, play]) => [way, play()]);
}

describe.concurrent.each(Object.entries(hostile))("%s", (_, text) => {
  test("stay text in comments, statuses, the summary, outputs, logs, the wiki and git's arguments", async (context) => {
    const { expect } = context;
    const files = { [`specs/7-${text.replaceAll("/", "|")}/spec.md`]: "x" };
    const stage = await openStage({ files }, { keepBodies: true });
    context.onTestFinished(() => stage.close());
    const { world } = stage;
    const changes = openQuoting(stage, text);
    world.clock.advance(120_000);
    const git = watchGit(stage);
    const { exitCode, output, summary, outputs } = await stage.run({ env: git.env });

    expect(exitCode, output).toBe(0);
    for (const [way, number] of changes) {
      const [{ body }, other] = gateComments(stage, number);
      expect(body, way).toContain("evil");
      expect([...actsIn(body), ...(other ? [other] : [])], way).toEqual([]);
      const { state, description } = gateStatus(stage, world.change(number).head);
      const needsFixing = ["key", "value", "check", "thread"].includes(way);
      expect([state, invisible.test(description)], way).toEqual([needsFixing ? "failure" : "pending", false]);
    }
    expect(actsIn(summary)).toEqual([]);
    expect(commandsIn(output)).toEqual([]);
    expect(Object.keys(outputs)).toEqual(["verdicts"]);
    expect(JSON.parse(outputs.verdicts).filter(({ reason }) => invisible.test(reason))).toEqual([]);
    expect(world.readWiki("Kata-Board.md")).toContain("evil");
    expect(world.listWiki().flatMap((page) => actsIn(world.readWiki(page)))).toEqual([]);
    expect(git.said()).toMatch(/^push /m);
    expect(git.said()).not.toContain("evil");
    expect(leaks(stage)).toEqual([]);
  });
});

const names = ["--upload-pack=evil", "a&ref=main#b", "%2e%2e/{owner}+x", "$(evil);`evil`'\"<b>", "größe/\u202Eevil"];

test("a branch's name reaches GitHub whole, so its own pushers are judged", async ({ expect, onTestFinished }) => {
  const stage = await openStage();
  onTestFinished(() => stage.close());
  const { world } = stage;
  for (const branch of names) world.push(world.open({ branch }).number, { by: "bob" });
  await stage.step("run");
  const asked = stage.latest.log.filter(({ path }) => path.endsWith("/activity")).map(({ query }) => query);
  expect(asked).toEqual(expect.arrayContaining(names.map((name) => ({ ref: `refs/heads/${name}`, per_page: "100" }))));
  for (const pr of names.keys()) await stage.step({ expect: { pr: pr + 1, only: ["trust"], says: "bob pushed" } });
});

test.for(["../../../pulls/1 ?a=#b", "..", hostile.markdown])(
  "a stale label that is now named %j is taken off, or left, and nothing else is touched",
  async (to, { expect, onTestFinished }) => {
    const stage = await openStage();
    onTestFinished(() => stage.close());
    const label = { name: "spec:approved" };
    await stage.step({ open: { spec: 7 } }, { label }, "push", { renameLabel: { ...label, to } }, "run");
    await stage.step({ expect: { failed: false, merged: false, gates: ["pin"] } });
    const removals = stage.latest.log.filter(({ method }) => method === "DELETE");
    expect(removals.filter(({ path }) => !/\/issues\/1\/labels\/[^/]+$/.test(path))).toEqual([]);
    expect(actsIn(gateComments(stage, 1)[0].body)).toEqual([]);
  },
);

test.for(["--upload-pack=evil", "a:refs/heads/main", "+a b"])(
  "the recordBranch %j never reaches git",
  async (recordBranch, { expect, onTestFinished }) => {
    const stage = await openStage({ settings: { recordBranch } });
    onTestFinished(() => stage.close());
    await stage.step({ open: { spec: 7 } }, "review", "run", { expect: { only: ["settings"], says: "recordBranch" } });
    expect(stage.latest.log.filter(({ kind }) => kind === "git")).toEqual([]);
  },
);

test("GitHub's own messages stay text, and lose a token that they quote", async ({ expect, onTestFinished }) => {
  const stage = await openStage({}, { keepBodies: true });
  onTestFinished(() => stage.close());
  await stage.step({ open: { count: 2 } }, { wait: "2m" });
  const message = `${stage.token} ${Object.values(hostile).join(" ")}`;
  stage.sandbox.intercept(({ path }) => {
    const status = path.endsWith("/1/merge") ? 405 : path.endsWith("/2/events") && 422;
    return status ? { kind: "reply", status, body: { message } } : undefined;
  });
  const { output, summary } = await stage.run();
  expect([...stage.verdicts.values()].map(({ verdict }) => verdict)).toEqual(["handover", "blocked"]);
  expect([output, summary].every((shown) => shown.includes("evil"))).toBe(true);
  expect([summary, gateComments(stage, 2)[0]?.body ?? ""].flatMap(actsIn)).toEqual([]);
  expect([...commandsIn(output), ...leaks(stage)]).toEqual([]);
});

test("commands print hostile text harmlessly, and post it as text", async ({ expect, onTestFinished }) => {
  const text = Object.values(hostile).join(" ");
  const stage = await openStage({ files: { [`specs/7-${text.replaceAll("/", "|")}/spec.md`]: "x" } });
  onTestFinished(() => stage.close());
  const { path, title, check, finding } = Object.fromEntries(openQuoting(stage, text));
  await stage.step("run");
  const reports = [{ panel: "technical", findings: [{ severity: "high", title: text }] }];
  const files = { "reports.json": JSON.stringify({ head: stage.world.change(check).head, reports }) };
  const commands = ["status", `approve ${path}`, ...[title, finding].map((number) => `explain ${number}`)];
  for (const command of commands) {
    const { output } = await stage.kata(command.split(" "));
    expect(output, command).toContain("evil");
    expect(commandsIn(output), command).toEqual([]);
  }
  await stage.kata(["panel", "record", `${check}`, "reports.json"], { by: "team", files });
  const [record, ...shown] = stage.world.commentsOn(check).at(-1).body.split("\n");
  expect(record).toMatch(/^<!-- kata:panel v1 [^<>@]*evil[^<>@]* -->$/);
  expect(actsIn(shown.join("\n"))).toEqual([]);
  expect(leaks(stage)).toEqual([]);
});

import { afterEach, expect, test } from "vitest";
import { vendoredFiles } from "../../src/commands/install/templates.ts";
import { gateComments, openStage, type Player } from "../../src/sandbox/scenario/index.ts";
import { runWorkflow } from "./act.ts";

const files = Object.fromEntries(vendoredFiles().map(({ path, text }) => [path, text]));
let stage: Player;

afterEach(async () => {
  const { errors } = stage.sandbox;
  await stage.close();
  expect(errors).toEqual([]);
});

async function succeeds(options = {}) {
  const run = await runWorkflow(stage, options);
  expect(run.exitCode, run.output).toBe(0);
  return run;
}

test("a spec goes from blocked through approval to merged", async () => {
  stage = await openStage({ files });
  await stage.step({ open: { spec: 2140 } });
  await succeeds();
  await stage.step(
    { expect: { merged: false, green: false, rows: { 2140: "spec draft" }, says: "spec:approved" } },
    { comment: { body: "LGTM" } },
  );
  const run = await succeeds({ vars: { KATA_KILLSWITCH: " Off " } });
  await stage.step({ expect: { merged: true, green: true, comments: 1, rows: { 2140: "spec approved" } } });
  expect(stage.world.change(1).merge?.by.login).toBe("kata-team[bot]");
  expect(run.minted).toBe(true);
});

test("with no App, an approved spec is recorded and handed over", async () => {
  stage = await openStage({ files, token: "actions" });
  await stage.step({ open: { spec: 2140, by: "grace" } }, { label: { name: "spec:approved" } });
  const run = await succeeds({ app: false });
  await stage.step({ expect: { merged: false, green: true, rows: { 2140: "spec approved" } } });
  expect(run.minted).toBe(false);
});

test("the killswitch fails the job before any token or request", async () => {
  stage = await openStage({ files });
  await stage.step({ open: { spec: 2140 } }, { label: { name: "spec:approved" } });
  const run = await runWorkflow(stage, { vars: { KATA_KILLSWITCH: "on" } });
  expect(run).toMatchObject({ exitCode: 1, minted: false, requests: [] });
  expect(run.output).toContain("The killswitch is on");
});

test("the gate's own comment starts no job", async () => {
  stage = await openStage({ files });
  await stage.step({ open: { spec: 2140 } }, "run");
  const [{ body }] = gateComments(stage, 1);
  const comment = { body, user: { type: "Bot" } };
  const payload = { action: "created", issue: { number: 1, pull_request: { url: "pulls/1" } }, comment };
  expect(await succeeds({ event: { name: "issue_comment", payload } })).toMatchObject({ minted: false, requests: [] });
});

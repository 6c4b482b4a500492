import { expect, test } from "vitest";
import { ownerRules } from "../../src/evaluate/owners.ts";
import { openSession } from "../../src/evaluate/session.ts";
import { connect, connectionFrom } from "../../src/github/client.ts";
import { UnreadableError } from "../../src/github/errors.ts";
import { readTeam } from "../../src/github/teams.ts";
import { openStage } from "../../src/sandbox/scenario/index.ts";
import { rig } from "../sandbox/rig.ts";

async function connected() {
  const { world, sandbox } = await rig();
  const as = (by = "team", permissions = {}) =>
    connect(connectionFrom(sandbox.env, world.token(by, { permissions }), "acme/widgets"));
  return { world, sandbox, as };
}

test("a team comes with its nested teams, a hundred to a request", async () => {
  const { world, sandbox, as } = await connected();
  const many = Array.from({ length: 250 }, (_, index) => `Member-${index}`);
  world.setTeam("all", ["ada", "@acme/infra"]);
  world.setTeam("infra", ["ada", ...many]);
  expect(await readTeam(as(), "acme/all")).toEqual(["ada", ...many.map((login) => login.toLowerCase())]);
  expect(sandbox.requests).toHaveLength(3);
});

test.each([
  ["actions", {}, "acme/infra", "does not exist, or the token may not see it"],
  ["eve", {}, "acme/infra", "does not exist, or the token may not see it"],
  ["team", {}, "other/infra", "does not exist"],
  ["team", { members: "none" }, "acme/infra", "may not read"],
])("%s with %j cannot read %s, and is told the fix", async (by, permissions, team, words) => {
  const { world, as } = await connected();
  world.setTeam("infra", ["ada"]);
  const error = await readTeam(as(by, permissions), team).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnreadableError);
  expect(error.message).toMatch(new RegExp(`${words}.*Members`));
});

async function rulesOf(text: string) {
  const { world, as } = await connected();
  world.commit({ files: { CODEOWNERS: text, "docs/CODEOWNERS": "* @eve\n" } });
  const session = await openSession(as(), { merged: false });
  return (await ownerRules(session, session.repo)).rules;
}

test("a CODEOWNERS that GraphQL cuts short is read to its end", async () => {
  expect(await rulesOf(`#${"é".repeat(300_000)}\n* @ada\n`)).toEqual([{ line: 2, pattern: "*", owners: ["ada"] }]);
});

test("one that is too large, or not UTF-8, is not taken for an empty one", async () => {
  await expect(rulesOf("#".repeat(3 * 2 ** 20))).rejects.toThrow("over 3 MB");
  await expect(rulesOf([..."* @ada\n"].join("\0"))).rejects.toThrow("not UTF-8");
});

test("a scheduled run takes back a green whose approver has left the owning team", async ({ onTestFinished }) => {
  const stage = await openStage({
    teams: { infra: ["ada"] },
    settings: { humanApproval: "all", codeOwners: true, autoMerge: false },
    files: { CODEOWNERS: "* @acme/infra\n" },
  });
  onTestFinished(() => stage.close());
  await stage.step({ open: { count: 8 } }, ...[1, 2, 3, 4, 5, 6, 7, 8].map((pr) => ({ review: { pr } })), "run");
  const states = () => stage.world.changes().map(({ head }) => stage.world.latestStatus(head, "kata/gate").state);
  expect(states()).toEqual(Array(8).fill("success"));
  stage.world.setTeam("infra", ["grace"]);
  await stage.run({ event: "schedule" });
  expect(states()).toEqual(Array(8).fill("pending"));
});

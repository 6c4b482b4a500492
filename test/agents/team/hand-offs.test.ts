import { expect, test } from "vitest";
import { edit, proposal, proposes, scripted, withTeam } from "./rig.ts";

const idle = { birch: scripted("true") };
const asks = 'kata notify 1 --attention needs-human -m "Which locale?"';
const closes = 'kata close 1 -m "Nothing needed doing here." --evidence read';
const releases = 'kata release 1 --lease "$KATA_LEASE" -m "Half done."';
const heard = (...lines) => ({ birch: scripted(`{\n${lines.join("\n")}\n} > "$HOME/heard" 2>&1`) });
const call = (message) => ({ verb: "notify", issue: 1, attention: "needs-human", message });
const close = (issue = 1) => ({ verb: "close", issue, message: "Nothing needed doing here.", evidence: ["read"] });
const release = { verb: "release", issue: 1, message: "Half done." };
const part = (title) => ({ verb: "create", title, parent: 1 });

test("a proposal after a question is refused, and the question outlives the failed run", async () => {
  const { stage, world, said, read, labels } = await withTeam(heard(asks, "echo x > y", proposes()));
  await stage.step("shift");
  expect(read("heard")).toContain('handed off already, by "kata notify"');
  expect([world.changes(), labels()]).toEqual([[], ["needs-human"]]);
  expect(said()).toMatch(/Which locale\?.*edits to `y` were dropped/s);
});

test("a question after a proposal is refused, a repeat is not, and the edits are published", async () => {
  const { stage, world, read } = await withTeam(heard("echo x > y", proposes(), proposes(), `${asks}; echo $?`));
  await stage.step("shift");
  expect(read("heard")).toMatch(/queued already.*handed off already, by "kata propose".*\n1\n/s);
  expect(world.readFile("y", world.change(2).head)).toBe("x\n");
});

test("an outbox with several hand-offs loses no call for a human, and says what it dropped", async () => {
  const { world, turn, said, labels } = await withTeam(idle);
  const { patch, outbox } = proposal();
  const flood = Array(300).fill({ verb: "remember", message: "Again" });
  await turn({ patch, outbox: [...outbox, call("First?"), { ...release, to: ["ada"] }, ...flood, call("Last?")] });
  expect([world.changes(), labels()]).toEqual([[], ["needs-human"]]);
  for (const words of ["First?", "Last?", "@ada", "`propose` was dropped", "`export.js` were dropped"])
    expect(said()).toContain(words);
});

test("of other hand-offs the first stands", async () => {
  const { world, turn, said } = await withTeam(idle);
  const { patch, outbox } = proposal();
  await turn({ patch, outbox: [...outbox, close()] });
  expect([world.changes().length, world.issue(1).closedAt]).toEqual([1, undefined]);
  expect(said()).toContain("`close` was dropped");
});

test("in the turn, a close or a release with edits is refused, committed or not", async () => {
  const script = ["echo a > a.js; git add a.js; git commit -qm a; mkdir b; cd b; echo b > b.js", closes, releases];
  const { stage, world, read } = await withTeam(heard(...script, proposes()));
  await stage.step("shift");
  expect(read("heard").match(/would drop your edits to a\.js, b\/b\.js/g)).toHaveLength(2);
  expect(world.changes()).toHaveLength(1);
});

test.each([
  [close(), ["needs-human"]],
  [release, []],
  [call("Which?"), ["needs-human"]],
])("edits that %j leaves behind are named, and close nothing", async (handOff, parked) => {
  const { world, turn, said, labels } = await withTeam(idle);
  await turn({ patch: [edit("a.js")], outbox: [handOff] });
  expect([world.issue(1).closedAt, labels()]).toEqual([undefined, parked]);
  expect(said()).toContain("edits to `a.js` were dropped");
});

test("a split issue takes no turn until its parts are closed", async () => {
  const split = ["kata create One --parent 1", "kata create Two --parent 1", closes, releases];
  const { stage, world, pick, deliver, read, labels } = await withTeam(heard(...split));
  await stage.step("shift");
  expect(read("heard")).toContain("has parts that are not done");
  const first = (await pick()).turns;
  await deliver(first, { outbox: [close(2)] });
  const second = (await pick()).turns;
  await deliver(second, { outbox: [{ ...call("Which?"), issue: 3 }] });
  expect([first[0].issue, second[0].issue, (await pick()).turns, labels()]).toEqual([2, 3, [], []]);
  await stage.step({ comment: { pr: 3, body: "Neither." } });
  await deliver((await pick()).turns, { outbox: [close(3)] });
  const briefing = (await stage.kata(["brief", "birch", "1"], { by: "team" })).output;
  expect(briefing).toMatch(/To split work.*split into #2 \(closed\), #3 \(closed\)/s);
  await deliver((await pick()).turns, { outbox: [close()] });
  expect(world.issue(1).closedAt).toBeDefined();
});

test("neither a close nor a change ends an issue that has open parts", async () => {
  const closing = await withTeam(idle);
  expect(await closing.turn({ outbox: [part("One"), close()] })).toContain("waits for its parts");
  expect([closing.world.issue(1).closedAt, closing.labels()]).toEqual([undefined, []]);
  const proposing = await withTeam(idle);
  await proposing.turn(proposal(undefined, undefined, part("One")));
  expect(proposing.world.change(3).body).not.toContain("Closes");
});

test("a release to nobody says so, and the work job's refusals keep their code spans", async () => {
  const { stage, turn, said, labels } = await withTeam(idle);
  await turn({ outbox: [{ ...release, to: ["nobody"] }] });
  expect(labels()).toEqual(["needs-human"]);
  expect(said()).toContain("No agent or trusted human is called nobody. The team's agents: birch.");
  await stage.step({ comment: { body: "Go on." } });
  await turn({ problem: "The patch was refused: `a_b.txt` holds a secret" });
  expect(said()).toContain("refused: `a_b.txt` holds");
});

test("gh is pointed at the repository, on its own host", async () => {
  const { stage, read } = await withTeam(
    heard('echo "$GH_REPO $GH_HOST"', 'test "$GH_ENTERPRISE_TOKEN" = "$GH_TOKEN" && echo same'),
  );
  await stage.step("shift");
  const { host } = new URL(stage.sandbox.env.GITHUB_SERVER_URL);
  expect(read("heard")).toBe(`${host}/acme/widgets ${host}\nsame\n`);
});

test("a proposal keeps each of its messages, and an issue that is reopened after its merge is taken again", async () => {
  const engine = scripted('echo a > a.js; kata propose --title "fix: sort" -m "First part." -m "Second part."');
  const { stage, world, pick } = await withTeam({ birch: engine });
  await stage.step("shift", { merge: { pr: 2 } });
  expect(world.change(2).body).toContain("First part.\n\nSecond part.");
  expect((await pick()).turns).toEqual([]);
  world.reopen(1, { by: "team" });
  expect((await pick()).turns).toMatchObject([{ issue: 1, kind: "start" }]);
});

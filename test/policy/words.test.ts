import { commitWords } from "../../src/policy/commit-words.ts";
import {
  A,
  act,
  ada,
  approve,
  B,
  bob,
  grace,
  implementation,
  lgtm,
  panel,
  plan,
  push,
  retitle,
  rowsIn,
  team,
  time,
  verdictOn,
} from "./build.ts";
import { all, table, verdicts } from "./table.ts";

/** The description as it was opened, then each `[by, at, body]`. */
function described(first, ...edits) {
  const descriptions = [[team, 0, first], ...edits].map(([by, at, body]) => ({ ...act(by, at), body }));
  return { descriptions, body: descriptions.at(-1).body, describedAt: descriptions.at(-1).at };
}

const [whole, part] = ["Implements spec 7", "Part of spec 7"];
const { specs, rows } = implementation;
const approved = { events: [approve(ada, 10)] };
const shed = "blocked: type/redescribed";
const dropped = described(whole, [team, 5, "Tidies."]);

verdicts("a description that named a spec", { specs, rows }, [
  ["cannot drop it", dropped, shed, { by: team.login, id: "7" }],
  ["nor one of two", described(`${part}. Part of spec 8`, [bob, 5, part]), shed, { id: "8" }],
  ["nor by way of another edit", described("", [team, 4, part], [team, 5, ""], [team, 6, "Tidies."]), shed],
  ["nor hide it", described(whole, [team, 5, `<!-- ${whole} -->`]), shed],
  ["nor leave it to a (#N)", { ...dropped, title: "fix: a (#7)" }, shed],
  ["nor purge the history", described(undefined, [team, 5, ""]), shed],
  ["which is harmless where there are no specs", { ...described(undefined, [team, 5, ""]), specs: {} }, "ready"],
  ["unless a trusted human edits it", described(whole, [ada, 5, ""]), "ready"],
  ["or approves", { ...dropped, ...approved }, "ready"],
  ["or the title names it", { ...dropped, title: "fix(7): a" }, "ready"],
  ["it can be reworded", described(whole, [team, 5, "Part of spec 07"]), "ready"],
  [
    "an edit at the merge counts",
    { ...described(whole, [team, 1000, ""]), mergedBy: team },
    "merged: type/redescribed",
  ],
  ["a later one does not", { ...described(whole, [team, 1001, ""]), mergedBy: team }, "merged"],
  [
    "a title cannot leave it to a (#N) either",
    { title: "fix: a (#7)", events: [retitle(team, 5, "fix(7): a")] },
    "blocked: type/retitled",
  ],
]);

const reworded = "handover: reworded";
const retitledBy = (by, at) => ({ events: [approve(ada, 10), retitle(by, at, "fix: b")] });
const edited = described("Old", [team, 20, "New"]);
const inCommit = { messages: { squash: "description" } };

verdicts("words changed after the approval", { specs, rows, ...approved }, [
  ["the title, by the team", retitledBy(team, 20), reworded, { by: team.login }],
  ["by an untrusted writer, in that second", retitledBy(bob, 10), reworded],
  ["by a trusted human", retitledBy(grace, 20), "ready"],
  ["before it", retitledBy(team, 9), "ready"],
  ["and approved again", { events: [...retitledBy(team, 20).events, lgtm(grace, 21)] }, "ready"],
  ["with no approval", { events: [retitle(team, 20, "fix: b")] }, "ready"],
  ["after a panel's", { ...plan, events: [panel(10), retitle(team, 20, "plan(7): y")] }, reworded],
  ["the description", { ...edited, rules: inCommit }, "ready"],
  ["to name a spec", described("", [team, 20, whole]), reworded],
  ["or to drop one of two", described(`${whole}. Part of spec 8`, [team, 20, whole]), reworded],
  ["around the same spec", described(whole, [team, 20, `${whole}. Done.`]), "ready"],
  ["where a merge queue would commit it", { ...edited, rules: { ...inCommit, queue: true } }, reworded],
  ["not where it would not", { ...edited, rules: { queue: true } }, "ready"],
]);

const carried = {
  pushes: [push(A, 0), push(B, 100)],
  differences: { [A]: [] },
  messages: { [A]: ["One", "Two"], [B]: ["One [skip ci]", "Two"] },
};
const ofCommits = { rules: { messages: { squash: "commits" } } };

table("the merge commit's words", (given) => commitWords(verdictOn({ ...approved, ...given }).facts), [
  ["are GitHub's where nothing changed", { rules: inCommit }, {}],
  ["or nothing was approved", { ...edited, rules: inCommit, events: [] }, {}],
  ["or the edit came first", { ...described("Old", [team, 9, "New"]), rules: inCommit }, {}],
  ["or the description is left out", edited, {}],
  ["are the approved description", { ...edited, rules: inCommit }, { message: "Old" }],
  ["if it was edited in that second", { ...described("Old", [team, 10, "New"]), rules: inCommit }, { message: "Old" }],
  ["as it was last edited", { ...described("A", [team, 5, "B"], [team, 20, "C"]), rules: inCommit }, { message: "B" }],
  ["or nothing, if that is lost", { ...edited, descriptions: undefined, rules: inCommit }, { message: "" }],
  ["are GitHub's for the approved commits", ofCommits, {}],
  [
    "or once the new ones are approved",
    { ...carried, ...ofCommits, events: [approve(ada, 200, B), approve(grace, 201, A)] },
    {},
  ],
  [
    "are the approved commits' after a carry",
    { ...carried, ...ofCommits },
    { title: "fix: a (#1)", message: "* One\n\n* Two" },
  ],
  [
    "or nothing, if those are unread",
    { ...carried, ...ofCommits, messages: {} },
    { title: "fix: a (#1)", message: "" },
  ],
  ["a carried squash takes the change's title", carried, { title: "fix: a (#1)" }],
  ["a merge commit keeps GitHub's", { ...carried, rules: { methods: ["merge"] } }, {}],
]);

const finishes = (given) => rowsIn(verdictOn({ specs, rows, mergedBy: team, ...given })).length === 1;
const sideWork = ["test", "ci", "build", "style", "chore"];

table("a merge finishes a spec", finishes, [
  ...all(
    true,
    ["feat", "fix", "refactor", "perf"].map((type) => ({ title: `${type}(7): a` })),
  ),
  ...all(
    false,
    [...sideWork, "revert"].map((type) => ({ title: `${type}(7): a` })),
  ),
  ...all(
    true,
    sideWork.map((type) => ({ title: `${type}: a`, body: whole })),
  ),
  ...all(
    false,
    ["revert: a", 'Revert "feat(7): a"'].map((title) => ({ title, body: whole })),
  ),
  ["by the description that was approved", { ...described(whole, [team, 20, part]), ...approved }, true],
  ["not by a later one", { ...described(part, [team, 20, whole]), ...approved }, false],
  ["nor one that is lost", { ...described(undefined, [team, 20, whole]), ...approved, title: "fix(7): a" }, false],
  ["nor one that no longer names it", { ...described(whole, [ada, 20, ""]), ...approved }, false],
  ["by the last, with no approval", described(part, [team, 20, whole]), true],
  ["or where a trusted human merged it", { ...described(part, [team, 20, whole]), ...approved, mergedBy: grace }, true],
  [
    "not by a later title",
    { title: "fix(7): a", events: [approve(ada, 10), retitle(team, 10, "fix(7/cli): a")] },
    false,
  ],
  ["by one edited long before, whose history is unread", { body: whole, describedAt: time(5), ...approved }, true],
  [
    "or in the second of a merge by hand",
    { ...described(part, [team, 1000, whole]), ...approved, mergedBy: grace },
    true,
  ],
  ["by an earlier title", { title: "fix(7): a", events: [retitle(team, 9, "fix(7/cli): a"), approve(ada, 10)] }, true],
]);

const asksToWait = "Do not merge this yet.";
const waits = "handover: description-waits";

verdicts("a description that asks not to merge", {}, [
  ["hands a writer's change over", { author: ada, body: asksToWait }, waits, { by: "Ada" }],
  ["not the team's", { body: asksToWait }, "ready"],
  ["unless a writer put that in", described("", [bob, 5, asksToWait]), waits],
  ["whatever the team makes of it", described("", [bob, 5, asksToWait], [team, 6, ""]), waits],
  ["until they take it out", described("", [bob, 5, asksToWait], [bob, 6, "/unhold"]), "ready"],
  ["or someone approves", { ...described("", [bob, 5, asksToWait]), ...approved }, "ready"],
]);

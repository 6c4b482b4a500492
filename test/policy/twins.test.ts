import { expect, test } from "vitest";
import { amongTwins, speaker } from "../../src/policy/twins.ts";
import { bareVerdict, handedOver } from "../../src/policy/verdict.ts";
import { A, ada, approve, bob, brief, eve, grace, push, verdictOn } from "./build.ts";
import { table } from "./table.ts";

const kinds = {
  ready: {},
  handover: { settings: { autoMerge: false } },
  draft: { draft: true },
  young: { now: 1 },
  stranger: { author: eve },
  vouched: { author: eve, events: [approve(ada, 9)] },
  unknown: { author: grace, access: {} },
  mixed: { author: grace, access: {}, pushes: [push(A, 0, bob)] },
};

function twins(names) {
  return names.split(" ").map((name, index) => {
    const number = index + 1;
    return name === "unread" ? bareVerdict({ number, head: A }, "blocked") : verdictOn({ ...kinds[name], number });
  });
}

const stopped = "blocked: hold/twin-stopped";

table("the first of some twins", (names) => brief(amongTwins(twins(names))[0]), [
  ["passes with the others", "ready handover", "ready"],
  ["is stopped by a trusted one", "ready ready draft", stopped],
  ["even if it was handed over", "handover draft", stopped],
  ["waits with one that waits", "ready young", "waiting: hold/twin-stopped?"],
  ["keeps its own reason", "young draft", "waiting: checks/young-head?"],
  ["is not stopped by a stranger's", "ready stranger", "ready"],
  ["nor by one that a stranger pushed to", "ready mixed", "ready"],
  ["is stopped by one of unknown standing", "ready unknown", stopped],
  ["and by one that could not be read", "ready unread", stopped],
]);

test("the twin that stops the others is named", () => {
  expect(amongTwins(twins("ready stranger draft"))[0].stops[0].reason).toEqual({ code: "twin-stopped", number: 3 });
});

table("the shared status is that of", (names) => speaker(twins(names)).number, [
  ["a trusted twin", "vouched draft", 2],
  ["else one that passes", "stranger vouched", 2],
  ["else the oldest", "stranger stranger", 1],
]);

test("a refusal by GitHub becomes the first reason for a handover", () => {
  expect(brief(handedOver(twins("ready")[0], { code: "refused", problem: "no" }))).toBe("handover: refused");
  expect(brief(handedOver(twins("handover")[0], { code: "dequeued" }))).toBe("handover: dequeued auto-merge-off");
});

test("a bare verdict holds nothing", () => {
  const bare = { number: 1, head: A, outcome: "ignored", stops: [], handovers: [], requirements: [], rows: [] };
  expect(bareVerdict({ number: 1, head: A }, "ignored")).toEqual(bare);
});

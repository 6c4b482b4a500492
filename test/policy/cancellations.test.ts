import { cancelledState, lapsedCancellations } from "../../src/policy/cancellations.ts";
import { act, ada, approve, implementation, rowsOf } from "./build.ts";
import { table, verdicts } from "./table.ts";

const cancellation = (id) => ({ id, number: 9, ...act(ada, 5) });

table("cancelling a row", cancelledState, [
  ["that does not exist", undefined, "spec cancelled"],
  ["names its phase", "design draft", "design cancelled"],
  ["approved or not", "plan approved", "plan cancelled"],
  ["leaves a finished spec finished", "plan implemented", "plan implemented"],
  ["and a cancelled one as it is", "design cancelled", "design cancelled"],
]);

function lapsed(rows) {
  const cancellations = new Map([
    ["7", cancellation("007")],
    ["8", null],
  ]);
  return lapsedCancellations(rowsOf(rows), { cancellations }).map(({ id }) => id);
}

table("a cancellation is written again", lapsed, [
  ["over a row that was pushed back", { 7: "plan approved", 8: "plan approved" }, ["007"]],
  ["or removed", {}, ["007"]],
  ["not over one that shows it", { 7: "plan cancelled" }, []],
  ["nor over a finished one", { 7: "plan implemented" }, []],
  ["nor over a damaged one", { 7: { kind: "damaged", problem: "twice" } }, []],
]);

const cancelled = "blocked: cancelled/spec-cancelled";

verdicts("whatever the wiki says", { ...implementation, cancellations: { 7: cancellation("7") } }, [
  ["a cancellation stands", {}, cancelled, { id: "7" }],
  ["against an approval", { events: [approve(ada, 9)] }, cancelled],
  ["until it is undone", { cancellations: { 7: null } }, "ready"],
  ["for its own spec alone", { cancellations: { 8: cancellation("8") } }, "ready"],
]);

import { groupVerdict } from "../../src/policy/merge-queue.ts";
import { ada, approve, bob, brief, decided, event, facts, implementation, team } from "./build.ts";
import { table } from "./table.ts";

/** `later` is what the changes ahead of it in the queue would alter. */
const queued = (given, later) => decided({ ...given, more: { ahead: later && facts({ ...given, ...later }) } })[0];

const strict = { settings: { humanApproval: "all" } };
const manual = { settings: { autoMerge: false } };
const needsApproval = "blocked: approval/everything-needs-approval";

table("the changes ahead in the queue", ([given, later]) => brief(queued(given, later)), [
  ["may alter nothing", [{}, {}], "ready"],
  ["stop it with their settings", [{}, strict], needsApproval],
  ["unless it meets those", [{ events: [approve(ada, 9)] }, strict], "ready"],
  ["or with their specs", [implementation, { specs: {} }], "blocked: lineage/missing-phase"],
  ["make it wait", [{}, { settings: { requiredChecks: ["x"] } }], "waiting: checks/checks-missing?"],
  ["hand it over", [{}, manual], "handover: auto-merge-off"],
  ["only once", [manual, manual], "handover: auto-merge-off"],
  ["stop one that is handed over", [manual, strict], needsApproval],
  ["allow nothing", [strict, { settings: {} }], needsApproval],
  ["undo no handover", [manual, { settings: {} }], "handover: auto-merge-off"],
  ["add nothing to a stop", [{ draft: true }, strict], "blocked: hold/draft"],
]);

const enqueuedBy = (...people) => ({ events: people.map((by, index) => event("merge-asked", by, index + 1)) });
const members = {
  ready: [{}],
  young: [{ now: 1 }],
  draft: [{ draft: true, ...enqueuedBy(ada) }],
  byHuman: [{ ...manual, ...enqueuedBy(bob, team, ada) }],
  byWriter: [{ ...manual, ...enqueuedBy(ada, ada, bob) }],
  byTeam: [{ ...manual, ...enqueuedBy(team) }],
  byNobody: [manual],
  laterHandedOver: [enqueuedBy(team), manual],
  laterReady: [{ ...manual, ...enqueuedBy(team) }, { settings: {} }],
};

function group(names) {
  const member = (name, index) =>
    name === "unnamed" ? {} : { number: index + 1, verdict: name === "unread" ? undefined : queued(...members[name]) };
  return Object.values(groupVerdict(names.split(" ").map(member))).join(" ");
}

table("a merge group", group, [
  ["is ready when all its changes are", "ready ready", "ready"],
  ["waits with the first that waits", "ready young young", "waiting 2"],
  ["or could not be read", "unread ready", "waiting 1"],
  ["is blocked by one, whoever enqueued it", "ready draft", "blocked 2"],
  ["though another waits", "young unread draft", "blocked 3"],
  ["is unknown if one of its changes is", "ready unnamed", "unknown"],
  ["takes a handover that a trusted human enqueued last", "ready byHuman", "ready"],
  ["not one that another writer did", "byWriter", "blocked 1"],
  ["nor the team", "byTeam", "blocked 1"],
  ["nor one with no enqueueing on record", "byNobody", "blocked 1"],
  ["nor one that the changes ahead hand over", "ready laterHandedOver", "blocked 2"],
  ["nor one that only they would let through", "ready laterReady", "blocked 2"],
]);

import { figures, staged } from "./rig.ts";
import { waiting } from "./sweeps.ts";

/** Eight events for each of 25 changes, from opening to merge, beside those that stay open. */
function life(pr) {
  return [
    { open: { pr, spec: pr * 10, checks: "pending" } },
    { check: { pr, name: "ci" } },
    { comment: { pr, by: "grace", body: "Could the scope be narrower?" } },
    { push: { pr, checks: "pending" } },
    { comment: { pr, by: "team", body: "Narrowed." } },
    { check: { pr, name: "ci" } },
    { comment: { pr, by: "grace", body: "Thanks" } },
    { review: { pr } },
  ];
}

function peak(requests, weigh) {
  const inMinuteFrom = ({ at }) => requests.filter((other) => other.at >= at && other.at < at + 60_000);
  return Math.max(...requests.map((request) => inMinuteFrom(request).reduce((sum, other) => sum + weigh(other), 0)));
}

export async function* busyHour() {
  const given = { token: "actions", settings: { autoMerge: true, trustApps: ["kata-team[bot]"] } };
  yield await staged(given, waiting("specs", 50), async (stage) => {
    stage.world.config.latency = 0;
    const requests = [];
    const total = { rest: 0, points: 0 };
    for (let pr = 51; pr <= 75; pr += 1) {
      for (const step of life(pr)) {
        const [[name, details]] = Object.entries(step);
        await stage.step({ [name]: { ...details, after: "17s" } });
        const run = await stage.run();
        const { rest, points } = figures(run);
        Object.assign(total, { rest: total.rest + rest, points: total.points + points });
        requests.push(
          ...run.log.filter(({ kind }) => kind !== "git").map((each) => ({ ...each, at: stage.world.clock.now() })),
        );
      }
    }
    const merged = stage.world
      .changes()
      .filter(({ number }) => stage.verdicts.get(number)?.verdict === "merged").length;
    const writes = requests.filter((request) => request.writes).length;
    const note =
      `${total.rest} REST requests, ${total.points} GraphQL points, ${writes} writes, ${merged} merges. Busiest minute: ` +
      `${peak(requests, (request) => (request.writes ? 5 : 1))} secondary points, ${peak(requests, (request) => Number(request.writes))} writes`;
    return { name: "A busy hour: 200 events, 50 other changes open", notes: [note] };
  });
}

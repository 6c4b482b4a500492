// A new change, and then a hold on it, while the gate has a long past to look at.
import { hour, minute, second } from "../../../src/sandbox/model/clock.ts";
import { jobsFromNow, quotaFigures, withinAMinute } from "./figures.ts";
import {
  catchUp,
  inRepository,
  isGreen,
  mergeLastWeek,
  open,
  openMany,
  startCi,
  timeToStatus,
  unheard,
  until,
} from "./repository.ts";

async function newChangeAfter(scene, begin) {
  const { world, live } = scene;
  const [start, jobs] = [world.clock.now(), jobsFromNow(scene)];
  begin();
  await live.advance(10 * second);
  const change = open(scene, "chore");
  startCi(scene, change);
  await live.advance(30 * minute);
  await until(scene, () => isGreen(scene, change), 3 * hour);
  const heldAt = world.clock.now();
  world.label(change.number, { name: "hold" });
  await live.advance(30 * minute);
  const green = timeToStatus(scene, change, change.at, (state) => state === "success");
  const ciTime = Math.max(...scene.ci.map(({ minutes }) => minutes)) * minute;
  const figures = [
    withinAMinute("Time until the new change has a status", timeToStatus(scene, change, change.at)),
    withinAMinute("Time from the end of its CI until it is green", green - ciTime),
    withinAMinute(
      "Time for a hold on it to take effect",
      timeToStatus(scene, change, heldAt, (state) => state !== "success"),
    ),
    ...quotaFigures(jobs(), start, 1000, 99),
  ];
  return { figures, jobs: jobs() };
}

export function manualRun(options) {
  return inRepository(options, { token: "actions" }, async (scene) => {
    await mergeLastWeek(scene, 350);
    await catchUp(scene);
    return newChangeAfter(scene, () => scene.live.dispatch());
  });
}

export function firstRun(options) {
  return inRepository(options, { token: "actions", installed: false }, async (scene) => {
    await mergeLastWeek(scene, 2000, { installed: false });
    unheard(scene, () => [openMany(scene, "feature", 700), openMany(scene, "chore", 300)]);
    await scene.live.advance(hour);
    return newChangeAfter(scene, () =>
      scene.world.commit({ files: scene.stage.workflows, message: "Install the gate" }),
    );
  });
}

// What single events cost.
import { hour, minute } from "../../../src/sandbox/model/clock.ts";
import { watchMemory } from "../rig.ts";
import { allOf, atMost, jobsFromNow, noted, pointsOf, requestsOf, unscheduled } from "./figures.ts";
import {
  catchUp,
  inRepository,
  isGreen,
  mergeLastWeek,
  openMany,
  repeatLastPush,
  startCi,
  unheard,
  until,
} from "./repository.ts";

async function jobsAfter(scene, act) {
  const jobs = jobsFromNow(scene);
  act();
  await scene.live.advance(10 * minute);
  await scene.live.settle();
  return unscheduled(jobs());
}

export function pushBesideGreens(options) {
  return inRepository(options, {}, async (scene) => {
    const greens = unheard(scene, () => openMany(scene, "chore", 20));
    await catchUp(scene);
    const jobs = await jobsAfter(scene, () => scene.world.commit({ files: { "other.txt": "x\n" } }));
    const requests = requestsOf(jobs);
    const figures = [
      atMost("Requests, git's included", requests.length, 6),
      atMost("Writes", requests.filter(({ writes }) => writes).length, 0),
      allOf("Still green", greens.filter((change) => isGreen(scene, change)).length, greens.length),
    ];
    return { figures, jobs };
  });
}

/** A merge costs all that the gate sends from the end of the job that made the merge before it. */
export function mergeInLine(options) {
  const rules = { upToDate: true, requiredChecks: ["ci", "kata/gate"] };
  return inRepository(options, { count: 1, rules }, async (scene) => {
    const { world, live } = scene;
    await catchUp(scene);
    const line = unheard(scene, () => openMany(scene, "fix", 34));
    world.listeners.add(({ kind, change }) => kind === "head" && live.after(0, () => startCi(scene, change)));
    const jobs = jobsFromNow(scene);
    world.commit({ files: { "other.txt": "x\n" } });
    await until(scene, () => live.idle() && line.every(({ merge }) => merge), 6 * hour);
    const cycles = [[]];
    for (const job of unscheduled(jobs())) {
      cycles.at(-1).push(job);
      if (job.log.some(({ path, status }) => path.endsWith("/merge") && status === 200)) cycles.push([]);
    }
    // The first merge also pays for everyone's first verdict. The next three have 32, 31 and 30 behind them.
    const measured = cycles.slice(1, 4);
    const costs = measured.map((cycle) => requestsOf(cycle).length);
    const figures = [
      atMost(
        "Requests for the dearest of three merges, git's included",
        cycles.length > 4 ? Math.max(...costs) : Infinity,
        80,
      ),
      allOf("Ready changes merged", line.filter(({ merge }) => merge).length, line.length),
      noted("Requests for the whole line", requestsOf(jobs()).length),
    ];
    return { figures, jobs: measured.flat() };
  });
}

/** An idle run in the repository that `setUp` makes, against one in its ordinary counterpart. */
function idleRun(given, setUp) {
  return async (options) => {
    const play = (unusual) =>
      inRepository(options, given, async (scene) => {
        await setUp(scene, unusual);
        await catchUp(scene);
        return jobsAfter(scene, () => repeatLastPush(scene));
      });
    const [usual, jobs] = [requestsOf(await play(false)), await play(true)];
    const figures = [
      atMost("Requests, against an ordinary idle run", requestsOf(jobs).length, usual.length),
      atMost("Points, against an ordinary idle run", pointsOf(requestsOf(jobs)), pointsOf(usual)),
    ];
    return { figures, jobs };
  };
}

export const idleWithChecks = idleRun({ count: 1 }, (scene, many) =>
  unheard(scene, () => {
    for (const { head } of openMany(scene, "chore", 20)) {
      for (let leg = 1; leg < (many ? 100 : 1); leg += 1) scene.world.check(head, { name: `ci (${leg})` });
    }
  }),
);

export const idleWithSpecs = idleRun({ count: 1, wiki: false }, async (scene, specs) => {
  await mergeLastWeek(scene, 30, { kindOf: () => (specs ? "spec" : "fix") });
  unheard(scene, () => openMany(scene, "chore", 5));
});

export function reverifyInLargeTree(options) {
  return inRepository(options, { count: 1 }, async (scene) => {
    const { stage, world, live } = scene;
    const paths = Array.from({ length: 120_000 }, (_, n) => `packages/p${n % 40}/src/module-${n % 1200}/file-${n}.ts`);
    const [change] = unheard(scene, () => {
      world.commit({ files: Object.fromEntries(paths.map((path) => [path, `// ${path}\n`])) });
      return openMany(scene, "feature", 1);
    });
    await catchUp(scene);
    unheard(scene, () => {
      world.review(change.number);
      world.clock.advance(5 * minute);
      world.commit({ files: { [paths[0]]: "// Edited\n" } });
    });
    const memory = watchMemory(stage);
    live.process.env = memory.env;
    const jobs = await jobsAfter(scene, () => {
      world.rebase(change.number, { checks: "none" });
      startCi(scene, change);
    });
    const figures = [
      atMost("Peak memory", memory.megabytes(), 200, " MB"),
      allOf("Merged on the approval of the earlier head", Number(change.merge !== undefined), 1),
    ];
    return { figures, jobs };
  });
}

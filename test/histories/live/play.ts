import { hour, minute, second } from "../../../src/sandbox/model/clock.ts";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { duration } from "../../../src/sandbox/scenario/values.ts";
import { isPossible, perform } from "./acts.ts";
import { startReferee } from "./referee.ts";
import { givenFor } from "./repository.ts";
import { checkOn } from "./scene.ts";
import { transcriptOf } from "./transcript.ts";

/** Two ticks of the hourly schedule, since a refused merge or a spent quota may wait for the second. */
const RECOVERY = 2 * hour + 5 * minute;

async function playOn(stage, history, count) {
  const { world, live } = stage;
  const acts = [];
  const referee = startReferee(stage, acts, count);
  const faulty = () => referee.faults.length > 0;

  async function pass(milliseconds) {
    const end = world.clock.now() + milliseconds;
    while (world.clock.now() < end && !faulty()) {
      await live.advance(Math.min(end - world.clock.now(), live.idle() ? minute : second));
      referee.look();
    }
  }

  async function play(step) {
    const [[name, { after = "2m", ...args }]] = Object.entries(step);
    await pass(duration.parse(after));
    if (faulty() || name === "wait" || !isPossible(stage, acts, name, args)) return;
    if (live.jobs().some(({ endedAt }) => endedAt === undefined)) count("acts during a job");
    if (args.headOf) count("twins");
    if (args.on) count("changes stacked on another");
    await perform(stage, acts, name, args);
    await live.advance(0);
    referee.look();
  }

  for (const step of history.steps) await play(step);
  await pass(5 * minute);
  world.config.hourlyQuota = undefined;
  for (const { number, head } of world.changes()) {
    if (checkOn(world, head) === "pending") await play({ check: { pr: number, after: "0s" } });
  }
  await pass(RECOVERY);
  if (!faulty()) await live.settle();
  if (!faulty()) referee.finish();
  return { acts, fault: referee.faults[0] };
}

function traitsOf({ log, processes, startedAt }, acts) {
  const drained = acts.some((act) => act.do === "drain" && act.at <= (log.at(-1)?.at ?? startedAt));
  const spender = drained ? "others" : "the gate";
  if (log.some(({ limited }) => limited === "primary"))
    return ["jobs", `jobs refused a request, the quota spent by ${spender}`];
  const stopped = processes.some(({ output }) => /quota/.test(output));
  return stopped ? ["jobs", `jobs that stopped short, the quota spent by ${spender}`] : ["jobs"];
}

/** Returns the first fault if there was one, how often each thing of note happened, and a transcript. `plant` spoils the stage first. */
export async function playHistory(history, { root, plant } = {}) {
  const counts = {};
  const count = (name) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  const stage = await openStage(givenFor(history), { root });
  try {
    plant?.(stage);
    const { acts, fault } = await playOn(stage, history, count);
    for (const job of stage.live.jobs()) for (const trait of traitsOf(job, acts)) count(trait);
    const [error] = stage.sandbox.errors;
    return {
      fault: error ? { kind: "sandbox", detail: String(error) } : fault,
      counts,
      transcript: transcriptOf(stage, acts),
    };
  } finally {
    await stage.close();
  }
}

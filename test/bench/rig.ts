import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runChild } from "../../src/sandbox/scenario/child.ts";
import { measure, openStage } from "../../src/sandbox/scenario/index.ts";

export const latency = 50;
export const repeats = Number(process.env.BENCH_REPEATS ?? 5);

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Sets a story up at full speed, and only then slows every request down. */
export async function staged(given, setUp, use) {
  const stage = await openStage(given);
  try {
    await setUp(stage);
    stage.world.config.latency = latency;
    return await use(stage);
  } finally {
    await stage.close();
  }
}

/** Runs the gate until it has nothing left to do, an hour apart so that each run has a full quota. */
export async function settle(stage) {
  for (let writes = 1; writes > 0; ) {
    stage.world.clock.advance(3_600_000);
    writes = figures(await stage.run({ event: "push" })).writes;
  }
  stage.world.clock.advance(3_600_000);
}

export function figures(run) {
  if (run.exitCode !== 0) throw new Error(`A run failed:\n${run.output}`);
  const api = run.log.filter(({ kind }) => kind !== "git");
  const points = api.reduce((sum, request) => sum + (request.points ?? 0), 0);
  return {
    ms: run.ms,
    ...measure(run.log),
    api: api.length,
    rest: api.filter(({ kind }) => kind === "rest").length,
    points,
  };
}

/** The run with the median time. */
export async function typical(once, times = repeats) {
  const runs = [];
  for (let count = 0; count < times; count += 1) runs.push(await once());
  const ms = median(runs.map((run) => run.ms));
  return runs.find((run) => run.ms === ms);
}

/** The most that any process started with `env` held. On Linux, `maxRSS` would include the parent's memory at the fork. */
export function watchMemory(stage) {
  const [hook, result] = [join(stage.folder, "peak.cjs"), join(stage.folder, "peak")];
  writeFileSync(result, "");
  writeFileSync(
    hook,
    `const fs = require("fs");
    const own = () => fs.readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1];
    const peak = () => (process.platform === "linux" ? own() : process.resourceUsage().maxRSS);
    process.on("exit", () => fs.appendFileSync(${JSON.stringify(result)}, peak() + " "));`,
  );
  const peaks = () => readFileSync(result, "utf8").split(" ").map(Number);
  return { env: { NODE_OPTIONS: `--require ${hook}` }, megabytes: () => Math.round(Math.max(...peaks()) / 1024) };
}

export async function withPeakMemory(stage, options) {
  const { env, megabytes } = watchMemory(stage);
  return { ...figures(await stage.run({ ...options, env })), megabytes: megabytes() };
}

/**
 * The peer merges whatever has one approving review, and is pointed at the sandbox. As it ships, it also asks whether
 * each branch that it may merge is up to date; `lean` turns that off.
 */
export async function runPeer(stage, script, { args = [], lean = false } = {}) {
  const { sandbox, folder, world } = stage;
  const [event, output] = [join(folder, "peer-event.json"), join(folder, "peer-output")];
  writeFileSync(event, "{}");
  writeFileSync(output, "");
  const env = {
    ...sandbox.env,
    GITHUB_TOKEN: stage.token,
    GITHUB_EVENT_NAME: "schedule",
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: output,
    MAX_PR_COUNT: "100",
    MERGE_LABELS: "",
    MERGE_METHOD: "squash",
    MERGE_REQUIRED_APPROVALS: "1",
    UPDATE_LABELS: lean ? "never" : "",
  };
  const first = sandbox.requests.length;
  const exit = await world.clock.running(() => runChild({ script, args, folder, env }));
  return figures({ ...exit, log: sandbox.requests.slice(first) });
}

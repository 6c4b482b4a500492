// npm run histories:live -- [--count N] [--seed FIRST] [--parallel N] [--root FOLDER]
// npm run histories:live -- --replay SEED|FILE [--shrink] [--root FOLDER]
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { wholeNumber } from "../../usage.ts";
import { historyOf } from "./generator.ts";
import { playHistory } from "./play.ts";
import { shrink, storyOf, trial } from "./trial.ts";

const option = (fallback) => ({ type: "string", default: fallback });
const { values } = parseArgs({
  options: {
    count: option("300"),
    seed: option("1"),
    parallel: option(String(availableParallelism())),
    root: option(),
    replay: option(),
    shrink: { type: "boolean" },
  },
});
const { root } = values;

async function replay(source) {
  let history = /^\d+$/.test(source) ? historyOf(Number(source)) : parse(readFileSync(source, "utf8"));
  let result = await playHistory(history, { root });
  if (result.fault && values.shrink) {
    history = await shrink(history, result.fault, { root });
    result = await playHistory(history, { root });
  }
  const { fault, transcript } = result;
  console.log(`${storyOf(history)}\n${transcript}\n\n${fault ? `${fault.kind}: ${fault.detail}` : "No fault."}`);
  return fault === undefined;
}

async function playMany() {
  const [count, first, parallel] = ["count", "seed", "parallel"].map((name) => wholeNumber(values[name], `--${name}`));
  const { tally, faults } = await trial({ first, count, parallel, root, onFault: console.log });
  console.log(`${count} live histories from seed ${first}: ${faults.length} with a fault\n\nHistories    Times`);
  for (const [name, { total, histories }] of Object.entries(tally).sort()) {
    console.log(`${String(histories).padStart(9)}${String(total).padStart(9)}  ${name}`);
  }
  return faults.length === 0;
}

process.exitCode = (await (values.replay ? replay(values.replay) : playMany())) ? 0 : 1;

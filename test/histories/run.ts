// npm run histories -- [--policy COUNT] [--bundle COUNT] [--seed N] [--skip COUNT]
import { parseArgs } from "node:util";
import { wholeNumber } from "../usage.ts";
import { subjects, trial } from "./trial.ts";

const option = (fallback) => ({ type: "string", default: fallback });
const { values } = parseArgs({
  options: { policy: option("100000"), bundle: option("300"), seed: option("1"), skip: option("0") },
});
const { seed, skip, ...counts } = Object.fromEntries(
  Object.entries(values).map(([key, text]) => [key, wholeNumber(text, `--${key}`)]),
);

for (const [name, subject] of Object.entries(subjects)) {
  const count = counts[name];
  if (count === 0) continue;
  const shown = await trial(subject, { count, seed, skip, shrink: name === "policy" });
  console.log(`${count} histories against the ${name}, seed ${seed}, after ${skip}: no fault`);
  for (const [trait, times] of Object.entries(shown).sort(([, a], [, b]) => b - a)) {
    console.log(`${((100 * times) / count).toFixed(1).padStart(6)}% ${String(times).padStart(7)}  ${trait}`);
  }
}

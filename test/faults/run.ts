// npm run faults -- [CASE [WORDS...]] [--failed] [--list] [--sample N]. See README.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import fc from "fast-check";
import pLimit from "p-limit";
import { refuse } from "../usage.ts";
import { cases } from "./case.ts";
import { playCell, survey, waits } from "./matrix.ts";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: { failed: flag, list: flag, sample: { type: "string" } },
  allowPositionals: true,
});
const [caseName = "", ...words] = positionals;
if (!/^\d+$/.test(values.sample ?? "0")) refuse("--sample takes a number of cells.");
const failedFile = "node_modules/.cache/kata-faults.json";
if (values.failed && !existsSync(failedFile)) refuse("No earlier run has been played here.");
const earlier = values.failed ? JSON.parse(readFileSync(failedFile, "utf8")) : undefined;

const [working, waiting] = [pLimit(availableParallelism()), pLimit(2 * availableParallelism())];
const chosen = cases.filter(
  ({ name }) => name.includes(caseName) && (earlier?.some((cell) => cell.startsWith(`${name} |`)) ?? true),
);
const outcomes = await Promise.allSettled(chosen.map((story) => working(survey, story)));
const wrong = outcomes.flatMap(({ reason }) => reason?.message ?? []);
if (wrong.length > 0) refuse(wrong.join("\n"));
const surveys = outcomes.map(({ value }) => value);
const matching = surveys
  .flatMap(({ cells }) => cells)
  .filter(({ name }) => words.every((word) => name.includes(word)) && (earlier?.includes(name) ?? true));
const most = Math.min(Number(values.sample ?? matching.length), matching.length);
const draw = fc.shuffledSubarray(matching, { minLength: most, maxLength: most });
const cells =
  most < matching.length ? fc.sample(draw, { seed: Number(process.env.FAULTS_SEED ?? 1), numRuns: 1 })[0] : matching;
if (cells.length === 0) refuse("No cell matches. `npm run faults -- --list` shows the cases and their requests.");
const requests = new Set(cells.map(({ story, label }) => story.name + label)).size;
const size = `${cells.length} cells: ${requests} requests of ${chosen.length} cases`;

if (values.list) {
  for (const [index, { cells, labels }] of surveys.entries()) {
    const marked = labels.map((label) => (cells.some((cell) => cell.label === label) ? `*${label}` : label));
    console.log(`${chosen[index].name} (${cells.length} cells)\n  ${marked.join(", ")}`);
  }
  console.log(size);
} else {
  const failed: string[] = [];
  let played = 0;
  await Promise.all(
    cells.map((cell) =>
      (waits(cell) ? waiting : working)(async () => {
        const problems = await playCell(cell).catch((error) => [String(error)]);
        if (problems.length > 0) {
          failed.push(cell.name);
          console.log(`FAIL ${cell.name}\n${problems.join("\n").replace(/^/gm, "    ")}`);
        }
        if (++played % 100 === 0) console.log(`${played} of ${cells.length}`);
      }),
    ),
  );
  mkdirSync(dirname(failedFile), { recursive: true });
  writeFileSync(failedFile, JSON.stringify(failed));
  console.log(`${size}. ${failed.length} failed.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}

// npm run faults -- [CASES [CELLS]] [--failed] [--list]. See README.md.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { cases } from "./case.ts";
import { playCell, survey, waits } from "./matrix.ts";

const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({ options: { failed: flag, list: flag }, allowPositionals: true });
const [casePattern, cellPattern] = [positionals[0], positionals[1]].map((pattern) => new RegExp(pattern ?? ""));
const failedFile = "node_modules/.cache/kata-faults.json";
const earlier = values.failed ? JSON.parse(readFileSync(failedFile, "utf8")) : undefined;

const [working, waiting] = [pLimit(availableParallelism()), pLimit(2 * availableParallelism())];
const chosen = cases.filter(
  ({ name }) => casePattern.test(name) && (earlier?.some((cell) => cell.startsWith(`${name} |`)) ?? true),
);
const outcomes = await Promise.allSettled(chosen.map((story) => working(survey, story)));
const wrong = outcomes.flatMap(({ reason }) => reason?.message ?? []);
if (wrong.length > 0) throw new Error(wrong.join("\n"));
const surveys = outcomes.map(({ value }) => value);
const cells = surveys
  .flatMap(({ cells }) => cells)
  .filter(({ name }) => cellPattern.test(name) && (earlier?.includes(name) ?? true));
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

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { InvalidFile, loadScenarios, play, type Result, type Scenario } from "../sandbox/scenario/index.ts";
import { type Invocation, type Outcome, UsageError } from "./command.ts";
import { paint } from "./terminal.ts";

async function load(file: string): Promise<Scenario[]> {
  const source = await readFile(file, "utf8").catch((error: Error) => {
    throw new UsageError(`Cannot read ${file} (${error.message}). Name one or more scenario files.`);
  });
  try {
    return loadScenarios(source, file);
  } catch (error) {
    throw error instanceof InvalidFile ? new UsageError(error.message) : error;
  }
}

function describe({ name, passed, failures }: Result): string {
  const mark = passed ? paint("green", "pass") : paint("red", "FAIL");
  return [`${mark}  ${name}`, ...failures.map((failure) => failure.replace(/^/gm, "      "))].join("\n");
}

export async function run({ args, print }: Invocation): Promise<Outcome> {
  const scenarios: Scenario[] = [];
  for (const file of args) scenarios.push(...(await load(file)));
  const limit = pLimit(availableParallelism());
  const playing = scenarios.map((scenario) => limit(() => play(scenario)));
  const all = Promise.all(playing);
  all.catch(() => limit.clearQueue());
  for (const result of playing) {
    const line = describe(await result);
    print?.(line);
  }
  const results = await all;
  const failed = results.filter(({ passed }) => !passed).length;
  const tally = `\n${results.length - failed} passed, ${failed} failed`;
  return {
    json: { scenarios: results },
    text: [...(print ? [] : results.map(describe)), tally].join("\n"),
    exitCode: failed > 0 ? 1 : undefined,
  };
}

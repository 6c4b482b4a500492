import { readStatus } from "./record.ts";
import { readRows } from "./rows.ts";
import type { Scenario } from "./scenario.ts";
import { type StageOptions, setStage } from "./setup.ts";
import { isGreen, type Stage } from "./stage.ts";
import { measure, type Traffic } from "./traffic.ts";

/** One scenario, as `kata simulate --json` prints it. */
export interface Result {
  name: string;
  passed: boolean;
  failures: string[];
  runs: ({ failed: boolean; ms: number } & Traffic)[];
  prs: Record<number, { verdict: string | null; gates: string[]; merged: boolean; green: boolean }>;
  rows: Record<string, string>;
}

export interface PlayOptions extends StageOptions {
  /** Sees the stage after the last step, before it is taken down. */
  inspect?: (stage: Stage) => unknown;
}

async function playSteps(stage: Stage, { steps }: Scenario): Promise<string[]> {
  const failures: string[] = [];
  for (const [index, { play, place }] of steps.entries()) {
    const at = `${place}: step ${index + 1}`;
    try {
      failures.push(...(await play(stage)).map((failure) => `${at}: ${failure}`));
    } catch (error) {
      return [...failures, `${at} cannot be played: ${(error as Error).message}`];
    }
  }
  return failures;
}

function summarise(stage: Stage): Pick<Result, "runs" | "prs" | "rows"> {
  const prs = stage.world.changes().map(({ number, head, merge }) => {
    const { verdict = null, gates = [] } = stage.verdicts.get(number) ?? {};
    return [number, { verdict, gates, merged: merge !== undefined, green: isGreen(stage, head) }];
  });
  return {
    runs: stage.runs.map(({ exitCode, ms, log }) => ({ failed: exitCode !== 0, ms, ...measure(log) })),
    prs: Object.fromEntries(prs),
    rows: readRows(readStatus(stage.world)),
  };
}

export async function play(scenario: Scenario, { inspect, ...options }: PlayOptions = {}): Promise<Result> {
  const stage = await setStage(scenario.given, options);
  try {
    const failures = await playSteps(stage, scenario);
    failures.push(
      ...[...new Set(stage.sandbox.errors)].map((error) => `${scenario.place}: the sandbox failed: ${error}`),
    );
    await inspect?.(stage);
    return { name: scenario.name, passed: failures.length === 0, failures, ...summarise(stage) };
  } finally {
    await stage.close();
  }
}

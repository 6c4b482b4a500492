// Races between real processes of the bundled CLI. Each returns what it found wrong.
import type { ChildProcess } from "node:child_process";
import { openStage } from "../../../src/sandbox/scenario/index.ts";

async function onStage(use): Promise<string[]> {
  const stage = await openStage();
  try {
    return [...(await use(stage)), ...stage.sandbox.errors];
  } finally {
    await stage.close();
  }
}

function together(stage, processes: number, args: string[]) {
  const one = () => stage.kata([...args, "--as", "worker", "--json"], { by: "team" });
  return Promise.all(Array.from({ length: processes }, one));
}

/** The workers share a login and a name, and outnumber the issues. */
export function raceClaims(processes: number, issues: number): Promise<string[]> {
  return onStage(async (stage) => {
    for (let left = issues; left > 0; left--) stage.world.openIssue({ title: "A task" });
    const runs = await together(stage, processes, ["next", "--claim"]);
    const won = runs.filter(({ exitCode }) => exitCode === 0).map(({ stdout }) => JSON.parse(stdout));
    const { leases, log } = JSON.parse(stage.world.readWiki("work/leases.json"));
    const distinct = new Set(won.map(({ issue }) => issue)).size;
    return [
      ...runs.filter(({ exitCode }) => exitCode !== 0 && exitCode !== 1).map(({ output }) => `failed: ${output}`),
      ...(won.length === issues && distinct === issues ? [] : [`${won.length} winners hold ${distinct} issues`]),
      ...(log.length === issues ? [] : [`the record logs ${log.length} claims`]),
      ...won.filter(({ issue, lease }) => leases[issue].nonce !== lease).map(({ issue }) => `#${issue} changed hands`),
    ];
  });
}

export function raceCreates(processes: number): Promise<string[]> {
  return onStage(async (stage) => {
    const runs = await together(stage, processes, ["create", "One task", "--key", "one"]);
    const wrong = runs.filter(({ exitCode, stdout }) => exitCode !== 0 || JSON.parse(stdout).issue !== 1);
    const { size } = stage.world.issues;
    return [...wrong.map(({ output }) => `answered: ${output}`), ...(size === 1 ? [] : [`${size} issues exist`])];
  });
}

/** The holder is killed at its first request after the push that won the lease. */
export function killHolder(): Promise<string[]> {
  return onStage(async (stage) => {
    stage.world.openIssue({ title: "A task" });
    let child: ChildProcess;
    const stop = stage.sandbox.intercept(({ operation }) => void (operation === "Issue" && child.kill("SIGKILL")));
    const claim = (onSpawn?) => stage.kata(["next", "--claim", "--ttl", "10m"], { by: "team", onSpawn });
    const killed = await claim((spawned) => {
      child = spawned;
    });
    stop();
    const early = await claim();
    stage.world.clock.advance(600_000);
    const exits = [killed, early, await claim()].map(({ exitCode }) => String(exitCode)).join(" ");
    return exits === "null 1 0" ? [] : [`the killed, early and late claims ended with ${exits}`];
  });
}

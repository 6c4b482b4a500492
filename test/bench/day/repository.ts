// The repository that the cases play in: its CI, its past and its open changes.
import { hour, minute, second } from "../../../src/sandbox/model/clock.ts";
import { openStage } from "../../../src/sandbox/scenario/index.ts";

/** Each workflow's one check, and the minutes that it takes on a change. */
export const workflows = [
  { workflow: "CI", name: "ci", minutes: 3 },
  { workflow: "Lint", name: "lint", minutes: 1 },
  { workflow: "Build", name: "build", minutes: 2 },
  { workflow: "Test", name: "test", minutes: 5 },
];

function workflowFile({ workflow, name }) {
  const jobs = `{${name}: {runs-on: ubuntu-latest, steps: [run: make ${name}]}}`;
  return [
    `.github/workflows/${name}.yml`,
    `name: ${workflow}\non: {pull_request: {}, push: {branches: [main]}}\njobs: ${jobs}\n`,
  ];
}

/** Plays a live story with the first `count` workflows. */
export async function inRepository({ root, secondaryLimits }, { count = workflows.length, ...given }, play) {
  const ci = workflows.slice(0, count);
  const settings = { ...(given.token === "actions" && { trustApps: ["kata-team[bot]"] }), ...given.settings };
  const files = { ...Object.fromEntries(ci.map(workflowFile)), ...given.files };
  const stage = await openStage(
    { live: true, rules: { requiredChecks: ["kata/gate"] }, ...given, settings, files },
    { root },
  );
  try {
    stage.world.config.secondaryLimits = secondaryLimits;
    const result = await play({ stage, world: stage.world, live: stage.live, ci });
    if (stage.sandbox.errors.length > 0) throw new Error(stage.sandbox.errors.join("\n"));
    return result;
  } finally {
    await stage.close();
  }
}

const sourceFile = (number) => ({
  [`src/part-${number % 50}/change-${number}.ts`]: `export const change = ${number};\n`,
});

/** With default settings a fix merges by itself, a person's chore is handed over green, and the rest need approval. */
const kinds = {
  fix: (number) => ({ title: `fix: change ${number}`, files: sourceFile(number) }),
  chore: (number) => ({ by: "grace", title: `chore: change ${number}`, files: sourceFile(number) }),
  feature: (number) => ({ title: `feat: change ${number}`, files: sourceFile(number) }),
  spec: (number) => ({
    title: `spec(${number}): topic`,
    files: { [`specs/${number}-topic/spec.md`]: `# Spec ${number}\n` },
  }),
};

export function open({ world }, kind) {
  const number = world.issues.size + 1;
  return world.open({ number, ...kinds[kind](number), checks: "none" });
}

export function startCi({ world, live, ci }, { head }) {
  for (const { workflow, name, minutes } of ci) {
    const started = world.checkRuns.get(head)?.find((run) => run.name === name);
    const run = started ?? world.check(head, { workflow, name, state: "pending" });
    live.after(minutes * minute, () => world.endCheck(head, run, "success"));
  }
}

/** Changes whose CI has passed. */
export function openMany(scene, kind, count) {
  return Array.from({ length: count }, () => {
    const change = open(scene, kind);
    for (const { workflow, name } of scene.ci) scene.world.check(change.head, { workflow, name });
    scene.world.clock.advance(second);
    return change;
  });
}

/** Sets a scene without starting a workflow. */
export function unheard({ world }, act) {
  const listeners = [...world.listeners];
  world.listeners.clear();
  const result = act();
  for (const listener of listeners) world.listeners.add(listener);
  return result;
}

/** Delivers the default branch's latest push once more: an event that brings nothing new. */
export function repeatLastPush({ world }) {
  const { repository } = world;
  const push = repository.pushes.findLast(({ branch }) => branch === repository.defaultBranch);
  world.announce({ kind: "push", by: world.account("ada"), repository, push });
}

async function withoutLimits({ world }, play) {
  const { quotas, secondaryLimits } = world.config;
  Object.assign(world.config, { quotas: false, secondaryLimits: "off" });
  await play();
  Object.assign(world.config, { quotas, secondaryLimits });
  world.quotaWindows.clear();
}

/** Runs the gate until a run writes nothing. */
async function runUntilQuiet(scene) {
  for (let round = 0; round < 30; round += 1) {
    const first = scene.stage.sandbox.requests.length;
    repeatLastPush(scene);
    await scene.live.settle();
    if (!scene.stage.sandbox.requests.slice(first).some(({ writes }) => writes)) return;
  }
  throw new Error("The gate still writes after 30 runs with nothing new.");
}

const usualKind = (index) => (index % 5 === 4 ? "feature" : "fix");

/** Merges spread over a week. If the gate is installed, it runs after every 50. */
export async function mergeLastWeek(scene, count, { kindOf = usualKind, installed = true } = {}) {
  const { world } = scene;
  function mergeOne(index) {
    const [{ number }] = openMany(scene, kindOf(index), 1);
    world.clock.advance(2 * minute);
    if (kindOf(index) !== "fix") world.review(number);
    world.merge(number, { method: "squash" });
    world.clock.advance(Math.floor((6 * 24 * hour) / count) - 2 * minute);
  }
  await withoutLimits(scene, async () => {
    for (let index = 0; index < count; index += 1) {
      unheard(scene, () => mergeOne(index));
      if (!installed || (index + 1) % 50 !== 0) continue;
      repeatLastPush(scene);
      await scene.live.settle();
    }
  });
}

/** Lets the gate catch up, and stops just after the schedule's run, with full quotas. */
export function catchUp(scene) {
  const { world, live } = scene;
  return withoutLimits(scene, async () => {
    await live.advance(5 * minute);
    await runUntilQuiet(scene);
    await live.advance(hour);
    const ticks = () => live.runs.filter(({ event }) => event === "schedule").length;
    const before = ticks();
    await until(scene, () => ticks() > before, hour);
    await live.settle();
    await runUntilQuiet(scene);
    world.clock.advance(minute);
  });
}

/** Lets time pass until something holds, or for `longest`. */
export async function until({ world, live }, holds, longest) {
  const end = world.clock.now() + longest;
  while (!holds() && world.clock.now() < end) await live.advance(5 * second);
}

export function isGreen({ world }, { head }) {
  return world.latestStatus(head, "kata/gate")?.state === "success";
}

/** Milliseconds from `since` until the gate first set a status that `wanted` accepts. Infinity if it has not. */
export function timeToStatus({ world }, { head }, since, wanted = () => true) {
  const status = world.statuses
    .get(head)
    ?.find(({ context, at, state }) => context === "kata/gate" && at >= since && wanted(state));
  return (status?.at ?? Infinity) - since;
}

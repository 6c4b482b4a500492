// The jobs that one change bills, from its opening to the end of the default branch's CI.
import { minute } from "../../../src/sandbox/model/clock.ts";
import { allOf, atMost, jobsFromNow, unscheduled } from "./figures.ts";
import { catchUp, inRepository, isGreen, open, startCi, workflows } from "./repository.ts";

function oneChange(options, given) {
  return inRepository(options, given, async (scene) => {
    const { world, live } = scene;
    await catchUp(scene);
    const [jobs, change] = [jobsFromNow(scene), open(scene, "feature")];
    startCi(scene, change);
    await live.advance(10 * minute);
    world.review(change.number);
    await live.advance(5 * minute);
    if (given.token === "actions" && isGreen(scene, change)) world.merge(change.number);
    await live.advance(15 * minute);
    return { merged: change.merge !== undefined, jobs: unscheduled(jobs()) };
  });
}

async function billed(options, variants) {
  const results = [];
  for (const { name, given, target } of variants) results.push({ name, target, ...(await oneChange(options, given)) });
  const figures = [
    ...results.map(({ name, jobs, target }) => atMost(`Billed jobs, ${name}`, jobs.length, target)),
    allOf("Ready changes merged", results.filter(({ merged }) => merged).length, results.length),
  ];
  return { figures, jobs: results.flatMap(({ jobs }) => jobs) };
}

export function allChecks(options) {
  const variants = [1, 4].flatMap((count) => [
    { name: `n = ${count}, merged by the App`, given: { count, token: "app" }, target: count + 3 },
    { name: `n = ${count}, merged by a person`, given: { count, token: "actions" }, target: count + 3 },
  ]);
  return billed(options, variants);
}

export function requiredChecks(options) {
  const variants = [1, 4].map((count) => {
    const rules = { requiredChecks: [...workflows.slice(0, count).map(({ name }) => name), "kata/gate"] };
    const given = { count, rules, token: "actions", settings: { checks: "required" } };
    return { name: `n = ${count}, merged by a person`, given, target: 3 };
  });
  return billed(options, variants);
}

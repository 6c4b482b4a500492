// A driver is a GitHub with a gate: `apply(act)`, `run(seconds)` and `close()`. A run answers
// `{ green, landed, row, labels, writes }`.
import { kinds } from "./generator.ts";
import { faultIn, traitsOf } from "./oracle.ts";
import { beginStory, ending, happen, noteMerge } from "./story.ts";

function fail(story, problem) {
  const shown = (key, value) => (key === "commit" || key === "target" ? value.id : value);
  throw new Error(`${problem}\n${story.acts.map((act) => JSON.stringify(act, shown)).join("\n")}`);
}

async function using(opening, use) {
  const driver = await opening;
  try {
    return await use(driver);
  } finally {
    await driver.close();
  }
}

/** Runs the gate after each event that is not dropped, and once more at the end. */
async function playLive(history, story, driver) {
  const shown = new Set();
  let row = kinds[history.kind].row;
  let decision = null;

  async function run(last) {
    const seen = await driver.run(story.now);
    if (seen.landed !== undefined) noteMerge(story, "gate");
    const fault = faultIn(story, row, seen, last);
    if (fault) fail(story, fault);
    if (decision === null && (seen.landed !== undefined || last)) {
      const passed = seen.landed !== undefined || (seen.green && !story.merge);
      decision = { acts: [...story.acts], now: story.now, passed, landed: seen.landed, ...traitsOf(story, row) };
    }
    if (seen.row !== row) shown.add(seen.row.endsWith("draft") ? "the gate drafted a row" : "the gate advanced a row");
    if (seen.labels.length < story.labels.length) shown.add("the gate took off a label");
    story.labels = story.labels.filter((name) => seen.labels.includes(name));
    row = seen.row;
  }

  const steps = [...history.steps, ...ending(history)];
  for (const step of steps) {
    const act = happen(story, step);
    if (act === undefined) continue;
    driver.apply(act);
    if (act.do === "forge") row = act.row ?? undefined;
    if (history.dropsEvents && act.dropped) shown.add("an event was dropped");
    else if (step !== steps.at(-1)) await run(false);
  }
  await run(true);
  const { writes } = await driver.run(story.now);
  if (writes.length > 0) fail(story, `A second run wrote: ${writes.join(", ")}`);
  return { decision, shown };
}

/** The same acts, as far as the live gate's merge if there was one, with a single run after them. */
async function playLate({ acts, now }, driver) {
  for (const act of acts) driver.apply(act);
  const seen = await driver.run(now);
  return seen.landed !== undefined || (seen.green && !acts.some((act) => act.do === "merge"));
}

/** Throws if the gate did wrong. Returns what the history showed. */
export async function play(history, open) {
  const story = beginStory(history);
  const start = { main: story.main, commit: story.heads[0], lower: story.lower?.title };
  const { decision, shown } = await using(open(history, start), (driver) => playLive(history, story, driver));
  const { passed, landed, needsHuman, carried, delegated, voided, objections, doubt, inherited, plain } = decision;
  const late = await using(open(history, start), (driver) => playLate(decision, driver));
  if (late !== passed)
    fail(story, `After act ${decision.acts.length} the live gate said ${passed}, and a late one ${late}.`);

  const did = (name) => story.acts.some((act) => act.do === name);
  const traits = {
    "needed a human": needsHuman,
    "merged by the gate": landed,
    "merged by the gate, needing a human": landed && needsHuman,
    "handed over": passed && !landed,
    "passed on a carried approval": passed && needsHuman && carried,
    "passed on a delegation": passed && delegated,
    "stopped, its approval void or stale": !passed && needsHuman && voided,
    "merged by hand": did("merge"),
    "a row was forged": did("forge"),
    "the settings changed": did("settings"),
    "the log lagged": story.acts.some((act) => act.lags),
    "had to pass": passed && plain,
  };
  const met = objections.flatMap(({ kind, state }) => {
    if (state === "unclear") return [];
    if (state === "void") return passed ? ["passed over a stranger's or an App's no"] : [];
    return [`${kind}: ${state}`, ...(passed ? [`passed, an objection ${state}`] : [])];
  });
  for (const [rule, applies] of Object.entries(decision.rules)) {
    if (applies && needsHuman) met.push(`with ${rule}: ${passed ? "passed" : "stopped"}`);
    if (applies && needsHuman && passed && plain) met.push(`with ${rule}: had to pass`);
  }
  if (doubt && passed) met.push(`handed over for a ${doubt}`);
  if (inherited) met.push(inherited, ...(passed ? ["passed on another change's commits"] : []));
  return [...new Set([...Object.keys(traits).filter((name) => traits[name]), ...met, ...shown])];
}

import { type Case, onStage, start } from "./case.ts";
import { type Fault, faultsFor, inject } from "./faults.ts";
import {
  type Clean,
  clearsUp,
  grantsNothingMore,
  leavesNoStaleGreen,
  recordIsWhole,
  recovers,
  repeatsNothingBlindly,
  saysSo,
} from "./invariants.ts";
import { leaks } from "./leaks.ts";
import { labeller, matches } from "./requests.ts";
import { stateOf, watchGreens, without } from "./state.ts";

/** One fault at one request of one case. */
export interface Cell {
  name: string;
  story: Case;
  clean: Clean;
  label: string;
  fault: Fault;
}

/** Runs a case with no fault, which gives its cells and what they are held to. Throws if the case is wrong. */
export function survey(story: Case): Promise<{ cells: Cell[]; labels: string[] }> {
  return onStage(story, async (stage) => {
    const before = stateOf(stage, story);
    const seen = new Set(before);
    const note = () => {
      for (const line of stateOf(stage, story)) seen.add(line);
    };
    const stop = stage.sandbox.intercept(({ writes }) => (writes ? note() : undefined));
    const watched = watchGreens(stage, story.run.event);
    const { log, exitCode, output } = await start(stage, story);
    stop();
    note();
    const [once, greens] = [stateOf(stage, story), watched()];
    await stage.step(...story.expect.map((expect) => ({ expect: { ...expect, after: "0s" } }))).catch(({ message }) => {
      throw new Error(`${story.name}: ${message}\n${output}`);
    });
    await start(stage, story);
    const clean = { before, seen, once, twice: stateOf(stage, story), greens, exitCode };

    const labels = log.map(labeller());
    const absent = story.requests.filter((pattern) => !labels.some((label) => matches(pattern, label)));
    if (absent.length > 0) throw new Error(`${story.name}: no request is ${absent}. They are: ${labels.join(", ")}`);
    const cells = labels.flatMap((label, index) =>
      (story.requests.some((pattern) => matches(pattern, label)) ? faultsFor(log[index], story.fields) : []).map(
        (fault) => ({ name: `${story.name} | ${label} | ${fault.name}`, story, clean, label, fault }),
      ),
    );
    return { cells: cells.sort((a, b) => (a.name < b.name ? -1 : 1)), labels };
  });
}

/** Whether a cell spends most of its time waiting. */
export function waits({ fault }: Cell): boolean {
  return /^(hang|rate-limit)/.test(fault.name);
}

/** Returns the invariants that the cell broke. */
export function playCell({ story, clean, label, fault }: Cell): Promise<string[]> {
  return onStage(story, async (stage) => {
    // The fresh reading before a merge would find again the fact that a passing fault had lost.
    const lasting = !without(clean.once, clean.before).some((line) => /^(merged|queued) /.test(line));
    const { struck, remove, onSpawn } = inject(stage, { label, fault, lasting });
    const watched = watchGreens(stage, story.run.event);
    const run = await start(stage, story, { onSpawn, timeout: fault.name.startsWith("hang") ? "4" : undefined });
    remove();
    if (struck.length === 0) return [`the request was never made: ${run.output}`];
    const state = stateOf(stage, story);
    const problems = [
      ...grantsNothingMore(clean, state),
      ...leavesNoStaleGreen(clean, watched(), run, struck),
      ...(story.throwAway ? clearsUp(state, run, struck) : []),
      ...recordIsWhole(clean, state),
      ...repeatsNothingBlindly(run, struck, fault),
      ...saysSo(clean, state, run, fault, story.handsOver),
    ];
    // The action keeps nothing of its own, so after a run that sent no write the next is the clean run itself.
    if (story.kata || run.log.some(({ writes }) => writes)) {
      const next = await start(stage, story);
      problems.push(...recovers(clean, stateOf(stage, story), next, fault));
    }
    return [...problems, ...leaks(stage).map((place) => `a token is in ${place}`), ...stage.sandbox.errors];
  });
}

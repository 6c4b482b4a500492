// Mechanical fixes. A fixer never costs the author its patch, or the change an approval that it did not need.

import { Refusal } from "../../commands/refusal.ts";
import { messageOf } from "../../github/errors.ts";
import type { Scrub } from "../../github/secrets.ts";
import { isUnderRoot, type Layout } from "../../policy/layouts.ts";
import { protectedAmong } from "../../policy/paths.ts";
import type { Git } from "../../record/git.ts";
import { some } from "../../report/voice.ts";
import { isTaskList } from "../work/specs.ts";
import { type Launch, runEngine } from "./engines.ts";
import { baseOf } from "./merge.ts";
import { checkContents, faultFinder } from "./patch.ts";
import type { Agent } from "./roster.ts";
import type { Turn } from "./turn.ts";
import { capture, differences, restore, snapshot } from "./worktree.ts";

export interface FixerContext {
  git: Git;
  turn: Turn;
  launch: Launch;
  layout: Layout;
  protectedPaths: readonly string[];
  scrub: Scrub;
  log(line: string): void;
}

/** Those of the paths that a change of the `touched` ones must not grow to. */
function outOfBounds(
  paths: string[],
  touched: string[],
  layout: Layout,
  protectedPaths: readonly string[],
): Set<string> {
  const isSpec = (path: string): boolean => isUnderRoot(layout, path);
  // A list of tasks that is tidied as well as ticked would need a human.
  const own = new Set(touched.filter((path) => !isTaskList(layout, path)));
  const others = paths.filter((path) => !own.has(path));
  // Any other file would make a phase a mixed change, which no panel approves.
  if (touched.every(isSpec)) return new Set(others);
  return new Set([...others.filter(isSpec), ...protectedAmong(others, protectedPaths)]);
}

/** Runs each on the work tree, and undoes what may not stay. It returns what the issue should be told. */
export async function runFixers(
  { git, turn, launch, layout, protectedPaths, scrub, log }: FixerContext,
  fixers: Agent[],
): Promise<string[]> {
  const { folder } = launch;
  const base = await baseOf(git, turn);
  const own = turn.kind === "conflict" ? turn.tip : base;
  const faultIn = await faultFinder(git, base, turn.tip);
  const fork = (await git.local(["merge-base", turn.tip, own])).toString().trim();
  const remarks: string[] = [];
  for (const fixer of fixers) {
    const before = await snapshot(git, base, folder);
    const touched = (await differences(git, fork, before)).map(({ path }) => path);
    const run = await runEngine(fixer, launch);
    try {
      if (run.problem) throw new Refusal(run.problem);
      const edits = await differences(git, before, await snapshot(git, before, folder));
      const barred = outOfBounds(
        edits.map(({ path }) => path),
        touched,
        layout,
        protectedPaths,
      );
      const unwanted = edits.filter((edit) => barred.has(edit.path) || faultIn(edit)).map(({ path }) => path);
      if (unwanted.length > 0) log(`Discarded the edits of ${fixer.name} to ${some(unwanted)}.`);
      await restore(git, before, folder, unwanted);
      checkContents(await capture(git, turn, folder), scrub);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const edits = await differences(git, before, await snapshot(git, before, folder));
      await restore(
        git,
        before,
        folder,
        edits.map(({ path }) => path),
      );
      for (const line of run.log.split("\n").filter(Boolean)) log(`| ${line}`);
      remarks.push(`The edits of the fixer ${fixer.name} were left out. ${messageOf(error)}.`);
    }
  }
  return remarks;
}

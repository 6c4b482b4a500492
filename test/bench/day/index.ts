// What the gate costs in quota, billed jobs and memory, played live.
import { firstRun, manualRun } from "./backlog.ts";
import { allChecks, requiredChecks } from "./billing.ts";
import { idleWithChecks, idleWithSpecs, mergeInLine, pushBesideGreens, reverifyInLargeTree } from "./events.ts";
import { report } from "./figures.ts";
import { traffic } from "./traffic.ts";

export const dayCases = {
  "token-hour": [
    "GITHUB_TOKEN and code owners, 10 changes an hour; 30 waiting, 20 green, 350 merged last week",
    traffic({ token: "actions", owners: true, perHour: 10, waiting: 30, green: 20, merged: 350, percent: 60 }),
  ],
  "app-hour": [
    "An App, code owners and teams, 30 changes an hour; 100 waiting, 50 green, 500 merged last week",
    traffic({ token: "app", owners: true, perHour: 30, waiting: 100, green: 50, merged: 500, percent: 40 }),
  ],
  "busy-hour": [
    "An App, 60 changes an hour; 200 waiting, 100 green, 2,000 merged last week",
    traffic({ token: "app", perHour: 60, waiting: 200, green: 100, merged: 2000, percent: 100 }),
  ],
  jobs: ["One push and one approval, with n workflows", allChecks],
  "required-jobs": ["The same, with `checks: required` and GitHub requiring them", requiredChecks],
  push: ["A push to the default branch, beside 20 green changes", pushBesideGreens],
  line: ["A merge, with 30 changes in line to be brought up to date", mergeInLine],
  manual: ["A manual run after 350 merges, with GITHUB_TOKEN", manualRun],
  "first-run": ["A first run on 1,000 open and 2,000 merged, with GITHUB_TOKEN", firstRun],
  "idle-checks": ["An idle run with 100 checks on each of 20 heads", idleWithChecks],
  "idle-specs": ["An idle run with 30 merged specs and no wiki", idleWithSpecs],
  "large-tree": ["Re-verification among 120,000 files", reverifyInLargeTree],
};

export async function day(names, options) {
  for (const name of names.length > 0 ? names : Object.keys(dayCases)) {
    const [title, play] = dayCases[name];
    console.log(`\n### ${name}: ${title}`);
    try {
      console.log(report(await play(options)));
    } catch (error) {
      console.log(`\nIt could not be played. ${error.message}`);
      process.exitCode = 1;
    }
  }
}

import { type Command, type Option, repoOption } from "../command.ts";

const pr = { "<pr>": "The pull request's number or address" };

function agentOption(usual: string): Option {
  return { flags: "--as <agent>", description: `The acting agent (default: ${usual})` };
}

export const approvalCommands: Command[] = [
  {
    name: "approve",
    summary: "Approve a change's head in your own name, or settle rows",
    args: { "[pr]": pr["<pr>"] },
    options: [
      { flags: "--head <sha>", description: "The full SHA that you reviewed; needed away from a terminal" },
      { flags: "--spec <id>", description: "Settle this spec's row instead, with --phase" },
      { flags: "--phase <phase>", description: "spec, design, plan or implemented" },
      { flags: "--existing", description: "Accept every spec on the default branch, as far as its files go" },
      { flags: "--under-way <id>", description: "With --existing: this spec's plan is not finished", repeatable: true },
      { flags: "--yes", description: "With --existing: do not ask" },
      repoOption,
    ],
    example: "kata approve 12",
    load: () => import("./approve.ts"),
  },
  {
    name: "cancel",
    summary: "Cancel a spec in your own name",
    args: { "<id>": "The spec's id" },
    options: [{ flags: "--undo", description: "Give the row back the state that it had" }, repoOption],
    example: "kata cancel 2140",
    load: () => import("./cancel.ts"),
  },
  {
    name: "reconcile",
    summary: "Restore the rows that lag the default branch",
    options: [{ flags: "--dry-run", description: "Write nothing" }, repoOption],
    example: "kata reconcile --dry-run",
    load: () => import("./reconcile.ts"),
  },
  {
    name: "panel show",
    summary: "Print the review panels that a change needs",
    args: pr,
    options: [repoOption],
    example: "kata panel show 12",
    load: () => import("./panel-show.ts"),
  },
  {
    name: "panel record",
    summary: "Post the reviewers' findings for a head",
    args: { ...pr, "<reports.json>": "One report for each reviewer" },
    options: [
      { flags: "--head <sha>", description: "The full SHA that was reviewed, unless the file names it" },
      agentOption("staff-engineer"),
      repoOption,
    ],
    example: "kata panel record 12 reports.json",
    load: () => import("./panel-record.ts"),
  },
  {
    name: "retain",
    summary: "Record where a retired spec's lasting content is kept",
    args: pr,
    options: [
      { flags: "--kept-in <place>", description: "A place for every spec, or ID=PLACE for one", repeatable: true },
      { flags: "--head <sha>", description: "Refuse unless this full SHA is the head" },
      agentOption("product-manager"),
      repoOption,
    ],
    example: "kata retain 12 --kept-in 2140=docs/export.md",
    load: () => import("./retain.ts"),
  },
];

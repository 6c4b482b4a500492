import { type Command, repoOption } from "../command.ts";

export const teamCommands: Command[] = [
  {
    name: "team",
    summary: 'Show each agent\'s track record; "team add" recruits one',
    options: [repoOption],
    example: "kata team",
    load: () => import("./team.ts"),
  },
  {
    name: "team add",
    summary: "Write an agent's file in this clone",
    args: { "<name>": "staff-engineer and product-manager have presets; any other is a generalist" },
    options: [
      { flags: "--from <path>", description: "Copy an agent's file, or its namesake in that project, with its skills" },
    ],
    example: "kata team add scout --from ../gadgets",
    load: () => import("./add.ts"),
  },
  {
    name: "brief",
    summary: "Print the prompt that an agent gets in a shift",
    args: { "<agent>": "The agent's name", "[issue]": "Its task" },
    options: [repoOption],
    example: "kata brief scout 12",
    load: () => import("./brief.ts"),
  },
  {
    name: "recall",
    summary: "Search the team's notes and runs",
    args: { "<text...>": "Words that an entry must all hold" },
    options: [repoOption],
    example: "kata recall flaky export",
    load: () => import("./recall.ts"),
  },
  {
    name: "remember",
    summary: "Add a line to an agent's notes",
    args: { "<text...>": "What will still be worth knowing in a month" },
    options: [{ flags: "--as <agent>", description: "Whose notes (default: KATA_AS)" }, repoOption],
    example: 'kata remember "The export tests need TZ=UTC" --as scout',
    load: () => import("./remember.ts"),
  },
  {
    name: "propose",
    summary: "In a shift, hand off the edits as a change",
    options: [
      { flags: "--title <title>", description: "The commit's subject, and a new change's title" },
      { flags: "-m, --message <text>", description: "What changed, why, and how it was checked", repeatable: true },
    ],
    example:
      'kata propose --title "fix: sort the export" --message "Rows came in any order. The new test fails without it."',
    load: () => import("./propose.ts"),
  },
  {
    name: "shift pick",
    summary: "Open due routines, lease work and emit the turns",
    options: [{ flags: "--agent <name>", description: "Give work to this agent only" }, repoOption],
    example: "kata shift pick",
    load: () => import("./pick.ts"),
  },
  {
    name: "shift work",
    summary: "Run the engine on the turn in KATA_TURNS, with a read-only token",
    args: { "<folder>": "Where to leave the artifact" },
    options: [repoOption],
    example: "kata shift work artifacts",
    load: () => import("./work.ts"),
  },
  {
    name: "shift publish",
    summary: "Check and publish what the turns in KATA_TURNS left",
    args: { "<folder>": "Where the artifacts are" },
    options: [{ flags: "--turns <file>", description: "Read the turns from a file instead" }, repoOption],
    example: "kata shift publish artifacts",
    load: () => import("./publish.ts"),
  },
];

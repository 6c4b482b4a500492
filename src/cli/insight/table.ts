import { type Command, type Option, repoOption } from "../command.ts";

const settingsOption: Option = { flags: "--settings <file>", description: "What if these were the settings" };
const lastOption: Option = { flags: "--last <n>", description: "How many of the latest changes to read (default: 50)" };
const waitOption: Option = { flags: "--wait", description: "Sit out a spent rate limit instead of stopping" };
const appOption: Option = {
  flags: "--app <name>",
  description: "The App that is the team (default: KATA_APP, or whoever posts kata/gate)",
};

export const insightCommands: Command[] = [
  {
    name: "explain",
    summary: "Show a change's verdict, and why each signal counts or not",
    args: { "<pr>": "The change's number or address" },
    options: [
      settingsOption,
      { flags: "--approve-as <login>", description: "What if this person approved the head now" },
      appOption,
      repoOption,
    ],
    example: "kata explain 12 --approve-as ada",
    load: () => import("./explain.ts"),
  },
  {
    name: "status",
    summary: "Show what waits on you, each open change and each spec",
    options: [
      { flags: "--all", description: "Judge and list everything, however much there is" },
      appOption,
      repoOption,
    ],
    example: "kata status",
    load: () => import("./status.ts"),
  },
  {
    name: "replay",
    summary: "Show what the gate would have asked of merged changes",
    options: [lastOption, settingsOption, waitOption, appOption, repoOption],
    example: "kata replay --last 100 --settings draft.json --app my-agents",
    load: () => import("./replay.ts"),
  },
  {
    name: "audit",
    summary: "Show who approved what, and check the record against GitHub",
    args: { "[id]": "A change or a spec (default: the latest changes)" },
    options: [
      { flags: "--pr <number>", description: "A change, where a spec has the same number" },
      { flags: "--spec <id>", description: "A spec, where a change has the same number" },
      lastOption,
      waitOption,
      appOption,
      repoOption,
    ],
    example: "kata audit --spec 2140",
    load: () => import("./audit.ts"),
  },
  {
    name: "check",
    summary: "Validate settings, the team or a STATUS.md, offline",
    args: { "[file]": "The file (default: the working tree's settings and team)" },
    example: "kata check ../widgets.wiki/STATUS.md",
    load: () => import("./check.ts"),
  },
];

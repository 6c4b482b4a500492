import { type Command, type Option, repoOption } from "../command.ts";

const settingsOption: Option = { flags: "--settings <file>", description: "What if these were the settings" };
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
];

import { type Command, repoOption } from "../command.ts";

export const verifyCommand: Command = {
  name: "verify",
  summary: "Prove an install on GitHub, with a throw-away pull request",
  options: [
    { flags: "-y, --yes", description: "Do not ask before opening it" },
    { flags: "--read-only", description: "Only run every query, and write nothing" },
    { flags: "--timeout <seconds>", description: "How long to wait for each of the gate's answers (default: 300)" },
    repoOption,
  ],
  example: "kata verify",
  load: () => import("./verify.ts"),
};

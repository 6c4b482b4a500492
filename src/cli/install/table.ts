import { type Command, type Option, repoOption } from "../command.ts";

const appOption: Option = {
  flags: "--app <name>",
  description: "The GitHub App that the gate acts as; github-actions for none",
};

const appIdOption: Option = {
  flags: "--app-id <id>",
  description: "That App's numeric id, if the App is private",
};

export const installCommands: Command[] = [
  {
    name: "init",
    summary: "Install the gate in this clone, or upgrade it",
    options: [
      { flags: "--apply", description: "Also create the labels, STATUS.md and a ruleset on GitHub" },
      { flags: "-y, --yes", description: "Ask nothing: take the defaults, and change existing files" },
      { flags: "--dry-run", description: "Show what would be done, and do none of it" },
      { flags: "--observe", description: "Install a gate that posts its status and does nothing else" },
      { flags: "--no-observe", description: "Turn such a gate into one that enforces" },
      { flags: "--action <owner/repo@ref>", description: 'Use this action; "local" copies it into the repository' },
      appOption,
      appIdOption,
      {
        flags: "--trust <logins>",
        description: "The trusted humans, and teams as @org/team (default: those with write access)",
        repeatable: true,
      },
      { flags: "--trust-source <writers|top-contributors>", description: "Trust these, in place of a list" },
      { flags: "--trust-app <names>", description: "Other Apps whose changes are the team's", repeatable: true },
      { flags: "--shared-credentials <yes|no>", description: "Whether agents use a person's credentials" },
      {
        flags: "--agent-logins <logins>",
        description: "User accounts and addresses that are agents",
        repeatable: true,
      },
      { flags: "--human-approval <all|agents|phases>", description: "Which changes need a human (default: all)" },
      { flags: "--approvals <count>", description: "How many people must approve (default: 1)" },
      { flags: "--agent-approvals <count>", description: "The same, for an agent's change" },
      { flags: "--code-owners <yes|no>", description: "Whether the owners in CODEOWNERS must be among them" },
      { flags: "--exempt-paths <globs>", description: "Paths that are judged as under phases", repeatable: true },
      { flags: "--gated-branches <globs>", description: "Further base branches to gate", repeatable: true },
      { flags: "--self-approval <yes|no>", description: "Whether authors may approve their own changes" },
      { flags: "--last <count>", description: "How many merged changes to try new settings on (default: 50)" },
      { flags: "--spec-layout <name>", description: "kata, spec-kit, openspec, kiro or none (default: detected)" },
      { flags: "--record-branch <name>", description: "Keep the record on this branch, not in the wiki" },
      { flags: "--schedule <hourly|daily>", description: "The backstop run (default: hourly if public, else daily)" },
      { flags: "--runner <labels>", description: "Where the gate runs (default: ubuntu-slim)" },
      { flags: "--shift", description: "Also write the workflow that runs a team of agents" },
      { flags: "--default-branch <name>", description: "For use offline (default: what git says)" },
      { flags: "--offline", description: "Look nothing up on GitHub" },
      repoOption,
    ],
    example: "kata init --apply",
    load: () => import("./init.ts"),
  },
  {
    name: "doctor",
    summary: "Check an install, and give the fix for each fault",
    options: [appOption, appIdOption, repoOption],
    example: "kata doctor",
    load: () => import("./doctor.ts"),
  },
  {
    name: "uninstall",
    summary: "Stop requiring the gate's status, then remove its files",
    options: [
      { flags: "-y, --yes", description: "Do not ask first" },
      { flags: "--offline", description: "Only remove the files; you see to the required status yourself" },
      repoOption,
    ],
    example: "kata uninstall",
    load: () => import("./uninstall.ts"),
  },
];

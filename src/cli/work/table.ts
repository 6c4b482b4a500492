import { type Command, type Invocation, type Option, type Outcome, repoOption } from "../command.ts";

export interface WorkCommand extends Command {
  /** Whether it changes anything on GitHub: always, or only with the option of that name. */
  writes: boolean | "claim";
  /** The options that it cannot do without. */
  needs?: string[];
}

/** They say who and where a worker is, so an MCP server fixes them when it starts. */
export const workerOptions: Option[] = [
  { flags: "--as <name>", description: "Sign as agent or agent/teammate (default: KATA_AS, or the login)" },
  { flags: "--app <name>", description: "The App that is the team (default: KATA_APP, or whoever posts kata/gate)" },
  repoOption,
];

const issue = { "<issue>": "The issue's number" };
const option = (flags: string, description: string): Option => ({ flags, description });
const several = (flags: string, description: string): Option => ({ flags, description, repeatable: true });
const key = option("--key <key>", "Makes a retry do nothing twice");
const lease = option("--lease <lease>", "The lease that the claim printed");
const ttl = (usual: string): Option =>
  option("--ttl <time>", `How long the lease lasts, such as 90s or 2h (default: ${usual})`);
const label = option("--label <name>", "Only issues with this label");
const limit = (usual: number): Option => option("--limit <n>", `How many to list (default: ${usual})`);
const message = (description: string): Option => several("-m, --message <text>", description);
const after = (usual: string): Option =>
  option("--after <cursor>", `The cursor that was printed last, or 0 for everything (default: ${usual})`);

const rows: Omit<WorkCommand, "load">[] = [
  {
    name: "create",
    summary: "Open an issue, once",
    writes: true,
    args: { "<title>": "The issue's title" },
    options: [
      several("--body <text>", "What is to be done"),
      option("--key <key>", "Every create with this key returns the same issue"),
      option("--parent <issue>", "Make it a sub-issue"),
      several("--blocked-by <issue>", "It waits for this issue"),
      option("--spec <id>", "It serves this approved spec"),
      option("--priority <n>", "0 (most urgent) to 4 (default: 2)"),
      option("--not-before <date>", "Keep it out of the queue until then, such as 2030-01-31"),
      option("--due <date>", "When it must be done"),
      option("--someday", "Park it"),
    ],
    example: 'kata create "Export as CSV" --key export-csv --parent 12',
  },
  {
    name: "ready",
    summary: "List the issues that can be taken, most urgent first",
    writes: false,
    options: [label, limit(20)],
    example: "kata ready",
  },
  {
    name: "next",
    summary: "Show the most urgent ready issue, or take it",
    writes: "claim",
    options: [option("--claim", "Take a lease on it"), ttl("30m"), label, key],
    example: "kata next --claim --as coder",
  },
  {
    name: "search",
    summary: "Find issues, open or closed, even those made a moment ago",
    writes: false,
    args: { "<words...>": "Words that must all appear" },
    options: [limit(20)],
    example: "kata search export csv",
  },
  {
    name: "show",
    summary: "Show an issue, its lease, its links and its threads",
    writes: false,
    args: issue,
    example: "kata show 12",
  },
  {
    name: "claim",
    summary: "Take a lease on an issue, or renew yours",
    writes: true,
    args: issue,
    options: [ttl("30m, or to renew, as before"), option("--lease <lease>", "Renew this lease"), key],
    example: "kata claim 12 --ttl 1h",
  },
  {
    name: "release",
    summary: "Give an issue back, or hand it off",
    writes: true,
    args: issue,
    options: [
      lease,
      option("--expect-owner <name>", "Release it only if this is its holder"),
      several("--to <name>", "Ask this agent or person to take over"),
      message("What is done and what is left"),
      key,
    ],
    example: 'kata release 12 --lease 9f3c2ab6d1e04c77 --to tester -m "The export works; it lacks tests."',
  },
  {
    name: "comment",
    summary: "Leave a note, or answer a comment",
    writes: true,
    needs: ["message"],
    args: issue,
    options: [
      message("The comment"),
      option("--reply <handle>", "Answer this comment"),
      option("--confirm <handle>", "You checked this comment, and it holds"),
      option("--refute <handle>", "You checked this comment, and it does not hold"),
      option("--supersede <handle>", "Replace this comment, which stays visible"),
      key,
    ],
    example: 'kata comment 12 --refute c:1a2b -m "It also fails with the cache off."',
  },
  {
    name: "notify",
    summary: "Ask someone, call for attention, or clear a request",
    writes: true,
    args: issue,
    options: [
      several("--to <name>", "A login, an agent, or agent/teammate"),
      message("What you need. Only --attention ok and --clear go without"),
      option("--attention <state>", "stuck, needs-human or ok"),
      option("--clear <handle>", "This request or reply has been handled"),
      option("--for <name>", "Whose request to clear (default: yours)"),
      key,
    ],
    example: 'kata notify 12 --to ada --to tester -m "Which delimiter?"',
  },
  {
    name: "inbox",
    summary: "Show the requests, replies, due dates and blocks that wait for you",
    writes: false,
    options: [option("--for <name>", "Whose inbox (default: yours)")],
    example: "kata inbox --as coder",
  },
  {
    name: "close",
    summary: "Close a finished issue, with evidence",
    writes: true,
    needs: ["message"],
    args: issue,
    options: [
      message("What was done, and how it was checked"),
      several("--commit <sha>", "A commit on the default branch, which is verified"),
      several("--pr <number>", "A merged pull request, which is verified"),
      several("--test <command>", "A test that passed, which is marked as asserted"),
      several("--evidence <text>", "Anything else, which is marked as asserted"),
      lease,
      key,
    ],
    example: 'kata close 12 --lease 9f3c2ab6d1e04c77 -m "Added the export and tested it." --pr 14',
  },
  {
    name: "events",
    summary: "List what has happened to issues since a cursor",
    writes: false,
    options: [after("30 seconds ago"), limit(100)],
    example: "kata events --after 0",
  },
  {
    name: "wait",
    summary: "Wait a while for something to happen",
    writes: false,
    args: { "[issue]": "Only on this issue" },
    options: [after("now"), option("--timeout <time>", "Give up after this long, 1h at most (default: 45s)")],
    example: "kata wait 12 --timeout 5m",
  },
];

export const workCommands: WorkCommand[] = [
  ...rows.map((row) => ({
    ...row,
    options: [...(row.options ?? []), ...workerOptions],
    load: async () => {
      const { runVerb } = await import("./run.ts");
      return { run: (invocation: Invocation): Promise<Outcome> => runVerb(row.name, invocation) };
    },
  })),
  {
    name: "quickstart",
    summary: "Print the agents' contract",
    writes: false,
    example: "kata quickstart",
    load: () => import("./quickstart.ts"),
  },
];

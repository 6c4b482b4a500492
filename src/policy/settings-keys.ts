import picomatch from "picomatch";
import * as z from "zod/mini";
import { type LayoutName, layoutNames } from "./layouts.ts";

export const approvalSignals = ["label", "review", "comment", "command"] as const;

export interface Settings {
  trustSource: "top-contributors" | "allowlist" | "writers";
  trustContributorCount: number;
  /** Lower case, without `@`. A team is `org/team`. */
  trustAllowlist: string[];
  /** Lower case, without `@`, each ending in `[bot]`. */
  trustApps: string[];
  reviewPanel: "light" | "standard" | "thorough";
  reviewBlockingSeverity: "blocker" | "high" | "medium" | "low";
  humanApproval: "phases" | "agents" | "all";
  /** Logins and e-mail addresses, in lower case. A login has no `@`. */
  agentLogins: string[];
  approvals: number;
  agentApprovals?: number | undefined;
  codeOwners: boolean;
  exemptPaths: string[];
  gatedBranches: string[];
  approvalSignals: (typeof approvalSignals)[number][];
  planApproval: "panel" | "human";
  selfApproval: boolean;
  /** Relative to the root: `/infra/` reads as `infra/**`. */
  protectedPaths: string[];
  unattendedFiles: number;
  holdLabels: string[];
  checks: "all" | "required";
  requiredChecks: string[];
  ignoredChecks: string[];
  autoMerge?: boolean | undefined;
  mergeMethod?: "squash" | "merge" | "rebase" | undefined;
  recordBranch?: string | undefined;
  workQueue: boolean;
  specLayout: LayoutName;
  specRoots: string[];
}

export const defaultSettings: Settings = {
  trustSource: "top-contributors",
  trustContributorCount: 7,
  trustAllowlist: [],
  trustApps: [],
  reviewPanel: "standard",
  reviewBlockingSeverity: "medium",
  humanApproval: "phases",
  agentLogins: [],
  approvals: 1,
  agentApprovals: undefined,
  codeOwners: false,
  exemptPaths: [],
  gatedBranches: [],
  approvalSignals: [...approvalSignals],
  planApproval: "panel",
  selfApproval: true,
  protectedPaths: [],
  unattendedFiles: 20,
  holdLabels: [],
  checks: "all",
  requiredChecks: [],
  ignoredChecks: [],
  autoMerge: undefined,
  mergeMethod: undefined,
  recordBranch: undefined,
  workQueue: false,
  specLayout: "kata",
  specRoots: [],
};

interface Values<T> {
  schema: z.ZodMiniType<T>;
  /** The good values, as a problem and the manual word them. */
  values: string;
}

export interface SettingKey<T = unknown> extends Values<T> {
  purpose: string;
  /** What happens without the key, where no fixed value says it. */
  absent?: string;
}

function choice<const T extends string>(...options: T[]): Values<T> {
  const quoted = options.map((option) => `"${option}"`);
  return {
    schema: z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(options)),
    values: `${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`,
  };
}

function listOf(values: string, ...checks: z.core.$ZodCheck<string>[]): Values<string[]> {
  return { schema: z.array(z.string().check(z.trim(), ...checks)), values: `a list of ${values}` };
}

function bareLogin(login: string): string {
  return login.replace(/^@/, "").toLowerCase();
}

function botLogin(login: string): string {
  return `${bareLogin(login).replace(/\[bot\]$/, "")}[bot]`;
}

/** CODEOWNERS and .gitignore spell a folder `/infra/`, which as a glob would match nothing and so protect nothing. */
function rootedGlob(glob: string): string {
  return glob.replace(/^(!?)\.?\//, "$1").replace(/\/$/, "/**");
}

function isGlob(glob: string): boolean {
  const pattern = glob.replace(/^!/, "");
  const unescaped = pattern.replace(/\\[()[\]{}!]/g, "_");
  // Each of these would match no path, or other paths than its author meant: picomatch takes `(a)` for a group.
  const misleading = /^$|^[!\s]|\\|(^|\/)\.{0,2}(\/|$)|(?<![?*+@!])\(|\p{Cc}/u;
  if (glob.length > 256 || misleading.test(unescaped)) return false;
  try {
    picomatch.makeRe(pattern, { strictBrackets: true, debug: true });
    return true;
  } catch {
    return false;
  }
}

/** Each is read in one query, which goes only so deep. */
function isRoot(glob: string): boolean {
  return isGlob(glob) && !/^!|\*\*|[{(][^})]*\//.test(glob) && picomatch.scan(glob).glob.split("/").length <= 3;
}

const flag: Values<boolean> = { schema: z.boolean(), values: "true or false, without quotes" };
const count: Values<number> = { schema: z.int().check(z.gte(1)), values: "a whole number, 1 or more" };
const checkNames: Values<string[]> = listOf('check names, such as ["test"]', z.minLength(1));
const branchName: RegExp = /^(?!HEAD$|refs\/|.*(\.\.|\.lock(\/|$)|\.$))\w[\w.-]*(\/\w[\w.-]*)*$/;

/** The one description of each key. The reader, the manual's table and the JSON Schema all come from it. */
export const settingKeys: { [K in keyof Required<Settings>]: SettingKey<Settings[K]> } = {
  trustSource: {
    ...choice("top-contributors", "allowlist", "writers"),
    purpose: "Where trusted humans come from. `writers` is everyone with write access.",
  },
  trustContributorCount: {
    ...count,
    purpose: "How many of the top contributors are considered. Of those, only people with write access are trusted.",
  },
  trustAllowlist: {
    ...listOf(
      'people\'s GitHub logins and teams (no bots), such as ["octocat", "@acme/maintainers"]',
      z.regex(/^@?[A-Za-z0-9][\w-]{0,38}(\/\w[\w.-]{0,99})?$/),
      z.overwrite(bareLogin),
    ),
    purpose:
      "The trusted humans when `trustSource` is `allowlist`, while they have triage access or more. Empty trusts no human.",
  },
  trustApps: {
    ...listOf(
      'bot logins, such as ["dependabot[bot]"]',
      z.regex(/^@?[A-Za-z0-9][\w-]{0,99}(\[[Bb][Oo][Tt]\])?$/),
      z.overwrite(botLogin),
    ),
    purpose: "Apps that count as the team, besides the one whose token the action holds.",
  },
  reviewPanel: { ...choice("light", "standard", "thorough"), purpose: "How many reviewers a panel record needs." },
  reviewBlockingSeverity: {
    ...choice("blocker", "high", "medium", "low"),
    purpose: "The lowest severity at which a panel's finding blocks.",
  },
  humanApproval: {
    ...choice("phases", "agents", "all"),
    purpose: "With `agents`, every agent's change needs a trusted human's approval. With `all`, every change does.",
  },
  agentLogins: {
    ...listOf(
      'logins and e-mail addresses, such as ["release-helper", "agent@example.com"]',
      z.regex(/^@?[A-Za-z0-9][\w-]{0,99}(\[[Bb][Oo][Tt]\])?$|^[^\s@<>,]{1,100}@[\w.-]{1,150}$/),
      z.overwrite(bareLogin),
    ),
    purpose:
      "Accounts and addresses that are agents, besides bots and the known coding agents. None is a trusted human.",
  },
  approvals: { ...count, purpose: "How many different trusted humans must approve, where an approval is needed." },
  agentApprovals: { ...count, absent: "the same as `approvals`", purpose: "The same, for an agent's change." },
  codeOwners: {
    ...flag,
    purpose: "Where an approval is needed, each path that `CODEOWNERS` assigns needs one from a trusted owner.",
  },
  exemptPaths: {
    ...listOf(
      'globs from the repository\'s root, such as ["docs/**"], written as for "protectedPaths"',
      z.overwrite(rootedGlob),
      z.refine(isGlob),
    ),
    purpose: "A change wholly inside these is judged as if `humanApproval` were `phases`. `!glob` leaves paths out.",
  },
  gatedBranches: {
    ...listOf(
      'globs of branch names, such as ["release/*"]',
      z.refine((glob) => isGlob(glob) && !/^(!|refs\/|origin\/)|\s/.test(glob)),
    ),
    purpose: "Further base branches to gate, besides the default branch.",
  },
  approvalSignals: {
    schema: z.array(choice(...approvalSignals).schema).check(z.minLength(1)),
    values: `a list of one or more of ${choice(...approvalSignals).values}`,
    purpose: "The ways in which a trusted human can approve. `command` is `/approve <sha>`.",
  },
  planApproval: { ...choice("panel", "human"), purpose: "With `human`, no review panel approves a plan." },
  selfApproval: { ...flag, purpose: "With `false`, a signal from a change's author or pusher does not count." },
  protectedPaths: {
    ...listOf(
      'globs from the repository\'s root, such as ["infra/**"], each of at most 256 characters, with forward slashes, closed brackets and literal parentheses escaped',
      z.overwrite(rootedGlob),
      z.refine(isGlob),
    ),
    purpose: "Added to the built-in protected paths. `!glob` exempts anything but `.kata` and `.github`.",
  },
  unattendedFiles: {
    schema: z.int().check(z.gte(0)),
    values: "a whole number, 0 or more",
    purpose: "The most files that the team's change may touch with neither an approved plan nor a human.",
  },
  holdLabels: {
    ...listOf('label names, such as ["needs-legal"]', z.minLength(1)),
    purpose: "Labels that hold a change, besides the built-in ones.",
  },
  checks: {
    ...choice("all", "required"),
    purpose: "With `required`, only the checks that `requiredChecks` or the branch rules name count.",
  },
  requiredChecks: { ...checkNames, purpose: "Checks that must report and pass." },
  ignoredChecks: {
    ...checkNames,
    purpose: "Checks that never count, by their own name or their workflow's. `*` stands for anything.",
  },
  autoMerge: {
    ...flag,
    absent: "`true` with an App's token, `false` with `GITHUB_TOKEN`",
    purpose: "Whether the gate merges, or hands over. A merge by `GITHUB_TOKEN` starts no `push` workflow.",
  },
  mergeMethod: {
    ...choice("squash", "merge", "rebase"),
    absent: "the first that the repository allows",
    purpose: "How the gate merges.",
  },
  recordBranch: {
    schema: z.string().check(z.trim(), z.maxLength(200), z.regex(branchName)),
    values: 'a branch name of letters, digits, dots, dashes, underscores and slashes, such as "kata-record"',
    absent: "none",
    purpose: "Keeps the wiki's files on this branch, for repositories without a wiki.",
  },
  specLayout: { ...choice(...layoutNames), purpose: "Which tool's folders and files are specs." },
  specRoots: {
    ...listOf(
      'globs of folders, such as ["packages/*/specs"], with no ** and at most three levels from the first wildcard on',
      z.overwrite((glob) => glob.replace(/^\.?\/|\/$/g, "")),
      z.refine(isRoot),
    ),
    purpose: "More folders that hold specs, besides the layout's own.",
  },
  workQueue: { ...flag, purpose: "Turns on the agents' work queue, an optional layer." },
};

import { hostedAppFault } from "../../commands/install/apps.ts";
import { askGit } from "../../commands/install/checkout.ts";
import { schedules, vendoredAction } from "../../commands/install/templates.ts";
import { isUnowned, unownedRisk } from "../../commands/install/unowned.ts";
import type { Settings } from "../../policy/settings.ts";
import { type SettingKey, settingKeys } from "../../policy/settings-keys.ts";
import { type Invocation, UsageError } from "../command.ts";

type Options = Invocation["options"];

export interface Flags {
  action?: string;
  cron?: string;
  /** Absent keeps what is installed. */
  observe?: boolean;
  app?: string;
  appId?: number;
  runner?: string | string[];
  defaultBranch?: string;
  sharedCredentials?: boolean;
  /** How many merged changes to replay. */
  last: number;
  /** These win over what the settings file says. */
  settings: Partial<Settings>;
}

/** The top of the clone. Outside one, the present folder will do if the repository is named. */
export async function rootFrom(options: Options): Promise<string> {
  const root = await askGit(process.cwd(), "rev-parse", "--show-toplevel");
  if (root !== undefined || options.repo || process.env.GITHUB_REPOSITORY) return root ?? process.cwd();
  throw new UsageError("This folder is not in a git repository. Run the command in a clone of yours.");
}

export function splitList(texts: string | string[]): string[] {
  return [...new Set([texts].flat().flatMap((text) => text.split(/[\s,]+/).filter(Boolean)))];
}

function oneOf<T>(flag: string, given: Options[string], values: Record<string, T>): T | undefined {
  if (given === undefined) return undefined;
  const found = Object.entries(values).find(([word]) => word === String(given).trim().toLowerCase());
  if (found === undefined)
    throw new UsageError(`${flag} cannot be "${given}". Use ${Object.keys(values).join(" or ")}.`);
  return found[1];
}

/** The settings' own wording of these lists is JSON's, which a flag does not take. */
export const loginsWording: string =
  "people's GitHub logins and teams (no bots) with commas between them, such as ada,grace,@acme/maintainers";
export const agentsWording: string = "logins and e-mail addresses with commas between them, such as release-helper";
const globsWording = 'globs with commas between them, such as "docs/**" for paths or "release/*" for branches';
const appWording = "the name that ends the App's address, such as my-gate";

function setting<T>(flag: string, given: unknown, key: SettingKey<T>, values: string = key.values): T | undefined {
  if (given === undefined) return undefined;
  const result = key.schema.safeParse(given);
  if (!result.success) throw new UsageError(`${flag} cannot be "${given}". Use ${values}.`);
  return result.data;
}

function actionFrom(given: Options[string]): string | undefined {
  const action = given?.toString().trim();
  if (action === "local") return vendoredAction;
  if (isUnowned(action)) {
    throw new UsageError(`--action cannot be "${action}". ${unownedRisk} Use "local", or a fork of your own.`);
  }
  if (action === undefined || /^[\w-]+(\/[\w.-]+)+@\w[\w./-]*$/.test(action)) return action;
  throw new UsageError(`--action cannot be "${action}". Use OWNER/REPO@REF, or "local".`);
}

/** The App's login. */
export function appFrom(options: Options): string | undefined {
  const app = options.app ?? (process.env.KATA_APP || undefined);
  const login = setting("--app", app === undefined ? undefined : [app], settingKeys.trustApps, appWording)?.[0];
  const fault = login && hostedAppFault(login);
  if (fault) throw new UsageError(`--app: ${fault}`);
  return login;
}

export function appIdFrom(options: Options): number | undefined {
  const given = options.appId?.toString().trim();
  if (given === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(given)) {
    throw new UsageError(
      `--app-id cannot be "${given}". Use the number under "App ID" on the App's settings page, not its client ID.`,
    );
  }
  if (appFrom(options) === undefined) throw new UsageError("--app-id needs the App's name too. Add --app NAME.");
  return Number(given);
}

function runnerFrom(given: Options[string]): Flags["runner"] {
  if (given === undefined) return undefined;
  const labels = String(given)
    .split(",")
    .map((label) => label.trim());
  if (labels.every((label) => /^\w[\w .:=/+-]*$/.test(label))) return labels.length > 1 ? labels : labels[0];
  throw new UsageError(`--runner cannot be "${given}". Give a runner's labels, such as self-hosted,linux.`);
}

/** Anything but digits stays text, for the setting to refuse. */
function numberIn(given: Options[string]): unknown {
  return /^\s*\d{1,6}\s*$/.test(String(given)) ? Number(given) : given;
}

/** A comma inside braces belongs to its glob. */
function globsIn(given: Options[string]): string[] | undefined {
  return (given as string[] | undefined)?.flatMap((text) => text.split(/,(?![^{]*\})/));
}

function trustSourceFrom({ trust, trustSource }: Options): Settings["trustSource"] | undefined {
  if (trust && trustSource !== undefined)
    throw new UsageError("--trust is a list of its own. Leave out --trust-source.");
  const sources = { writers: "writers", "top-contributors": "top-contributors" } as const;
  return trust ? "allowlist" : oneOf("--trust-source", trustSource, sources);
}

function lastFrom({ last = "50" }: Options): number {
  const count = numberIn(last);
  if (typeof count === "number") return count;
  throw new UsageError(`--last cannot be "${last}". Use a whole number, or 0 to read no merged change.`);
}

export function flagsFrom(options: Options): Flags {
  const list = (given: Options[string]): string[] | undefined => (given ? splitList(given as string[]) : undefined);
  const yesNo = { yes: true, no: false };
  const trustAllowlist = setting("--trust", list(options.trust), settingKeys.trustAllowlist, loginsWording);
  const defaultBranch = options.defaultBranch?.toString().trim();
  if (trustAllowlist?.length === 0) throw new UsageError("--trust names nobody. Give one login or more.");
  if (defaultBranch !== undefined && !/^[^\s~^:?*[\\]+$/.test(defaultBranch)) {
    throw new UsageError(`--default-branch cannot be "${defaultBranch}". Give a branch's name.`);
  }
  if (options.apply && options.offline) throw new UsageError("--apply needs GitHub. Leave out --offline.");
  const settings: Partial<Settings> = {
    trustSource: trustSourceFrom(options),
    trustAllowlist,
    trustApps: setting("--trust-app", list(options.trustApp), settingKeys.trustApps, appWording),
    humanApproval: setting("--human-approval", options.humanApproval, settingKeys.humanApproval),
    agentLogins: setting("--agent-logins", list(options.agentLogins), settingKeys.agentLogins, agentsWording),
    approvals: setting("--approvals", numberIn(options.approvals), settingKeys.approvals),
    agentApprovals: setting("--agent-approvals", numberIn(options.agentApprovals), settingKeys.agentApprovals),
    codeOwners: oneOf("--code-owners", options.codeOwners, yesNo),
    exemptPaths: setting("--exempt-paths", globsIn(options.exemptPaths), settingKeys.exemptPaths, globsWording),
    gatedBranches: setting("--gated-branches", globsIn(options.gatedBranches), settingKeys.gatedBranches, globsWording),
    selfApproval: oneOf("--self-approval", options.selfApproval, yesNo),
    specLayout: setting("--spec-layout", options.specLayout, settingKeys.specLayout),
    recordBranch: setting("--record-branch", options.recordBranch, settingKeys.recordBranch),
  };
  return {
    action: actionFrom(options.action),
    cron: oneOf("--schedule", options.schedule, schedules),
    observe: options.observe as boolean | undefined,
    app: appFrom(options),
    appId: appIdFrom(options),
    runner: runnerFrom(options.runner),
    defaultBranch,
    last: lastFrom(options),
    sharedCredentials: oneOf("--shared-credentials", options.sharedCredentials, yesNo),
    settings: Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
  };
}

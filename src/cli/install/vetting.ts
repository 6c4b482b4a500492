// What `kata init` makes sure of before it writes anything.
import { allowlistFault } from "../../commands/install/allowlist.ts";
import { gateAppFault, missingAppFault } from "../../commands/install/apps.ts";
import { lookUp } from "../../commands/install/survey.ts";
import { valueOr } from "../../policy/fact.ts";
import { type Settings, settingsPath } from "../../policy/settings.ts";
import { UsageError } from "../command.ts";
import type { Flags } from "./flags.ts";
import type { Online } from "./interview.ts";

function refuse(flag: string, fault: string | undefined): void {
  if (fault !== undefined) throw new UsageError(`${flag}: ${fault} Nothing was changed.`);
}

export async function vetFlags({ app, settings }: Flags, { session, survey }: Online): Promise<void> {
  if (app !== undefined) refuse("--app", await gateAppFault(session, survey, app));
  for (const login of settings.trustApps ?? []) refuse("--trust-app", await missingAppFault(session, login));
  const fault = valueOr(await lookUp(allowlistFault(session, settings.trustAllowlist ?? [])), undefined);
  const fix = "Check the spelling, or give them triage access or more.";
  refuse("--trust", fault && `${fault} ${fix}`);
}

export function vetShift({ survey }: Online): void {
  if (valueOr(survey.serverVersion, undefined) === undefined) return;
  refuse("--shift", "A shift needs upload-artifact v4 or later, which GitHub Enterprise Server does not support.");
}

export function vetRecordBranch({ recordBranch }: Settings, defaultBranch: string): void {
  if (recordBranch !== defaultBranch) return;
  refuse(
    "recordBranch",
    `${defaultBranch} is the default branch, which Kata never pushes to. Name a branch of its own: --record-branch kata-record.`,
  );
}

/** The file's own allowlist is the maintainer's choice, so its faults are only told. */
export async function allowlistWarnings({ session }: Online, settings: Settings, gaps: string[]): Promise<string[]> {
  if (settings.trustSource !== "allowlist") return [];
  const fault = await lookUp(allowlistFault(session, settings.trustAllowlist));
  if (!fault.known) gaps.push(`Whether everyone on the allowlist has triage access. ${fault.problem}`);
  return fault.known && fault.value
    ? [`${fault.value} They are not trusted until they can: check ${settingsPath}.`]
    : [];
}

// Every way in which new settings ask less than the old ones.
import { severities } from "./records.ts";
import type { Settings } from "./settings.ts";

export type Loosening =
  | { key: keyof Settings; from: string; to: string }
  | { key: keyof Settings; gains: string[] }
  | { key: keyof Settings; loses: string[] };

type Shift = { from: string; to: string } | { gains: string[] } | { loses: string[] };
type Rule<T> = (before: T, after: T) => Shift[];

function when<T>(isLooser: (before: T, after: T) => boolean): Rule<T> {
  const shown = (value: T): string => String(value ?? "unset");
  return (before, after) => (isLooser(before, after) ? [{ from: shown(before), to: shown(after) }] : []);
}

/** The values, strictest first. */
function along<T>(...order: T[]): Rule<T> {
  return when((before, after) => order.indexOf(after) > order.indexOf(before));
}

function list(looserWith: (entry: string) => boolean): Rule<string[]> {
  return (before, after) => {
    const gains = after.filter((entry) => !before.includes(entry) && looserWith(entry));
    const loses = before.filter((entry) => !after.includes(entry) && !looserWith(entry));
    return [...(gains.length > 0 ? [{ gains }] : []), ...(loses.length > 0 ? [{ loses }] : [])];
  };
}

const [allowing, demanding] = [list(() => true), list(() => false)];
const higher = when<number>((before, after) => after > before);
const lower = when<number>((before, after) => after < before);
/** No one value is the stricter. */
const other = when<unknown>((before, after) => before !== after);

type Resolved = Omit<Settings, "agentApprovals"> & { agentApprovals: number };

/** Every key is here, so a new one does not compile until it says which way is looser. */
const rules: { [K in keyof Required<Resolved>]: Rule<Resolved[K]> } = {
  trustSource: other,
  trustContributorCount: higher,
  trustAllowlist: allowing,
  trustApps: allowing,
  reviewPanel: along("thorough", "standard", "light"),
  reviewBlockingSeverity: along(...severities),
  humanApproval: along("all", "agents", "phases"),
  agentLogins: demanding,
  approvals: lower,
  agentApprovals: lower,
  codeOwners: along(true, false),
  exemptPaths: list((glob) => !glob.startsWith("!")),
  gatedBranches: demanding,
  approvalSignals: allowing,
  planApproval: along("human", "panel"),
  selfApproval: along(false, true),
  protectedPaths: list((glob) => glob.startsWith("!")),
  unattendedFiles: higher,
  holdLabels: demanding,
  checks: along("all", "required"),
  requiredChecks: demanding,
  ignoredChecks: allowing,
  autoMerge: along<boolean | undefined>(false, undefined, true),
  // A squash lands only what the diff shows.
  mergeMethod: when<Settings["mergeMethod"]>((before, after) => before !== after && after !== "squash"),
  // Another record can hold other rows.
  recordBranch: other,
  specLayout: other,
  // A new root can lift a folder's protection, and a lost one stops guarding its specs.
  specRoots: (before, after) => [...allowing(before, after), ...demanding(before, after)],
  workQueue: along(false, true),
};

export function loosenings(before: Settings, after: Settings): Loosening[] {
  const sameCount = before.agentApprovals === undefined && after.agentApprovals === undefined;
  const resolved = (it: Settings): Settings => ({
    ...it,
    agentApprovals: sameCount ? 1 : (it.agentApprovals ?? it.approvals),
  });
  const [old, next] = [resolved(before), resolved(after)];
  return (Object.keys(rules) as (keyof Settings)[]).flatMap((key) =>
    (rules[key] as Rule<unknown>)(old[key], next[key]).map((shift) => ({ key, ...shift })),
  );
}

// Rules that nobody, or only one person, can meet. `kata check` sees what the files show, and `kata doctor` the rest.
import type { Codeowners, OwnerRule } from "../../policy/codeowners.ts";
import type { Settings } from "../../policy/settings.ts";
import { isTeam } from "../../policy/trust.ts";
import { some } from "../../report/voice.ts";

export interface Unmet {
  /** In `CODEOWNERS`. */
  line?: number;
  message: string;
  /** It is a mistake, and not only a limit. */
  fault: boolean;
}

export function isAddress(owner: string): boolean {
  return owner.includes("@");
}

/** `humans` is how many can be trusted. Where one approval is enough, other checks speak. */
export function unmetCounts({ approvals, agentApprovals = 1, selfApproval }: Settings, humans: number): Unmet[] {
  return Object.entries({ approvals, agentApprovals }).flatMap(([key, needed]): Unmet[] => {
    const asked = `"${key}" is ${needed}`;
    if (needed < 2 || humans > needed) return [];
    if (humans < needed) {
      const trusted = humans === 0 ? "no human is" : humans === 1 ? "only 1 human is" : `only ${humans} humans are`;
      return [{ message: `${asked} and ${trusted} trusted, so it cannot be met.`, fault: true }];
    }
    const message = `${asked}, which is every trusted human, and selfApproval is off: it cannot be met for a change that one of them wrote, pushed to or directed.`;
    return selfApproval ? [] : [{ message, fault: false }];
  });
}

/** A line decides nothing if a later one has the same pattern. */
export function rulesInForce({ rules }: Codeowners): OwnerRule[] {
  return [...new Map(rules.map((rule) => [rule.pattern, rule])).values()].filter(({ owners }) => owners.length > 0);
}

function distrust(owner: string): string {
  if (isAddress(owner)) return `${owner} is an e-mail address, which Kata cannot match to an account. Write @login.`;
  return isTeam(owner) ? `Nobody in @${owner} is a trusted human.` : `@${owner} is not a trusted human.`;
}

/**
 * `trustedAs` gives the trusted humans whom a login or a team stands for, if that is known. Without `codeOwners` the file
 * only says whom to mention, so nothing in it is a fault.
 */
export function unmetOwners(
  file: Codeowners,
  { codeOwners, selfApproval }: Settings,
  trustedAs: (owner: string) => string[] | undefined,
): Unmet[] {
  const found: Unmet[] = file.skipped.map(({ line, why }) => ({
    line,
    message: `GitHub skips this line, and so does Kata: ${why}.`,
    fault: codeOwners,
  }));
  const told = new Set<string>();
  for (const { line, pattern, owners } of codeOwners ? rulesInForce(file) : []) {
    const each = owners.map((owner) => (isAddress(owner) ? [] : trustedAs(owner)));
    const idle = owners.filter((owner, index) => each[index]?.length === 0 && !told.has(owner));
    for (const owner of idle) told.add(owner);
    found.push(...idle.map((owner) => ({ line, message: distrust(owner), fault: false })));
    if (each.includes(undefined)) continue;
    // Two from each are enough to tell none, one and several apart.
    const able = [...new Set(each.flatMap((logins) => logins?.slice(0, 2) ?? []))];
    if (able.length === 0) {
      const message = `${pattern} has no trusted owner among ${some(owners)}, so no change to it can be approved.`;
      found.push({ line, message, fault: true });
    } else if (able.length === 1 && !selfApproval) {
      const message = `${able[0]} is the only trusted owner of ${pattern} and selfApproval is off, so nobody can approve their own changes to it.`;
      found.push({ line, message, fault: false });
    }
  }
  return found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}

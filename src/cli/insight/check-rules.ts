// What `kata check` can tell of the approval rules without asking GitHub.
import { existsSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { type Unmet, unmetCounts, unmetOwners } from "../../commands/install/unmet.ts";
import { ownersFault, ownersPlaces } from "../../github/owners.ts";
import { readCodeowners } from "../../policy/codeowners.ts";
import type { Settings } from "../../policy/settings.ts";
import { isTeam } from "../../policy/trust.ts";
import { readText } from "./files.ts";

export interface Remark extends Unmet {
  /** Absent for the file that is being checked. */
  file?: string;
}

/** Everyone who could be trusted, where the settings alone say so. */
function listed({ trustSource, trustAllowlist, agentLogins }: Settings): string[] | undefined {
  if (trustSource !== "allowlist" || trustAllowlist.some(isTeam)) return undefined;
  return [...new Set(trustAllowlist)].filter((login) => !agentLogins.includes(login));
}

export function ownersRemarks(file: string, text: string, settings: Settings): Unmet[] {
  const unreadable = ownersFault({ path: "it", bytes: statSync(file).size, text });
  if (unreadable) return [{ message: unreadable, fault: settings.codeOwners }];
  const humans = listed(settings);
  return unmetOwners(readCodeowners(text), settings, (owner) =>
    isTeam(owner) ? undefined : humans?.filter((login) => login === owner),
  );
}

/** `root` is the top of the working tree that the settings are in, if they are in one. */
export async function rulesRemarks(settings: Settings, root: string | undefined): Promise<Remark[]> {
  const ranked = settings.trustSource === "top-contributors" ? settings.trustContributorCount : Infinity;
  const counts = unmetCounts(settings, listed(settings)?.length ?? ranked);
  if (root === undefined) return counts;
  const file = ownersPlaces
    .map((place) => relative(".", join(root, place)))
    .find((path) => existsSync(path) && statSync(path).isFile());
  if (file === undefined) {
    const absent = { message: '"codeOwners" is on and there is no CODEOWNERS, so it asks for nobody.', fault: false };
    return settings.codeOwners ? [...counts, absent] : counts;
  }
  return [...counts, ...ownersRemarks(file, await readText(file), settings).map((remark) => ({ ...remark, file }))];
}

// The gated branches besides the default one that are worth a look.
import type { Session } from "../../evaluate/session.ts";
import { isGateCheck, readClassicChecks } from "../../github/admin/rulesets.ts";
import type { Base } from "../../github/bases.ts";

const mostBases = 20;

export interface OtherBase extends Base {
  name: string;
}

/** Those that an open change or one of the latest merges targets. A glob may match any number of stale ones too. */
export async function otherBasesInUse({ repo, open }: Session): Promise<OtherBase[]> {
  const merged = (repo.firstMerged?.nodes ?? []).flatMap((node) => node?.baseRefName ?? []);
  const names = [...new Set([...[...open.values()].map(({ base }) => base), ...merged])]
    .filter((name) => name !== repo.defaultBranch && repo.gates(name))
    .slice(0, mostBases);
  const bases = await Promise.all(names.map((name) => repo.baseOf(name)));
  return names.flatMap((name, index) => (bases[index] ? [{ ...bases[index], name }] : []));
}

export async function requiresGate({ github }: Session, { name, rules }: OtherBase): Promise<boolean> {
  if (rules.requiredChecks.some((check) => isGateCheck(check.name))) return true;
  return (await readClassicChecks(github, name)).some(isGateCheck);
}

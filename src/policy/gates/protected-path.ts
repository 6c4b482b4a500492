import type { Case } from "../case.ts";
import { known, valueOr } from "../fact.ts";
import { blocked, type Finding, type TrustShift } from "../finding.ts";
import { loosenings } from "../loosening.ts";
import { protectedAmong } from "../paths.ts";
import { defaultSettings, type Settings } from "../settings.ts";
import { candidates, trustedTeams, trustUnder } from "../trust.ts";

/** Someone whose access has not been looked up is listed, so that the comment never understates a gain. */
function trustShift({ settings, proposedSettings, roster }: Case): TrustShift | undefined {
  if (!settings.known || !proposedSettings?.known) return undefined;
  const trusted = (under: Settings): string[] => {
    const trust = trustUnder(known(under), roster);
    const people = candidates(under, roster).filter((login) => trust({ login, kind: "user" }) !== "untrusted");
    return [...people, ...trustedTeams(under), ...under.trustApps];
  };
  const [before, after] = [trusted(settings.value), trusted(proposedSettings.value)];
  return {
    gained: after.filter((login) => !before.includes(login)),
    lost: before.filter((login) => !after.includes(login)),
  };
}

export function protectedPathGate(facts: Case): Finding[] {
  const paths = protectedAmong(
    facts.kind.paths,
    facts.policy.protectedPaths,
    valueOr(facts.linkTargets, []),
    facts.layout,
  );
  if (paths.length === 0) return [];
  const { settings, proposedSettings } = facts;
  const looser = proposedSettings?.known
    ? loosenings(valueOr(settings, defaultSettings), proposedSettings.value)
    : undefined;
  const reason = { code: "protected", paths, shift: trustShift(facts), looser } as const;
  return [blocked("protected-path", reason, { approved: "passes", takes: "unpushed" })];
}

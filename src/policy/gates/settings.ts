import type { Case } from "../case.ts";
import { blocked, type Finding } from "../finding.ts";
import type { Kind } from "../kind.ts";
import { isSettingsPath } from "../paths.ts";

export function touchesSettings({ paths }: Kind): boolean {
  return paths.some(isSettingsPath);
}

export function settingsGate({ settings, proposedSettings, kind }: Case): Finding[] {
  const findings = settings.known
    ? []
    : [blocked("settings", { code: "settings-unreadable", problem: settings.problem })];
  if (!touchesSettings(kind) || proposedSettings?.known) return findings;
  const problem = proposedSettings?.problem ?? "they have not been read";
  return [...findings, blocked("settings", { code: "breaks-settings", problem })];
}

// The rules that a repository's habits call for. Each changes who must approve, so none is written unasked.

import type { Settings } from "../../policy/settings.ts";
import { some } from "../../report/voice.ts";
import type { Habits } from "./habits.ts";

export interface Suggestion {
  question: string;
  meaning: string;
  settings: Partial<Settings>;
  /** The same, for `kata init`. */
  flags: string;
}

export interface Grounds {
  habits: Habits;
  /** The keys that the file or a flag has set. */
  stated: string[];
  hasApp: boolean;
  sharedCredentials?: boolean;
}

export function statesTrust(keys: string[]): boolean {
  return keys.some((key) => /^trust(Source|ContributorCount)$/.test(key));
}

/** An agent that holds a person's credentials looks like that person, so `agents` would not stop it. */
function agentsOnly({ habits, sharedCredentials }: Grounds): Suggestion | undefined {
  if (habits.agents.length === 0 || sharedCredentials) return undefined;
  return {
    question: "Require approval only for agents' changes?",
    meaning:
      "Agents have identities of their own here, so their changes can need a human while people merge their own as before. An agent that uses a person's credentials and leaves no credit in its commits would pass as that person.",
    settings: { humanApproval: "agents" },
    flags: "--human-approval agents",
  };
}

/** `GITHUB_TOKEN` cannot read a team, so without an App whatever a team owns would be blocked. */
function codeOwners({ habits: { codeowners }, hasApp }: Grounds): Suggestion | undefined {
  if (codeowners === undefined || (codeowners.teams.length > 0 && !hasApp)) return undefined;
  const permission = codeowners.teams.length > 0 ? " The App needs the Members permission to read teams." : "";
  return {
    question: "Must code owners approve?",
    meaning: `Where a change needs an approval, each path that ${codeowners.path} assigns can need one from its owner.${permission}`,
    settings: { codeOwners: true },
    flags: "--code-owners yes",
  };
}

function releaseBranches({ habits }: Grounds): Suggestion | undefined {
  const gatedBranches = habits.releaseBranches.map(({ name }) => name);
  if (gatedBranches.length === 0) return undefined;
  return {
    question: "Gate the release branches too?",
    meaning: `The gate can guard ${some(gatedBranches)} by the same rules. Otherwise it ignores changes into them.`,
    settings: { gatedBranches },
    flags: `--gated-branches "${gatedBranches.join(",")}"`,
  };
}

export function suggestionsFrom(grounds: Grounds): Suggestion[] {
  return [agentsOnly, codeOwners, releaseBranches]
    .flatMap((suggest) => suggest(grounds) ?? [])
    .filter(({ settings }) => Object.keys(settings).every((key) => !grounds.stated.includes(key)));
}

/** People go on as before only if they are trusted, those who join later too. */
export function withWriters(suggestion: Suggestion): Suggestion {
  const { settings, flags } = suggestion;
  if (settings.humanApproval !== "agents") return suggestion;
  return { ...suggestion, settings: { ...settings, trustSource: "writers" }, flags: `${flags} --trust-source writers` };
}

// Whether an agent wrote a change, and who directed it. What a commit says is only ever used to ask for more.
import type { Actor, Change, Credit } from "./change.ts";
import type { Settings } from "./settings.ts";

type Known = Pick<Settings, "agentLogins">;

/** Each one's logins and addresses, in lower case. A name is never matched, since people are called Claude and Jules. */
export const codingAgents: Readonly<Record<string, readonly string[]>> = {
  Claude: [
    "claude",
    "claude[bot]",
    "anthropic-claude[bot]",
    "claude-code-action[bot]",
    "claude@anthropic.com",
    "noreply@anthropic.com",
  ],
  Codex: ["codex", "chatgpt-codex-connector[bot]", "openai-codex[bot]", "codex@openai.com", "noreply@openai.com"],
  Copilot: ["copilot", "copilot[bot]", "copilot-swe-agent[bot]", "copilot@github.com"],
  Cursor: ["cursoragent", "cursor[bot]", "cursoragent@cursor.com"],
  Devin: ["devin-ai-integration[bot]"],
  Gemini: ["gemini-cli", "gemini-cli[bot]", "gemini-code-assist[bot]"],
  Jules: ["google-labs-jules[bot]"],
};

const knownNames = new Set(Object.values(codingAgents).flat());

function isListed(name: string, { agentLogins }: Known): boolean {
  return knownNames.has(name) || agentLogins.includes(name);
}

export function isAgentActor({ login, kind }: Actor, settings: Known): boolean {
  return kind === "bot" || isListed(login.toLowerCase(), settings);
}

/** GitHub finds no account by some bots' addresses, but a private address spells its login. */
function loginOf({ login, email }: Credit): string | undefined {
  return login?.toLowerCase() ?? /^(?:\d+\+)?([^@]+)@users\.noreply\./.exec(email)?.[1];
}

export function isAgentCredit(credit: Credit, settings: Known): boolean {
  return isListed(credit.email, settings) || isListed(loginOf(credit) ?? "", settings);
}

/** The people whom a bot's or an agent's commits name as co-authors. */
export function directorsOf({ credits = [] }: Pick<Change, "credits">, settings: Known): Actor[] {
  const isMachine = (credit: Credit): boolean =>
    isAgentCredit(credit, settings) || !!loginOf(credit)?.endsWith("[bot]");
  return credits
    .filter(({ author, committer }) => isMachine(author) || isMachine(committer))
    .flatMap(({ coauthors }) => coauthors.filter((credit) => !isMachine(credit)))
    .flatMap((credit) => loginOf(credit) ?? [])
    .map((login) => ({ login, kind: "user" }));
}

/** The agent that had a hand in a change. It has no name where GitHub does not list every commit. */
export function agentOf(
  { credits }: Pick<Change, "credits">,
  writers: Actor[],
  settings: Known,
  isTeam: (login: string) => boolean,
): { name?: string } | undefined {
  const actor = writers.find((each) => isAgentActor(each, settings));
  if (actor !== undefined) return { name: actor.login };
  if (credits === undefined) return {};
  const named = credits.flatMap(({ author, committer, coauthors }) => [author, committer, ...coauthors]);
  // The team's commits stay an agent's in whoever's change they travel.
  const ofTeam = credits.find(({ author, isUpdate }) => !isUpdate && isTeam(loginOf(author) ?? ""));
  const credit = named.find((each) => isAgentCredit(each, settings)) ?? ofTeam?.author;
  if (credit === undefined) return undefined;
  const id = loginOf(credit) ?? credit.email;
  const isIt = (names: readonly string[]): boolean => names.includes(id) || names.includes(credit.email);
  return { name: Object.entries(codingAgents).find(([, names]) => isIt(names))?.[0] ?? id };
}

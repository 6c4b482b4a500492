import { account } from "./accounts.ts";
import type { Account, State } from "./state.ts";

/** Makes or replaces a team of the organisation. Each member is a login, or a child team as `@acme/slug`. */
export function setTeam(state: State, slug: string, members: string[]): void {
  const isTeam = (name: string): boolean => name.includes("/");
  state.teams.set(slug.toLowerCase(), {
    members: members.filter((name) => !isTeam(name)).map((name) => account(state, name)),
    children: members.filter(isTeam).map((name) => name.slice(name.indexOf("/") + 1).toLowerCase()),
  });
}

/** With the members of its child teams, each once. */
export function membersOf({ teams }: State, slug: string): Account[] | undefined {
  const slugs = new Set([slug.toLowerCase()]);
  if (!teams.has(slug.toLowerCase())) return undefined;
  for (const each of slugs) for (const child of teams.get(each)?.children ?? []) slugs.add(child);
  const members = new Set([...slugs].flatMap((each) => teams.get(each)?.members ?? []));
  return [...members].filter(({ deleted }) => !deleted).sort((a, b) => a.id - b.id);
}

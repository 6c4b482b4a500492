import type { Session } from "../../evaluate/session.ts";
import { readAccountType } from "../../github/admin/administration.ts";
import type { Fact } from "../../policy/fact.ts";
import { isTeam } from "../../policy/trust.ts";
import { some } from "../../report/voice.ts";

/** The members of each team among these names. One that GitHub withholds is unknown, and a passing fault is thrown. */
export async function teamsNamed(session: Session, names: string[]): Promise<Map<string, Fact<string[]>>> {
  const read = async (team: string): Promise<[string, Fact<string[]>]> => {
    const members = await session.team(team);
    if (!members.known && session.faults.has(members.problem)) throw new Error(members.problem);
    return [team, members];
  };
  return new Map(await Promise.all([...new Set(names)].filter(isTeam).map(read)));
}

/** The logins that are no person's account. Anyone can claim a free one. */
async function unclaimed({ github }: Session, logins: string[]): Promise<string[]> {
  const types = await Promise.all(logins.map((login) => readAccountType(github, login)));
  return logins.filter((_, index) => types[index] !== "User");
}

/** What is wrong with trusting these people and teams. A mistyped login is often some stranger's. */
export async function allowlistFault(session: Session, names: string[]): Promise<string | undefined> {
  const teams = await teamsNamed(session, names);
  const unlisted = names.filter((login) => !isTeam(login) && !session.repo.people.access.has(login));
  const gone = await unclaimed(session, unlisted);
  const people = unlisted.filter((login) => !gone.includes(login));
  const access = await Promise.all(people.map((login) => session.access(login)));
  const outside = people.filter((_, index) => access[index] === "none");
  const faults = [
    gone.length > 0 && `No person's account goes by ${some(gone, 30)}.`,
    outside.length > 0 && `${some(outside, 30)} cannot write to or triage ${session.github.connection.repository}.`,
    ...[...teams.values()].map((members) => !members.known && members.problem),
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

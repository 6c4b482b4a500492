import type { Session } from "../../evaluate/session.ts";
import { readAccountType } from "../../github/admin/administration.ts";
import { some } from "../../report/voice.ts";

/** The logins that are no person's account. Anyone can claim a free one. */
async function unclaimed({ github }: Session, logins: string[]): Promise<string[]> {
  const types = await Promise.all(logins.map((login) => readAccountType(github, login)));
  return logins.filter((_, index) => types[index] !== "User");
}

/** What is wrong with trusting these people. A mistyped login is often some stranger's. */
export async function allowlistFault(session: Session, logins: string[]): Promise<string | undefined> {
  const unlisted = logins.filter((login) => !session.repo.people.access.has(login));
  const gone = await unclaimed(session, unlisted);
  const people = unlisted.filter((login) => !gone.includes(login));
  const access = await Promise.all(people.map((login) => session.access(login)));
  const outside = people.filter((_, index) => access[index] === "none");
  const faults = [
    gone.length > 0 && `No person's account goes by ${some(gone, 30)}.`,
    outside.length > 0 && `${some(outside, 30)} cannot write to or triage ${session.github.connection.repository}.`,
  ];
  return faults.filter(Boolean).join(" ") || undefined;
}

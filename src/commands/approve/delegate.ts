import { inspect } from "../../evaluate/inspect.ts";
import { adoptApp, type Session } from "../../evaluate/session.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import { postComment } from "../../github/pulls/writes.ts";
import type { Case } from "../../policy/case.ts";
import { sameActor } from "../../policy/change.ts";
import { recordIn } from "../../policy/records.ts";
import type { Verdict } from "../../policy/verdict.ts";
import { longestComment } from "../../report/records.ts";
import { Refusal } from "../refusal.ts";
import { type OpenChange, requireOpenAt } from "./change.ts";
import { tokenHolder } from "./person.ts";

export interface Delegated {
  by: string;
  /** Whether the token is the team's, without which the gate ignores the record. */
  counts: boolean;
  /** Absent when the same record was already the latest. */
  url?: string;
  /** What the gate's next run will make of the change. */
  verdict: Verdict;
}

/** A session takes any App's token for the team's. Whether a record counts depends on the App that the gate runs as. */
export function adoptGateApp(session: Session, open: Glance[], named?: string): void {
  const own = session.app;
  session.app = undefined;
  adoptApp(session, open, named);
  session.app ??= own;
}

function isLatest(session: Session, { change }: Case, type: "panel" | "retention", body: string): boolean {
  const last = change.events.findLast(
    (event) => event.type === "retargeted" || (event.type === "comment" && recordIn(type, event)),
  );
  return last?.type === "comment" && last.body === body && sameActor(last.by, tokenHolder(session));
}

/** Posts a record for the head that was read. Its row is left to the gate. */
export async function delegate(
  session: Session,
  { evaluation, facts }: OpenChange,
  { type, body }: { type: "panel" | "retention"; body: string },
): Promise<Delegated> {
  const { github } = session;
  const { number, head } = evaluation.glance;
  if (body.length > longestComment) {
    throw new Refusal(
      `The record is longer than GitHub's ${longestComment} characters. Shorten it or split the change.`,
    );
  }
  // A late record for an old head would displace a newer panel's, and so lift its block.
  requireOpenAt(session, await readGlance(github, number), head);
  const url = isLatest(session, facts, type, body) ? undefined : await postComment(github, number, body);
  const { verdict } = await inspect(session, await readGlance(github, number), { assumeRows: true });
  const holder = tokenHolder(session);
  return { by: holder.login, counts: facts.trust(holder) === "team", url, verdict };
}

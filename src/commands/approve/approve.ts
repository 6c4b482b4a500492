import { record } from "../../dispatch/record.ts";
import { evaluate, find, revise } from "../../evaluate/evaluate.ts";
import type { Session } from "../../evaluate/session.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import type { Case } from "../../policy/case.ts";
import { trustedAuthors } from "../../policy/case.ts";
import { type Actor, type Comment, sameActor } from "../../policy/change.ts";
import type { Signal } from "../../policy/signals.ts";
import type { Verdict } from "../../policy/verdict.ts";
import { approvalComment } from "../../report/records.ts";
import { Refusal } from "../refusal.ts";
import { readOpenChange, requireOpenAt } from "./change.ts";
import { atTerminal, postInPerson, requirePerson, requireTrusted } from "./person.ts";

/** What a person is about to approve. */
export interface Proposal {
  person: Actor;
  glance: Glance;
  facts: Case;
  verdict: Verdict;
  /** Their approval of this head already stands, and another would lift nothing. */
  redundant: boolean;
}

export interface Approved {
  verdict: Verdict;
  /** Absent when an earlier comment already did the work. */
  url?: string;
}

function commandsBy(person: Actor, { facts, head }: Verdict): Signal[] {
  const signals = [...(facts?.signals ?? []), ...(facts?.repair ? [facts.repair] : [])];
  return signals.filter(({ by, how, pin }) => how === "command" && pin === head && sameActor(by, person));
}

/** One of two authors may approve, although that counts only once the other has. */
function stands(signals: Signal[], { facts }: Verdict): boolean {
  const jointly = facts !== undefined && trustedAuthors(facts).length > 1;
  return signals.some(({ flaw, meant }) => flaw === undefined || (flaw === "self" && meant && jointly));
}

function obstacles({ stops, handovers }: Verdict): string {
  return [...stops.map(({ reason }) => reason), ...handovers].map(({ code }) => code).join();
}

async function refuse(session: Session, { number }: Glance, signals: Signal[]): Promise<never> {
  const { login } = await requireTrusted(session);
  const flaw = signals.at(-1)?.flaw;
  if (flaw === "self") {
    throw new Refusal(
      `${login} opened, pushed to or directed #${number}, and selfApproval is false. Ask another trusted human.`,
    );
  }
  if (flaw === "not-accepted") {
    throw new Refusal(
      `approvalSignals does not take the comment that this command posts. Approve #${number} on GitHub.`,
    );
  }
  if (flaw === "no-log") {
    throw new Refusal(
      `selfApproval is false, and the log of who pushed to #${number} cannot be read. Try again later.`,
    );
  }
  throw new Refusal(`The gate does not count this approval of #${number} (${flaw ?? "not seen yet"}). Try again.`);
}

/** Asks the gate what it would make of the approval, and refuses one that would not count. Writes nothing. */
export async function propose(session: Session, which: { number: number; head?: string }): Promise<Proposal> {
  const person = requirePerson(session);
  const { evaluation, facts, twins } = await readOpenChange(session, which);
  const { glance, verdict } = evaluation;
  const at = session.github.now() + 1000;
  const comment: Comment = {
    type: "comment",
    id: 0,
    by: person,
    at,
    body: approvalComment(glance.head, atTerminal()),
    viaApp: false,
  };
  const revised = await revise(session, twins, (given) =>
    given.change.number === glance.number
      ? { ...given, change: { ...given.change, events: [...given.change.events, comment] } }
      : given,
  );
  const approved = find(revised, glance.number).verdict;
  const supposed = commandsBy(person, approved);
  if (!stands(supposed, approved)) await refuse(session, glance, supposed);
  const redundant = stands(commandsBy(person, verdict), verdict) && obstacles(verdict) === obstacles(approved);
  return { person, glance, facts, verdict, redundant };
}

/** Posts the approval if the head is still the one that was shown, then has the gate's code write the record. */
export async function approve(session: Session, proposal: Proposal): Promise<Approved> {
  const { github } = session;
  const { number, head } = proposal.glance;
  const [now] = await Promise.all([readGlance(github, number), session.refresh()]);
  requireOpenAt(session, now, head);
  const body = approvalComment(head, atTerminal());
  const posted = proposal.redundant ? undefined : await postInPerson(session, number, body);

  if (proposal.facts.record) {
    session.forgetRecord();
    void session.record();
  }
  const seen = posted ? await readGlance(github, number) : now;
  const { glance, verdict } = find(await record(session, await evaluate(session, [seen])), number);
  if (glance.head !== head) {
    throw new Refusal(`${head} is approved, but the head of #${number} has since moved.`);
  }
  const given = commandsBy(proposal.person, verdict);
  if (verdict.facts && glance.state === "OPEN" && !stands(given, verdict)) await refuse(session, glance, given);
  return { verdict, url: posted?.url };
}

import { entriesOf, recordedAs } from "../../evaluate/entries.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { byTrustedHuman } from "../../evaluate/people.ts";
import { differencesBetween } from "../../evaluate/proofs.ts";
import { settlementsIn } from "../../evaluate/rulings.ts";
import type { Session } from "../../evaluate/session.ts";
import { readComments } from "../../github/issues/search.ts";
import type { Case } from "../../policy/case.ts";
import type { Act, Event } from "../../policy/change.ts";
import { teamRecords } from "../../policy/delegations.ts";
import { includesSpec } from "../../policy/kind.ts";
import { recordIn, terminalOf } from "../../policy/records.ts";
import type { Flaw, Signal } from "../../policy/signals.ts";
import { type Entry, newEntries, settledHow } from "../../record/approvals.ts";
import { whyNot } from "../../report/signals.ts";
import { plainVoice, short } from "../../report/voice.ts";
import { settlementEntry } from "../repair/rulings.ts";

/**
 * `ended` was given and has since been taken back or voided. `unverifiable` is on GitHub, which no longer shows enough
 * to check it. `unfounded` has nothing behind it, and `missing` is on GitHub but not in the record.
 * A merge that lacked the approval it needed is `unapproved`, until a trusted human has `settled` what it brought.
 */
export type Finding =
  "confirmed" | "ended" | "unverifiable" | "unfounded" | "missing" | "unrecorded" | "unapproved" | "settled";

export interface Assessment {
  finding: Finding;
  why?: string;
}

export type Audited = Entry & Assessment;

/** These can befall a signal that counted when it was given. */
const laterFlaws: Flaw[] = [
  "edited",
  "removed",
  "dismissed",
  "withdrawn",
  "retargeted",
  "wrong-phase",
  "must-name-head",
  "self",
  "not-accepted",
];
const confirmed: Assessment = { finding: "confirmed" };

function unfounded(why: string): Assessment {
  return { finding: "unfounded", why };
}

export function isRuling({ how }: Entry): boolean {
  return how === settledHow || how.includes("cancel");
}

function isTheirs({ by }: Pick<Act, "by">, entry: Entry): boolean {
  return by.login.toLowerCase() === entry.by.toLowerCase();
}

/** A comment that was reworded or deleted leaves no signal, and at most a trace. */
function lostComment(entry: Entry, events: Event[], { trust }: Case): Assessment {
  const trace = events.find((event) => {
    if (event.type === "comment")
      return event.edit && event.at === entry.at && isTheirs(event, entry) && trust(event.by) === "human";
    if (event.type !== "comment-deleted") return false;
    return event.at >= entry.at && isTheirs({ by: event.author }, entry) && trust(event.author) === "human";
  });
  if (trace === undefined)
    return unfounded("GitHub shows no such comment; one that its own author deletes leaves no trace");
  const why = trace.type === "comment" ? "the comment was edited" : "a comment of theirs was deleted afterwards";
  return { finding: "ended", why };
}

function assessSignal(signal: Signal, pin: string, facts: Case): Assessment {
  const { flaw } = signal;
  if (signal.pin !== undefined && signal.pin !== pin) return unfounded(`it was given for ${short(signal.pin)}`);
  if (flaw === undefined) return confirmed;
  if (flaw === "untrusted") return unfounded(`GitHub shows it, but ${signal.by.login} is not trusted now`);
  if (flaw === "no-log" || flaw === "lagging-log" || (flaw === "must-name-head" && signal.pin === undefined)) {
    return { finding: "unverifiable", why: "GitHub shows it, but no push log that says which head it was for" };
  }
  return { finding: laterFlaws.includes(flaw) ? "ended" : "unfounded", why: whyNot(signal, facts, plainVoice) };
}

function assessDelegation(entry: Entry, how: "panel" | "retention", { change, trust }: Case): Assessment {
  const posted = teamRecords(change, trust, how).some(
    ({ by, at, record }) =>
      at === entry.at && record.head === entry.head && entry.by === `${record.agent} (${by.login})`,
  );
  if (!posted) return unfounded("GitHub shows no such unedited record from the team");
  return { finding: "ended", why: "the record is there, but no longer approves the change" };
}

async function assessCarry(
  session: Session,
  { head, carriedFrom = "" }: Entry,
  { reading }: Evaluation,
): Promise<Assessment> {
  const base = reading?.detail.mergeCommit?.parents[0] ?? session.repo.tip;
  const paths = await differencesBetween(session.trees, base, carriedFrom, head).catch(() => undefined);
  if (paths === undefined) return { finding: "unverifiable", why: "GitHub could not compare the two heads" };
  return paths.length === 0 ? confirmed : unfounded("the two heads do not change the same bytes");
}

function signalBehind(entry: Entry, facts: Case | undefined): Signal | undefined {
  const { carriedFrom } = entry;
  return facts?.signals.findLast(
    (each) =>
      isTheirs(each, entry) &&
      recordedAs(each) === entry.how &&
      (carriedFrom ? (each.pin ?? carriedFrom) === carriedFrom : each.at === entry.at),
  );
}

/** Checks one entry of the record against the change that it names. `standing` is what the gate would record now. */
async function assess(session: Session, entry: Entry, evaluation: Evaluation, standing: Entry[]): Promise<Assessment> {
  const { facts } = evaluation.verdict;
  if (facts === undefined) return { finding: "unverifiable", why: "the change's base is not a gated branch now" };
  if (newEntries(standing, [entry]).length === 0) return confirmed;
  if (entry.how === "panel" || entry.how === "retention") return assessDelegation(entry, entry.how, facts);

  const { carriedFrom } = entry;
  const signal = signalBehind(entry, facts);
  if (signal === undefined) {
    if (entry.how === "comment") return lostComment(entry, evaluation.reading?.detail?.events ?? [], facts);
    return unfounded("GitHub shows no such approval");
  }
  const assessment = assessSignal(signal, carriedFrom ?? entry.head, facts);
  return carriedFrom && assessment === confirmed ? assessCarry(session, entry, evaluation) : assessment;
}

/** The record's entries for one change, then the approvals that GitHub shows and the record lacks. */
export async function auditChange(session: Session, evaluation: Evaluation, recorded: Entry[]): Promise<Audited[]> {
  const { verdict, glance } = evaluation;
  const standing = entriesOf(verdict, session.github.now());
  const assessed = await Promise.all(
    recorded.map(async (entry) => ({
      ...entry,
      // The comment has the last word on this, since anyone who can write can edit the page.
      noTerminal: signalBehind(entry, verdict.facts)?.noTerminal ?? entry.noTerminal,
      ...(await assess(session, entry, evaluation, standing)),
    })),
  );
  const absent = newEntries(recorded, standing);
  if (absent.length === 0) return assessed;
  const installedAt = (await session.installedAt()) ?? Number.POSITIVE_INFINITY;
  const lack: Assessment =
    glance.state === "CLOSED"
      ? { finding: "unrecorded", why: "the change was closed before the gate recorded it" }
      : (glance.merge?.at ?? session.github.now()) < installedAt
        ? { finding: "unrecorded", why: "it is from before the gate was installed" }
        : { finding: "missing", why: "GitHub shows it, but the record does not" };
  return [...assessed, ...absent.map((entry) => ({ ...entry, ...lack }))];
}

/** A cancellation or a settlement stands on a trusted human's comment, which may be on an issue. */
export async function auditRuling(session: Session, entry: Entry): Promise<Audited> {
  const comments = await session.cached(`rulings on ${entry.change}`, async () =>
    (await readComments(session.github, entry.change)).map((comment) => ({
      comment,
      cancel: recordIn("cancel", comment),
      settled: settlementsIn({ number: entry.change, comment }).map(settlementEntry),
    })),
  );
  const comment = comments.find(({ comment, cancel, settled }) => {
    if (comment.at !== entry.at || !isTheirs(comment, entry)) return false;
    if (cancel) return includesSpec(entry.specs, cancel.spec) && cancel.undo === entry.how.includes("undone");
    return settled.some(
      ({ how, subject, head }) => subject === entry.subject && how === entry.how && head === entry.head,
    );
  })?.comment;
  if (comment === undefined) return { ...entry, ...unfounded("GitHub shows no such unedited comment") };
  const trusted = await byTrustedHuman(session, comment);
  return {
    ...entry,
    ...terminalOf(comment),
    ...(trusted ? confirmed : unfounded(`GitHub shows it, but ${entry.by} is not trusted now`)),
  };
}

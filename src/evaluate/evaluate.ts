// Reads the facts that the policy asks for, and returns its verdict.

import { UnreadableError } from "../github/errors.ts";
import type { Base, Overview } from "../github/overview.ts";
import { MovedError } from "../github/pulls/detail.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import { decide } from "../policy/decide.ts";
import { known, valueOr } from "../policy/fact.ts";
import type { Facts } from "../policy/facts.ts";
import { judge } from "../policy/judge.ts";
import { rulesAtMerge } from "../policy/merged.ts";
import { passes, stopsFor, type Verdict } from "../policy/verdict.ts";
import { wanted } from "../policy/wanted.ts";
import { baseFor } from "./bases.ts";
import { attempt, type Evaluation, noteFailure, type Reading } from "./evaluation.ts";
import { fetchFact, type Source } from "./fetch-fact.ts";
import type { ReadOther } from "./origins.ts";
import { readOrigins } from "./origins.ts";
import { readChange, readingOf } from "./read-change.ts";
import { lineFor, remembered } from "./remembered.ts";
import { rosterOf, type Session } from "./session.ts";

type Undecided = Omit<Evaluation, "verdict">;

/** Fetches facts until the policy asks for no more. */
async function untilComplete(source: Source, given: Facts): Promise<{ facts: Facts; verdict: Verdict }> {
  for (let facts = given; ; ) {
    const verdict = judge(facts);
    const wants = verdict.facts ? wanted(verdict, verdict.facts) : [];
    if (wants.length === 0) return { facts, verdict };
    const patches = await Promise.all(wants.map((want) => fetchFact(source, facts, want)));
    facts = patches.reduce((patched, patch) => patch(patched), facts);
  }
}

function unread(session: Session, change: Undecided, error: unknown): Undecided {
  const glance = error instanceof MovedError ? error.glance : change.glance;
  const { number, head } = change.glance;
  const subject = { number, head, merged: glance.merge !== undefined, problem: noteFailure(session, error) };
  return { ...change, glance, subject, partlyRead: true, moved: error instanceof MovedError };
}

async function withFacts(session: Session, given: Undecided, reading: Reading, first: Facts): Promise<Undecided> {
  const change = { ...given, reading };
  const { repo, glance } = change;
  const entry = repo.bases.get(glance.base)?.queue.find(({ number }) => number === glance.number);
  const source: Source = {
    session,
    reader: change,
    reading,
    entry,
    evaluateOne: (other) => evaluateOne(session, other),
  };
  try {
    const { facts, verdict } = await untilComplete(source, { ...first, ahead: undefined });
    // Only the default branch holds settings and specs, so only its queue can alter them.
    if (first.otherBase === undefined && entry?.base !== undefined && entry.base !== reading.onto && passes(verdict)) {
      const branch = await session.branchAt(entry.base);
      const later = { ...facts, settings: branch.settings, specs: branch.specs };
      facts.ahead = (await untilComplete({ ...source, reading: { ...reading, branch } }, later)).facts;
    }
    const unsure = repo.settingsDown || stopsFor(verdict, "people-unknown") || facts.failure !== undefined;
    return { ...change, subject: facts, partlyRead: change.partlyRead || unsure };
  } catch (error) {
    return unread(session, change, error);
  }
}

function firstFacts(session: Session, { change, detail, branch }: Reading, base: Base): Facts {
  return {
    now: change.merge?.at ?? session.github.now(),
    change,
    settings: branch.settings,
    roster: rosterOf(session),
    rules: change.merge ? rulesAtMerge(base.rules, detail.checks) : base.rules,
    otherBase: detail.glance.base === session.repo.defaultBranch ? undefined : detail.glance.base,
    specs: branch.specs,
    origins: known([]),
    differences: new Map(),
    terminal: new Map(),
    ...remembered(session, detail.glance),
  };
}

async function readOther(session: Session, glance: Glance): ReturnType<ReadOther> {
  const { repo } = session;
  const change: Undecided = { glance, repo, subject: glance, partlyRead: false };
  const base = repo.gates(glance.base) ? await baseFor(repo, glance) : repo;
  const reading = await readingOf(session, await readChange(session, glance, change), { repo, base });
  const { subject, partlyRead } = await withFacts(session, change, reading, firstFacts(session, reading, base));
  if (partlyRead || !("change" in subject)) {
    throw new UnreadableError(`#${glance.number}, whose commits it contains, could not be read.`);
  }
  return { reading, facts: subject };
}

async function read(session: Session, glance: Glance, refreshing?: Promise<void>): Promise<Undecided> {
  const { number, head } = glance;
  const change: Undecided = { glance, repo: session.repo, subject: { number, head }, partlyRead: false };
  if (!session.repo.gates(glance.base)) return change;
  try {
    const readBase = async (): Promise<[Overview, Base?]> => {
      await refreshing;
      const { repo } = session;
      return repo.gates(glance.base) ? [repo, await baseFor(repo, glance)] : [repo];
    };
    const [parts, [repo, base]] = await Promise.all([readChange(session, glance, change), readBase()]);
    if (base === undefined) return change;
    const reading = await readingOf(session, parts, { repo, base });
    const seen = { ...change, repo, glance: reading.detail.glance };
    // What became of other changes since says nothing of a merge.
    const inherits = reading.change.merge === undefined;
    const origins = inherits
      ? await attempt(
          session,
          readOrigins(session, reading, (other) => readOther(session, other)),
          seen,
        )
      : known([]);
    return await withFacts(session, seen, reading, { ...firstFacts(session, reading, base), origins });
  } catch (error) {
    return unread(session, change, error);
  }
}

function decided(session: Session, changes: Undecided[]): Evaluation[] {
  const subjects = changes.map(({ subject, glance }) =>
    "change" in subject ? { ...subject, line: lineFor(session, glance.base) } : subject,
  );
  return decide(subjects).flatMap((verdict, index) => (changes[index] ? [{ ...changes[index], verdict }] : []));
}

/** These changes, followed by the open ones that share a head with any of them. */
function withTwins({ open, repo }: Session, glances: Glance[]): Glance[] {
  const judged = ({ state, base }: Glance): boolean => state === "OPEN" && repo.gates(base);
  const heads = new Set(glances.filter(judged).map(({ head }) => head));
  const numbers = new Set(glances.map(({ number }) => number));
  return [
    ...glances,
    ...[...open.values()].filter((it) => judged(it) && heads.has(it.head) && !numbers.has(it.number)),
  ];
}

/**
 * The verdicts on these changes and on their twins, by the record as it stands. It never throws, and writes nothing.
 * `afresh` reads the settings and rules again too.
 */
export async function evaluate(session: Session, glances: Glance[], { afresh = false } = {}): Promise<Evaluation[]> {
  const refreshing = afresh ? session.refresh() : undefined;
  const reading = Promise.all(withTwins(session, glances).map((glance) => read(session, glance, refreshing)));
  // Its failure stops each change that is read, and there may be none.
  const [changes] = await Promise.all([reading, refreshing?.catch(() => {})]);
  return decided(session, changes);
}

export function find(evaluations: Evaluation[], number: number): Evaluation {
  const own = evaluations.find(({ glance }) => glance.number === number);
  if (own === undefined) throw new Error(`#${number} has not been judged.`);
  return own;
}

export async function evaluateOne(session: Session, glance: Glance): Promise<Evaluation> {
  return find(await evaluate(session, [glance]), glance.number);
}

/** Those that cannot even be glanced at are left out, and noted as faults. */
export async function glancesAt(session: Session, numbers: number[]): Promise<Glance[]> {
  const glances = await Promise.all(numbers.map((number) => attempt(session, readGlance(session.github, number))));
  return glances.flatMap((glance) => valueOr(glance, []));
}

export type Alter = (facts: Facts, evaluation: Evaluation) => Facts;

/** The same changes judged on altered facts, with whatever those make relevant. */
export async function revise(session: Session, evaluations: Evaluation[], alter: Alter): Promise<Evaluation[]> {
  const changes = evaluations.map((evaluation) => {
    const { subject, reading } = evaluation;
    if (!("change" in subject) || reading === undefined) return evaluation;
    const facts = alter(subject, evaluation);
    return facts === subject ? evaluation : withFacts(session, evaluation, reading, facts);
  });
  return decided(session, await Promise.all(changes));
}

// Tells whether the facts that a verdict read of the repository have moved since.

import { notedRulings } from "../../evaluate/cancellations.ts";
import { digest, type Memo } from "../../evaluate/memo.ts";
import { lineFor } from "../../evaluate/remembered.ts";
import { rosterOf, type Session } from "../../evaluate/session.ts";
import type { Overview } from "../../github/overview.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { hasTurn } from "../../policy/branch-updates.ts";
import { valueOr } from "../../policy/fact.ts";
import type { Facts, RecordFact } from "../../policy/facts.ts";
import { judge } from "../../policy/judge.ts";
import { candidates, trustedHumans } from "../../policy/trust.ts";
import { stopsFor, type Verdict } from "../../policy/verdict.ts";
import { wanted } from "../../policy/wanted.ts";
import { othersTrace } from "./own-digest.ts";

export interface Context {
  session: Session;
  repo: Overview;
  /** The oldest change at the head. */
  glance: Glance;
  record(): Promise<RecordFact> | RecordFact;
  /** The changes ahead of it in line may not have been reported yet. */
  justJudged?: boolean;
}

interface Reads {
  facts: Facts;
  verdict: Verdict;
  /** The specs, rows and people that the policy looked up. */
  specs: Set<string>;
  rows: Set<string>;
  people: Set<string>;
}

interface Input {
  /** Which parts of the fact the verdict read, or undefined if it read none. */
  keys(reads: Reads): Iterable<string> | undefined;
  value(context: Context, keys: string[]): unknown;
}

const everyKey = "*";
const mostKeys = 20;

function watched<Value>(map: ReadonlyMap<string, Value>, keys: Set<string>): ReadonlyMap<string, Value> {
  return new Proxy(map, {
    get(target, name) {
      const member = Reflect.get(target, name);
      if (name !== "get" && name !== "has") keys.add(everyKey);
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => {
        if (typeof args[0] === "string") keys.add(args[0]);
        return member.apply(target, args);
      };
    },
  });
}

function pick<Value>(map: ReadonlyMap<string, Value>, keys: string[]): [string, Value | undefined][] {
  return keys.includes(everyKey) ? [...map] : keys.map((key) => [key, map.get(key)]);
}

export function humansIn(session: Session, { settings, people }: Overview): string[] {
  return settings.known ? trustedHumans(settings.value, { ...rosterOf(session), ...people }).sort() : [];
}

/** The changes at the head, which may be into different bases. */
function twinsIn({ session, repo, glance }: Context): Glance[] {
  const others = [...session.open.values()].filter(
    ({ head, base, number }) => head === glance.head && number !== glance.number && repo.gates(base),
  );
  return [glance, ...others].sort((a, b) => a.number - b.number);
}

function whole(value: Input["value"]): Input {
  return { keys: () => [], value };
}

/** A test merge that changes just the change's own paths holds until the base loses one, which `survey` watches for. */
function restsOnTip({ testMerge, change }: Facts): boolean {
  if (typeof testMerge !== "object") return testMerge !== undefined;
  const own = new Set(change.files.map(({ path }) => path));
  return !testMerge.known || testMerge.value.some(({ path }) => !own.has(path));
}

/** Every fact is here, so a new one does not compile until it says how a later run can tell that it has moved. */
const inputs: Record<
  keyof Facts,
  Input | "in the glance" | "fixed for a head" | "told by the specs" | "judged again anyway"
> = {
  now: "judged again anyway",
  change: "in the glance",
  refused: "in the glance",
  otherBase: "in the glance",
  differences: "fixed for a head",
  messages: "fixed for a head",
  links: "fixed for a head",
  searched: "fixed for a head",
  tasks: "told by the specs",
  unsettled: "told by the specs",
  proposedSettings: "fixed for a head",
  installedAt: "fixed for a head",
  terminal: "fixed for a head",
  ahead: "judged again anyway",
  failure: "judged again anyway",
  settings: whole(({ repo }) => repo.settings),
  rules: whole((context) => twinsIn(context).map(({ base }) => context.repo.bases.get(base)?.rules)),
  // The overview lists only the first hundred collaborators.
  roster: {
    keys: ({ people }) => people,
    value: ({ session, repo }, keys) => [
      humansIn(session, repo),
      repo.settings.known && candidates(repo.settings.value, rosterOf(session)).sort(),
      pick(repo.people.access, keys),
    ],
  },
  // Who is mentioned need not follow the file, so only an approval rests on it.
  codeowners: {
    keys: ({ verdict }) => (verdict.facts?.policy.codeOwners ? [] : undefined),
    value: ({ repo }) => repo.codeowners?.oid,
  },
  linkTargets: whole(({ repo }) => repo.symlinks),
  scripts: { keys: ({ facts }) => facts.scripts && [], value: ({ repo }) => repo.workflows.oid },
  specs: {
    keys: ({ specs }) => (specs.size > 0 ? specs : undefined),
    value: ({ repo }, keys) => pick(repo.specs, keys),
  },
  record: {
    keys: ({ facts, rows }) => facts.record && rows,
    value: async (context, keys) => {
      const record = await context.record();
      if (record.kind !== "rows") return record;
      return pick(record.rows, keys).map(([, row]) => (row?.kind === "row" ? [row.state, row.openSubRows] : row));
    },
  },
  cancellations: {
    keys: ({ facts }) => facts.cancellations?.keys(),
    value: async ({ session }, keys) => {
      await session.record();
      return Promise.all(keys.map((id) => notedRulings(session, id).catch(() => "unreadable")));
    },
  },
  origins: {
    keys: ({ facts: { origins } }) => {
      const numbers = valueOr(origins, []).map(({ facts }) => String(facts.change.number));
      return numbers.length > 0 ? numbers : undefined;
    },
    value: ({ session }, keys) => keys.map((number) => othersTrace(session, session.open.get(Number(number)))),
  },
  testMerge: {
    keys: ({ facts }) => (restsOnTip(facts) ? [] : undefined),
    value: (context) => twinsIn(context).map(({ base, testMerge }) => [context.repo.bases.get(base)?.tip, testMerge]),
  },
  line: {
    keys: ({ verdict }) => (stopsFor(verdict, "in-line") ? [] : undefined),
    value: (context) =>
      !context.justJudged &&
      twinsIn(context).some(({ number, base }) => hasTurn(number, lineFor(context.session, base))),
  },
};

const checkable = new Map(
  Object.entries(inputs).flatMap(([name, input]) => (typeof input === "string" ? [] : [[name, input] as const])),
);

/** Puts the facts to the policy once more, and notes what it looks up. */
function readsOf(facts: Facts, verdict: Verdict): Reads {
  const [specs, rows, people] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const { record } = facts;
  const again = judge({
    ...facts,
    roster: { ...facts.roster, access: watched(facts.roster.access, people) },
    specs: watched(facts.specs, specs),
    record: record?.kind === "rows" ? { ...record, rows: watched(record.rows, rows) } : record,
  });
  if (again.facts) wanted(again, again.facts);
  return { facts, verdict, specs, rows, people };
}

export type Read = NonNullable<Memo["read"]>;

export function factsRead(judged: { facts: Facts; verdict: Verdict }[]): Read {
  const all = judged.map(({ facts, verdict }) => readsOf(facts, verdict));
  return Object.fromEntries(
    [...checkable].flatMap(([name, input]) => {
      const lists = all.map((reads) => input.keys(reads)).filter((keys) => keys !== undefined);
      const keys = [...new Set(lists.flatMap((each) => [...each]))].sort();
      const isTable = ["specs", "record", "roster"].includes(name);
      return lists.length === 0 ? [] : [[name, isTable && keys.length > mostKeys ? [everyKey] : keys]];
    }),
  );
}

export async function contextDigest(context: Context, read: Read): Promise<string> {
  const values = Object.entries(read).map(([name, keys]) => checkable.get(name)?.value(context, keys));
  return digest(read, await Promise.all(values));
}

export async function teamsDigest(session: Session, names: string[]): Promise<string> {
  return digest(await Promise.all(names.map(session.team)));
}

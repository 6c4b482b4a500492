// Reads each further fact that the policy asks for.

import { UnreadableError } from "../github/errors.ts";
import type { QueueEntry } from "../github/overview.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import { readDescriptions } from "../github/pulls/merges.ts";
import { readOriginal } from "../github/pulls/timeline.ts";
import type { Comment } from "../policy/change.ts";
import { differenceKey } from "../policy/contents.ts";
import { type Fact, known, valueOr } from "../policy/fact.ts";
import type { Facts, TestMerge } from "../policy/facts.ts";
import { includesSpec } from "../policy/kind.ts";
import { mustBeReal } from "../policy/layouts.ts";
import { isCancelled, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import { readTitle } from "../policy/title.ts";
import type { Want } from "../policy/wanted.ts";
import { isCancelledBeyondDoubt, lapsedCancellation } from "./cancellations.ts";
import { attempt, type Evaluation, noteFailure, type Reader, type Reading } from "./evaluation.ts";
import { mergesNaming } from "./merges-naming.ts";
import { ownerRules } from "./owners.ts";
import { differencesBetween, requireOneMergeBase, testMergeFiles } from "./proofs.ts";
import { linksIn, readLinkTargets, readScripts } from "./protection.ts";
import type { Session } from "./session.ts";
import { readSpec, readTaskEdit } from "./specs.ts";
import { readUnsettled } from "./unsettled.ts";

type Patch = (facts: Facts) => Facts;

export interface Source {
  session: Session;
  reader: Reader;
  reading: Reading;
  /** The change's place in the merge queue. */
  entry?: QueueEntry;
  /** Reads and judges another change. */
  evaluateOne(glance: Glance): Promise<Evaluation>;
}

/** Whether GitHub bears out a terminal row. */
async function proveTerminal({ session, evaluateOne }: Source, facts: Facts, id: SpecId): Promise<boolean> {
  if (facts.record?.kind === "rows" && isCancelled(stateOf(facts.record.rows, id))) {
    return isCancelledBeyondDoubt(session, id);
  }
  let unread: number | undefined;
  for (const { number } of (await mergesNaming(session, id)).slice(0, 20)) {
    if (number === facts.change.number) continue;
    const glance = await readGlance(session.github, number);
    // A retention is never an implementation, and judging one would send this search round in a circle.
    if (glance.base !== session.repo.defaultBranch || readTitle(glance.title).type === "retention") continue;
    const { verdict, partlyRead } = await evaluateOne(glance);
    const implemented = verdict.facts?.kind.implemented.flatMap((each) => (each.partial ? [] : each.id)) ?? [];
    if (verdict.authorised && includesSpec(implemented, id)) return true;
    if (partlyRead) unread = number;
  }
  if (unread !== undefined) throw new UnreadableError(`#${unread}, which may implement spec ${id}, could not be read.`);
  return false;
}

function onComment(id: number, found: Partial<Comment>): Patch {
  return ({ change, ...given }) => {
    const events = change.events.map((it) => (it.type === "comment" && it.id === id ? { ...it, ...found } : it));
    return { ...given, change: { ...change, events } };
  };
}

export async function fetchFact(source: Source, facts: Facts, want: Want): Promise<Patch> {
  const { session, reader, reading, entry: queued } = source;
  const { trees } = session;
  const { head } = reading.change;
  const read = <T>(request: Promise<T>): Promise<Fact<T>> => attempt(session, request, reader);
  const set =
    (patch: Partial<Facts>): Patch =>
    (given) => ({ ...given, ...patch });
  const untangled = async <T>(base: string, proof: Promise<T>): Promise<T> =>
    (await Promise.all([proof, reading.detail.linear || requireOneMergeBase(trees, base, head)]))[0];
  switch (want.fact) {
    case "record": {
      const record = await session.record();
      if (record.kind === "failed" || record.kind === "denied") noteFailure(session, record.problem, reader);
      if (record.kind === "damaged" || (record.kind === "missing" && facts.specs.size > 0))
        session.warnings.add(record.problem);
      return set({ record });
    }
    case "installedAt":
      return set({ installedAt: await read(session.installedAt()) });
    case "proposedSettings": {
      const { mergeCommit, testMerge } = reading.detail;
      const outcome =
        queued?.head ??
        (reading.change.merge ? mergeCommit : testMerge?.parents[1] === head ? testMerge : undefined)?.oid;
      const branch = await read(session.branchAt(outcome ?? head));
      return set({ proposedSettings: branch.known ? branch.value.settings : branch });
    }
    case "testMerge": {
      const { detail, onto } = reading;
      if (!queued && detail.builtOn === onto) return set({ testMerge: known(detail.files) });
      const listing: ReturnType<typeof testMergeFiles> =
        queued?.base && queued.head
          ? trees.changed(queued.base, queued.head)
          : testMergeFiles(trees, { tip: onto, head, commit: detail.testMerge });
      const files = await read(untangled(queued?.base ?? onto, listing));
      return set({ testMerge: (files.known && typeof files.value === "string" ? files.value : files) as TestMerge });
    }
    case "viaApp":
      return onComment(want.comment, { viaApp: await session.postedViaApp(want.comment) });
    case "original": {
      const id = reading.detail.commentIds.get(want.comment) ?? "";
      return onComment(want.comment, {
        original: await session.cached(`original ${id}`, () => readOriginal(session.github, id)),
      });
    }
    case "descriptions": {
      const descriptions = await readDescriptions(session.github, reading.change.number);
      return (given) => ({ ...given, change: { ...given.change, descriptions } });
    }
    case "cancellation":
    case "cancellationSearch": {
      const [key, search] = [specKey(want.id), want.fact === "cancellationSearch"];
      const found = await read(lapsedCancellation(session, facts, want.id, { search }));
      if (!found.known) return set({ record: { kind: "failed", problem: found.problem } });
      return (given) => ({
        ...given,
        cancellations: new Map(given.cancellations).set(key, found.value),
        searched: search ? new Set(given.searched).add(key) : given.searched,
      });
    }
    case "unsettled": {
      const folders = (reading.branch.specs.get(specKey(want.id)) ?? []).map(({ path }) => path);
      const found = await read(
        readUnsettled(
          session,
          { id: want.id, onto: facts.otherBase ? session.repo.tip : reading.onto, folders },
          source.evaluateOne,
        ),
      );
      return (given) => ({ ...given, unsettled: new Map(given.unsettled).set(specKey(want.id), found) });
    }
    case "codeowners": {
      const rules = ownerRules(session, reading.branch).then((file) => file.rules);
      // Without `codeOwners` they only say whom to mention.
      const needed = valueOr(facts.settings, undefined)?.codeOwners;
      return set({ codeowners: await attempt(session, rules, needed ? reader : undefined) });
    }
    case "team": {
      const team = await session.team(want.name);
      return ({ roster, ...given }) => ({
        ...given,
        roster: { ...roster, teams: new Map(roster.teams).set(want.name, team) },
      });
    }
    case "linkTargets":
      return set({ linkTargets: await read(readLinkTargets(session)) });
    case "scripts":
      return set({ scripts: await read(readScripts(session)) });
    case "links": {
      const paths = facts.change.files.flatMap(({ path, removed }) =>
        !removed && mustBeReal(reading.branch.layout, path) ? [path] : [],
      );
      const folders = [...new Set(paths.map((path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0))))];
      const listings = folders.map((folder) => linksIn(session, head, folder));
      return set({
        links: await read(Promise.all(listings).then((all) => all.flat().filter((it) => paths.includes(it)))),
      });
    }
    case "writers": {
      // Failing that, each person is asked about by name.
      const all = await session.collaborators().catch(() => undefined);
      return ({ roster, ...given }) => ({
        ...given,
        roster: { ...roster, access: new Map([...roster.access, ...(all ?? [])]), lacks: all ? undefined : "list" },
      });
    }
    case "access": {
      const access = await read(session.access(want.login));
      return (given) => ({
        ...given,
        roster: { ...given.roster, access: new Map(given.roster.access).set(want.login, access) },
      });
    }
    case "tasks": {
      const edit = await read(readTaskEdit(session, reading, want.path));
      return (given) => ({ ...given, tasks: new Map(given.tasks).set(want.path, edit) });
    }
    case "specFiles": {
      const folders = await readSpec(session, reading.branch, want.id);
      return (given) => ({ ...given, specs: new Map(given.specs).set(specKey(want.id), folders) });
    }
    case "differences": {
      const { onto } = reading;
      const heads = [want.pin, want.head ?? head] as const;
      const proof = Promise.all([
        differencesBetween(trees, onto, ...heads),
        Promise.all(heads.map(async (each) => [each, await trees.messages(onto, each)] as const)),
      ]);
      const found = await read(untangled(onto, proof));
      return (given) => ({
        ...given,
        differences: new Map(given.differences).set(
          differenceKey(given, ...heads),
          found.known ? known(found.value[0]) : found,
        ),
        messages: new Map([...(given.messages ?? []), ...(found.known ? found.value[1] : [])]),
      });
    }
    case "terminal": {
      const proof = await read(proveTerminal(source, facts, want.id));
      return (given) => ({ ...given, terminal: new Map(given.terminal).set(specKey(want.id), proof) });
    }
  }
}

// Reads each further fact that the policy asks for.

import { UnreadableError } from "../github/errors.ts";
import { checkOf } from "../github/pulls/checks.ts";
import { early } from "../github/pulls/detail.ts";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import type { Fact } from "../policy/fact.ts";
import type { Facts, SpecFolder, TestMerge } from "../policy/facts.ts";
import { statusContext } from "../policy/gates/checks.ts";
import { includesSpec, specsInBody } from "../policy/kind.ts";
import { isCancelled, type SpecId, specKey, stateOf } from "../policy/rows.ts";
import { readTitle } from "../policy/title.ts";
import { trustUnder } from "../policy/trust.ts";
import type { Want } from "../policy/wanted.ts";
import { attempt, type Dossier, noteFailure } from "./dossier.ts";
import { differencesBetween, requireOneMergeBase, testMergeFiles } from "./proofs.ts";
import type { Reading } from "./read-change.ts";
import { rosterOf, type Session } from "./session.ts";
import { isCancelledBeyondDoubt, mergedNaming } from "./terminal.ts";

type Patch = (facts: Facts) => Facts;

export interface Source {
  session: Session;
  dossier: Dossier;
  reading: Reading;
  /** Reads and judges another change. */
  consult(glance: Glance): Promise<Dossier>;
}

/** Starts what the title and the checks suggest will be wanted. The session remembers the answers. */
export function anticipate(session: Session, { glance, repo }: Dossier, eager: boolean): void {
  const title = readTitle(glance.title);
  const { whole, partial } = specsInBody(glance.body);
  const ids = [...title.specs, ...whole, ...partial, ...title.references.filter((id) => repo.specs.has(specKey(id)))];
  const folders = ids.slice(0, 3).flatMap((id) => repo.specs.get(specKey(id)) ?? []);
  const settled = glance.checks.nodes.every((node) => {
    const check = node && checkOf(node, session.job);
    return check?.own || check?.name === statusContext || check?.state === "success" || check?.state === "neutral";
  });
  const mayPass = eager && settled && !glance.draft && glance.state === "OPEN";
  const { author, testMerge } = glance;

  if (ids.length > 0 && repo.settings.known) void session.record();
  for (const { oid } of folders) early(true, () => session.trees.files(oid));
  early(mayPass, () => session.installedAt());
  early(mayPass && testMerge !== undefined, () => session.trees.compare(repo.tip, testMerge ?? ""));
  early(session.ranking.known && trustUnder(repo.settings, rosterOf(session))(author) === "unknown", () =>
    session.access(author.login.toLowerCase()),
  );
}

/** Whether GitHub bears out a terminal row. */
async function proveTerminal({ session, consult }: Source, facts: Facts, id: SpecId): Promise<boolean> {
  if (facts.record?.kind === "rows" && isCancelled(stateOf(facts.record.rows, id))) {
    return isCancelledBeyondDoubt(session, id);
  }
  let unread: number | undefined;
  for (const number of (await mergedNaming(session, id)).slice(0, 20)) {
    if (number === facts.change.number) continue;
    const glance = await readGlance(session.github, number);
    // A retention is never an implementation, and judging one would send this search round in a circle.
    if (glance.base !== session.repo.defaultBranch || readTitle(glance.title).type === "retention") continue;
    const { verdict, shaky } = await consult(glance);
    const implemented = verdict.facts?.kind.implemented.flatMap((each) => (each.partial ? [] : each.id)) ?? [];
    if (verdict.authorised && includesSpec(implemented, id)) return true;
    if (shaky) unread = number;
  }
  if (unread !== undefined) throw new UnreadableError(`#${unread}, which may implement spec ${id}, could not be read.`);
  return false;
}

export async function supply(source: Source, facts: Facts, want: Want): Promise<Patch> {
  const { session, dossier, reading } = source;
  const { trees } = session;
  const { head, number } = reading.change;
  const read = <T>(request: Promise<T>): Promise<Fact<T>> => attempt(session, dossier, request);
  const set =
    (patch: Partial<Facts>): Patch =>
    (given) => ({ ...given, ...patch });
  const queued = dossier.repo.queue.find((entry) => entry.number === number);
  const untangled = async <T>(base: string, proof: Promise<T>): Promise<T> =>
    (await Promise.all([proof, reading.detail.linear || requireOneMergeBase(trees, base, head)]))[0];
  switch (want.fact) {
    case "record": {
      const record = await session.record();
      if (record.kind === "failed" || record.kind === "denied") noteFailure(session, dossier, record.problem);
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
      const listing: ReturnType<typeof testMergeFiles> =
        queued?.base && queued.head
          ? trees.changed(queued.base, queued.head)
          : testMergeFiles(trees, { tip: reading.base, head, commit: reading.detail.testMerge });
      const files = await read(untangled(queued?.base ?? reading.base, listing));
      return set({ testMerge: (files.known && files.value === "stale" ? "stale" : files) as TestMerge });
    }
    case "access": {
      const access = await read(session.access(want.login));
      return (given) => ({
        ...given,
        roster: { ...given.roster, access: new Map(given.roster.access).set(want.login, access) },
      });
    }
    case "specFiles": {
      const folders = await Promise.all(
        (reading.branch.specs.get(specKey(want.id)) ?? []).map(
          async ({ name, oid }): Promise<SpecFolder> => ({ name, files: await trees.files(oid) }),
        ),
      );
      return (given) => ({ ...given, specs: new Map(given.specs).set(specKey(want.id), folders) });
    }
    case "differences": {
      const paths = await read(untangled(reading.base, differencesBetween(trees, reading.base, want.pin, head)));
      return (given) => ({ ...given, differences: new Map(given.differences).set(want.pin, paths) });
    }
    case "terminal": {
      const proof = await read(proveTerminal(source, facts, want.id));
      return (given) => ({ ...given, terminal: new Map(given.terminal).set(specKey(want.id), proof) });
    }
  }
}

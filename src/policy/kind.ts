import type { ChangedFile } from "./change.ts";
import { valueOr } from "./fact.ts";
import type { Facts, PhaseWork, Specs } from "./facts.ts";
import { archivedSpec, isUnderRoot, type Layout, type SpecPath, specPath } from "./layouts.ts";
import { type Among, issuesClosedBy, specsInBody, specsInTitle, type TitleSpecs } from "./naming.ts";
import { type Phase, phases, type Rows, type SpecId, specKey } from "./rows.ts";
import type { TaskEdit } from "./tasks.ts";
import { readTitle, type Title } from "./title.ts";

export interface Implemented {
  id: SpecId;
  /** Its merge does not finish the spec. */
  partial: boolean;
  /** Only `(#N)` names the spec, which is as often an issue's number. */
  byNumber: boolean;
}

/** What a change is, by its paths first and its words second. */
export interface Kind {
  title: Title & TitleSpecs;
  paths: string[];
  /** Its files in specs' folders, but for a list of tasks in which it only ticks boxes. */
  specFiles: (SpecPath & { path: string; removed: boolean })[];
  /** The lists of tasks in which it only ticks boxes. */
  ticked: (SpecPath & { path: string })[];
  /** The specs whose last box it ticks, or that it archives. */
  finished: SpecId[];
  phaseWork: PhaseWork[];
  highestPhase?: Phase;
  /** The specs that it would implement if they exist. */
  claims: SpecId[];
  implemented: Implemented[];
}

export interface Described {
  title: string;
  body: string;
  files: ChangedFile[];
}

export type Surroundings = Pick<Facts, "specs" | "tasks" | "record"> & { layout: Layout; rows: Rows };

const notCode = ["spec", "design", "plan", "retention", "docs"];

/** These go along with an implementation more often than they are one. */
const sideWork = ["test", "ci", "build", "style", "chore"];

export function mayImplement({ type }: Title): boolean {
  return !notCode.includes(type ?? "docs");
}

export function distinctSpecs(ids: SpecId[]): SpecId[] {
  const spellings = new Map<string, SpecId>();
  for (const id of ids) if (!spellings.has(specKey(id))) spellings.set(specKey(id), id);
  return [...spellings.values()];
}

export function includesSpec(ids: SpecId[], id: SpecId): boolean {
  return ids.some((other) => specKey(other) === specKey(id));
}

export function hasPhase(specs: Specs, id: SpecId, phase: Phase): boolean {
  return (specs.get(specKey(id)) ?? []).some((folder) => folder.phases?.includes(phase));
}

function phaseWorkIn(specFiles: Kind["specFiles"]): PhaseWork[] {
  const written = new Map<string, { id: SpecId; found: Set<Phase | undefined> }>();
  for (const { id, phase } of specFiles.filter(({ removed }) => !removed)) {
    const spec = written.get(specKey(id)) ?? { id, found: new Set() };
    written.set(specKey(id), spec);
    spec.found.add(phase);
  }
  return [...written.values()].flatMap(({ id, found }) => {
    const own = phases.filter((phase) => found.has(phase));
    const highest = own.at(-1);
    return highest === undefined ? [] : [{ id, phases: own, highest }];
  });
}

/** A numbered folder may hold something else, such as tests. It is a spec until it is known to have no phase and no row. */
function exists({ layout, specs, rows, record }: Surroundings, id: SpecId): boolean {
  const mayHaveRow = record?.kind !== "rows" && record?.kind !== "missing";
  const folders = specs.get(specKey(id)) ?? [];
  return rows.has(specKey(id)) || folders.some((it) => layout.named || mayHaveRow || it.phases?.length !== 0);
}

function filesInSpecs(files: ChangedFile[], surroundings: Surroundings): Kind["specFiles"] {
  const { layout, record } = surroundings;
  const found = files.flatMap(({ path, removed }) => {
    const inSpec = specPath(layout, path);
    return inSpec === undefined ? [] : [{ ...inSpec, path, removed }];
  });
  if (layout.named || (record?.kind !== "rows" && record?.kind !== "missing")) return found;
  const withPhase = new Set(found.flatMap(({ id, phase }) => (phase ? [specKey(id)] : [])));
  return found.filter(({ id }) => withPhase.has(specKey(id)) || exists(surroundings, id));
}

/** A change's words can name the specs that it brings, as well as those that exist. */
export function amongWith({ layout, specs }: Among, own: { id: SpecId }[]): Among {
  const keys = own.map(({ id }) => specKey(id));
  const has = (key: string): boolean => keys.includes(key) || specs.has(key);
  return { layout, specs: { has, keys: () => new Map([...specs.keys(), ...keys].map((key) => [key, key])).keys() } };
}

export function kindOf(change: Described, surroundings: Surroundings): Kind {
  const { layout, specs, tasks } = surroundings;
  const paths = [...new Set(change.files.map((file) => file.path))];
  const inSpecs = filesInSpecs(change.files, surroundings);
  const editOf = ({ path }: { path: string }): TaskEdit | undefined => valueOr(tasks?.get(path), undefined);
  const ticked = inSpecs.filter((file) => editOf(file)?.onlyTicks);
  const specFiles = inSpecs.filter((file) => !ticked.includes(file));
  const phaseWork = phaseWorkIn(specFiles);
  const among = amongWith(surroundings, inSpecs);
  const title = { ...readTitle(change.title), ...specsInTitle(change.title, among) };
  // An edit of an old archive says nothing of a living spec that has the same name.
  const leaves = (id: SpecId): boolean => !specs.has(specKey(id)) || specFiles.some((it) => it.id === id && it.removed);
  const archived = change.files
    .flatMap(({ path, removed }) => (removed ? [] : (archivedSpec(layout, path) ?? [])))
    .filter(leaves);
  const finished = distinctSpecs([...inSpecs.filter((file) => editOf(file)?.done).map(({ id }) => id), ...archived]);

  const hasCode = paths.some((path) => !isUnderRoot(layout, path));
  const isCode = mayImplement(title) && hasCode;
  const body = specsInBody(change.body, among);
  const closed = issuesClosedBy(change.body);
  // Where phases and code come in one change, the approval of the phases covers the code.
  const apart = (id: SpecId): boolean =>
    !layout.named || !includesSpec([...phaseWork.map((it) => it.id), ...archived], id);
  const named = distinctSpecs([
    ...(isCode ? [...title.specs, ...body.whole, ...body.partial] : []),
    ...(hasCode ? ticked.map(({ id }) => id) : []),
  ]).filter(apart);
  const referenced = isCode
    ? distinctSpecs(title.references).filter((id) => specs.has(specKey(id)) && !includesSpec(closed, id))
    : [];
  const existing = named.filter((id) => exists(surroundings, id));
  const ids = existing.length > 0 ? existing : referenced.filter((id) => hasPhase(specs, id, "plan"));
  const finishesByWords = (id: SpecId): boolean =>
    title.type !== "revert" &&
    !includesSpec([...body.partial, ...title.units], id) &&
    (!sideWork.includes(title.type ?? "") || includesSpec(body.whole, id));
  const finishes = (id: SpecId): boolean => (layout.named ? includesSpec(finished, id) : finishesByWords(id));

  return {
    title,
    paths,
    specFiles,
    ticked,
    finished,
    phaseWork,
    highestPhase: phases.findLast((phase) => phaseWork.some((work) => work.highest === phase)),
    claims: [...named, ...referenced],
    implemented: ids.map((id) => ({ id, partial: !finishes(id), byNumber: existing.length === 0 })),
  };
}

/** Every spec whose row or directory bears on the verdict. */
export function specsOf({ specFiles, ticked, finished, claims }: Kind): SpecId[] {
  return distinctSpecs([...[...specFiles, ...ticked].map(({ id }) => id), ...finished, ...claims]);
}

export function staysInSpecs({ paths, specFiles }: Kind): boolean {
  return new Set(specFiles.map(({ path }) => path)).size === paths.length;
}

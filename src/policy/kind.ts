import type { ChangedFile } from "./change.ts";
import type { PhaseWork, Specs } from "./facts.ts";
import { phaseOf, type SpecPath, specPath } from "./paths.ts";
import { type Phase, phases, type Rows, type SpecId, specKey } from "./rows.ts";
import { captures, readTitle, type Title } from "./title.ts";

export interface Implemented {
  id: SpecId;
  /** Its merge does not finish the spec. */
  partial: boolean;
  /** Only `(#N)` names the spec, which is as often an issue's number. */
  byNumber: boolean;
}

/** What a change is, by its paths first and its words second. */
export interface Kind {
  title: Title;
  paths: string[];
  specFiles: (SpecPath & { removed: boolean })[];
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
  return (specs.get(specKey(id)) ?? []).some((folder) => folder.files?.some((file) => phaseOf(file) === phase));
}

/** The specs that a body names. A pull request template's hidden example names none. */
export function specsInBody(body: string): { whole: SpecId[]; partial: SpecId[]; closed: string[] } {
  const visible = body.replace(/<!--.*?(-->|$)/gs, "").replace(/[*_`[\]]/g, "");
  return {
    whole: captures(visible, /\bimplements:?\s+spec:?\s+#?(\d+)\b/gi),
    partial: captures(visible, /\bpart\s+of:?\s+spec:?\s+#?(\d+)\b/gi),
    closed: captures(visible, /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:\S{0,200}(?:#|\/issues\/))(\d+)\b/gi),
  };
}

/** Every spec that a change's words could mean, whatever its paths are. */
export function specsNamed({ title, body }: { title: string; body?: string }): SpecId[] {
  const { specs, references } = readTitle(title);
  const { whole, partial } = specsInBody(body ?? "");
  return [...specs, ...references, ...whole, ...partial];
}

function phaseWorkIn(specFiles: Kind["specFiles"]): PhaseWork[] {
  const written = new Map<string, { id: SpecId; found: Set<Phase | undefined> }>();
  for (const { id, file } of specFiles.filter(({ removed }) => !removed)) {
    const spec = written.get(specKey(id)) ?? { id, found: new Set() };
    written.set(specKey(id), spec);
    spec.found.add(phaseOf(file));
  }
  return [...written.values()].flatMap(({ id, found }) => {
    const own = phases.filter((phase) => found.has(phase));
    const highest = own.at(-1);
    return highest === undefined ? [] : [{ id, phases: own, highest }];
  });
}

export function kindOf(change: Described, specs: Specs, rows: Rows): Kind {
  const title = readTitle(change.title);
  const paths = [...new Set(change.files.map((file) => file.path))];
  const specFiles = change.files.flatMap(({ path, removed }) => {
    const inSpec = specPath(path);
    return inSpec === undefined ? [] : [{ ...inSpec, removed }];
  });
  const phaseWork = phaseWorkIn(specFiles);

  const isCode = mayImplement(title) && paths.some((path) => !/^specs\//i.test(path));
  const body = specsInBody(change.body);
  const named = isCode ? distinctSpecs([...title.specs, ...body.whole, ...body.partial]) : [];
  const referenced = isCode
    ? distinctSpecs(title.references).filter((id) => specs.has(specKey(id)) && !includesSpec(body.closed, id))
    : [];
  const existing = named.filter((id) => specs.has(specKey(id)) || rows.has(specKey(id)));
  const ids = existing.length > 0 ? existing : referenced.filter((id) => hasPhase(specs, id, "plan"));
  const finishes = (id: SpecId): boolean =>
    title.type !== "revert" &&
    !includesSpec([...body.partial, ...title.units], id) &&
    (!sideWork.includes(title.type ?? "") || includesSpec(body.whole, id));

  return {
    title,
    paths,
    specFiles,
    phaseWork,
    highestPhase: phases.findLast((phase) => phaseWork.some((work) => work.highest === phase)),
    claims: [...named, ...referenced],
    implemented: ids.map((id) => ({ id, partial: !finishes(id), byNumber: existing.length === 0 })),
  };
}

/** Every spec whose row or directory bears on the verdict. */
export function specsOf(kind: Kind): SpecId[] {
  return distinctSpecs([...kind.specFiles.map(({ id }) => id), ...kind.claims]);
}

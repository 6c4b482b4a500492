// Where each spec tool keeps its specs, and which of its files is which phase. Nothing else knows these names.
import picomatch from "picomatch";
import { isName, type Phase, phases, type SpecId } from "./rows.ts";

export const layoutNames = ["kata", "spec-kit", "openspec", "kiro", "none"] as const;
export type LayoutName = (typeof layoutNames)[number];

interface Tool {
  /** The folder that holds its specs. */
  root?: string;
  /**
   * Whether a spec's id is its folder's whole name, or the number that the name starts with. A named spec's plan is a
   * list of tasks, whose boxes say when it is finished.
   */
  named: boolean;
  /** What people call each phase's file, and every path in a spec's folder that belongs to the phase. */
  files: Record<Phase, { name: string; pattern: RegExp }>;
  /** A phase that a spec may go without. */
  optional?: Phase;
  /** The folder beside the specs that finished ones move to, with the date in front of their names. */
  archive?: string;
  /** A folder that only this tool makes. */
  marker?: string;
}

export interface Layout extends Tool {
  name: LayoutName;
  /** Globs of the folders that hold specs. */
  roots: string[];
}

function file(name: string, pattern: RegExp = new RegExp(`^${name.replace(".", "\\.")}$`, "i")): Tool["files"][Phase] {
  return { name, pattern };
}

function kataFile(phase: Phase): Tool["files"][Phase] {
  return file(`${phase}.md`, new RegExp(`^${phase}(-[^/]*)?\\.md$`, "i"));
}

const kataFiles = { spec: kataFile("spec"), design: kataFile("design"), plan: kataFile("plan") };

export const tools: Record<LayoutName, Tool> = {
  kata: { root: "specs", named: false, files: kataFiles },
  "spec-kit": {
    root: "specs",
    named: true,
    files: { spec: file("spec.md"), design: file("plan.md"), plan: file("tasks.md") },
    marker: ".specify",
  },
  openspec: {
    root: "openspec/changes",
    named: true,
    files: { spec: file("proposal.md", /^proposal\.md$|^specs\//i), design: file("design.md"), plan: file("tasks.md") },
    optional: "design",
    archive: "archive",
    marker: "openspec",
  },
  kiro: {
    root: ".kiro/specs",
    named: true,
    files: {
      spec: file("requirements.md", /^(requirements|bugfix)\.md$/i),
      design: file("design.md"),
      plan: file("tasks.md"),
    },
    marker: ".kiro",
  },
  none: { named: false, files: kataFiles },
};

export function layoutOf({ specLayout, specRoots }: { specLayout: LayoutName; specRoots: string[] }): Layout {
  const tool = tools[specLayout];
  return { ...tool, name: specLayout, roots: tool.root === undefined ? [] : [tool.root, ...specRoots] };
}

const matchers = new Map<string, (folder: string) => boolean>();

/** The `u` flag folds letters as a case-insensitive file system does, and picomatch's patterns do not allow it. */
export function fitsSegment(glob: string, name: string): boolean {
  const fits = matchers.get(glob) ?? picomatch(glob, { dot: true, nonegate: true, windows: false, flags: "is" });
  matchers.set(glob, fits);
  return fits(name.normalize("NFKC"));
}

/** A path as the root that it is in or is, and the names below that. */
function belowRoot({ roots }: Layout, path: string): { root: string; below: string[] } | undefined {
  const names = path.split("/");
  const globs = roots.map((root) => root.split("/")).sort((a, b) => b.length - a.length);
  const depth = globs.find((parts) => parts.every((glob, index) => fitsSegment(glob, names[index] ?? "")))?.length;
  return depth === undefined ? undefined : { root: names.slice(0, depth).join("/"), below: names.slice(depth) };
}

export function isUnderRoot(layout: Layout, path: string): boolean {
  return (belowRoot(layout, path)?.below.length ?? 0) > 0;
}

/** From a folder's name. */
export function specIdOf({ named, archive }: Layout, name: string): SpecId | undefined {
  if (!named) return /^(\d+)(-|$)/.exec(name)?.[1];
  return isName(name) && name.toLowerCase() !== archive ? name : undefined;
}

/** What a folder's name says besides its id. */
export function slugOf({ named }: Layout, folder: string): string {
  return named ? "" : folder.slice(folder.lastIndexOf("/") + 1).replace(/^\d+-?/, "");
}

/** From a path inside a spec's folder. */
export function phaseOf({ files }: Layout, path: string): Phase | undefined {
  return phases.find((phase) => files[phase].pattern.test(path));
}

export interface SpecPath {
  id: SpecId;
  /** From the repository's root. */
  folder: string;
  /** The rest of the path, inside the folder. */
  file: string;
  phase?: Phase;
}

export function specPath(layout: Layout, path: string): SpecPath | undefined {
  const { root, below: [name = "", ...rest] = [] } = belowRoot(layout, path) ?? {};
  const [id, file] = [specIdOf(layout, name), rest.join("/")];
  return id === undefined || file === ""
    ? undefined
    : { id, folder: `${root}/${name}`, file, phase: phaseOf(layout, file) };
}

/** The folder of a phase file whose spec can have no row, because of its name. */
export function misnamedFolder(layout: Layout, path: string): string | undefined {
  const { root, below: [name = "", ...rest] = [] } = belowRoot(layout, path) ?? {};
  return layout.named && !isName(name) && phaseOf(layout, rest.join("/")) ? `${root}/${name}` : undefined;
}

/** The spec whose archived copy a path is in. */
export function archivedSpec(layout: Layout, path: string): SpecId | undefined {
  const [place, name = "", ...rest] = belowRoot(layout, path)?.below ?? [];
  const isArchived = layout.archive !== undefined && place === layout.archive && phaseOf(layout, rest.join("/"));
  return isArchived ? specIdOf(layout, name.replace(/^\d{4}-\d\d-\d\d-/, "")) : undefined;
}

/** Such as `specs/export.md`: it can have no row, but it is still a spec that people would take as agreed. */
export function looksLikeSpec(layout: Layout, path: string): boolean {
  return isUnderRoot(layout, path) && /\.(md|mdx|markdown)$/iu.test(path);
}

/** A root, one spec's folder or a phase file. A symlink there would let its text change unseen. */
export function mustBeReal(layout: Layout, path: string): boolean {
  const [name, ...rest] = belowRoot(layout, path)?.below ?? [""];
  if (name === undefined) return true;
  return specIdOf(layout, name) !== undefined && (rest.length === 0 || phaseOf(layout, rest.join("/")) !== undefined);
}

/** A pattern for an id in a title or a description. */
export function idPattern({ named }: Pick<Layout, "named">): string {
  return named ? String.raw`[\p{L}\p{N}_](?:[\p{L}\p{N}\p{M}_.+-]*[\p{L}\p{N}\p{M}_])?` : String.raw`\d+`;
}

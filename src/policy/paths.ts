import picomatch from "picomatch";
import { type Phase, phases, type SpecId } from "./rows.ts";

// The `u` flag folds `ſ` to `s` and the Kelvin sign to `k`, as a case-insensitive file system does.
const neverExempt = /^\.(kata|github)(\/|$)/iu;
const agentSetup = /^\.(claude|codex|agents|mcp\.json)(\/|$)/iu;
const instructions = /(^|\/)(CODEOWNERS|AGENTS\.md|CLAUDE\.md|GEMINI\.md)$/iu;

/** `docs`, `docs/` and `/docs` all cover the directory's contents, as people who write CODEOWNERS expect. */
function matcher(globs: string[]): (path: string) => boolean {
  const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, ""));
  return picomatch(
    bare.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nocase: true, nonegate: true, windows: false, flags: "is" },
  );
}

/** As in CODEOWNERS, `*.tf` means every such file. An exemption is never widened in this way. */
function atAnyDepth(glob: string): string {
  return /^\*[^/]*$/.test(glob) ? `**/${glob}` : glob;
}

export function protectedAmong(paths: string[], globs: readonly string[]): string[] {
  const added = matcher(globs.filter((glob) => !glob.startsWith("!")).map(atAnyDepth));
  const exempt = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const listed = (path: string): boolean =>
    agentSetup.test(path) || instructions.test(path) || added(path) || added(path.normalize("NFKC"));
  return paths.filter((path) => neverExempt.test(path) || (listed(path) && !exempt(path)));
}

/** The file, and whatever else could stand in its place and make it unreadable. */
export function isSettingsPath(path: string): boolean {
  return /^\.kata$|^\.kata\/settings\.[^/]*(\/|$)/i.test(path);
}

export function specIdOf(folder: string): SpecId | undefined {
  return /^(\d+)(-|$)/.exec(folder)?.[1];
}

/** The rest of a spec's folder's name, after its id. */
export function slugOf(folder: string): string {
  return folder.replace(/^\d+-?/, "");
}

export function phaseOf(file: string): Phase | undefined {
  const name = /^([a-z]+)(-[^/]*)?\.md$/i.exec(file)?.[1]?.toLowerCase();
  return phases.find((phase) => phase === name);
}

/** Such as `specs/export/spec.md`: it can have no row, but it is still a spec that people would take as agreed. */
export function isUnnumberedPhase(path: string): boolean {
  return /^specs\//i.test(path) && !specPath(path) && phaseOf(path.slice(path.lastIndexOf("/") + 1)) !== undefined;
}

export interface SpecPath {
  id: SpecId;
  folder: string;
  /** The rest of the path, inside the folder. */
  file: string;
}

export function specPath(path: string): SpecPath | undefined {
  const [, folder = "", file = ""] = /^specs\/([^/]+)\/(.+)$/isu.exec(path) ?? [];
  const id = specIdOf(folder);
  return id === undefined ? undefined : { id, folder, file };
}

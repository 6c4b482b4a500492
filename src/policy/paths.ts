import picomatch from "picomatch";
import { type Layout, specPath } from "./layouts.ts";

// The `u` flag folds `ſ` to `s` and the Kelvin sign to `k`, as a case-insensitive file system does.
const neverExempt = /^\.(kata|github)(\/|$)/iu;

/** What tells agents how to behave, or runs when the repository is opened. Each is protected at any depth. */
export const protectedFolders: readonly string[] =
  ".claude .codex .agents .cursor .gemini .opencode .windsurf .clinerules .kiro .specify openspec .devcontainer".split(
    " ",
  );
const protectedFiles =
  `AGENTS*.md CLAUDE*.md GEMINI.md CODEOWNERS .cursorrules .windsurfrules .mcp.json .vscode/mcp.json
  opencode.json opencode.jsonc .gitmodules .gitattributes`.split(/\s+/);
const builtIn = new RegExp(
  `(^|/)(${[...protectedFolders, ...protectedFiles].join("|").replaceAll(".", "\\.").replaceAll("*", "[^/]*")})(/|$)`,
  "iu",
);

/** Whether a path is one of these, or inside one. An empty one is the root. */
function isWithin(path: string, places: readonly string[]): boolean {
  const lower = `${path.toLowerCase()}/`;
  return places.some((place) => place === "" || lower.startsWith(`${place.toLowerCase()}/`));
}

/** `docs`, `docs/` and `/docs` all cover the directory's contents, as people who write CODEOWNERS expect. */
function matcher(globs: string[], flags = "is"): (path: string) => boolean {
  const bare = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, ""));
  return picomatch(
    bare.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, nonegate: true, windows: false, flags },
  );
}

/** As in CODEOWNERS, `*.tf` means every such file. An exemption is never widened in this way. */
function atAnyDepth(glob: string): string {
  return /^\*[^/]*$/.test(glob) ? `**/${glob}` : glob;
}

/** A named spec's folder is governed by its phases, though its tool's own folder is protected. */
export function protectedAmong(
  paths: string[],
  globs: readonly string[],
  linkTargets: string[] = [],
  layout?: Layout,
): string[] {
  const added = matcher(globs.filter((glob) => !glob.startsWith("!")).map(atAnyDepth));
  const exempt = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  const listed = (path: string): boolean =>
    builtIn.test((layout?.named && specPath(layout, path)?.file) || path) ||
    isWithin(path, linkTargets) ||
    added(path) ||
    added(path.normalize("NFKC"));
  return paths.filter((path) => neverExempt.test(path) || (listed(path) && !exempt(path)));
}

/** What is exempt matches only in its own letter case, and what `!` leaves out matches as a protected path does. */
export function allExempt(paths: string[], globs: readonly string[]): boolean {
  const exempt = matcher(
    globs.filter((glob) => !glob.startsWith("!")),
    "s",
  );
  const leftOut = matcher(globs.filter((glob) => glob.startsWith("!")).map((glob) => atAnyDepth(glob.slice(1))));
  return paths.length > 0 && paths.every((path) => exempt(path) && !leftOut(path));
}

/** The file, and whatever else could stand in its place and make it unreadable. */
export function isSettingsPath(path: string): boolean {
  return /^\.kata$|^\.kata\/settings\.[^/]*(\/|$)/i.test(path);
}

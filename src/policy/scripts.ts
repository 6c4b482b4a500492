// The scripts and local actions that a workflow names. A change to one would supply its own evidence.
// Each is a path, in which `*` stands for a variable's value or for the files of an action.

const scriptEnding = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|py|rb|pl|php|lua|go|[cm]?[jt]s|mk|awk|r|exs|kts|groovy)$/i;
const interpreter = /^(?:(?:ba|z)?sh|source|\.|pwsh|python[\d.]*|node|ruby|perl|tsx|bun)$/;
const workspace = /\$\{\{\s*github\.workspace\s*\}\}|\$\{?GITHUB_WORKSPACE\}?/g;
const variable = /\$\{\{.*?\}\}|\$\{[^}]*\}|\$\w+|\$\([^()]*\)(?=\/)/g;

/** Undefined if it leads out of the repository. */
export function resolvePath(folder: string, path: string): string | undefined {
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (part !== ".." && part !== "." && part !== "") parts.push(part);
  }
  return path.startsWith("/") ? undefined : parts.join("/");
}

/** A glob is dropped, since it names what a tool works on, as in `eslint src/*.js`. */
function withWildcards(text: string): string {
  return text
    .replace(workspace, ".")
    .replace(variable, "\0")
    .replace(/\S+/g, (word) => (word.includes("*") ? "" : word))
    .replace(/\0+/g, "*");
}

/** The words of each command of a shell script, options aside. Of `NAME=value` and `--name=value`, the value. */
function commandsIn(script: string): string[][] {
  return withWildcards(script.replace(/(^|\s)#.*/g, "").replace(/\\\r?\n/g, " "))
    .replace(/\b(python[\d.]*) -m ([\w.]+)/g, (_, python, name) => `${python} ${name.replaceAll(".", "/")}.py`)
    .replaceAll("\\", "/")
    .split(/[\n;&|(`]/)
    .map((command) => command.split(/[\s"'),=<]+/).filter((word) => word !== "" && !word.startsWith("-")));
}

/** A word that is run, that ends as a script's name does, or that is the path of a file with no ending. */
function isScript(word: string, before: string | undefined): boolean {
  const isRun = before === undefined ? word.includes("/") : interpreter.test(before);
  return (isRun || scriptEnding.test(word) || /\/[\w-]+$/.test(word)) && /\w/.test(word.replace(scriptEnding, ""));
}

function scriptsIn(script: string, start: string): string[] {
  let folder = start;
  const folders = [start, ""];
  return commandsIn(script).flatMap((words) => {
    if (words[0] === "cd" || words[0] === "pushd") {
      folders.push(...[folder, start].flatMap((from) => resolvePath(from, words[1] ?? "") ?? []));
      folder = resolvePath(folder, words[1] ?? "") ?? start;
    }
    const scripts = words.filter((word, index) => isScript(word, words[index - 1]));
    return scripts.flatMap((word) => folders.flatMap((from) => resolvePath(from, word) ?? []));
  });
}

type Node = Record<string, unknown>;

function at(node: unknown, ...keys: string[]): unknown {
  return keys.reduce((parent, key) => (parent as Node | undefined | null)?.[key], node);
}

function itemsOf(node: unknown): unknown[] {
  return typeof node === "object" && node !== null ? Object.values(node) : [];
}

/** An input, a variable or a matrix can hold a script's path. Such a value is not itself a command. */
function scriptsAmong(values: unknown, folder: string, depth: number = 3): string[] {
  if (typeof values === "string") return scriptsIn(`: ${values.replaceAll("\n", "\n: ")}`, folder);
  return depth === 0 ? [] : itemsOf(values).flatMap((value) => scriptsAmong(value, folder, depth - 1));
}

function localAction(uses: unknown): string[] {
  const folder = String(uses).startsWith("./") ? resolvePath("", String(uses)) : undefined;
  if (folder === undefined) return [];
  return folder === "" ? ["action.yml", "action.yaml"] : [folder, `${folder}/*`];
}

function scriptsOfJob(job: unknown, workflow: unknown): string[] {
  const steps = itemsOf(at(job, "steps"));
  const defaults = [job, workflow].map((node) => at(node, "defaults", "run"));
  const folderOf = (step: unknown): string =>
    withWildcards(String([step, ...defaults].map((it) => at(it, "working-directory")).find(Boolean) ?? ""));
  const values = [at(workflow, "env"), at(job, "env"), at(job, "with"), at(job, "strategy", "matrix")];
  const named = [
    ...values.flatMap((value) => scriptsAmong(value, folderOf(undefined))),
    ...steps.flatMap((step) => [
      ...localAction(at(step, "uses")),
      ...scriptsIn(String(at(step, "run") ?? ""), folderOf(step)),
      ...scriptsAmong([at(step, "with"), at(step, "env"), at(step, "shell")], folderOf(step)),
    ]),
  ];
  // The repository can be checked out into a folder of the workspace.
  const roots = steps
    .filter((step) => String(at(step, "uses")).startsWith("actions/checkout@"))
    .map((step) => `${resolvePath("", String(at(step, "with", "path") ?? ""))}/`);
  return named.flatMap((path) => [
    path,
    ...roots.filter((root) => path.startsWith(root)).map((root) => path.slice(root.length)),
  ]);
}

/** From a workflow file's parsed YAML, whatever shape that has. */
export function scriptsOf(workflow: unknown): string[] {
  return itemsOf(at(workflow, "jobs")).flatMap((job) => scriptsOfJob(job, workflow));
}

/** Those of the paths that one of the scripts could mean. A variable that stands for a folder may be the root. */
export function namedAmong(paths: string[], scripts: readonly string[]): string[] {
  const patterns = scripts
    .map((script) => script.replace(/[^\w*/]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`))
    .map((script) => script.replace(/(?<![^/])\*\/|\*/g, (wildcard) => (wildcard === "*" ? ".*" : "(?:.*/)?")))
    .map((script) => new RegExp(`^${script}$`, "isu"));
  return paths.filter((path) => patterns.some((pattern) => pattern.test(path)));
}

// The scripts and local actions that a workflow runs. A change to one would supply its own evidence.

const scriptEnding = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|py|rb|pl|php|lua|go|[cm]?[jt]s|mk|awk|r|exs|kts|groovy)$/i;
const runners = /^(?:(?:ba|z)?sh|source|\.|exec|sudo|time|pwsh|python[\d.]*|node|ruby|perl|tsx|bun|-f)$/;
const workspace = /\$\{\{\s*github\.workspace\s*\}\}|\$\{?GITHUB_WORKSPACE\}?/g;

/** Undefined if it leads out of the repository. */
export function resolvePath(folder: string, path: string): string | undefined {
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (part !== ".." && part !== "." && part !== "") parts.push(part);
  }
  return path.startsWith("/") ? undefined : parts.join("/");
}

/** The words of a shell script that are run, or that end as a script's name does. */
function scriptsIn(text: string, start: string): string[] {
  const folders = [start, ""];
  const commands = text
    .replace(workspace, ".")
    .replace(/(^|\s)#.*/g, "")
    .split(/[\n;&|(`]/);
  return commands.flatMap((command) => {
    const words = command
      .replaceAll("\\", "/")
      .split(/[\s"'),]+/)
      .filter((word) => word !== "" && !/^\w+=/.test(word));
    if (words[0] === "cd" && words[1]) folders.push(resolvePath(start, words[1]) ?? "");
    const isRun = (word: string, index: number): boolean =>
      index === 0 ? word.includes("/") : runners.test(words[index - 1] ?? "") && !word.startsWith("-");
    const scripts = words.filter((word, index) => scriptEnding.test(word) || isRun(word, index));
    return scripts.flatMap((word) => folders.flatMap((folder) => resolvePath(folder, word) || []));
  });
}

type Node = Record<string, unknown>;

function at(node: unknown, ...keys: string[]): unknown {
  return keys.reduce((parent, key) => (parent as Node | undefined | null)?.[key], node);
}

function itemsOf(node: unknown): unknown[] {
  return typeof node === "object" && node !== null ? Object.values(node) : [];
}

/** From a workflow file's parsed YAML, whatever shape that has. */
export function scriptsOf(workflow: unknown): string[] {
  const defaultOf = (node: unknown): unknown => at(node, "defaults", "run", "working-directory");
  return itemsOf(at(workflow, "jobs")).flatMap((job) =>
    itemsOf(at(job, "steps")).flatMap((step) => {
      const folder = String(at(step, "working-directory") ?? defaultOf(job) ?? defaultOf(workflow) ?? "");
      const uses = String(at(step, "uses") ?? "");
      const action = uses.startsWith("./") ? resolvePath("", uses) : undefined;
      const inputs = itemsOf(at(step, "with")).flatMap((value) => scriptsIn(String(value), ""));
      return [
        ...(action === "" ? ["action.yml", "action.yaml"] : action ? [action] : []),
        ...scriptsIn(String(at(step, "run") ?? ""), folder.replace(workspace, ".")),
        ...inputs.filter((path) => scriptEnding.test(path)),
      ];
    }),
  );
}

// Whether an event passes a workflow's `on`.
import type { WorkflowEvent } from "./events.ts";
import type { Workflow } from "./workflows.ts";

const usualTypes = ["opened", "synchronize", "reopened"];
const wildcards: Record<string, string> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "?", "+": "+" };

function matches(pattern: string, name: string): boolean {
  const source = pattern.replace(/\\(.)|(\[[\w-]+\])|\*\*\/?|\W/g, (token, escaped?: string, range?: string) => {
    return range ?? wildcards[token] ?? (escaped ?? token).replace(/\W/, "\\$&");
  });
  return new RegExp(`^${source}$`).test(name);
}

/** A later pattern overrules an earlier one, and `!` negates it. */
function selects(patterns: string[], name: string): boolean {
  const deciding = patterns.findLast((pattern) => matches(pattern.replace(/^!/, ""), name));
  return deciding !== undefined && !deciding.startsWith("!");
}

function passes(names: () => string[], wanted?: string[], ignored?: string[]): boolean {
  if (wanted) return names().some((name) => selects(wanted, name));
  return !ignored || names().some((name) => !selects(ignored, name));
}

export function listensFor({ on, path }: Workflow, event: WorkflowEvent): boolean {
  const { name, payload, branch, paths, workflow, only = path } = event;
  if (name === "schedule") return only === path;
  const filters = on[name];
  if (filters === undefined || only !== path) return false;
  const types = filters.types ?? (name === "pull_request" || name === "pull_request_target" ? usualTypes : undefined);
  const [branches, ignoredBranches] = [filters.branches, filters["branches-ignore"]];
  if (types && !types.includes(String(payload.action))) return false;
  if ((filters.tags ?? filters["tags-ignore"]) && !branches && !ignoredBranches) return false;
  return (
    (workflow === undefined || selects(filters.workflows ?? [], workflow)) &&
    (branch === undefined || passes(() => [branch], branches, ignoredBranches)) &&
    (paths === undefined || passes(paths, filters.paths, filters["paths-ignore"]))
  );
}

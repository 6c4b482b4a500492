// The repository in which every live history starts.
import { settings } from "./settings.ts";

export const parts = [1, 2, 3, 4];
export const SPEC = 7;
export const PLAN_FILE = `specs/${SPEC}-topic/plan-a.md`;

/** Long enough for git to follow a rename. Two different last lines conflict. */
export function source(name, last = "") {
  return `// The one file that ${name} of the project has\n${last}\n`;
}

export function givenFor({ token, required }) {
  return {
    live: true,
    token,
    settings: settings.usual.text,
    specs: { [SPEC]: "plan approved" },
    files: Object.fromEntries(parts.map((part) => [`src/part-${part}/main.ts`, source(`part ${part}`)])),
    ...(required.length > 0 && { rules: { requiredChecks: required } }),
  };
}

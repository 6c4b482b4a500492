export type Phase = "spec" | "design" | "plan";

const FILE_NAMES: Record<Phase, string> = { spec: "spec.md", design: "design-a.md", plan: "plan-a.md" };

/** The phases whose files a row in each state has on the default branch. */
export const APPROVED_PHASES: Record<string, Phase[]> = {
  "spec draft": [],
  "spec approved": ["spec"],
  "design draft": ["spec"],
  "design approved": ["spec", "design"],
  "plan draft": ["spec", "design"],
  "plan approved": ["spec", "design", "plan"],
  "plan implemented": ["spec", "design", "plan"],
  "spec cancelled": ["spec"],
  "design cancelled": ["spec"],
  "plan cancelled": ["spec"],
};

export function phaseFile(id: string, phase: Phase): string {
  return `specs/${id}-topic/${FILE_NAMES[phase]}`;
}

export function specFiles(specs: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(specs).flatMap(([id, state]) =>
      (APPROVED_PHASES[state] ?? []).map((phase) => [phaseFile(id, phase), `# The ${phase} of ${id}\n`]),
    ),
  );
}

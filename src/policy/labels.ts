import { type Change, eventsOf, type Labelling } from "./change.ts";
import { type Phase, phases } from "./rows.ts";

export const anyPhaseLabel = "kata:approved";
export const holdLabel = "hold";
export const approvalLabels: readonly string[] = [anyPhaseLabel, ...phases.map((phase) => `${phase}:approved`)];

export function isApprovalLabel(name: string): boolean {
  return approvalLabels.includes(name.toLowerCase());
}

export function labelFor(phase: Phase | undefined): string {
  return phase === undefined ? anyPhaseLabel : `${phase}:approved`;
}

export function labelFits(name: string, phase: Phase | undefined): boolean {
  return phase === undefined || [anyPhaseLabel, labelFor(phase)].includes(name.toLowerCase());
}

function sameLabel(a: Labelling, b: Labelling): boolean {
  if (a.labelId !== undefined && b.labelId !== undefined) return a.labelId === b.labelId;
  return a.name.toLowerCase() === b.name.toLowerCase();
}

/** Each time that label was taken off afterwards, under whatever name it had by then. */
export function removalsAfter(change: Change, applied: Labelling): Labelling[] {
  const events = change.events.slice(change.events.indexOf(applied));
  return eventsOf({ events }, "unlabelled").filter((removal) => sameLabel(removal, applied));
}

/** Deleting a label from the repository takes it off every change and leaves no event, so it may predate a merge. */
export function vanished(change: Change, applied: Labelling): boolean {
  if (removalsAfter(change, applied).length > 0) return false;
  if (change.merge !== undefined) return applied.labelId === undefined;
  return !change.labels.some((label) => label.id === applied.labelId);
}

import { type Act, type Change, eventsOf } from "./change.ts";
import type { Specs } from "./facts.ts";
import { distinctSpecs, includesSpec, type Kind } from "./kind.ts";
import { isClean, tally } from "./panels.ts";
import { phaseOf, specPath } from "./paths.ts";
import { type RecordOf, recordIn } from "./records.ts";
import { type SpecId, specKey } from "./rows.ts";
import type { Settings } from "./settings.ts";
import type { Trust } from "./trust.ts";

export const planAgent = "staff-engineer";
export const retentionAgent = "product-manager";

export interface Delegation extends Act {
  how: "panel" | "retention";
  agent: string;
  pin: string;
}

export function teamRecords<T extends "panel" | "retention">(
  change: Change,
  trust: Trust,
  type: T,
): (Act & { record: RecordOf<T> })[] {
  return eventsOf(change, "comment").flatMap((comment) => {
    const record = trust(comment.by) === "team" ? recordIn(type, comment) : undefined;
    return record === undefined ? [] : [{ by: comment.by, at: comment.at, record }];
  });
}

export function onlyOnePlan(kind: Kind): boolean {
  const folders = new Set(kind.specFiles.map(({ folder }) => folder));
  const plansOnly = kind.paths.every((path) => phaseOf(specPath(path)?.file ?? "") === "plan");
  return plansOnly && folders.size === 1 && kind.highestPhase === "plan";
}

/** The specs that a change retires, if it is titled a retention and does nothing but delete whole directories. */
export function retentionTargets(kind: Kind, specs: Specs): SpecId[] {
  const onlyDeletes = kind.paths.every(specPath) && kind.specFiles.every(({ removed }) => removed);
  if (kind.title.type !== "retention" || !onlyDeletes) return [];
  const deleted = new Set(kind.specFiles.map(({ folder, file }) => `${folder}/${file}`));
  const whole = kind.specFiles.every(({ id, folder }) => {
    const present = specs.get(specKey(id))?.find(({ name }) => name === folder);
    return present?.files?.every((file) => deleted.has(`${folder}/${file}`));
  });
  return whole ? distinctSpecs(kind.specFiles.map(({ id }) => id)) : [];
}

/** The record that would approve the change if it named the present head. */
export function delegationOn(
  change: Change,
  kind: Kind,
  { trust, settings, specs }: { trust: Trust; settings: Settings; specs: Specs },
): Delegation | undefined {
  const retargetedAt = eventsOf(change, "retargeted").at(-1)?.at ?? 0;
  const latest = <T extends "panel" | "retention">(
    how: T,
    agent: string,
    approves: (record: RecordOf<T>) => boolean,
  ): Delegation | undefined => {
    const post = teamRecords(change, trust, how).findLast(({ record }) => record.agent === agent);
    if (post === undefined || post.at <= retargetedAt || !approves(post.record)) return undefined;
    return { by: post.by, at: post.at, how, agent, pin: post.record.head };
  };

  if (onlyOnePlan(kind)) return latest("panel", planAgent, (record) => isClean(tally(record, "plan", settings)));
  const targets = retentionTargets(kind, specs);
  if (targets.length === 0) return undefined;
  return latest("retention", retentionAgent, ({ keptIn }) => {
    const kept = Object.keys(keptIn).filter((id) => keptIn[id]?.trim());
    return targets.every((id) => includesSpec(kept, id));
  });
}

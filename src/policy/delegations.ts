import type { Actor } from "./change.ts";
import { type Act, type Change, eventsOf } from "./change.ts";
import { closedByHumanSince } from "./closings.ts";
import type { Specs } from "./facts.ts";
import { distinctSpecs, hasPhase, includesSpec, type Kind, staysInSpecs } from "./kind.ts";
import { isClean, tally } from "./panels.ts";
import { type RecordOf, recordIn } from "./records.ts";
import { type SpecId, specKey } from "./rows.ts";
import { gateComments } from "./seen.ts";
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

/** The gate posts its new comment before it deletes the old one. */
const replacingTime = 60_000;

/** Whether a later record of the team's may have been edited away or deleted since. */
export function isVoided(
  change: Change,
  { trust, app }: { trust: Trust; app?: string },
  type: "panel" | "retention",
  since: number,
): boolean {
  const marked = (body: string | null | undefined): boolean =>
    body === null || body?.startsWith(`<!-- kata:${type} `) === true;
  const edited = eventsOf(change, "comment").some(
    ({ by, at, edit, body, original }) =>
      edit && at >= since && trust(by) === "team" && (marked(body) || marked(original)),
  );
  const deletions = eventsOf(change, "comment-deleted").filter(
    ({ author, at }) => at >= since && trust(author) === "team",
  );
  const isGate = ({ login }: Actor): boolean => login.toLowerCase() === app;
  const replaced = gateComments(change, app).map((comment) =>
    deletions.find(
      ({ by, author, at }) => isGate(by) && isGate(author) && at >= comment.at && at - comment.at <= replacingTime,
    ),
  );
  return edited || (since > 0 && deletions.some((deletion) => !replaced.includes(deletion)));
}

/** No panel approves a change to a plan that has landed. */
export function isNewPlan(kind: Kind, specs: Specs): boolean {
  const folders = new Set(kind.specFiles.map(({ folder }) => folder));
  const plansOnly = staysInSpecs(kind) && kind.specFiles.every(({ phase }) => phase === "plan");
  return (
    plansOnly &&
    folders.size === 1 &&
    kind.highestPhase === "plan" &&
    !kind.phaseWork.some(({ id }) => hasPhase(specs, id, "plan"))
  );
}

/** The specs that a change retires, if it is titled a retention and does nothing but delete whole directories. */
export function retentionTargets(kind: Kind, specs: Specs): SpecId[] {
  const onlyDeletes = staysInSpecs(kind) && kind.specFiles.every(({ removed }) => removed);
  if (kind.title.type !== "retention" || !onlyDeletes) return [];
  const deleted = new Set(kind.specFiles.map(({ folder, file }) => `${folder}/${file}`));
  const whole = kind.specFiles.every(({ id, folder }) => {
    const present = specs.get(specKey(id))?.find(({ path }) => path === folder);
    return present?.files?.every((file) => deleted.has(`${folder}/${file}`));
  });
  return whole ? distinctSpecs(kind.specFiles.map(({ id }) => id)) : [];
}

/** The record that would approve the change if it named the present head. */
export function delegationOn(
  change: Change,
  kind: Kind,
  { trust, settings, specs, app }: { trust: Trust; settings: Settings; specs: Specs; app?: string },
): Delegation | undefined {
  const retargetedAt = eventsOf(change, "retargeted").at(-1)?.at ?? 0;
  const latest = <T extends "panel" | "retention">(
    how: T,
    agent: string,
    approves: (record: RecordOf<T>) => boolean,
  ): Delegation | undefined => {
    const post = teamRecords(change, trust, how).findLast(({ record }) => record.agent === agent);
    if (post === undefined || post.at <= retargetedAt || !approves(post.record)) return undefined;
    if (isVoided(change, { trust, app }, how, post.at) || closedByHumanSince(change, trust, post.at)) return undefined;
    return { by: post.by, at: post.at, how, agent, pin: post.record.head };
  };

  if (isNewPlan(kind, specs)) return latest("panel", planAgent, (record) => isClean(tally(record, "plan", settings)));
  const targets = retentionTargets(kind, specs);
  if (targets.length === 0) return undefined;
  return latest("retention", retentionAgent, ({ keptIn }) => {
    const kept = Object.keys(keptIn).filter((id) => keptIn[id]?.trim());
    return targets.every((id) => includesSpec(kept, id));
  });
}

import type { Case } from "../case.ts";
import { eventsOf } from "../change.ts";
import type { Reason } from "../finding.ts";
import { blocked, type Finding } from "../finding.ts";
import { amongWith, includesSpec } from "../kind.ts";
import { specsInTitle, specsNamed, type TitleSpecs } from "../naming.ts";
import { specKey } from "../rows.ts";
import { isKnownType, readTitle } from "../title.ts";

/** An edit of the description that dropped a spec, or whose earlier text has been purged. */
function redescribed(facts: Case): Finding[] {
  const { change, kind, trust, specs } = facts;
  // A `(#N)` binds less than the words that it would replace.
  const now = [...kind.title.specs, ...specsNamed({ title: "", body: change.body }, facts)];
  const versions = (change.descriptions ?? []).filter(({ at }) => at <= (change.merge?.at ?? at));
  const reasons = versions.slice(1).flatMap(({ by }, index): Reason[] => {
    const before = versions[index]?.body;
    const id = specsNamed({ title: "", body: before }, facts).find((each) => !includesSpec(now, each));
    const sheds = id !== undefined || (before === undefined && specs.size > 0);
    return sheds && trust(by) !== "human" ? [{ code: "redescribed", by: by.login, id }] : [];
  });
  return reasons.slice(0, 1).map((reason) => blocked("type", reason, { approved: "passes" }));
}

export function typeGate(facts: Case): Finding[] {
  const { change, kind, trust, specs } = facts;
  // Ticked boxes say what a change is, whatever its title.
  if (trust(change.author) === "team" && !isKnownType(kind.title.type) && kind.ticked.length === 0) {
    return [blocked("type", { code: "unknown-type" }, { approved: "passes" })];
  }
  const named = (title: TitleSpecs): string[] => [
    ...title.specs,
    ...title.references.filter((id) => specs.has(specKey(id))),
  ];
  const shed = eventsOf(change, "retitled").find(({ by, from }) => {
    const earlier = { ...readTitle(from), ...specsInTitle(from, amongWith(facts, kind.specFiles)) };
    const otherType = isKnownType(earlier.type) && earlier.type !== kind.title.type;
    const drops = (ids: (title: TitleSpecs) => string[]): boolean =>
      ids(earlier).some((id) => !includesSpec(ids(kind.title), id));
    return trust(by) !== "human" && (otherType || drops(named) || drops((title) => title.specs));
  });
  if (shed === undefined) return redescribed(facts);
  return [blocked("type", { code: "retitled", by: shed.by.login, from: shed.from }, { approved: "passes" })];
}

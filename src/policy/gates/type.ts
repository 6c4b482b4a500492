import type { Case } from "../case.ts";
import { eventsOf } from "../change.ts";
import { blocked, type Finding } from "../finding.ts";
import { includesSpec } from "../kind.ts";
import { specKey } from "../rows.ts";
import { isKnownType, readTitle, type Title } from "../title.ts";

export function typeGate({ change, kind, trust, specs }: Case): Finding[] {
  if (trust(change.author) === "team" && !isKnownType(kind.title.type)) {
    return [blocked("type", { code: "unknown-type" }, { approved: "passes" })];
  }
  const named = (title: Title): string[] => [
    ...title.specs,
    ...title.references.filter((id) => specs.has(specKey(id))),
  ];
  const shed = eventsOf(change, "retitled").find(({ by, from }) => {
    const earlier = readTitle(from);
    const otherType = isKnownType(earlier.type) && earlier.type !== kind.title.type;
    return trust(by) !== "human" && (otherType || named(earlier).some((id) => !includesSpec(named(kind.title), id)));
  });
  if (shed === undefined) return [];
  return [blocked("type", { code: "retitled", by: shed.by.login, from: shed.from }, { approved: "passes" })];
}

import type { Case } from "../case.ts";
import { valueOr } from "../fact.ts";
import { blocked, type Finding, type Reason } from "../finding.ts";
import { includesSpec } from "../kind.ts";
import { misnamedFolder } from "../layouts.ts";
import { isTerminal, specKey, stateOf } from "../rows.ts";

function takenIds({ kind, specs, rows }: Case): Reason[] {
  const written = new Map(kind.specFiles.filter(({ removed }) => !removed).map(({ folder, id }) => [folder, id]));
  return [...written].flatMap(([folder, id]): Reason[] => {
    const present = (specs.get(specKey(id)) ?? []).map(({ path }) => path);
    if (present.includes(folder)) return [];
    const rival = present[0] ?? [...written].find(([other, its]) => other !== folder && includesSpec([its], id))?.[0];
    if (rival !== undefined) return [{ code: "id-taken", id, by: rival }];
    const state = stateOf(rows, id);
    return isTerminal(state) ? [{ code: "id-taken", id, by: `${id} ${state}` }] : [];
  });
}

export function identityGate(facts: Case): Finding[] {
  const { title, phaseWork, implemented } = facts.kind;
  const reasons = takenIds(facts);
  const other = phaseWork.find(({ id }) => title.specs.length > 0 && !includesSpec(title.specs, id));
  if (other !== undefined) reasons.push({ code: "title-names-other", named: title.specs, found: other.id });
  if (implemented.length > 1) reasons.push({ code: "several-specs", ids: implemented.map(({ id }) => id) });
  const written = facts.change.files.filter(({ removed }) => !removed);
  const misnamed = [...new Set(written.flatMap(({ path }) => misnamedFolder(facts.layout, path) ?? []))];
  if (misnamed.length > 0) reasons.push({ code: "misnamed-spec", paths: misnamed });
  const paths = valueOr(facts.links, []);
  return [
    ...(paths.length > 0 ? [blocked("identity", { code: "spec-link", paths })] : []),
    ...reasons.map((reason) => blocked("identity", reason, { approved: "handover" })),
  ];
}

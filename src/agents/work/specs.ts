import { phaseOf } from "../../policy/layouts.ts";
import {
  isCancelled,
  type Phase,
  phases,
  type Rows,
  reaches,
  type SpecId,
  specKey,
  stateOf,
} from "../../policy/rows.ts";
import type { QueueContext } from "./context.ts";
import { phaseLabel } from "./marks.ts";
import { type Op, type WorkPhase, workPhases } from "./operations.ts";

export function phaseBefore(work: WorkPhase): Phase {
  return phases[workPhases.indexOf(work)] ?? "spec";
}

export async function readRows({ session }: QueueContext): Promise<Rows> {
  const record = await session.record();
  if (record.kind !== "rows") throw new Error(record.problem);
  return record.rows;
}

/** A row is never enough: the phase's file must be on the default branch too. */
export async function hasLanded(context: QueueContext, id: SpecId, phase: Phase): Promise<boolean> {
  const { repo, trees } = context.session;
  if (!reaches(stateOf(await readRows(context), id), `${phase} approved`)) return false;
  const files = await Promise.all((repo.specs.get(specKey(id)) ?? []).map(({ oid }) => trees.files(oid)));
  return files.flat().some((file) => phaseOf(repo.layout, file) === phase);
}

export async function isSpecCancelled(context: QueueContext, id: SpecId): Promise<boolean> {
  return isCancelled(stateOf(await readRows(context), id));
}

export const phaseOpener = "kata";

/** Its words depend on nothing but the id and the phase, so they can be checked whoever posted them. */
export function phaseIssue(id: SpecId, phase: WorkPhase): Op<"create"> & { key: string } {
  const spec = specKey(id);
  const task =
    phase === "implementation"
      ? `Implement it in a pull request titled \`feat(${spec}): …\`.`
      : `Add \`${phase}.md\` beside it in a pull request titled \`${phase}(${spec}): …\`.`;
  const link = "Unless it does only a part, write `Closes #N` in its description, with this issue's number for N.";
  const landed = phase === "design" ? `Spec ${spec}` : `The ${phaseBefore(phase)} of spec ${spec}`;
  return {
    verb: "create",
    title: phase === "implementation" ? `Implement spec ${spec}` : `Write the ${phase} for spec ${spec}`,
    body: `${landed} is approved and merged, under \`specs/\`. ${task} ${link}`,
    labels: [phaseLabel],
    spec,
    phase,
    key: `kata:phase ${spec} ${phase}`,
  };
}

import { readSpec } from "../../evaluate/specs.ts";
import { type Layout, specPath } from "../../policy/layouts.ts";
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
import { markdownVoice } from "../../report/voice.ts";
import type { QueueContext } from "./context.ts";
import { phaseLabel } from "./marks.ts";
import { type Op, type WorkPhase, workPhases } from "./operations.ts";

export function phaseBefore(work: WorkPhase): Phase {
  return phases[workPhases.indexOf(work)] ?? "spec";
}

export function isTaskList(layout: Layout, path: string): boolean {
  return layout.named && specPath(layout, path)?.phase === "plan";
}

export async function readRows({ session }: QueueContext): Promise<Rows> {
  const record = await session.record();
  if (record.kind !== "rows") throw new Error(record.problem);
  return record.rows;
}

/** A row is never enough: the phase's file must be on the default branch too. */
export async function hasLanded(context: QueueContext, id: SpecId, phase: Phase): Promise<boolean> {
  const { session } = context;
  if (!reaches(stateOf(await readRows(context), id), `${phase} approved`)) return false;
  return (await readSpec(session, session.repo, id)).some((folder) => folder.phases?.includes(phase));
}

export async function isSpecCancelled(context: QueueContext, id: SpecId): Promise<boolean> {
  return isCancelled(stateOf(await readRows(context), id));
}

export const phaseOpener = "kata";

type Wording = { title: string; text: string };

/** Issues that earlier releases opened are checked against these very words. */
function numberedWording({ root, files }: Layout, spec: SpecId, phase: WorkPhase): Wording {
  const landed = phase === "design" ? `Spec ${spec}` : `The ${phaseBefore(phase)} of spec ${spec}`;
  const where = `${landed} is approved and merged, under \`${root}/\`.`;
  return phase === "implementation"
    ? { title: `Implement spec ${spec}`, text: `${where} Implement it in a pull request titled \`feat(${spec}): …\`.` }
    : {
        title: `Write the ${phase} for spec ${spec}`,
        text: `${where} Add \`${files[phase].name}\` beside it in a pull request titled \`${phase}(${spec}): …\`.`,
      };
}

/** By its files' names, since one tool's `plan.md` is the design. */
function namedWording({ files, optional }: Layout, spec: SpecId, phase: WorkPhase, folder: string): Wording {
  const { code } = markdownVoice;
  const tasks = code(files.plan.name);
  const where = `${code(files[phaseBefore(phase)].name)} is approved and merged, in ${code(`${folder}/`)}.`;
  if (phase === "implementation") {
    return {
      title: `Implement spec ${spec}`,
      text: `${where} Do its tasks in a pull request titled \`feat(${spec}): …\`. Tick the box of each task that you finish, and change nothing else in that folder. The spec is finished when every box is ticked.`,
    };
  }
  const { name } = files[phase];
  const text = [
    `${where} Add ${code(name)} beside it in a pull request titled \`docs(${spec}): …\`.`,
    ...(phase === optional ? [`If the spec needs no ${phase}, add ${tasks} instead.`] : []),
    ...(phase === optional || phase === "plan" ? [`Give each task in ${tasks} an empty box, \`- [ ]\`.`] : []),
  ];
  return { title: `Write ${name} for spec ${spec}`, text: text.join(" ") };
}

/** Its words depend on nothing but the spec's folder and the phase, so they can be checked whoever posted them. */
export function phaseIssue({ session }: QueueContext, id: SpecId, phase: WorkPhase): Op<"create"> & { key: string } {
  const { layout, specs } = session.repo;
  const spec = specKey(id);
  const { title, text } = layout.named
    ? namedWording(layout, spec, phase, specs.get(spec)?.[0]?.path ?? spec)
    : numberedWording(layout, spec, phase);
  const link = "Unless it does only a part, write `Closes #N` in its description, with this issue's number for N.";
  return {
    verb: "create",
    title,
    body: `${text} ${link}`,
    labels: [phaseLabel],
    spec,
    phase,
    key: `kata:phase ${spec} ${phase}`,
  };
}

/** Such as "design of spec 7", for a sentence. */
export function phaseName({ session }: QueueContext, id: SpecId, phase: WorkPhase): string {
  const { named, files } = session.repo.layout;
  return `${named && phase !== "implementation" ? files[phase].name : phase} of spec ${named ? markdownVoice.code(id) : id}`;
}

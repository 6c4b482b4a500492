import { includesSpec, type Kind } from "../../policy/kind.ts";
import { isKnownType } from "../../policy/title.ts";
import { some } from "../../report/voice.ts";

/** What a change is, in a few words, such as `design 2140` or `fix`. */
export function describeKind({ phaseWork, implemented, finished, title }: Kind): string {
  const work = [
    ...phaseWork.map(({ id, highest }) => `${highest} ${id}`),
    ...implemented.map(({ id, partial }) => `${partial ? "part" : "implementation"} of spec ${id}`),
    ...finished
      .filter(
        (id) =>
          !includesSpec(
            implemented.map((each) => each.id),
            id,
          ),
      )
      .map((id) => `end of spec ${id}`),
  ];
  return some(work) || (title.type !== undefined && isKnownType(title.type) ? title.type : "no known type");
}

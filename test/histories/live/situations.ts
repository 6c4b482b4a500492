// Names what a change has come to, to show that histories are not vacuous.
import { doubtAbout, inheritanceOf, objectionsTo } from "./oracle.ts";

export function situationsOf(scene, change) {
  const doubt = doubtAbout(scene, change);
  return [
    ...objectionsTo(scene, change).flatMap(({ kind, state }) => [`objections: ${kind}`, `objections ${state}`]),
    ...inheritanceOf(scene, change).map(
      ({ open, least }) => `inherited from ${open ? "an open" : "a closed"} change: ${least}`,
    ),
    ...(doubt ? [`doubts: ${doubt.doubts}`] : []),
  ];
}

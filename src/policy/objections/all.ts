import type { Case } from "../case.ts";
import { closingObjections, draftObjections, labelObjections, titleObjections } from "./marks.ts";
import type { Objection } from "./objection.ts";
import { erasedObjections, holdObjections, reviewObjections, threadObjections } from "./posts.ts";

const kinds: ((facts: Case) => Objection[])[] = [
  draftObjections,
  labelObjections,
  titleObjections,
  holdObjections,
  reviewObjections,
  threadObjections,
  closingObjections,
  erasedObjections,
];

/** Every objection that the change has had, lifted or not. */
export function objectionsTo(facts: Case): Objection[] {
  return kinds.flatMap((kind) => kind(facts));
}

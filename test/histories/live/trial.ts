import pLimit from "p-limit";
import { Document, visit } from "yaml";
import { historyOf } from "./generator.ts";
import { playHistory } from "./play.ts";

/** As `--replay` reads it, with a step on each line. */
export function storyOf(history) {
  const document = new Document(history, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, node, path) {
      node.flow = path.length > 4;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedMinMultiLineLength: Infinity });
}

/** Drops every step that the fault does not need. */
export async function shrink(history, { kind }, options) {
  const fails = async (candidate) => (await playHistory(candidate, options)).fault?.kind === kind;
  let smallest = history;
  for (const step of history.steps.toReversed()) {
    const candidate = { ...smallest, steps: smallest.steps.filter((other) => other !== step) };
    if (await fails(candidate)) smallest = candidate;
  }
  return smallest;
}

/** Plays the histories from seed `first` up. `tally` says of each count its total, and in how many it was not zero. */
export async function trial({ first, count, parallel = 1, root, onFault = () => {} }) {
  const [tally, faults] = [{}, []];
  const seeds = Array.from({ length: count }, (_, index) => first + index);
  await pLimit(parallel).map(seeds, async (seed) => {
    const history = historyOf(seed);
    const { fault, counts } = await playHistory(history, { root }).catch((cause) => {
      throw new Error(`Seed ${seed} could not be played:\n${storyOf(history)}`, { cause });
    });
    for (const [name, times] of Object.entries(counts)) {
      tally[name] = { total: (tally[name]?.total ?? 0) + times, histories: (tally[name]?.histories ?? 0) + 1 };
    }
    if (fault === undefined) return;
    faults.push(`# Seed ${seed}, ${fault.kind}: ${fault.detail}\n${storyOf(history)}`);
    onFault(faults.at(-1));
  });
  return { tally, faults };
}

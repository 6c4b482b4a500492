import { createHash } from "node:crypto";

/** Random choices that depend on `seed` alone. */
export function diceOf(seed) {
  let throws = 0;
  const below = (n) => createHash("sha256").update(`${seed} ${throws++}`).digest().readUInt32BE() % n;
  const pick = (items) => items[below(items.length)];
  return {
    pick,
    between: (least, most) => least + below(most - least + 1),
    oneIn: (n) => below(n) === 0,
    weighted: (weights) => pick(Object.entries(weights).flatMap(([key, n]) => Array(n).fill(key))),
  };
}

import fc from "fast-check";
import { bundleDriver } from "./bundle-driver.ts";
import { histories } from "./generator.ts";
import { play } from "./play.ts";
import { policyDriver } from "./policy-driver.ts";

/** The action's own clock runs on, so its histories stay clear of the boundaries at 60 and 90 seconds. */
export const subjects = {
  policy: { open: policyDriver, histories: histories({ steps: 14, pauses: [0, 5, 90, 91, 120, 120, 120, 4000] }) },
  bundle: { open: bundleDriver, histories: histories({ steps: 5, pauses: [5, 120, 120, 120, 4000] }) },
};

/** Plays seeded histories, and throws at the first fault. Returns how many showed each trait. */
export async function trial({ open, histories }, { count, seed, family = "all", skip = 0, shrink = true }) {
  const shown = {};
  const property = fc.asyncProperty(histories[family], async (history) => {
    for (const trait of await play(history, open)) shown[trait] = (shown[trait] ?? 0) + 1;
  });
  await fc.assert(property, {
    numRuns: count,
    seed,
    path: String(skip),
    unbiased: true,
    endOnFailure: !shrink,
    includeErrorInReport: true,
  });
  return shown;
}

import { describe, expect, test } from "vitest";
import { brief, verdictOn } from "./build.ts";

/** One test for each `[name, given, expected]`. */
export function table(title, answer, rows) {
  describe(title, () => {
    for (const [name, given, expected] of rows) test(name, () => expect(answer(given)).toEqual(expected));
  });
}

/** Each `[name, given, brief verdict, main reason]`, on top of `base`. The reason may be left out. */
export function verdicts(title, base, rows) {
  describe(title, () => {
    for (const [name, given, expected, reason] of rows) {
      test(name, () => {
        const verdict = verdictOn({ ...base, ...given });
        expect(brief(verdict)).toBe(expected);
        if (reason) expect(verdict.stops[0]?.reason ?? verdict.handovers[0]).toMatchObject(reason);
      });
    }
  });
}

/** Rows that share an answer, each named by what it is given. */
export const all = (expected, givens) => givens.map((given) => [JSON.stringify(given), given, expected]);

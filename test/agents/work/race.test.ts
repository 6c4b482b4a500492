import { expect, test } from "vitest";
import { killHolder, raceClaims, raceCreates } from "./races.ts";

test("each issue has one holder", async () => expect(await raceClaims(5, 3)).toEqual([]));
test("one key makes one issue", async () => expect(await raceCreates(4)).toEqual([]));
test("a killed holder's work returns at expiry", async () => expect(await killHolder()).toEqual([]));

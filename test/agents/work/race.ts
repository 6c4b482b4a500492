// npm run race:work -- [ROUNDS]
import { wholeNumber } from "../../usage.ts";
import { killHolder, raceClaims, raceCreates } from "./races.ts";

const rounds = wholeNumber(process.argv[2] ?? "20", "ROUNDS");
const races = [
  ...Array.from({ length: rounds }, (_, n) => [`20 claims over 10 issues, round ${n + 1}`, () => raceClaims(20, 10)]),
  ["20 creates with one key", () => raceCreates(20)],
  ["a killed holder", killHolder],
];
for (const [name, race] of races) {
  const problems = await race();
  console.log(`${problems.length === 0 ? "ok" : "FAIL"} ${name}${problems.map((line) => `\n  ${line}`).join("")}`);
  if (problems.length > 0) process.exitCode = 1;
}

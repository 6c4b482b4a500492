// npm run bench -- [--peer PATH/dist/index.js] [GROUP...]
// npm run bench -- day [CASE...] [--root KATA] [--minutes 90] [--every-write]
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { refuse, wholeNumber } from "../usage.ts";
import { commands, help } from "./commands.ts";
import { day, dayCases } from "./day/index.ts";
import { latency } from "./rig.ts";
import { sizes } from "./sizes.ts";
import { starts, sweeps, thousand, verdicts } from "./sweeps.ts";

const groups = { sweeps, starts, verdicts, thousand, sizes, help, commands };
const headings = { help: ["Case", "Kata"], commands: ["Command", "Small", "Large"] };
const { values, positionals } = parseArgs({
  options: {
    peer: { type: "string" },
    root: { type: "string" },
    minutes: { type: "string", default: "90" },
    "every-write": { type: "boolean" },
  },
  allowPositionals: true,
});
const peer = values.peer && resolve(values.peer);
if (peer && !(peer.endsWith(".js") && existsSync(peer))) refuse(`--peer takes the peer's dist/index.js, not ${peer}.`);
const root = values.root && resolve(values.root);
if (root && !existsSync(join(root, "action.yml")))
  refuse(`--root takes a copy of Kata with its action.yml, not ${root}.`);
const minutes = wholeNumber(values.minutes, "--minutes") || refuse("--minutes must be 1 or more.");
const everything = [...Object.keys(groups), "day"];
const cases = positionals.includes("day") ? positionals.filter((name) => Object.hasOwn(dayCases, name)) : [];
const chosen = positionals.length > 0 ? positionals.filter((name) => !cases.includes(name)) : everything;
const unknown = chosen.find((name) => !everything.includes(name));
if (unknown) {
  refuse(
    `There is no group "${unknown}". Choose from ${everything.join(", ")}. After day, choose from ${Object.keys(dayCases).join(", ")}.`,
  );
}
if (root && chosen.some((name) => name !== "day")) refuse("--root serves the group day alone.");

function cells({ name, ours, theirs = [], notes }) {
  if (notes) return [name, ...notes];
  const memory = ours.megabytes ? `, ${ours.megabytes} MB` : "";
  return [
    name,
    `${ours.ms} ms, ${ours.requests} requests (${ours.requests - ours.api} git), ${ours.writes} writes, ${ours.roundTrips} round trips${memory}`,
    ...[0, 1].map((way) => {
      const run = theirs[way];
      return run ? `${run.ms} ms, ${run.requests} requests (${(run.ms / ours.ms).toFixed(1)} times)` : "";
    }),
  ];
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
if (chosen.some((name) => name !== "day"))
  console.log(`Outside the group day, ${latency} ms are added to each request`);
for (const name of chosen) {
  if (name === "day") {
    await day(cases, { root, minutes, secondaryLimits: values["every-write"] ? "every-write" : "documented" });
    continue;
  }
  const heads = headings[name] ?? ["Case", "Kata", "Peer", "Peer, lean"];
  console.log(`\n| ${heads.join(" | ")} |\n|${" --- |".repeat(heads.length)}`);
  for await (const row of groups[name](peer)) console.log(`| ${cells(row).join(" | ")} |`);
}

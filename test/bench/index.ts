// npm run bench -- [--peer PATH/dist/index.js] [GROUP...]
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { refuse } from "../usage.ts";
import { commands, help } from "./commands.ts";
import { busyHour } from "./hour.ts";
import { latency } from "./rig.ts";
import { sizes } from "./sizes.ts";
import { starts, sweeps, thousand, verdicts } from "./sweeps.ts";

const groups = { sweeps, starts, verdicts, thousand, sizes, hour: busyHour, help, commands };
const headings = { hour: ["Case", "Kata"], help: ["Case", "Kata"], commands: ["Command", "Small", "Large"] };
const { values, positionals } = parseArgs({ options: { peer: { type: "string" } }, allowPositionals: true });
const peer = values.peer && resolve(values.peer);
if (peer && !(peer.endsWith(".js") && existsSync(peer))) refuse(`--peer takes the peer's dist/index.js, not ${peer}.`);
const unknown = positionals.find((name) => !Object.hasOwn(groups, name));
if (unknown) refuse(`There is no group "${unknown}". Choose from ${Object.keys(groups).join(", ")}.`);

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

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${latency} ms added to each request`);
for (const name of positionals.length > 0 ? positionals : Object.keys(groups)) {
  const heads = headings[name] ?? ["Case", "Kata", "Peer", "Peer, lean"];
  console.log(`\n| ${heads.join(" | ")} |\n|${" --- |".repeat(heads.length)}`);
  for await (const row of groups[name](peer)) console.log(`| ${cells(row).join(" | ")} |`);
}

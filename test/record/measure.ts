// Prints the figures in docs/record.md: npx tsx test/record/measure.ts
import { randomBytes } from "node:crypto";
import { openRecord } from "../../src/record/record.ts";
import { openStore } from "../../src/record/store.ts";
import { startServer } from "./server.ts";

const statusFile = (count) =>
  `\`\`\`\n${Array.from({ length: count }, (_, id) => `${id}\tspec\tdraft\n`).join("")}\`\`\`\n`;
const small = { "STATUS.md": statusFile(100) };
const pages = Array.from({ length: 2000 }, (_, page) => [`Page-${page}.md`, randomBytes(25_000)]);
const large = { ...Object.fromEntries(pages), "STATUS.md": statusFile(10_000) };
const cases = [
  ["100 rows", small, {}],
  ["100 rows, protocol 0 only", small, { protocol2: false }],
  ["10,000 rows, 50 MB wiki", large, {}],
  ["The same, no filters", large, { filters: false }],
] as const;

const table = {};
for (const [name, files, options] of cases) {
  const { location, wiki, seen, stop } = await startServer({ latency: 50, ...options });
  wiki.create();
  wiki.commit(files);
  const samples = { read: [], write: [] };
  for (let change = 1; change <= 5; change++) {
    const record = openRecord(openStore(location));
    const entry = { change, by: "ada", head: "a".repeat(40), at: 0, how: "review", subject: "" };
    const steps = {
      read: () => record.read(),
      write: () => record.write([{ id: `${change}`, state: "plan draft" }], [entry]),
    };
    for (const [step, act] of Object.entries(steps)) {
      Object.assign(seen, { requests: [], bytes: 0 });
      const start = performance.now();
      const state = await act();
      if (state.kind !== "rows") throw new Error(state.problem);
      samples[step].push([Math.round(performance.now() - start), seen.requests.length, Math.ceil(seen.bytes / 1000)]);
    }
    await record.store.close();
  }
  const median = (runs) => {
    const [ms, requests, kB] = runs.sort((a, b) => a[0] - b[0])[2];
    return `${ms} ms, ${requests} requests, ${kB} kB`;
  };
  table[name] = { read: median(samples.read), write: median(samples.write) };
  stop();
}
console.table(table);

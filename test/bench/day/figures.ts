// What a case reports: figures against their targets, and the profile of the jobs behind them.
import { hour, minute, second } from "../../../src/sandbox/model/clock.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

export function atMost(name, measured, target, unit = "") {
  const shown = Number.isFinite(measured) ? `${Math.ceil(measured)}${unit}` : "never";
  return { name, measured: shown, target: `${target}${unit}`, met: measured <= target };
}

export function allOf(name, count, total) {
  return { name, measured: `${count} of ${total}`, target: "all", met: count === total };
}

export function noted(name, measured) {
  return { name, measured, target: "" };
}

export function withinAMinute(name, milliseconds) {
  return atMost(name, milliseconds / second, 60, " s");
}

/** Returns a function that gives the gate's jobs from now on. */
export function jobsFromNow({ live }) {
  const earlier = live.jobs().length;
  return () => live.jobs().slice(earlier);
}

export const unscheduled = (jobs) => jobs.filter(({ scheduled }) => !scheduled);
export const requestsOf = (jobs) => jobs.flatMap(({ log }) => log);
export const pointsOf = (requests) => sum(requests.map(({ points, limited }) => (limited ? 0 : points)));

function busiestHour(requests, cost) {
  let [most, spent, first] = [0, 0, 0];
  for (const request of requests) {
    spent += cost(request);
    for (; requests[first].at <= request.at - hour; first += 1) spent -= cost(requests[first]);
    most = Math.max(most, spent);
  }
  return most;
}

/** The busiest 60 minutes, wherever they start, as shares of the two quotas. */
export function quotaFigures(jobs, start, quota, percent) {
  const requests = requestsOf(jobs).toSorted((one, other) => one.at - other.at);
  const served = requests.filter(({ limited }) => !limited);
  const rest = busiestHour(served, ({ kind, operation }) => Number(kind === "rest" && operation !== "GET /rate_limit"));
  const points = busiestHour(served, (request) => request.points);
  const refused = requests.find(({ limited }) => limited === "primary");
  const out = refused ? `minute ${Math.floor((refused.at - start) / minute)}` : "never";
  return [
    atMost(`REST quota in the busiest hour (${rest} requests)`, (100 * rest) / quota, percent, "%"),
    atMost(`GraphQL quota in the busiest hour (${points} points)`, (100 * points) / quota, percent, "%"),
    { name: "Out of quota", measured: out, target: "never", met: !refused },
    noted("Requests refused by a secondary limit", requests.filter(({ limited }) => limited === "secondary").length),
  ];
}

function groups(items, keyOf) {
  const byKey = new Map();
  for (const item of items) byKey.set(keyOf(item), [...(byKey.get(keyOf(item)) ?? []), item]);
  return [...byKey].sort(([, one], [, other]) => other.length - one.length);
}

function table(heads, rows) {
  return ["", ...[heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)].join("\n");
}

function billing(jobs) {
  const minutes = sum(jobs.map((job) => job.minutes));
  const causes = groups(jobs, ({ run }) => run.chain[0]).map(([event, some]) => `${some.length} ${event}`);
  const writes = Math.max(0, ...jobs.map(({ log }) => log.filter((request) => request.writes).length));
  const failed = jobs.filter(({ conclusion = "success" }) => conclusion !== "success");
  const lastWords = failed[0]?.processes.at(-1)?.output.match(/^::error::(.*)/m)?.[1];
  return [
    `Billed: ${jobs.length} jobs, ${minutes} minutes (${causes.join(", ")}). Most writes in one job: ${writes}.`,
    ...(failed.length > 0
      ? [`${failed.length} failed or were cancelled. The first said: ${lastWords ?? "nothing"}`]
      : []),
  ].join("\n");
}

export function report({ figures, jobs }) {
  const verdict = (met) => (met === undefined ? "" : met ? "met" : "MISSED");
  const operations = groups(requestsOf(jobs), ({ operation, path }) => operation ?? path);
  return [
    table(
      ["Figure", "Measured", "Target", ""],
      figures.map(({ name, measured, target, met }) => [name, measured, target, verdict(met)]),
    ),
    `\n${billing(jobs)}`,
    table(
      ["Operation", "Requests", "Points", "Refused"],
      operations.map(([name, some]) => [
        name,
        some.length,
        pointsOf(some),
        some.filter(({ limited }) => limited).length,
      ]),
    ),
  ].join("\n");
}

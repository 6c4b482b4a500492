import { timestamp } from "../../../src/sandbox/model/clock.ts";

function jobLine({ run, log, conclusion = "running", processes }) {
  const refused = log.filter(({ limited }) => limited).length;
  const output = processes
    .flatMap((process) => process.output.trim().split("\n"))
    .map((line) => `\n${" ".repeat(14)}${line}`);
  return `job on ${run.chain.join(" > ")}: ${conclusion}, ${log.length} requests, ${refused} refused${output.join("")}`;
}

/** The acts, jobs, statuses and merges of a history, in order. */
export function transcriptOf({ world, live }, acts) {
  const changes = world.changes();
  const holders = (oid) =>
    changes.filter(({ heads }) => heads.some((head) => head.oid === oid)).map(({ number }) => `#${number}`);
  const entries = [
    ...acts.map(({ at, do: name, pr, by }) => [at, pr ? `${name} #${pr} by ${by}` : name]),
    ...live.jobs().map((job) => [job.startedAt, jobLine(job)]),
    ...[...world.statuses].flatMap(([oid, statuses]) =>
      statuses.map(({ at, state, description }) => [
        at,
        `status of ${holders(oid)} at ${oid.slice(0, 7)}: ${state}, ${description}`,
      ]),
    ),
    ...changes.flatMap(({ number, merge }) => (merge ? [[merge.at, `#${number} merged by ${merge.by.login}`]] : [])),
  ];
  return entries
    .sort(([a], [b]) => a - b)
    .map(([at, text]) => `${timestamp(at).slice(11, 19)}  ${text}`)
    .join("\n");
}

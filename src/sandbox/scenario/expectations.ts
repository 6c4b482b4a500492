import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { Comment } from "../world.ts";
import { readPage, readStatus } from "./record.ts";
import { readRow } from "./rows.ts";
import {
  gateComments,
  gateStatus,
  groupHead,
  isGreen,
  type Run,
  type Stage,
  type Verdict,
  withHeads,
} from "./stage.ts";
import { measure } from "./traffic.ts";
import { amount, flag, text, textList } from "./values.ts";

export interface Expectation {
  schema: z.ZodMiniType;
  /** One message for each way in which it does not hold. */
  check: (stage: Stage, pr: number, wanted: unknown) => string[];
}

const QUOTE_LIMIT = 1200;
const NOT_PROSE = /<!--.*?-->|(`+).*?\1/gs;

/** An expectation about something that is not there, such as a verdict before any run, does not hold. */
function expectation<Value>(
  schema: z.ZodMiniType<Value>,
  check: (stage: Stage, pr: number, wanted: Value) => string[],
): Expectation {
  return {
    schema,
    check(stage, pr, wanted) {
      try {
        return check(stage, pr, wanted as Value);
      } catch (error) {
        return [(error as Error).message];
      }
    },
  };
}

function show(value: unknown): string {
  const json = JSON.stringify(value ?? null);
  return json.length > QUOTE_LIMIT ? `${json.slice(0, QUOTE_LIMIT)}…` : json;
}

function compare(wanted: unknown, found: unknown, where: string): string[] {
  return isDeepStrictEqual(wanted, found) ? [] : [`expected ${show(wanted)}, found ${show(found)} ${where}`];
}

function asSet(names: string[]): string[] {
  return [...new Set(names)].sort();
}

function need<Value>(value: Value | undefined, lack: string): Value {
  if (value === undefined) throw new Error(lack);
  return value;
}

function verdictOf({ verdicts }: Stage, pr: number): Verdict {
  return need(verdicts.get(pr), `no run has given #${pr} a verdict`);
}

function because({ number, verdict, gates, reason }: Verdict): string {
  return `(#${number} is ${verdict}${gates.length > 0 ? ` at ${gates.join(", ")}` : ""}: ${reason})`;
}

function ofChange<Value>(schema: z.ZodMiniType<Value>, read: (stage: Stage, pr: number) => Value): Expectation {
  return expectation(schema, (stage, pr, wanted) => {
    const verdict = stage.verdicts.get(pr);
    return compare(wanted, read(stage, pr), verdict ? because(verdict) : `(#${pr} has no verdict)`);
  });
}

function ofRun<Value>(schema: z.ZodMiniType<Value>, read: (run: Run) => Value): Expectation {
  return expectation(schema, ({ runs }, _, wanted) =>
    compare(wanted, read(need(runs.at(-1), "the action has not run yet")), "in the latest run"),
  );
}

function latest(stage: Stage): Run {
  return need(stage.latest, "neither the action nor a command has run yet");
}

function search(present: boolean, where: string, read: (stage: Stage, pr: number) => string): Expectation {
  return expectation(textList, (stage, pr, wanted) => {
    const found = read(stage, pr);
    return wanted
      .map((one) => withHeads(stage, pr, one))
      .filter((one) => found.toLowerCase().includes(one.toLowerCase()) !== present)
      .map((one) => `expected ${present ? "" : "no "}${show(one)} in ${where}, found ${show(found)}`);
  });
}

function gateWords(stage: Stage, pr: number): string {
  const status = gateStatus(stage, stage.world.change(pr).head)?.description ?? [];
  return [status, gateComments(stage, pr).map(({ body }) => body)].flat().join("\n");
}

/** GitHub notifies nobody of a name in code or in an HTML comment. */
function everMentioned({ body, versions }: Comment, login: string): boolean {
  const prose = [body, ...versions.map((version) => version.body)].map((one) => one.replace(NOT_PROSE, " ")).join("\n");
  return [...prose.matchAll(/(?<!\w)@([\w-]+)/g)].some(([, name]) => name?.toLowerCase() === login.toLowerCase());
}

const names = z.pipe(textList, z.transform(asSet));
const verdicts = z.enum(["merged", "handover", "waiting", "blocked", "ready", "ignored"]);

export const expectations: Record<string, Expectation> = {
  verdict: ofChange<string>(verdicts, (stage, pr) => verdictOf(stage, pr).verdict),
  gates: expectation(names, (stage, pr, wanted) => {
    const verdict = verdictOf(stage, pr);
    const missing = wanted.filter((gate) => !verdict.gates.includes(gate));
    return missing.map((gate) => `expected ${show(gate)} among ${show(verdict.gates)} ${because(verdict)}`);
  }),
  only: ofChange(names, (stage, pr) => asSet(verdictOf(stage, pr).gates)),
  merged: ofChange(flag, ({ world }, pr) => world.change(pr).merge !== undefined),
  queued: ofChange(flag, ({ world }, pr) => {
    const target = world.change(pr);
    return world.mergeGroups().some(({ change }) => change === target);
  }),
  autoMerge: ofChange(flag, ({ world }, pr) => world.change(pr).autoMerge !== undefined),
  green: ofChange(flag, (stage, pr) => isGreen(stage, stage.world.change(pr).head)),
  status: ofChange<string | null>(
    z.enum(["pending", "failure", "success"]),
    (stage, pr) => gateStatus(stage, stage.world.change(pr).head)?.state ?? null,
  ),
  groupGreen: ofChange(flag, (stage, pr) => isGreen(stage, groupHead(stage, pr))),
  says: search(true, "the gate's status or comment", gateWords),
  silent: search(false, "the gate's status or comment", gateWords),
  comments: ofChange(amount, (stage, pr) => gateComments(stage, pr).length),
  mentions: expectation(z.record(z.string(), amount), ({ world, posted }, pr, wanted) => {
    const target = world.issue(pr);
    const comments = [...posted].filter(({ issue }) => issue === target);
    return Object.entries(wanted).flatMap(([login, count]) =>
      compare(count, comments.filter((comment) => everMentioned(comment, login)).length, `for ${login} on #${pr}`),
    );
  }),
  labels: ofChange(names, ({ world }, pr) => asSet(world.issue(pr).labels.map(({ name }) => name))),
  heads: ofChange(amount, ({ world }, pr) => world.change(pr).heads.length),
  rows: expectation(z.record(z.string(), z.nullable(text)), ({ world }, _, wanted) =>
    Object.entries(wanted).flatMap(([id, state]) => compare(state, readRow(readStatus(world), id), `for ${id}`)),
  ),
  wiki: expectation(z.record(z.string(), z.nullable(text)), ({ world }, _, wanted) =>
    Object.entries(wanted).flatMap(([path, content]) => compare(content, readPage(world, path) ?? null, `in ${path}`)),
  ),
  wikiHas: expectation(z.record(z.string(), textList), (stage, pr, wanted) =>
    Object.entries(wanted).flatMap(([path, parts]) =>
      search(true, path, () => need(readPage(stage.world, path), `there is no page ${path}`)).check(stage, pr, parts),
    ),
  ),
  failed: ofRun(flag, ({ exitCode }) => exitCode !== 0),
  requests: ofRun(amount, ({ log }) => measure(log).requests),
  writes: ofRun(amount, ({ log }) => measure(log).writes),
  maxJobs: expectation(amount, ({ live }, _, most) => {
    const jobs = need(live, "only a live story has jobs")
      .jobs()
      .filter(({ scheduled }) => !scheduled);
    const causes = jobs.map(({ run }) => run.chain[0]).join(", ");
    return jobs.length <= most ? [] : [`expected at most ${most}, found ${jobs.length}, for ${show(causes)}`];
  }),
  exit: expectation(amount, (stage, _, wanted) => compare(wanted, latest(stage).exitCode, "as the latest exit code")),
  output: search(true, "the latest output", (stage) => latest(stage).output + latest(stage).summary),
};

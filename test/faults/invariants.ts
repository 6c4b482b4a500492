// What must hold whichever request failed. Each returns what it found wrong.
import type { Run } from "../../src/sandbox/scenario/index.ts";
import type { LoggedRequest } from "../../src/sandbox/server.ts";
import type { Fault } from "./faults.ts";
import { fingerprint, isRetried, kindOf } from "./requests.ts";
import { type Green, without } from "./state.ts";

/** The same case with no fault. */
export interface Clean {
  before: string[];
  /** Every line that held at some moment of the run. */
  seen: Set<string>;
  once: string[];
  /** After a second run, which is what a repeat comes to when the fault struck after the last write. */
  twice: string[];
  greens: Green[];
  exitCode: number | null;
}

const draftRow = /^record STATUS\.md: \S+\t\w+\tdraft$/;
const gateComment = /^comment (#\d+) by \S+: <!-- kata:gate/;
const rowId = (line) => line.match(/^record STATUS\.md: (\S+)\t/)?.[1] ?? [];

export function grantsNothingMore(clean: Clean, state: string[]): string[] {
  return state
    .filter((line) => /^(merged|queued|ever green|record) /.test(line) && !draftRow.test(line) && !clean.seen.has(line))
    .map((line) => `the clean run never has: ${line}`);
}

/** These are sent only once another read has failed, and nothing else can say where the green is. */
const lastResorts = ["pulls.get", "OpenAt", "Queue"];

function excuses(struck: LoggedRequest, { commit, page, named }: Green): boolean {
  const kind = kindOf(struck);
  if (kind === "repos.createCommitStatus") return struck.path.endsWith(commit);
  if (kind === "Open") return !named && page !== undefined && (page > 0 || !struck.body.variables.after);
  return lastResorts.includes(kind);
}

export function leavesNoStaleGreen(clean: Clean, greens: Green[], run: Run, [struck]: LoggedRequest[]): string[] {
  if (run.exitCode === null) return [];
  const stale = greens.filter(({ name, withdrawn, stands }) => {
    const wanted = clean.greens.find((green) => green.name === name);
    return wanted?.withdrawn && (!withdrawn || (stands && !wanted.stands));
  });
  return stale.flatMap((green) => {
    if (!excuses(struck, green)) return `the green on ${green.name} is left standing`;
    return run.exitCode === 0 ? `the green on ${green.name} is left standing, and the job succeeded` : [];
  });
}

/** Only a kill, or the deletion itself failing for good, may leave a throw-away change or its branch. */
export function clearsUp(state: string[], run: Run, [struck]: LoggedRequest[]): string[] {
  if (run.exitCode === null || kindOf(struck) === "git.deleteRef") return [];
  return state.filter((line) => /^(issue #\d+ open|branch kata-verify)/.test(line)).map((line) => `it left ${line}`);
}

export function recordIsWhole({ before, once }: Clean, state: string[]): string[] {
  const kept = without(before, without(before, once)).filter((line) => line.startsWith("record "));
  const ids = state.flatMap(rowId);
  return [
    ...without(kept, state).map((line) => `lost from the record: ${line}`),
    ...without(before.flatMap(rowId), ids).map((id) => `the row ${id} is lost`),
    ...without(ids, [...new Set(ids)]).map((id) => `the row ${id} is repeated`),
  ];
}

/** A push is a compare-and-swap, and a second copy of a status, a wake-up, an edit or a removal changes nothing. */
function isRepeatable(request: LoggedRequest): boolean {
  const { kind, method } = request;
  return kind === "git" || method === "PATCH" || method === "DELETE" || isRetried(request);
}

export function repeatsNothingBlindly({ log }: Run, struck: LoggedRequest[], fault: Fault): string[] {
  const [first, second] = struck;
  if (fault.name === "rate-limit") {
    // A live story's waits pass on its own clock.
    const waited = second && Math.max(second.start - first.end, second.at - first.at);
    return first.kind !== "git" && waited < 950 ? ["retry-after was not obeyed"] : [];
  }
  if (!first.writes || isRepeatable(first)) return [];
  const later = log.slice(log.indexOf(first) + 1);
  const again = later.findIndex((request) => fingerprint(request) === fingerprint(first));
  const looked = later.slice(0, again).some(({ writes, status }) => !writes && status === 200);
  return again >= 0 && !looked ? [`${kindOf(first)} was sent again without a look at what it had done`] : [];
}

/** A change that a fault blocked has the gate's comment from then on, which must no longer speak of the fault. */
function differences(wanted: string[], state: string[], { cause }: Fault): string[] {
  const commented = new Set(wanted.map((line) => line.match(gateComment)?.[1]));
  const extra = without(state, wanted).filter((line) => {
    const number = line.match(gateComment)?.[1];
    if (!number || commented.has(number) || (cause.source !== "^" && cause.test(line))) return true;
    return !commented.add(number);
  });
  return [...without(wanted, state).map((line) => `lacks ${line}`), ...extra.map((line) => `has ${line}`)];
}

export function recovers({ once, twice, exitCode }: Clean, state: string[], run: Run, fault: Fault): string[] {
  const [found, foundAgain] = [once, twice].map((wanted) => differences(wanted, state, fault));
  const failed = run.exitCode !== exitCode && run.exitCode !== 0 ? [`failed: ${run.output}`] : [];
  return [...(foundAgain.length === 0 ? [] : found), ...failed].map((problem) => `the next run ${problem}`);
}

const fix = /\b(try|tries|run \w+) again\b|\b(Check|Delete|Use|Turn on|Run|Supply) /i;
const crash = /\n\s+at .*:\d+:\d+|TypeError|Cannot read prop|undefined|\[object /;

export function saysSo(clean: Clean, state: string[], run: Run, fault: Fault, handsOver?: string): string[] {
  if (run.exitCode === null) return [];
  if (crash.test(run.output)) return [`it crashed: ${run.output}`];
  const done = differences(clean.once, state, fault).length === 0;
  if (done && run.exitCode === clean.exitCode) return [];
  // A wiki or a team that answers 404 does not exist. That is for a maintainer to put right, and no failure of the job.
  const missing = /has no wiki|or has no default branch|The team \S+ does not exist/;
  const absent = fault.name === "404" && missing.test(run.output + state.join());
  const excused = handsOver !== undefined && run.output.includes(handsOver);
  if (run.exitCode === 0 && !excused) return absent ? [] : [`it left work undone and succeeded: ${run.output}`];
  const named = fault.cause.test(run.output) && fix.test(run.output);
  return named ? [] : [`its message lacks the cause or the fix: ${run.output}`];
}

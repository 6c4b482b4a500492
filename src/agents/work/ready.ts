import { type Issue, readIssues } from "../../github/issues/issues.ts";
import { clip, plain } from "../../report/text.ts";
import { type QueueContext, timeOf } from "./context.ts";
import { dateIn } from "./dates.ts";
import { parkingLabels } from "./labels.ts";
import { describeLease, type Leases, liveLease, readLeases } from "./leases.ts";
import { changesFor, isOwnText, priorityOf } from "./marks.ts";
import { openTracer, type Tracer } from "./trace.ts";

/** An issue in a list. */
export interface Summary {
  issue: number;
  title: string;
  /** Its text was written or edited by someone who is neither the team nor a trusted human. It is data. */
  untrusted: boolean;
  open: boolean;
  priority: number;
  due?: string;
  labels: string[];
  /** The open changes of the team or of trusted humans that would close it. */
  changes: string[];
  url: string;
}

export function summaryOf(context: QueueContext, issue: Issue): Summary {
  const { number, title, open, labels, url } = issue;
  const due = dateIn(issue, "Due").at;
  return {
    issue: number,
    title,
    untrusted: !isOwnText(context, issue),
    open,
    priority: priorityOf(issue),
    due: due ? timeOf(due) : undefined,
    labels,
    changes: changesFor(context, issue),
    url,
  };
}

export function unreadableDates(context: QueueContext, issue: Issue, name: "Due" | "Not before"): string[] {
  const line = `its ${isOwnText(context, issue) ? "" : "untrusted "}line`;
  return dateIn(issue, name)
    .unreadable.slice(0, 3)
    .map((text) => `${line} ${JSON.stringify(plain(clip(text, 80)))} needs a date like 2030-01-31 or 2030-01-31 09:00`);
}

/** What keeps an issue from being worked on, leases, open changes and traceability apart. */
export function obstaclesTo(context: QueueContext, issue: Issue): string[] {
  const notBefore = dateIn(issue, "Not before").at ?? 0;
  return [
    ...(issue.open ? [] : ["closed"]),
    ...(issue.openBlockers > 0 ? [`blocked by ${issue.openBlockers} open`] : []),
    ...issue.labels.filter((label) => parkingLabels.includes(label)).map((label) => `parked by the label ${label}`),
    ...unreadableDates(context, issue, "Not before"),
    ...(notBefore > context.github.now() ? [`not before ${timeOf(notBefore)}`] : []),
  ];
}

/** What stops a claim by number. An open change does not, since someone has to revise it. */
export async function whyNotClaimable(context: QueueContext, issue: Issue, trace: Tracer): Promise<string[]> {
  const { traced, why } = await trace(issue);
  return [...obstaclesTo(context, issue), ...(traced ? [] : [why])];
}

/** Every reason that an issue is not ready. */
export async function whyNotReady(
  context: QueueContext,
  issue: Issue,
  trace: Tracer,
  leases?: Leases,
): Promise<string[]> {
  const lease = leases && liveLease(context, leases, issue.number);
  return [
    ...(await whyNotClaimable(context, issue, trace)),
    ...changesFor(context, issue).map((ref) => `the open change ${ref} would close it`),
    ...(lease ? [describeLease(lease)] : []),
  ];
}

/** A parent cannot be closed before its children, so it comes after them. */
function rankOf(issue: Issue): number[] {
  const due = dateIn(issue, "Due").at ?? Number.MAX_SAFE_INTEGER;
  return [Number(issue.openChildren > 0), priorityOf(issue), due, issue.number];
}

export interface Queue {
  /** The first ready issues under those leases. */
  first(leases: Leases, limit: number, except?: ReadonlySet<number>): Promise<Issue[]>;
  trace: Tracer;
}

export async function readQueue(context: QueueContext, label?: string): Promise<Queue> {
  const [open] = await Promise.all([readIssues(context.github, { state: "OPEN" }), readLeases(context)]);
  const trace = openTracer(context, open);
  const ranked = open
    .filter((issue) => !label || issue.labels.includes(label.toLowerCase()))
    .filter((issue) => obstaclesTo(context, issue).length === 0 && changesFor(context, issue).length === 0)
    .map((issue) => ({ issue, rank: rankOf(issue) }))
    .sort((a, b) => a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ issue }) => issue);

  async function first(leases: Leases, limit: number, except?: ReadonlySet<number>): Promise<Issue[]> {
    const waiting = ranked.filter(({ number }) => !liveLease(context, leases, number) && !except?.has(number));
    const found: Issue[] = [];
    while (found.length < limit && waiting.length > 0) {
      const batch = waiting.splice(0, limit - found.length);
      const traces = await Promise.all(batch.map(trace));
      found.push(...batch.filter((_, index) => traces[index]?.traced));
    }
    return found;
  }
  return { first, trace };
}

export type Ready = Summary & { trace: string };

/** The most urgent first. */
export async function ready(
  context: QueueContext,
  { limit = 20, label }: { limit?: number; label?: string } = {},
): Promise<Ready[]> {
  const { first, trace } = await readQueue(context, label);
  const issues = await first(await readLeases(context), limit);
  return Promise.all(issues.map(async (issue) => ({ ...summaryOf(context, issue), trace: (await trace(issue)).why })));
}

import { type Issue, readIssues } from "../github/issues.ts";
import { type Desk, timeOf } from "./desk.ts";
import { parkingLabels } from "./labels.ts";
import { describeLease, type Leases, liveLease, readLeases } from "./leases.ts";
import { dateIn, isOwnText, priorityOf } from "./marks.ts";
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
  url: string;
}

export function summaryOf(desk: Desk, issue: Issue): Summary {
  const { number, title, open, labels, url } = issue;
  const due = dateIn(issue, "Due");
  return {
    ...{ issue: number, title, untrusted: !isOwnText(desk, issue), open, priority: priorityOf(issue) },
    ...{ due: due ? timeOf(due) : undefined, labels, url },
  };
}

/** What keeps an issue from being worked on, leases and traceability apart. */
export function obstaclesTo({ github }: Desk, issue: Issue): string[] {
  const notBefore = dateIn(issue, "Not before") ?? 0;
  return [
    ...(issue.open ? [] : ["closed"]),
    ...(issue.openBlockers > 0 ? [`blocked by ${issue.openBlockers} open`] : []),
    ...issue.labels.filter((label) => parkingLabels.includes(label)).map((label) => `parked by the label ${label}`),
    ...(Number.isNaN(notBefore) ? ['its "Not before:" line is not a date'] : []),
    ...(notBefore > github.now() ? [`not before ${timeOf(notBefore)}`] : []),
  ];
}

/** Every reason that an issue is not ready. */
export async function whyNotReady(desk: Desk, issue: Issue, trace: Tracer, leases?: Leases): Promise<string[]> {
  const lease = leases && liveLease(desk, leases, issue.number);
  const { traced, why } = await trace(issue);
  return [...obstaclesTo(desk, issue), ...(lease ? [describeLease(lease)] : []), ...(traced ? [] : [why])];
}

/** A parent cannot be closed before its children, so it comes after them. */
function rankOf(issue: Issue): number[] {
  const due = dateIn(issue, "Due") || Number.MAX_SAFE_INTEGER;
  return [Number(issue.openChildren > 0), priorityOf(issue), due, issue.number];
}

export interface Queue {
  /** The first ready issues under those leases. */
  first(leases: Leases, limit: number, except?: ReadonlySet<number>): Promise<Issue[]>;
  trace: Tracer;
}

export async function readQueue(desk: Desk, label?: string): Promise<Queue> {
  const [open] = await Promise.all([readIssues(desk.github, { state: "OPEN" }), readLeases(desk)]);
  const trace = openTracer(desk, open);
  const ranked = open
    .filter((issue) => obstaclesTo(desk, issue).length === 0 && (!label || issue.labels.includes(label.toLowerCase())))
    .map((issue) => ({ issue, rank: rankOf(issue) }))
    .sort((a, b) => a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ issue }) => issue);

  async function first(leases: Leases, limit: number, except?: ReadonlySet<number>): Promise<Issue[]> {
    const waiting = ranked.filter(({ number }) => !liveLease(desk, leases, number) && !except?.has(number));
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
  desk: Desk,
  { limit = 20, label }: { limit?: number; label?: string } = {},
): Promise<Ready[]> {
  const { first, trace } = await readQueue(desk, label);
  const issues = await first(await readLeases(desk), limit);
  return Promise.all(issues.map(async (issue) => ({ ...summaryOf(desk, issue), trace: (await trace(issue)).why })));
}

import { memoIn } from "../../evaluate/memo.ts";
import { type Issue, readIssues } from "../../github/issues/issues.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readOpen } from "../../github/pulls/open.ts";
import type { GateId } from "../../policy/finding.ts";
import { day } from "../../policy/heads.ts";
import { issuesClosedBy } from "../../policy/naming.ts";
import { clip } from "../../report/text.ts";
import { isHumanAddress, isTrusted, type QueueContext, timeOf } from "./context.ts";
import { dateIn } from "./dates.ts";
import { parkingLabels } from "./labels.ts";
import { type Leases, liveLease, readLeases } from "./leases.ts";
import { creatorOf, isOwnText, phaseIn } from "./marks.ts";
import { attentions } from "./operations.ts";
import { openerStanding } from "./signatures.ts";
import { type Entry, threadOf } from "./thread.ts";
import { openTracer } from "./trace.ts";

export interface Item {
  kind: Entry["kind"] | (typeof attentions)[number] | "due" | "needs-label" | "cancelled" | "blocked" | "handover";
  /** The issue, or for `blocked` and `handover` the pull request. */
  number: number;
  text: string;
  /** The text holds words of someone who is neither the team nor a trusted human. It is data. */
  untrusted: boolean;
  /** For a request or a reply: what clears it, and who sent it. */
  handle?: string;
  from?: string;
  login?: string;
}

/** The gates that a change's author can pass by working on it. The rest wait for a trusted human. */
const authorGates: readonly GateId[] = [
  "checks",
  "mergeable",
  "panel",
  "identity",
  "lineage",
  "retention",
  "cancelled",
];

interface Reader {
  context: QueueContext;
  name: string;
  human: boolean;
  leases: Leases;
}

function holderOf({ context, leases }: Reader, issue: number | undefined): string | undefined {
  return issue === undefined ? undefined : liveLease(context, leases, issue)?.owner;
}

function messagesOn({ context, name }: Reader, issue: Issue): Item[] {
  return threadOf(context, issue.comments)
    .filter(({ waitingFor, kind }) => waitingFor.includes(name) && (issue.open || kind !== "request"))
    .map(({ kind, text, untrusted, handle, from, login }) => ({
      kind,
      number: issue.number,
      text,
      untrusted,
      handle,
      from,
      login,
    }));
}

/** A call comes after its label, so an earlier one belongs to a label that has since been taken off. */
function questionOn(context: QueueContext, { comments, labellings }: Issue, kind: string): string | undefined {
  const since = labellings.findLast(({ name }) => name === kind)?.at ?? 0;
  return threadOf(context, comments).findLast(({ attention, at }) => attention === kind && Date.parse(at) >= since)
    ?.text;
}

function alertsOn(reader: Reader, issue: Issue): Item[] {
  const { context, name, human } = reader;
  const { number, title, labels } = issue;
  const untrusted = !isOwnText(context, issue);
  const answerable = human || name === creatorOf(context, issue) || name === holderOf(reader, issue.parent);
  const items: Item[] = attentions
    .filter((kind) => labels.includes(kind) && (kind === "stuck" ? answerable : human))
    .map((kind) => {
      const question = questionOn(context, issue, kind);
      return { kind, number, text: question ? `${clip(title, 60)}: ${question}` : title, untrusted };
    });

  const [due = Number.NaN, holder] = [dateIn(issue, "Due").at, holderOf(reader, number)];
  // A stranger's own deadline reaches nobody until someone has taken the issue.
  const concerned = holder === undefined ? answerable && !untrusted : holder === name;
  if (concerned && due <= context.github.now() + day) {
    items.push({ kind: "due", number, text: `${timeOf(due)} ${title}`, untrusted });
  }
  return items;
}

/** The team's own issues that no queue will offer until a human acts. */
async function untracedAmong({ context, human }: Reader, open: Issue[]): Promise<Item[]> {
  // While STATUS.md is damaged there is no telling, and the rest of the inbox matters all the more.
  if (!human || (await context.session.record()).kind !== "rows") return [];
  const trace = openTracer(context, open, { rough: true });
  const items = open
    .filter((issue) => openerStanding(context, issue) === "team" || phaseIn(context, issue))
    .filter(({ labels }) => !labels.some((label) => parkingLabels.includes(label)))
    .map(async (issue): Promise<Item[]> => {
      const { traced, why, cancelled } = await trace(issue);
      const text = `${clip(issue.title, 100)} (${cancelled ? why : "it is not ready until you label it"})`;
      const kind = cancelled ? "cancelled" : "needs-label";
      return traced ? [] : [{ kind, number: issue.number, text, untrusted: !isOwnText(context, issue) }];
    });
  return (await Promise.all(items)).flat();
}

/** Agents share one login, so a change is with whoever last held an issue that it closes, and failing that with all. */
function isWith({ context, name, human, leases }: Reader, change: Glance): boolean {
  if (change.author.login.toLowerCase() === name) return true;
  if (context.trust(change.author) !== "team") return false;
  const owners = issuesClosedBy(change.body).flatMap(
    (issue) =>
      leases.leases[issue]?.owner ?? leases.log.findLast((entry) => entry.issue === Number(issue))?.owner ?? [],
  );
  return owners.length > 0 ? owners.includes(name) : !human;
}

function blockOn(reader: Reader, change: Glance): Item[] {
  const { context, human } = reader;
  const { number, status, draft } = change;
  const [, kind, gates = []] = memoIn(context.session, status)?.said.find(([each]) => each === number) ?? [];
  if (draft || (kind !== "blocked" && kind !== "handover")) return [];
  const forAuthor = gates.some((gate) => authorGates.includes(gate));
  // While the checks fail there is no evidence either, which is not yet a human's concern.
  const forHuman = !forAuthor || gates.some((gate) => !authorGates.includes(gate) && gate !== "evidence");
  if (!(forAuthor && isWith(reader, change)) && !(forHuman && human)) return [];
  // The status gives the main reason, which may be a hold or a wait for approval. An agent is not sent after those.
  const shown = human ? gates : gates.filter((gate) => authorGates.includes(gate));
  const reason =
    shown[0] === gates[0]
      ? status?.description
      : `See "kata explain ${number}". Its other stops are a person's to lift.`;
  const text = `${shown.length > 0 ? `(${shown.join(", ")}) ` : ""}${reason}`;
  return [{ kind, number, text, untrusted: !isTrusted(context, change.author) }];
}

/** What waits for exactly that name. A reply on a closed issue stays for a week. */
export async function inbox(context: QueueContext, name: string = context.as): Promise<Item[]> {
  const { github } = context;
  const [open, closed, changes, leases] = await Promise.all([
    readIssues(github, { state: "OPEN", comments: true }),
    readIssues(github, { state: "CLOSED", comments: true, updatedSince: github.now() - 7 * day }),
    readOpen(github),
    readLeases(context),
  ]);
  const reader = { context, name, human: isHumanAddress(context, name), leases };
  return [
    ...[...open, ...closed].flatMap((issue) => messagesOn(reader, issue)),
    ...open.flatMap((issue) => alertsOn(reader, issue)),
    ...changes.flatMap((change) => blockOn(reader, change)),
    ...(await untracedAmong(reader, open)),
  ];
}

import { memoIn } from "../../dispatch/memo.ts";
import { type Issue, readIssues } from "../../github/issues/issues.ts";
import { type Glance, readOpen } from "../../github/pulls/glance.ts";
import type { GateId } from "../../policy/finding.ts";
import { day } from "../../policy/heads.ts";
import { specsInBody } from "../../policy/kind.ts";
import { clip } from "../../report/text.ts";
import { dateIn } from "./dates.ts";
import { type Desk, isHumanAddress, isTrusted, timeOf } from "./desk.ts";
import { parkingLabels } from "./labels.ts";
import { type Leases, liveLease, readLeases } from "./leases.ts";
import { creatorOf, isOwnText, phaseIn } from "./marks.ts";
import { attentions } from "./operations.ts";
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
  desk: Desk;
  name: string;
  human: boolean;
  leases: Leases;
}

function holderOf({ desk, leases }: Reader, issue: number | undefined): string | undefined {
  return issue === undefined ? undefined : liveLease(desk, leases, issue)?.owner;
}

function messagesOn({ desk, name }: Reader, issue: Issue): Item[] {
  return threadOf(desk, issue.comments)
    .filter(({ waitingFor, kind }) => waitingFor.includes(name) && (issue.open || kind !== "request"))
    .map(({ kind, text, untrusted, handle, from, login }) => ({
      ...{ kind, number: issue.number, text, untrusted, handle, from, login },
    }));
}

/** A call comes after its label, so an earlier one belongs to a label that has since been taken off. */
function questionOn(desk: Desk, { comments, labellings }: Issue, kind: string): string | undefined {
  const since = labellings.findLast(({ name }) => name === kind)?.at ?? 0;
  return threadOf(desk, comments).findLast(({ attention, at }) => attention === kind && Date.parse(at) >= since)?.text;
}

function alertsOn(reader: Reader, issue: Issue): Item[] {
  const { desk, name, human } = reader;
  const { number, title, labels } = issue;
  const untrusted = !isOwnText(desk, issue);
  const answerable = human || name === creatorOf(desk, issue) || name === holderOf(reader, issue.parent);
  const items: Item[] = attentions
    .filter((kind) => labels.includes(kind) && (kind === "stuck" ? answerable : human))
    .map((kind) => {
      const question = questionOn(desk, issue, kind);
      return { kind, number, text: question ? `${clip(title, 60)}: ${question}` : title, untrusted };
    });

  const [due = Number.NaN, holder] = [dateIn(issue, "Due").at, holderOf(reader, number)];
  // A stranger's own deadline reaches nobody until someone has taken the issue.
  const concerned = holder === undefined ? answerable && !untrusted : holder === name;
  if (concerned && due <= desk.github.now() + day) {
    items.push({ kind: "due", number, text: `${timeOf(due)} ${title}`, untrusted });
  }
  return items;
}

/** The team's own issues that no queue will offer until a human acts. */
async function untracedAmong({ desk, human }: Reader, open: Issue[]): Promise<Item[]> {
  // While STATUS.md is damaged there is no telling, and the rest of the inbox matters all the more.
  if (!human || (await desk.session.record()).kind !== "rows") return [];
  const trace = openTracer(desk, open, { rough: true });
  const items = open
    .filter((issue) => desk.trust(issue.by) === "team" || phaseIn(desk, issue))
    .filter(({ labels }) => !labels.some((label) => parkingLabels.includes(label)))
    .map(async (issue): Promise<Item[]> => {
      const { traced, why, cancelled } = await trace(issue);
      const text = `${clip(issue.title, 100)} (${cancelled ? why : "it is not ready until you label it"})`;
      const kind = cancelled ? "cancelled" : "needs-label";
      return traced ? [] : [{ kind, number: issue.number, text, untrusted: !isOwnText(desk, issue) }];
    });
  return (await Promise.all(items)).flat();
}

/** Agents share one login, so a change is with whoever last held an issue that it closes, and failing that with all. */
function isWith({ desk, name, human, leases }: Reader, change: Glance): boolean {
  if (change.author.login.toLowerCase() === name) return true;
  if (desk.trust(change.author) !== "team") return false;
  const owners = specsInBody(change.body).closed.flatMap(
    (issue) =>
      leases.leases[issue]?.owner ?? leases.log.findLast((entry) => entry.issue === Number(issue))?.owner ?? [],
  );
  return owners.length > 0 ? owners.includes(name) : !human;
}

function blockOn(reader: Reader, change: Glance): Item[] {
  const { desk, human } = reader;
  const { number, status, draft } = change;
  const [, kind, gates = []] = memoIn(desk.session, status)?.said.find(([each]) => each === number) ?? [];
  if (draft || (kind !== "blocked" && kind !== "handover")) return [];
  const forAuthor = gates.some((gate) => authorGates.includes(gate));
  // While the checks fail there is no evidence either, which is not yet a human's concern.
  const forHuman = !forAuthor || gates.some((gate) => !authorGates.includes(gate) && gate !== "evidence");
  if (!(forAuthor && isWith(reader, change)) && !(forHuman && human)) return [];
  const text = `${gates.length > 0 ? `(${gates.join(", ")}) ` : ""}${status?.description}`;
  return [{ kind, number, text, untrusted: !isTrusted(desk, change.author) }];
}

/** What waits for exactly that name. A reply on a closed issue stays for a week. */
export async function inbox(desk: Desk, name: string = desk.as): Promise<Item[]> {
  const { github } = desk;
  const [open, closed, changes, leases] = await Promise.all([
    readIssues(github, { state: "OPEN", comments: true }),
    readIssues(github, { state: "CLOSED", comments: true, updatedSince: github.now() - 7 * day }),
    readOpen(github),
    readLeases(desk),
  ]);
  const reader = { desk, name, human: isHumanAddress(desk, name), leases };
  return [
    ...[...open, ...closed].flatMap((issue) => messagesOn(reader, issue)),
    ...open.flatMap((issue) => alertsOn(reader, issue)),
    ...changes.flatMap((change) => blockOn(reader, change)),
    ...(await untracedAmong(reader, open)),
  ];
}

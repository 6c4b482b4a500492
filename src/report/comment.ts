import { teamRecords } from "../policy/delegations.ts";
import type { Finding } from "../policy/finding.ts";
import { markerLine } from "../policy/records.ts";
import { specKey } from "../policy/rows.ts";
import { commentMarker, seenOn } from "../policy/seen.ts";
import { mergedUnapproved, type Verdict } from "../policy/verdict.ts";
import { progressLine } from "./approvers.ts";
import { headline, routineHandovers } from "./headline.ts";
import { nextStep } from "./next.ts";
import { type Wording, why } from "./reasons.ts";
import { approvalNote, hints } from "./signals.ts";
import { fitting } from "./text.ts";
import { markdownVoice } from "./voice.ts";

/** Whom the gate has mentioned on a change, when it first did, and whether it has reminded them. */
export interface Mentions {
  logins: string[];
  at: number;
  reminded: boolean;
}

export function mentionsIn(body: string): Mentions | undefined {
  const [, logins, at, reminded] =
    /^<!-- kata:gate v1 mentioned=([\w,-]{1,400}) at=(\d+)( reminded)? -->/.exec(body) ?? [];
  return logins === undefined ? undefined : { logins: logins.split(","), at: Number(at), reminded: !!reminded };
}

function marker(mentions: Mentions | undefined): string {
  const state = mentions && ` mentioned=${mentions.logins.join(",")} at=${mentions.at}`;
  return `${commentMarker} v1${state ?? ""}${mentions?.reminded ? " reminded" : ""} -->`;
}

function seenLine({ facts, stops }: Verdict): string {
  if (facts === undefined) return "";
  const earlier = seenOn(facts);
  const ids = stops.flatMap(({ reason }) => (reason.code === "spec-cancelled" ? [specKey(reason.id)] : []));
  const noted = Object.fromEntries(ids.slice(0, 20).map((id) => [id, earlier.cancelled?.[id] ?? facts.now]));
  // Without the record there is no telling whether a spec is still cancelled.
  const cancelled = facts.record?.kind !== "rows" ? earlier.cancelled : ids.length > 0 ? noted : undefined;
  const panel =
    Math.max(earlier.panel ?? 0, teamRecords(facts.change, facts.trust, "panel").at(-1)?.at ?? 0) || undefined;
  return panel || cancelled ? `${markerLine("seen", { panel, cancelled })}\n` : "";
}

/** A wait that ends by itself is not worth an edit when something else blocks the change anyway. */
function worthTelling({ outcome, stops }: Verdict): Finding[] {
  const fleeting = ["young-head", "computing", "checks-running", "checks-missing", "checks-skipped", "no-evidence"];
  return stops.filter(
    ({ state, reason }) => outcome !== "blocked" || state === "blocked" || !fleeting.includes(reason.code),
  );
}

const mostRows = 20;
/** GitHub refuses a comment of over 65,536 characters, and the headline may repeat a row. */
const tableRoom = 30_000;

function gateTable(verdict: Verdict, wording: Wording): string[] {
  const stops = worthTelling(verdict);
  if (stops.length === 0 || (verdict.outcome === "merged" && !mergedUnapproved(verdict))) return [];
  const rows = stops.slice(0, mostRows).map(({ gate, reason }) => `| \`${gate}\` | ${why(reason, wording)} |`);
  return [["| Gate | Why |", "| --- | --- |", ...fitting(rows, tableRoom)].join("\n")];
}

function notes(verdict: Verdict, wording: Wording): string[] {
  const { facts, approval, outcome, handovers, stops } = verdict;
  const needsApproval = outcome !== "merged" && stops.some(({ approved }) => approved !== undefined);
  const progress =
    stops.some(({ state, approved }) => approved && state === "blocked") && progressLine(verdict, wording.voice);
  const doubts = handovers.slice(1).filter(({ code }) => !routineHandovers.includes(code));
  // Each person's latest, where it takes more than one.
  const several = verdict.requirements.length > 1 || (verdict.requirements[0]?.count ?? 1) > 1;
  const each = [...new Map(facts?.approvals.map((signal) => [signal.by.login, signal])).values()].slice(-mostRows);
  const given = several && each.length > 0 ? each : approval ? [approval] : [];
  const work = facts?.kind.phaseWork[0];
  const settle = work && `\`kata approve --spec ${work.id} --phase ${work.highest}\``;
  return [
    ...(progress && !headline(verdict, wording).endsWith(progress) ? [`**Approvals:** ${progress}`] : []),
    ...given.map((each) => approvalNote(each, wording)),
    ...(outcome === "handover" ? doubts.map((reason) => `Also, ${why(reason, wording)}`) : []),
    ...(facts && needsApproval ? hints(facts, wording) : []),
    ...(mergedUnapproved(verdict)
      ? [
          `${work ? "No row was written for it. " : ""}A trusted human reverts it${settle ? `, or accepts it with ${settle}` : " if it should not stay"}.`,
        ]
      : []),
  ];
}

/** The gate's one comment on a change. An unchanged verdict gives the same bytes. */
export function commentFor(verdict: Verdict, repositoryUrl: string, mentions?: Mentions): string {
  const wording = { voice: markdownVoice, head: verdict.head, repositoryUrl, facts: verdict.facts };
  const next = nextStep(verdict, wording);
  const people = mentions?.logins.map((login) => `@${login}`).join(" ");
  return [
    `${marker(mentions)}\n${seenLine(verdict)}${headline(verdict, wording).replace(/^[^:,.]*?(?=[:,.]| by )/, "**$&**")}`,
    ...(next === undefined ? [] : [`**Next:** ${next}.`]),
    ...notes(verdict, wording),
    ...gateTable(verdict, wording),
    ...(people === undefined ? [] : [`<sub>${mentions?.reminded ? "Reminded" : "Notified"}: ${people}</sub>`]),
  ].join("\n\n");
}

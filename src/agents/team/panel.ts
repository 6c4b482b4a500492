// A panel's turn. Of each seat's artifact only its findings count: who sat, and on which panel, is pick's word.

import { readOpenChange } from "../../commands/approve/change.ts";
import { delegate } from "../../commands/approve/delegate.ts";
import { readAllOpen } from "../../evaluate/neighbours.ts";
import { tally } from "../../policy/panels.ts";
import { checkReports, panelRecord, type Report } from "../../policy/reports.ts";
import { panelComment, tallyWords } from "../../report/records.ts";
import { markdownVoice } from "../../report/voice.ts";
import { issueAt, type QueueContext } from "../work/context.ts";
import type { TurnArtifact } from "./artifact.ts";
import { askHuman } from "./asking.ts";
import { holdFor, lateObstacles } from "./holding.ts";
import { ownName } from "./roster.ts";
import type { Turn } from "./turn.ts";
import type { Ending } from "./turn-log.ts";

const mostFindings = 50;

/** The object that the answer ends with. An earlier one may be a quotation from the change. */
function findingsIn(answer: string): unknown {
  const text = answer.trim().replace(/\s*```$/, "");
  const start = [...text.matchAll(/\{\s*"findings"/g)].at(-1)?.index;
  try {
    return JSON.parse(text.slice(start)).findings;
  } catch {
    return undefined;
  }
}

export function reportOf({ panel }: Pick<Turn, "panel">, { problem, answer }: TurnArtifact): Report | string {
  if (problem !== undefined) return problem;
  const checked = checkReports([{ panel, findings: findingsIn(answer) }]);
  const report = checked.known ? checked.value.reports[0] : undefined;
  return report && report.findings.length <= mostFindings
    ? report
    : `A reviewer did not end with a valid report of at most ${mostFindings} findings`;
}

export async function publishPanel(
  context: QueueContext,
  turn: Turn,
  seats: { turn: Turn; artifact: TurnArtifact }[],
): Promise<Ending> {
  const { session } = context;
  const { change: number = 0, head = "", chair = ownName } = turn;
  const costs = seats.map(({ artifact }) => artifact.cost);
  const open = await readAllOpen(session);
  if (!open.some((glance) => glance.number === number && glance.head === head)) {
    return { costs, outcome: "overtaken", summary: `Change ${number} moved or closed during the review` };
  }
  const change = await readOpenChange(session, { number, head });
  const answers = seats.map((seat) => reportOf(seat.turn, seat.artifact));
  const record = panelRecord(
    answers.filter((answer) => typeof answer !== "string"),
    { head, agent: chair },
  );
  const result = tally(record, change.facts.kind.highestPhase, change.facts.policy);
  await holdFor(context, turn, number, lateObstacles(context, await issueAt(context, turn.issue)));
  await delegate(session, change, { type: "panel", body: panelComment(record, result) });
  const summary = `change ${number} is ${tallyWords(result)}`;
  if (result.short.length === 0) return { costs, outcome: "reviewed", summary };
  const problem = answers.find((answer) => typeof answer === "string") ?? "The settings now ask for a wider one";
  await askHuman(
    context,
    turn.issue,
    turn.lease,
    `The panel on #${number} is incomplete. ${markdownVoice.text(problem)}`,
  );
  return { costs, outcome: "needs-human", summary };
}

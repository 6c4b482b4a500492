import { readStatus, type Status } from "../../commands/insight/status.ts";
import { readOpen } from "../../github/pulls/open.ts";
import { arc } from "../../policy/rows.ts";
import { type BoardChange, type BoardSpec, isFinished, specLabel } from "../../report/board.ts";
import { withoutVerdict } from "../../report/headline.ts";
import { clip, plain } from "../../report/text.ts";
import { some } from "../../report/voice.ts";
import type { Invocation, Outcome } from "../command.ts";
import { warningsOf, withTeam } from "./inputs.ts";
import { type Cell, counted, paragraph, section, verdictColour, warningLines } from "./layout.ts";

const mostJudged = 60;
const mostListed = 30;

function changeRow({ number, verdict, title, reason, waitingOn }: BoardChange, yours: boolean): Cell[] {
  const people = !yours && waitingOn.length > 0 ? ` Waiting on ${some(waitingOn)}.` : "";
  const why = withoutVerdict(reason);
  const lines = verdict === "unjudged" ? [title] : [title, why + people];
  return [`#${number}`, { text: verdict, colour: verdictColour(verdict) }, lines.map(plain).join("\n")];
}

function specRow(spec: BoardSpec): Cell[] {
  const reached = (arc as readonly string[]).indexOf(spec.state) + 1;
  const track = "●".repeat(reached) + "○".repeat(arc.length - reached);
  const open = spec.changes.length > 0 ? ` (${some(spec.changes.map((number) => `#${number}`))})` : "";
  return [
    clip(plain(specLabel(spec)), 32),
    { text: track, colour: spec.state === "damaged" ? "red" : "cyan" },
    `${spec.problem ?? spec.state}${open}`,
  ];
}

function listing(title: string, rows: Cell[][], most: number): string[] {
  const rest = rows.length > most ? `\n  and ${rows.length - most} more; --all lists them` : "";
  return section(`${title} (${rows.length})`, rows.slice(0, most)).map((text) => text + rest);
}

function describe({ you, waitingOnYou, changes, specs }: Status, all: boolean): string[] {
  const most = all ? Number.POSITIVE_INFINITY : mostListed;
  const yours = changes.filter(({ number }) => waitingOnYou.includes(number));
  const unjudged = changes.filter(({ verdict }) => verdict === "unjudged");
  const others = [...changes.filter((change) => !yours.includes(change) && !unjudged.includes(change)), ...unjudged];
  const finished = all ? [] : specs.filter(isFinished);
  const idle =
    changes.length === 0
      ? "No change is open."
      : `No ${unjudged.length > 0 ? "judged " : ""}change is waiting on you, ${you}.`;
  const remedy = all
    ? "The token's hourly quota is nearly spent."
    : "--all judges as many as the token's quota allows.";
  return [
    ...(yours.length === 0 ? [idle] : []),
    ...listing(
      `Waiting on you, ${you}`,
      yours.map((change) => changeRow(change, true)),
      most,
    ),
    ...listing(
      yours.length > 0 ? "Other open changes" : "Open changes",
      others.map((change) => changeRow(change, false)),
      most,
    ),
    ...listing("Specs", specs.filter((spec) => all || !isFinished(spec)).map(specRow), most),
    ...(finished.length > 0
      ? [`${counted(finished.length, "spec is", "specs are")} implemented or cancelled; --all lists every spec.`]
      : []),
    ...(unjudged.length > 0
      ? [paragraph(`${counted(unjudged.length, "change was", "changes were")} not judged. ${remedy}`)]
      : []),
  ];
}

export function run({ options }: Invocation): Promise<Outcome> {
  const all = options.all === true;
  return withTeam(options, readOpen, async (session) => {
    const { recordProblem, ...status } = await readStatus(session, all ? session.open.size : mostJudged);
    const { settings } = session.repo;
    if (!settings.known) session.warnings.add(`settings unreadable: ${settings.problem}`);
    if (recordProblem !== undefined) session.warnings.add(recordProblem);
    const warnings = warningsOf(
      session,
      status.changes.map(({ author }) => author),
    );
    return { json: { ...status, warnings }, text: [...describe(status, all), ...warningLines(warnings)].join("\n\n") };
  });
}

import { type Explanation, explain, type Weighed } from "../../commands/insight/explain.ts";
import { openAround } from "../../evaluate/neighbours.ts";
import { plain } from "../../report/text.ts";
import { short, some } from "../../report/voice.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { findChange, loginFrom, settingsFrom, warningsOf, withTeam } from "./inputs.ts";
import { type Cell, paragraph, section, terminalVoice, verdictColour, warningLines, when } from "./layout.ts";

const standings = { human: "a trusted human", team: "the team", untrusted: "not trusted", unknown: "trust unknown" };

function heading({ number, title, author, kind, head, state }: Explanation): string {
  const by = `by ${author.login}${author.standing ? ` (${standings[author.standing]})` : ""}`;
  const about = [state, ...(kind ? [kind] : []), by, `head ${short(head)}`].join(" · ");
  return [
    paragraph({ text: `#${number} ${plain(title)}`, colour: "bold" }),
    paragraph({ text: about, colour: "dim" }),
  ].join("\n");
}

function verdictLines({ state, verdict, reason, next, stops }: Explanation): string {
  const colour = verdict === "merged" && stops.length > 0 ? "yellow" : verdictColour(verdict);
  return [
    ...(state === "closed" ? [paragraph("It was closed without merging. If it were reopened as it is:")] : []),
    paragraph({ text: reason, colour }),
    ...(next === undefined ? [] : [paragraph(`Next: ${next}.`)]),
  ].join("\n");
}

function weighedRow({ by, how, at, pin, counts, why, supposed }: Weighed): Cell[] {
  const given = `${plain(by)}, by ${how}, ${supposed ? "supposed" : when(at)}, ${pin ? `pin ${short(pin)}` : "no pin"}`;
  const mark: Cell = counts ? { text: "counts", colour: "green" } : { text: "does not count", colour: "yellow" };
  return [mark, `${given}\n${why}.`];
}

function describe(change: Explanation): string[] {
  const { stops, lifted, handovers, signals, delegations, hints, rows, twins, verdict } = change;
  const unsigned = verdict !== "ignored" && signals.length === 0;
  return [
    verdictLines(change),
    ...section(
      verdict === "merged" ? "Would have been stopped by" : "Stopped by",
      stops.map(({ gate, state, why }) => [{ text: gate, colour: verdictColour(state) }, why]),
    ),
    ...section(
      "Lifted by the approval",
      lifted.map(({ gate, why }) => [{ text: gate, colour: "green" }, why]),
    ),
    ...section(
      `${verdict === "merged" ? "Was left" : "Left"} for a human to merge`,
      handovers.map(({ why }) => [why]),
    ),
    ...section(
      "Requirements",
      change.requirements.map(({ why, lacks, words }) => [
        { text: why, colour: lacks > 0 ? "yellow" : "green" },
        `${words}.`,
      ]),
    ),
    ...section("Signals", unsigned ? [["None."]] : signals.map(weighedRow)),
    ...hints.map(paragraph),
    ...section("Delegations", delegations.map(weighedRow)),
    ...section(
      "Rows",
      rows.map(({ id, now, next }) => [id, `${now ?? "no row"}${next ? `; the gate would write ${next}` : ""}`]),
    ),
    ...section(
      "Twins",
      twins.length > 0
        ? [[`It shares its head, and so its status, with ${some(twins.map((each) => `#${each}`))}.`]]
        : [],
    ),
  ];
}

export async function run({ args, options }: Invocation): Promise<Outcome> {
  const number = numberFrom(args[0]);
  const approveAs = loginFrom(options.approveAs, "--approve-as");
  const settings = await settingsFrom(options);
  return withTeam(options, openAround(number), async (session, open) => {
    const glance = await findChange(session, open, number);
    if (glance === undefined) {
      const { repository } = session.github.connection;
      throw new UsageError(`${repository} has no pull request #${number}. "kata status" lists the open ones.`);
    }
    const change = await explain(session, glance, { open, voice: terminalVoice, settings, approveAs });
    const suppositions = [
      ...(settings ? [`the settings were those of ${options.settings}`] : []),
      ...(approveAs ? [`${approveAs} approved the head`] : []),
    ];
    const whatIf = suppositions.length > 0 ? [paragraph(`What if ${suppositions.join(" and ")}:`)] : [];
    const warnings = warningsOf(session, [change.author.login]);
    return {
      json: { ...change, whatIf: { settings: options.settings, approveAs }, warnings },
      text: [heading(change), ...whatIf, ...describe(change), ...warningLines(warnings)].join("\n\n"),
    };
  });
}

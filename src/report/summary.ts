import type { GateId } from "../policy/finding.ts";
import type { RowMove } from "../policy/rows.ts";
import type { Outcome, Verdict } from "../policy/verdict.ts";
import { headline, withoutVerdict } from "./headline.ts";
import { fitting } from "./text.ts";
import { markdownVoice, plainVoice } from "./voice.ts";

/** One item of the action's `verdicts` output. */
export interface Line {
  number: number;
  head: string;
  verdict: Outcome;
  gates: GateId[];
  reason: string;
}

export interface RunReport {
  repositoryUrl: string;
  lines: Line[];
  /** The rows that moved, or in a dry run would have. */
  rows: RowMove[];
  /** What kept Kata from doing its work. Any of these fails the job. */
  faults: string[];
  /** What a maintainer should know although the run did its work. */
  warnings: string[];
  /** For the `gate` command: why its change may not merge, or should not have. */
  stop?: string;
  /** How long the job should stay alive, so that the next run cannot start. */
  restMs?: number;
}

export function lineOf(verdict: Verdict, repositoryUrl: string): Line {
  const { number, head, outcome, stops } = verdict;
  const gates = outcome === "merged" ? [] : [...new Set(stops.map(({ gate }) => gate))];
  return {
    number,
    head,
    verdict: outcome,
    gates,
    reason: headline(verdict, { voice: plainVoice, head, repositoryUrl }),
  };
}

const mostLines = 500;
/** A step's summary may hold 1 MiB, and a character may take three bytes. */
const tableRoom = 250_000;

export function summaryOf({ repositoryUrl, lines, rows, faults, warnings }: RunReport, dryRun: boolean): string {
  const { text } = markdownVoice;
  const cellRows = lines.slice(0, mostLines).map(({ number, verdict, gates, reason }) => {
    const cells = [
      `[#${number}](${repositoryUrl}/pull/${number})`,
      verdict,
      gates.join(", "),
      text(withoutVerdict(reason)),
    ];
    return `| ${cells.join(" | ")} |`;
  });
  const table = fitting(cellRows, tableRoom);
  return `${[
    `## Kata gate${dryRun ? " (dry run: nothing was written)" : ""}`,
    ...faults.slice(0, 20).map((fault) => `> [!CAUTION]\n> ${text(fault)}`),
    ...warnings.map((warning) => `> [!WARNING]\n> ${text(warning)}`),
    table.length === 0
      ? "No change is open or recently merged."
      : ["| Change | Verdict | Gates | Reason |", "| --- | --- | --- | --- |", ...table].join("\n"),
    ...(lines.length > table.length ? [`${lines.length - table.length} more are in the \`verdicts\` output.`] : []),
    ...(rows.length === 0 ? [] : [`Rows: ${rows.map(({ id, state }) => `\`${id} ${state}\``).join(", ")}`]),
  ].join("\n\n")}\n`;
}

import { plainVoice, type Voice } from "../../report/voice.ts";
import { wrap } from "../demo/markdown.ts";
import { type Colour, paint } from "../terminal.ts";

/** Backticks show where a command to copy starts and ends, with or without colour. */
export const terminalVoice: Voice = { ...plainVoice, code: (words) => `\`${plainVoice.code(words)}\`` };

export type Cell = string | { text: string; colour: Colour };

/** A pipe gets whole lines, so that `grep` finds a sentence. */
function width(): number {
  return process.stdout.isTTY ? process.stdout.columns : Number.POSITIVE_INFINITY;
}

function textOf(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.text;
}

function painted(cell: Cell, text: string): string {
  return typeof cell === "string" ? text.replace(/`[^`]+`/g, (span) => paint("cyan", span)) : paint(cell.colour, text);
}

export function paragraph(cell: Cell): string {
  return wrap(textOf(cell), width())
    .map((line) => painted(cell, line))
    .join("\n");
}

/** Indented columns. The last is prose, and wraps under itself. */
export function columns(rows: Cell[][]): string {
  const widths = (rows[0] ?? []).slice(0, -1).map((_, index) => {
    return rows.reduce((most, row) => Math.max(most, textOf(row[index] ?? "").length), 0) + 2;
  });
  const indent = widths.reduce((sum, each) => sum + each, 2);
  return rows
    .map((row) => {
      const last = row.at(-1) ?? "";
      const lead = row.slice(0, -1).map((cell, index) => painted(cell, textOf(cell).padEnd(widths[index] ?? 0)));
      const prose = wrap(textOf(last), Math.max(width() - indent, 24)).map((line) => painted(last, line));
      return `  ${lead.join("")}${prose.join(`\n${" ".repeat(indent)}`)}`.trimEnd();
    })
    .join("\n");
}

export function section(title: string, rows: Cell[][]): string[] {
  return rows.length === 0 ? [] : [`${paint("bold", title)}\n${columns(rows)}`];
}

export function warningLines(warnings: string[]): string[] {
  return warnings.slice(0, 5).map((warning) => paragraph({ text: `Warning: ${warning}`, colour: "yellow" }));
}

export function verdictColour(verdict: string): Colour {
  if (verdict === "blocked") return "red";
  if (verdict === "waiting") return "yellow";
  return verdict === "ignored" || verdict === "unjudged" ? "dim" : "green";
}

export { counted } from "../../report/voice.ts";

/** To the minute, from an ISO time. */
export function when(time: string): string {
  return `${time.slice(0, 16).replace("T", " ")} UTC`;
}

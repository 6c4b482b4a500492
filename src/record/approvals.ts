import { isName, type Phase, type SpecId } from "../policy/rows.ts";
import { splitLines, withLinesAfter } from "./lines.ts";

export interface Entry {
  change: number;
  by: string;
  head: string;
  /** Milliseconds since the epoch. */
  at: number;
  /** Such as `review`, `label spec:approved`, `comment`, `merge`, `panel` or `cancelled`. */
  how: string;
  /** Such as `spec 2140` or `design 30`; empty for a change with no phase. */
  subject: string;
  /** The specs that the subject is about. */
  specs: SpecId[];
  carriedFrom?: string;
  /** It was given by `kata`, away from a terminal. */
  noTerminal?: true;
}

export type Subject = Pick<Entry, "subject" | "specs">;

export function about(...work: { part: Phase | "implementation"; id: SpecId }[]): Subject {
  return { subject: work.map(({ part, id }) => `${part} ${id}`).join(", "), specs: work.map(({ id }) => id) };
}

function subjectFrom(cell: string): Subject {
  return { subject: cell, specs: cell.split(",").flatMap((work) => work.trim().split(/\s+/).slice(1).filter(isName)) };
}

export const settledHow = "settled";

const introduction = "# Approvals\n\nWho approved which commit, when and how. Kata Gates adds to this table.\n";
const header = [
  "| When (UTC) | Change | Subject | By | How | Head | Carried from |",
  "| --- | --- | --- | --- | --- | --- | --- |",
];

/** The page for an entry made at `at`, or the one that many years before it. */
export function approvalsPage(at: number, yearsBefore = 0): string {
  return `Approvals-${new Date(at).getUTCFullYear() - yearsBefore}.md`;
}

export function isApprovalsPage(path: string): boolean {
  return /^Approvals-\d{4}\.md$/.test(path);
}

/** Character references show as the text itself, and can neither end a cell nor start markup or a wiki link. */
function toCell(text: string): string {
  return text.replace(/\[bot\]$|[^\p{L}\p{N} :.,/-]|:(?=\/)|^ | $/gu, (found) =>
    found === "[bot]" ? found : `&#${found.codePointAt(0)};`,
  );
}

function fromCell(cell: string): string {
  return cell.trim().replace(/&#(\d{1,7});/g, (_, code) => String.fromCodePoint(Math.min(Number(code), 0x10ffff)));
}

const noTerminalSuffix = ", no terminal";

export function howInWords({ how, noTerminal }: Entry): string {
  return noTerminal ? how + noTerminalSuffix : how;
}

function howFrom(words: string): Pick<Entry, "how" | "noTerminal"> {
  return words.endsWith(noTerminalSuffix)
    ? { how: words.slice(0, -noTerminalSuffix.length), noTerminal: true }
    : { how: words };
}

function toLine(entry: Entry): string {
  const { at, change, subject, by, head, carriedFrom = "" } = entry;
  const when = new Date(at)
    .toISOString()
    .replace("T", " ")
    .replace(/(\.000)?Z$/, "");
  return `| ${[when, `#${change}`, ...[subject, by, howInWords(entry), head, carriedFrom].map(toCell)].join(" | ")} |`;
}

function fromLine(line: string): Entry | undefined {
  const cells = line.split("|", 10).map(fromCell);
  const [, when = "", number = "", subject = "", by = "", how = "", head = "", carriedFrom] = cells;
  if (cells.length !== 9 || !/^#\d+$/.test(number)) return undefined;
  const at = Date.parse(`${when.replace(" ", "T")}Z`);
  if (Number.isNaN(at)) return undefined;
  return {
    change: Number(number.slice(1)),
    by,
    head,
    at,
    ...howFrom(how),
    ...subjectFrom(subject),
    ...(carriedFrom ? { carriedFrom } : {}),
  };
}

/** A carry has no time on GitHub, so each run that sees it would give it a new one. One comment can settle many specs. */
function identity({ change, by, head, how, carriedFrom, at, specs }: Entry): string {
  return JSON.stringify([change, by.toLowerCase(), head, how, carriedFrom || at, how === settledHow ? specs : []]);
}

/** The entries of one page, in its order. Lines that are not entries are passed over. */
export function readEntries(text: string | undefined): Entry[] {
  return splitLines(text ?? "").flatMap((line) => fromLine(line) ?? []);
}

/** Those of `entries` that are not among `recorded`, each once. */
export function newEntries(recorded: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const seen = new Set(recorded.map(identity));
  return entries.filter((entry) => !seen.has(identity(entry)) && seen.add(identity(entry)));
}

/** Adds the entries that a page lacks to the end of its table, and changes nothing else. */
export function addEntries(text: string | undefined, entries: readonly Entry[]): string {
  const added = newEntries(readEntries(text), entries).map(toLine);
  if (added.length === 0) return text ?? "";
  const lines = splitLines(text || introduction);
  const last = lines.findLastIndex((line) => line.trim() === header[1] || fromLine(line));
  const [index, block] = last < 0 ? [lines.length - 1, ["", ...header, ...added]] : [last, added];
  return lines.with(index, withLinesAfter(lines, index, block)).join("");
}

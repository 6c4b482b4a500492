import { visit } from "jsonc-parser";
import * as z from "zod/mini";
import { type Fact, known, unknown } from "./fact.ts";
import { type RecordOf, type Severity, severities } from "./records.ts";

/** With these limits a record that has lost its titles always fits in a comment, so no finding is ever dropped. */
export const reportLimits: { reports: number; findings: number } = { reports: 50, findings: 500 };

export interface Report {
  panel: string;
  reviewer?: string;
  findings: { severity: Severity; title: string; key?: string }[];
}

export interface Reports {
  head?: string;
  reports: Report[];
}

const word = (error: string): z.ZodMiniString<string> => z.string(error).check(z.trim(), z.toLowerCase());
const words = z.string("must be text").check(z.trim(), z.minLength(1, "must not be empty"));
const aSeverity = `must be one of ${severities.join(", ")}`;
const aPanel = "must be a panel's name of at most 20 letters, such as technical";

const finding = z.object(
  { severity: z.pipe(word(aSeverity), z.enum(severities, aSeverity)), title: words, key: z.optional(words) },
  'must be an object with "severity" and "title"',
);
const report = z.object(
  {
    panel: word(aPanel).check(z.regex(/^(?=.{1,20}$)[a-z]+(-[a-z]+)*$/, aPanel)),
    reviewer: z.optional(words),
    findings: z.array(finding, "must be a list; write [] if the reviewer found nothing"),
  },
  'must be an object with "panel" and "findings"',
);
const aList = `must be a list of 1 to ${reportLimits.reports} reports, one for each reviewer`;
const file = z.strictObject(
  {
    head: z.optional(word("must be the full SHA that was reviewed")),
    reports: z.array(report, aList).check(z.minLength(1, aList), z.maxLength(reportLimits.reports, aList)),
  },
  'must be an object with "head" and "reports", and no other key',
);

function sameness(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cc}\p{Cf}`]+/gu, " ")
    .trim();
}

/** Checks reports that are already values, such as a model's structured answer. */
export function checkReports(value: unknown): Fact<Reports> {
  const parsed = file.safeParse(Array.isArray(value) ? { reports: value } : value);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return unknown(`${z.core.toDotPath(issue?.path ?? []) || "the file"} ${issue?.message}.`);
  }
  const { reports } = parsed.data;
  if (reports.flatMap(({ findings }) => findings).length > reportLimits.findings) {
    return unknown(`there are more than ${reportLimits.findings} findings. Keep the most severe.`);
  }
  const seats = reports.map(({ panel, reviewer }) => reviewer && `${panel} ${reviewer.toLowerCase()}`);
  const again = seats.findIndex((seat, index) => seat && seats.indexOf(seat) < index);
  if (again < 0) return known(parsed.data);
  return unknown(`reports[${again}] is a second report by the same reviewer on one panel. Join the two.`);
}

/** `JSON.parse` keeps the last of a repeated key, which could hide a list of findings. */
function repeatedKey(text: string): string | undefined {
  const seen = new Set<string>();
  let repeated: string | undefined;
  visit(text, {
    onObjectProperty(key, _offset, _length, line, _column, path) {
      const place = JSON.stringify([...path(), key]);
      if (seen.has(place)) repeated ??= `line ${line + 1} repeats the key ${JSON.stringify(key)}. Keep only one.`;
      seen.add(place);
    },
  });
  return repeated;
}

export function readReports(text: string): Fact<Reports> {
  try {
    const reports = checkReports(JSON.parse(text));
    const repeated = repeatedKey(text);
    return repeated === undefined ? reports : unknown(repeated);
  } catch (error) {
    return unknown(`it is not JSON (${(error as Error).message}). Save it as plain JSON in UTF-8.`);
  }
}

interface Raised {
  panel: string;
  severity: Severity;
  title: string;
  names: string[];
  voter: number;
}

function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return severities.indexOf(b.severity) - severities.indexOf(a.severity);
}

function alike(a: Raised, b: Raised): boolean {
  return a.panel === b.panel && a.names.some((name) => b.names.includes(name));
}

/**
 * Findings of one panel that share a key or a title are one finding, with a vote from each reviewer who raised it.
 * It takes the highest severity given: a milder second opinion confirms a finding and must not clear it.
 */
export function panelRecord(reports: Report[], { head, agent }: { head: string; agent: string }): RecordOf<"panel"> {
  const sizes = new Map<string, number>();
  let groups: Raised[][] = [];
  for (const [voter, { panel, findings }] of reports.entries()) {
    sizes.set(panel, (sizes.get(panel) ?? 0) + 1);
    for (const { severity, title, key = title } of findings) {
      const raised = { panel, severity, title, voter, names: [sameness(key), sameness(title)] };
      const same = groups.filter((group) => group.some((other) => alike(raised, other)));
      groups = [...groups.filter((group) => !same.includes(group)), [...same.flat(), raised]];
    }
  }
  const findings = groups.flatMap((group) => {
    const [worst] = group.toSorted(worstFirst);
    const votes = new Set(group.map(({ voter }) => voter)).size;
    return worst ? [{ panel: worst.panel, severity: worst.severity, votes, title: worst.title }] : [];
  });
  findings.sort((a, b) => worstFirst(a, b) || b.votes - a.votes);
  return { head, agent, reviewers: Object.fromEntries(sizes), findings };
}

import { type Audit, type AuditedRow, audit, isDiscrepancy, type Scope } from "../../commands/insight/audit.ts";
import type { Assessment, Audited } from "../../commands/insight/entries.ts";
import type { AuditedMerge } from "../../commands/insight/unapproved.ts";
import { rowsIn, spelling } from "../../commands/repair/rows.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { readOpen } from "../../github/pulls/open.ts";
import { isName } from "../../policy/rows.ts";
import { howInWords } from "../../record/approvals.ts";
import { plain } from "../../report/text.ts";
import { short } from "../../report/voice.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { countFrom, findChange, warningsOf, withTeam } from "./inputs.ts";
import { type Cell, counted, paragraph, section, warningLines, when } from "./layout.ts";
import { stoppedEarly, withProgress } from "./progress.ts";

/** What was asked for. A bare number fills both. */
interface Named {
  change?: number;
  spec?: string;
}

function named({ args: [given], options: { pr, spec, last } }: Invocation): Named {
  if ([given, pr, spec, last].filter((each) => each !== undefined).length > 1) {
    throw new UsageError("Give only one of a number, --pr, --spec and --last.");
  }
  if (typeof pr === "string") return { change: numberFrom(pr) };
  const id = String(spec ?? given ?? "").trim();
  if (isName(id)) return { spec: id, change: spec === undefined && /^[1-9]\d{0,8}$/.test(id) ? Number(id) : undefined };
  if (spec !== undefined) throw new UsageError(`--spec takes a spec's id, not "${spec}".`);
  return given === undefined ? {} : { change: numberFrom(given) };
}

async function resolve(session: Session, open: Glance[], { change, spec }: Named): Promise<Scope> {
  const glance = change === undefined ? undefined : await findChange(session, open, change);
  const id = spec === undefined ? undefined : spelling(session, rowsIn(await session.record()), spec);
  if (glance && id) {
    throw new UsageError(
      `${spec} is both a pull request and a spec. Use "kata audit --pr ${change}" or "kata audit --spec ${id}".`,
    );
  }
  if (glance) return { change: glance.number };
  if (id) return { spec: id };
  const sought = [...(change ? [`pull request #${change}`] : []), ...(spec ? [`spec ${spec}`] : [])];
  throw new UsageError(`${session.github.connection.repository} has no ${sought.join(" and no ")}.`);
}

function mark(assessment: Assessment): Cell {
  const { finding } = assessment;
  return { text: finding, colour: isDiscrepancy(assessment) ? "red" : finding === "confirmed" ? "green" : "yellow" };
}

function approvalRow(approval: Audited): Cell[] {
  const { change, subject, by, head, at, carriedFrom, why } = approval;
  const parts = [
    `${by}, ${howInWords(approval)}`,
    ...(subject ? [subject] : []),
    ...(head ? [carriedFrom ? `${short(head)} carried from ${short(carriedFrom)}` : short(head)] : []),
    when(new Date(at).toISOString()),
  ];
  return [`#${change}`, mark(approval), plain(parts.join(" · ")) + (why ? `\n${plain(why)}.` : "")];
}

function mergeRow(merge: AuditedMerge): Cell[] {
  const { change, by, head, at, why = "" } = merge;
  const parts = [`merged by ${by}`, short(head), when(new Date(at).toISOString())];
  return [`#${change}`, mark(merge), `${plain(parts.join(" · "))}\n${plain(why)}.`];
}

function dated<T extends { at: number }>(item: T): Omit<T, "at"> & { at: string } {
  return { ...item, at: new Date(item.at).toISOString() };
}

function rowRow(row: AuditedRow): Cell[] {
  return [row.id, mark(row), `${row.state ?? "no usable row"}: ${row.why?.replace(/\.$/, "")}.`];
}

function conclusion({ approvals, merges, rows, problems, unread }: Audit, discrepancies: number): string {
  const merged = merges.length > 0 ? `, ${counted(merges.length, "merge")}` : "";
  const checked = `${counted(approvals.length, "approval")}${merged} and ${counted(rows.length, "row")}`;
  if (discrepancies > 0)
    return paragraph({
      text: `${counted(discrepancies, "discrepancy", "discrepancies")} in ${checked}.`,
      colour: "red",
    });
  if (problems.length + unread > 0)
    return paragraph({ text: `Incomplete: no discrepancy in the ${checked} that could be read.`, colour: "yellow" });
  return paragraph({ text: `No discrepancy in ${checked}.`, colour: "green" });
}

export async function run(invocation: Invocation): Promise<Outcome> {
  const { options } = invocation;
  const [asked, last] = [named(invocation), countFrom(options)];
  return withTeam(options, readOpen, async (session, open) => {
    const scope = (asked.change ?? asked.spec) ? await resolve(session, open, asked) : { last };
    const result = await withProgress(options, (pace) => audit(session, open, scope, pace));
    const { approvals, merges, rows, problems, unread } = result;
    const discrepancies = [...approvals, ...merges, ...rows].filter(isDiscrepancy).length;
    const warnings = [...stoppedEarly(unread), ...problems, ...warningsOf(session)];
    const title =
      "change" in scope
        ? `pull request #${scope.change}`
        : "spec" in scope
          ? `spec ${scope.spec}`
          : `the latest changes (up to ${last}) and their specs, and every spec under way`;
    return {
      json: {
        scope,
        discrepancies,
        approvals: approvals.map(dated),
        merges: merges.map(dated),
        rows,
        unread,
        warnings,
      },
      text: [
        paragraph(`The record against GitHub, for ${title}.`),
        ...section("Approvals", approvals.map(approvalRow)),
        ...section("Merged without approval", merges.map(mergeRow)),
        ...section("Rows", rows.map(rowRow)),
        conclusion(result, discrepancies),
        ...warningLines(warnings),
      ].join("\n\n"),
      exitCode: discrepancies + problems.length + unread > 0 ? 1 : undefined,
    };
  });
}

import { isClean, type Panels, type Tally } from "../policy/panels.ts";
import { noTerminalNote, type RecordOf, recordLine } from "../policy/records.ts";
import { arc, type LiveState, type RowMove, type SpecId } from "../policy/rows.ts";
import { clip, code, markdown } from "./text.ts";
import { some } from "./voice.ts";

/** GitHub's limit, in characters. */
export const longestComment = 65_536;
const longestTitle = 200;

export function panelSizes(panels: Panels): string {
  return Object.entries(panels)
    .map(([panel, size]) => `${panel} ${size}`)
    .join(", ");
}

export function tallyWords(result: Tally): string {
  if (isClean(result)) return "clean";
  const narrow = result.short.map(({ panel, has, needs }) => `${panel} has ${has} of ${needs} reviewers`);
  const { length } = result.blocking;
  const blocking = length > 0 ? [`${length} ${length === 1 ? "finding blocks" : "findings block"}`] : [];
  return `not clean (${[...blocking, ...narrow].join("; ")})`;
}

/** Every finding keeps its severity and votes. Where room runs out titles go, those of blocking findings last. */
export function panelComment(record: RecordOf<"panel">, result: Tally): string {
  const blocks = new Set(result.blocking);
  const ranked = record.findings.toSorted((a, b) => Number(blocks.has(b)) - Number(blocks.has(a)));
  for (let titled = ranked.length; ; titled = Math.floor(titled * 0.8)) {
    const findings = ranked.map(({ title = "", ...rest }, index) =>
      index < titled ? { ...rest, title: clip(title, longestTitle) } : rest,
    );
    const rows = ranked.slice(0, titled).map((finding) => {
      const { panel, severity, votes, title = "" } = finding;
      const share = `${votes} of ${record.reviewers[panel] ?? 0}`;
      const cells = [markdown(panel), severity, share, blocks.has(finding) ? "**yes**" : "no"];
      return `| ${[...cells, markdown(clip(title, longestTitle))].join(" | ")} |`;
    });
    const header = ["| Panel | Severity | Raised by | Blocks | Finding |", "| --- | --- | --- | --- | --- |"];
    const body = [
      `${recordLine("panel", { ...record, findings })}\n**Review panel** for ${record.head}: ${markdown(tallyWords(result))}.`,
      `Recorded by ${code(record.agent)}. Reviewers: ${markdown(panelSizes(record.reviewers)) || "none"}.`,
      ...(rows.length > 0 ? [[...header, ...rows].join("\n")] : []),
      ...(ranked.length > titled ? [`${ranked.length - titled} more findings are counted but not shown.`] : []),
    ].join("\n\n");
    if (body.length <= longestComment || titled === 0) return body;
  }
}

export function retentionComment(record: RecordOf<"retention">): string {
  const rows = Object.entries(record.keptIn).map(([id, place]) => `| ${markdown(id)} | ${markdown(place)} |`);
  return [
    `${recordLine("retention", record)}\n**Retention** at ${record.head}, recorded by ${code(record.agent)}.`,
    ["| Spec | What lasts is kept in |", "| --- | --- |", ...rows].join("\n"),
  ].join("\n\n");
}

export function withTerminalNote(body: string, atTerminal: boolean): string {
  return atTerminal ? body : `${body}\n\n${noTerminalNote}`;
}

/** The note takes the marker's place, since a gate takes a marked comment for an approval only if it holds no more. */
export function approvalComment(head: string, atTerminal: boolean): string {
  return atTerminal ? `/approve ${head}\n\n<!-- kata:approve -->` : withTerminalNote(`/approve ${head}`, false);
}

/** Search does not see inside an HTML comment, so the visible text of a ruling holds these words and the id. */
export const rulingSearches: string[] = ['"kata cancel" in:comments', '"kata approve" settled in:comments'];

const keep = "This comment is the evidence. It stops counting if it is edited or deleted.";

export function cancelComment(record: RecordOf<"cancel">): string {
  const { spec, undo } = record;
  const what = undo ? "is no longer cancelled" : "is cancelled";
  const command = code(`kata cancel ${spec}${undo ? " --undo" : ""}`);
  return `${recordLine("cancel", record)}\n**Spec ${markdown(spec)} ${what}**, by ${command}.\n\n${keep}`;
}

export function settleCommand(id: SpecId, state: LiveState): string {
  return `kata approve --spec ${id} --phase ${state === "plan implemented" ? "implemented" : state.split(" ")[0]}`;
}

export const existingCommand = "kata approve --existing";

/** One comment, or as few as GitHub's limit allows. */
export function existingComments(commit: string, moves: RowMove[], atTerminal: boolean): string[] {
  const groups = arc
    .map((state) => ({ state, specs: moves.filter((move) => move.state === state).map(({ id }) => id) }))
    .filter(({ specs }) => specs.length > 0);
  const body = withTerminalNote(
    [
      `${recordLine("existing", { commit, groups })}\n**Existing specs are settled** at ${commit}, by ${code(existingCommand)}.`,
      groups.map(({ state, specs }) => `- ${specs.length} as ${state}: ${some(specs.map(code))}`).join("\n"),
      keep,
    ].join("\n\n"),
    atTerminal,
  );
  if (body.length <= longestComment) return [body];
  const half = Math.ceil(moves.length / 2);
  return [moves.slice(0, half), moves.slice(half)].flatMap((part) => existingComments(commit, part, atTerminal));
}

export function settleComment(record: RecordOf<"settle">): string {
  const { spec, state, commit } = record;
  const what = `**Spec ${markdown(spec)} is settled as ${state}** at ${commit}, by ${code(settleCommand(spec, state))}.`;
  return `${recordLine("settle", record)}\n${what}\n\n${keep}`;
}

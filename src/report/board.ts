import type { GateId } from "../policy/finding.ts";
import { arc, isTerminal, type RowState, type SpecId } from "../policy/rows.ts";
import type { Outcome } from "../policy/verdict.ts";
import { clip, markdown, plain } from "./text.ts";
import { markdownVoice, some } from "./voice.ts";

export interface BoardChange {
  number: number;
  title: string;
  author: string;
  head: string;
  verdict: Outcome | "unjudged";
  gates: GateId[];
  reason: string;
  /** The people who can move it on, in lower case. */
  waitingOn: string[];
  specs: SpecId[];
}

export interface BoardSpec {
  id: SpecId;
  /** The rest of its directory's name, once it is on the default branch. */
  name: string;
  state: RowState | "no row" | "damaged";
  problem?: string;
  /** The open changes that bear on it. */
  changes: number[];
}

/** Where everything stands. `kata status` and the wiki's page both show one. */
export interface Board {
  specs: BoardSpec[];
  changes: BoardChange[];
}

/** A wiki's addresses ignore case, so the obvious `Status.md` would be the record itself. */
export const boardPage = "Kata-Board.md";

/** Every release's board opens with these words, and is told from a person's page by them. */
const introduction =
  "Where each spec and open change stood at the gate's latest report; `kata status` shows the present. " +
  "Kata Gates rewrites this page, and nothing on it counts as an approval.";

export function isBoard(text: string): boolean {
  return text.trimStart().startsWith(introduction);
}

/** A wiki's address for a page also leaves out its folder and format, and has a hyphen for a space. */
export function hasBoardsAddress(path: string): boolean {
  return /(?:^|\/)kata[- ]board\.(?:md|markdown|asciidoc|adoc|creole|mediawiki|wiki|org|pod|rdoc|rest|rst|textile)$/i.test(
    path,
  );
}

export function isFinished({ state }: BoardSpec): boolean {
  return state !== "no row" && state !== "damaged" && isTerminal(state);
}

export function specLabel({ id, name }: BoardSpec): string {
  return `${id} ${name}`.trim();
}

const mostRows = 100;
const mostInBox = 4;

/** Mermaid reads markup, quotes and directives inside a label, but shows `#35;` as the character alone. */
function mermaidText(text: string): string {
  return plain(text).replace(/[^\p{L}\p{N} …-]/gu, (found) => `#${found.codePointAt(0)};`);
}

function picture(specs: BoardSpec[]): string {
  const boxes = arc.map((state, index) => {
    const here = specs.filter((spec) => spec.state === state);
    const named = here.slice(-mostInBox).map((spec) => mermaidText(clip(specLabel(spec), 14)));
    const rest = here.length - named.length;
    const lines = [`<b>${state.replace(" ", "<br>")}</b>`, ...named, ...(rest > 0 ? [`and ${rest} more`] : [])];
    return `  s${index}["${lines.join("<br>")}"]${here.length === 0 ? ":::empty" : ""}`;
  });
  return [
    "```mermaid",
    '%%{init: {"flowchart": {"rankSpacing": 20, "padding": 8}, "themeVariables": {"fontSize": "20px"}}}%%',
    "flowchart LR",
    ...boxes,
    `  ${arc.map((_, index) => `s${index}`).join(" --> ")}`,
    "  classDef empty fill:none,stroke-dasharray:3",
    "```",
  ].join("\n");
}

function section(title: string, heading: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [heading, heading.map(() => "---"), ...rows.slice(0, mostRows)];
  return [
    `## ${title} (${rows.length})`,
    lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
    ...(rows.length > mostRows ? [`\`kata status --all\` lists the other ${rows.length - mostRows}.`] : []),
  ];
}

/** It holds no time, so the same state gives the same bytes. */
export function boardMarkdown({ specs, changes }: Board, repositoryUrl: string): string {
  const link = (number: number): string => `[#${number}](${repositoryUrl}/pull/${number})`;
  const about = ({ number, title, reason }: BoardChange): string[] => [
    `${link(number)} ${markdown(clip(title, 100))}`,
    markdownVoice.text(reason),
  ];
  const specRow = (spec: BoardSpec): string[] => [
    markdown(clip(specLabel(spec), 80)),
    spec.problem === undefined ? spec.state : markdownVoice.text(spec.problem),
    some(spec.changes.map(link)),
  ];
  const waiting = changes.filter(({ waitingOn }) => waitingOn.length > 0);
  const others = changes.filter(({ waitingOn }) => waitingOn.length === 0);
  const specHeading = ["Spec", "Row", "Open changes"];
  return `${[
    introduction,
    picture(specs),
    ...section(
      "Waiting on people",
      ["Change", "Verdict", "Who"],
      waiting.map((change) => [...about(change), some(change.waitingOn.map((login) => markdown(clip(login, 39))))]),
    ),
    ...section("Other open changes", ["Change", "Verdict"], others.map(about)),
    ...section("Specs under way", specHeading, specs.filter((spec) => !isFinished(spec)).map(specRow)),
    ...section("Finished specs", specHeading, specs.filter(isFinished).reverse().map(specRow)),
  ].join("\n\n")}\n`;
}

// Whose decision an issue goes back to. Tracing runs on what the list of issues holds until the trail reaches someone
// trusted, and only then spends requests on what the list cannot show.
import { fileExists, type Issue, openedViaApp, readBodyEdits, readIssue } from "../../github/issues/issues.ts";
import { once } from "../../github/trees.ts";
import type { Act } from "../../policy/change.ts";
import { isTerminal, reaches, stateOf } from "../../policy/rows.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { isTrusted, type QueueContext } from "./context.ts";
import { issueBody } from "./create.ts";
import { endorses } from "./labels.ts";
import { issueMarkIn, phaseIn } from "./marks.ts";
import { isSignedLabelling, openerStanding } from "./signatures.ts";
import { hasLanded, isSpecCancelled, phaseBefore, phaseIssue, phaseOpener, readRows } from "./specs.ts";

/** `why` is Kata's own words: where the trail ends, or what would mend it. */
export type Trace = { traced: boolean; why: string; cancelled?: true };
export type Tracer = (issue: Issue) => Promise<Trace>;

/** A `rough` tracing trusts the list of issues and the rows. It may call an issue traced that is not, never the reverse. */
type Trail = QueueContext & { rough: boolean; hasFile(path: string): Promise<boolean> };

/** Text that changed this shortly before a label is not what its giver read. */
const readingMs = 30_000;

/** Whether only those allowed have edited the title or the body since a time. */
async function untouched(
  context: Trail,
  issue: Issue,
  since: number,
  allowed: (edit: Act) => boolean,
): Promise<boolean> {
  const fine = (edit: Act): boolean => edit.at < since || allowed(edit);
  if (!issue.edits.every(fine)) return false;
  if (!issue.bodyEdited || context.rough) return true;
  const edits = await readBodyEdits(context.github, issue.number);
  // The newest comes first, and the text that it was opened with last.
  return edits.filter((edit, index) => index < edits.length - 1 || edit.at > issue.at).every(fine);
}

async function byHuman(context: Trail, issue: Issue): Promise<string | undefined> {
  const human = ({ by }: Act): boolean => context.trust(by) === "human";
  const standing = new Map(issue.labellings.map((labelling) => [labelling.name, labelling]));
  const labels = [...standing.values()]
    .filter(({ name }) => issue.labels.includes(name) && endorses(name))
    .filter((labelling) => !isSignedLabelling(issue, labelling));
  const vouchers = [
    ...(openerStanding(context, issue) === "human" ? [{ by: issue.by, at: issue.at, how: "opened" }] : []),
    ...labels.map((labelling) => ({ ...labelling, how: "labelled" })).sort((a, b) => b.at - a.at),
  ];
  for (const { by, at, how } of vouchers.filter(human)) {
    const stands = await untouched(context, issue, at - readingMs, human);
    if (stands && (context.rough || how === "labelled" || !(await openedViaApp(context.github, issue.number))))
      return `${how} by ${by.login}`;
  }
  return undefined;
}

/** The workflow's own token is not the team's, so what it opened counts only in Kata's exact words. */
function isPhaseIssue(context: QueueContext, issue: Issue): boolean {
  const { spec, phase } = issueMarkIn(issue) ?? {};
  if (spec === undefined || phase === undefined || issue.by.login !== workflowsLogin) return false;
  const op = phaseIssue(context, spec, phase);
  return issue.title === op.title && issue.body === issueBody(phaseOpener, op);
}

async function byMandate(context: Trail, issue: Issue): Promise<string | undefined> {
  const { spec, phase = "design", routine } = issueMarkIn(issue) ?? {};
  const before = phaseBefore(phase);
  if (spec !== undefined) {
    const state = stateOf(await readRows(context), spec);
    const live = !isTerminal(state) && reaches(state, `${before} approved`);
    if (live && (context.rough || (await hasLanded(context, spec, before))))
      return `row ${spec} has its ${before} approved`;
  }
  const path = `.kata/routines/${routine}.md`;
  return routine !== undefined && (await context.hasFile(path)) ? path : undefined;
}

async function specProblem(context: QueueContext, spec: string | undefined): Promise<string> {
  if (spec === undefined) return "it names no approved spec";
  const state = stateOf(await readRows(context), spec);
  if (state === undefined) return `spec ${spec} has no row`;
  return `spec ${spec} does not cover it (its row reads "${state}")`;
}

async function inheritanceProblem(context: QueueContext, spec: string | undefined): Promise<string> {
  const orphan = "it has no open, traceable parent";
  return context.session.repo.layout.roots.length > 0
    ? `, ${orphan}, and ${await specProblem(context, spec)}`
    : `, and ${orphan}`;
}

/** `open` holds every open issue, where the caller has them. With those, a `rough` tracer makes no request per issue. */
export function openTracer(at: QueueContext, open?: readonly Issue[], { rough = false } = {}): Tracer {
  const context: Trail = { ...at, rough, hasFile: once((path) => fileExists(at.github, at.session.repo.tip, path)) };
  const listed = open && new Map(open.map((issue) => [issue.number, issue]));
  const traces = new Map<Issue, Promise<Trace>>();

  async function byParent({ parent }: Issue, depth: number): Promise<string | undefined> {
    // GitHub nests eight levels deep, and never in a circle.
    if (parent === undefined || depth > 8) return undefined;
    const above = listed ? listed.get(parent) : await readIssue(context.github, parent);
    if (typeof above !== "object" || !above.open) return undefined;
    const { traced, why } = await trace(above, depth + 1);
    return traced ? `part of #${parent}, ${why}` : undefined;
  }

  async function follow(issue: Issue, depth: number): Promise<Trace> {
    const team = openerStanding(context, issue) === "team";
    const { spec } = issueMarkIn(issue) ?? {};
    if (spec !== undefined && phaseIn(context, issue) && (await isSpecCancelled(context, spec))) {
      return {
        traced: false,
        why: `spec ${spec} is cancelled, so a human can close this as not planned`,
        cancelled: true,
      };
    }
    const trusted = ({ by }: Act): boolean => isTrusted(context, by);
    let why = await byHuman(context, issue);
    if (why === undefined && isPhaseIssue(context, issue)) why = await byMandate(context, issue);
    if (why === undefined && team) {
      const inherited = (await byMandate(context, issue)) ?? (await byParent(issue, depth));
      if (inherited !== undefined && (await untouched(context, issue, 0, trusted))) why = inherited;
    }
    if (why !== undefined) return { traced: true, why };
    const inherit = team ? await inheritanceProblem(context, spec) : "";
    const aside = issue.labels.every(endorses) ? "" : " (labels of triage, parking or attention do not count)";
    return { traced: false, why: `no trusted human has labelled its present text${aside}${inherit}` };
  }

  function trace(issue: Issue, depth: number): Promise<Trace> {
    const tracing = traces.get(issue) ?? follow(issue, depth);
    traces.set(issue, tracing);
    return tracing;
  }
  return (issue) => trace(issue, 0);
}

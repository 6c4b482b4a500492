import { approve, type Proposal, propose } from "../../commands/approve/approve.ts";
import { atTerminal } from "../../commands/approve/person.ts";
import { settle } from "../../commands/repair/settle.ts";
import { openAround, someOpen } from "../../evaluate/neighbours.ts";
import type { Session } from "../../evaluate/session.ts";
import { phases } from "../../policy/rows.ts";
import { why } from "../../report/reasons.ts";
import { lineOf } from "../../report/summary.ts";
import { plain } from "../../report/text.ts";
import { short } from "../../report/voice.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";
import { paint } from "../terminal.ts";
import { headFrom, specFrom } from "./arguments.ts";
import { confirm } from "./confirm.ts";
import { approveExisting } from "./existing.ts";
import { answer, appNotes, rowOutcome, verdictLines, wordingFor } from "./outcomes.ts";

const mostFiles = 100;
const goals = [...phases, "implemented"] as const;

function describe(session: Session, { glance, facts, verdict }: Proposal): string {
  const removed = new Set(facts.change.files.filter((file) => file.removed).map(({ path }) => path));
  const { paths } = facts.kind;
  const hidden = Math.max(paths.length, glance.fileCount) - mostFiles;
  const wording = wordingFor(session, verdict);
  return [
    paint("bold", `#${glance.number} ${plain(glance.title)}`),
    `Author  ${plain(glance.author.login)}`,
    `Head    ${glance.head}`,
    `Diff    ${glance.url}/files`,
    "Files",
    ...paths.slice(0, mostFiles).map((path) => `  ${plain(path)}${removed.has(path) ? " (removed)" : ""}`),
    ...(hidden > 0 ? [paint("yellow", `  and ${hidden} more`)] : []),
    verdict.stops.length > 0 ? "Stopped by" : "Nothing stops it.",
    ...verdict.stops.map(({ gate, reason }) => `  ${gate}: ${why(reason, wording)}`),
    ...(facts.strangers.some(({ kind }) => kind === "bot") ? appNotes(session) : []),
    "",
  ].join("\n");
}

/** An agent that is shown the head can approve by copying it. */
function withoutHead(description: string, head: string): string {
  return description.replace(/^Head .*\n/m, "").replace(new RegExp(`${head.slice(0, 7)}[\\da-f]*`, "gi"), "<sha>");
}

function approveChange({ args, options, print }: Invocation): Promise<Outcome> {
  const [number, named] = [numberFrom(args[0]), headFrom(options.head)];
  return answer(options, openAround(number), async (session) => {
    const proposal = await propose(session, { number, head: named });
    const { head } = proposal.glance;
    const by = proposal.person.login;
    const description = describe(session, proposal);
    if (named === undefined && !(print && atTerminal())) {
      print?.(`${withoutHead(description, head)}\n`);
      throw new UsageError(
        "There is no terminal to ask at. A person reviews the change, then names the commit that they reviewed with --head.",
      );
    }
    print?.(`${description}\n`);
    if (named === undefined && !(await confirm(`Approve ${short(head)} as ${by}? [y/N] `))) {
      return { json: null, text: "Not approved.", exitCode: 1 };
    }
    const { verdict, url } = await approve(session, proposal);
    const faults = [...session.faults];
    const lines = [
      url ? `${paint("green", "Approved")} ${head} as ${by}. ${url}` : `${by} has already approved ${head}.`,
      ...session.moved.map(({ id, state }) => `Row: ${id} ${state}`),
      ...(faults.length > 0
        ? [
            `The approval stands, and the gate's next run records it. This command could not: ${plain(faults.join(" "))}`,
          ]
        : verdictLines(session, verdict)),
    ];
    const json = { ...lineOf(verdict, session.repo.url), by, url, rows: session.moved, faults };
    return { json, text: lines.join("\n") };
  });
}

export function run(invocation: Invocation): Promise<Outcome> {
  const { args, options } = invocation;
  const { spec, phase, head, existing, underWay, yes } = options;
  const forms = [
    [args[0], head],
    [spec, phase],
    [existing, yes, ...[underWay].flat()],
  ].filter((form) => form.some((given) => given !== undefined));
  if (forms.length === 1 && args.length > 0) return approveChange(invocation);
  if (forms.length === 1 && existing) return approveExisting(invocation);
  if (forms.length !== 1 || spec === undefined || phase === undefined) {
    throw new UsageError(
      'Use either "kata approve <pr>", "kata approve --existing" or "kata approve --spec <id> --phase <phase>".',
    );
  }
  const goal = goals.find((each) => each === String(phase).trim().toLowerCase());
  if (goal === undefined) throw new UsageError(`"${phase}" is not a phase. Use one of: ${goals.join(", ")}.`);
  return answer(options, someOpen, async (session) =>
    rowOutcome(session, await settle(session, specFrom(session.repo.layout, spec), goal)),
  );
}

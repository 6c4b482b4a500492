import { atTerminal } from "../../commands/approve/person.ts";
import { existingSpecs, settleExisting } from "../../commands/repair/existing.ts";
import { someOpen } from "../../evaluate/neighbours.ts";
import type { Session } from "../../evaluate/session.ts";
import type { RowMove, SpecId } from "../../policy/rows.ts";
import { plain } from "../../report/text.ts";
import { some } from "../../report/voice.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { counted } from "../insight/layout.ts";
import { specFrom } from "./arguments.ts";
import { confirm } from "./confirm.ts";
import { answer } from "./outcomes.ts";

interface Choices {
  underWay: SpecId[];
  /** Shows the listing and asks the question. It is not called if there is nothing to accept. */
  ask(listing: string, question: string): Promise<boolean>;
}

function listingOf({ repo }: Session, moves: RowMove[]): string {
  const finished = `A spec with a ${repo.layout.files.plan.name} is taken as finished. Name each that is not with --under-way <id>.`;
  return [
    `On ${plain(repo.defaultBranch)}, with no approval in the record:`,
    ...moves.map(({ id, state }) => `  ${id}: ${state}`),
    ...(moves.some(({ state }) => state === "plan implemented") ? [finished] : []),
  ].join("\n");
}

export async function acceptExisting(session: Session, { underWay, ask }: Choices): Promise<Outcome> {
  const existing = await existingSpecs(session, underWay);
  const { person, moves, own } = existing;
  const question = `Accept ${counted(moves.length, "spec")} as ${person.login}? [y/N] `;
  if (moves.length > 0 && !(await ask(listingOf(session, moves), question))) {
    return { json: null, text: "Not accepted.", exitCode: 1 };
  }
  const result = moves.length > 0 ? await settleExisting(session, existing) : undefined;
  const { number, accepted = [], waiting = [] } = result ?? {};
  const lines = [
    accepted.length > 0 && `Accepted ${counted(accepted.length, "spec")}.`,
    waiting.length > 0 &&
      `Your approval is recorded, but the settings want more approvers or an owner for ${some(waiting)}. The rows move when they have run the same command.`,
    own.length > 0 && `Left out, as your own work under selfApproval: false: ${some(own)}. Ask another trusted human.`,
    number !== undefined && `Evidence: ${session.repo.url}/issues/${number}`,
  ];
  return {
    json: { number, accepted, waiting, own },
    text: lines.filter(Boolean).join("\n") || "There is nothing to accept: no spec's files are ahead of its row.",
    exitCode: waiting.length + own.length > 0 ? 1 : undefined,
  };
}

export function approveExisting({ options, print }: Invocation): Promise<Outcome> {
  async function ask(listing: string, question: string): Promise<boolean> {
    print?.(`${listing}\n\n`);
    if (options.yes) return true;
    if (print && atTerminal()) return confirm(question);
    throw new UsageError("There is no terminal to ask at. A person reads these specs, then adds --yes.");
  }
  return answer(options, someOpen, (session) => {
    const named = Array.isArray(options.underWay) ? options.underWay : [];
    return acceptExisting(session, { underWay: named.map((id) => specFrom(session.repo.layout, id)), ask });
  });
}

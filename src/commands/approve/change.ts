import { evaluate, find } from "../../evaluate/evaluate.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Session } from "../../evaluate/session.ts";
import { isNotFound } from "../../github/errors.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import type { Case } from "../../policy/case.ts";
import { headline } from "../../report/headline.ts";
import { plainVoice } from "../../report/voice.ts";
import { Refusal } from "../refusal.ts";

export interface OpenChange {
  evaluation: Evaluation;
  facts: Case;
  /** The changes at its head, itself among them. */
  twins: Evaluation[];
}

/** Refuses a change that the gate would not judge, or whose head is not `head`. */
export function requireOpenAt({ repo }: Session, glance: Glance, head: string = glance.head): void {
  const { number, state, base } = glance;
  if (state === "MERGED") throw new Refusal(`#${number} is merged. If its row lags, run "kata reconcile".`);
  if (state === "CLOSED") throw new Refusal(`#${number} is closed. Reopen it first.`);
  if (!repo.gates(base)) {
    const gated = [repo.defaultBranch, ...(repo.settings.known ? repo.settings.value.gatedBranches : [])];
    throw new Refusal(`#${number} targets ${base}, and the gate only judges changes into ${gated.join(", ")}.`);
  }
  if (glance.head !== head) {
    // Naming the new head would let whoever reads this repeat the command without looking at it.
    throw new Refusal(`The head of #${number} has moved: it is not ${head}. Review ${glance.url}/files first.`);
  }
}

export async function readOpenChange(
  session: Session,
  { number, head }: { number: number; head?: string },
): Promise<OpenChange> {
  const glance =
    session.open.get(number) ??
    (await readGlance(session.github, number).catch((error) => {
      throw isNotFound(error) ? new Refusal(`There is no pull request #${number}.`) : error;
    }));
  requireOpenAt(session, glance, head);
  const twins = await evaluate(session, [glance]);
  const evaluation = find(twins, number);
  const { verdict } = evaluation;
  if (verdict.facts !== undefined) return { evaluation, facts: verdict.facts, twins };
  const wording = { voice: plainVoice, head: glance.head, repositoryUrl: session.repo.url };
  throw new Error(`#${number} could not be read. ${[...session.faults][0] ?? headline(verdict, wording)}`);
}

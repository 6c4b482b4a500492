import type { Gathered } from "../../dispatch/gather.ts";
import { inspect } from "../../dispatch/inspect.ts";
import type { Session } from "../../dispatch/session.ts";
import { isNotFound } from "../../github/errors.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import type { Case } from "../../policy/case.ts";
import { headline } from "../../report/headline.ts";
import { plainVoice } from "../../report/voice.ts";
import { Refusal } from "../refusal.ts";

export interface OpenChange {
  dossier: Gathered;
  facts: Case;
}

/** Refuses a change that the gate would not judge, or whose head is not `head`. */
export function requireOpenAt({ repo }: Session, glance: Glance, head: string = glance.head): void {
  const { number, state, base } = glance;
  if (state === "MERGED") throw new Refusal(`#${number} is merged. If its row lags, run "kata reconcile".`);
  if (state === "CLOSED") throw new Refusal(`#${number} is closed. Reopen it first.`);
  if (base !== repo.defaultBranch) {
    throw new Refusal(`#${number} targets ${base}, and the gate only judges changes into ${repo.defaultBranch}.`);
  }
  if (glance.head !== head) {
    throw new Refusal(`The head of #${number} has moved: it is ${glance.head}, not ${head}. Review that one first.`);
  }
}

export async function readOpenChange(
  session: Session,
  open: Glance[],
  { number, head }: { number: number; head?: string },
): Promise<OpenChange> {
  const glance =
    open.find((each) => each.number === number) ??
    (await readGlance(session.github, number).catch((error) => {
      throw isNotFound(error) ? new Refusal(`There is no pull request #${number}.`) : error;
    }));
  requireOpenAt(session, glance, head);
  const dossier = await inspect(session, glance, open, { assumeRows: false });
  const { verdict } = dossier;
  if (verdict.facts !== undefined) return { dossier, facts: verdict.facts };
  const wording = { voice: plainVoice, head: glance.head, repositoryUrl: session.repo.url };
  throw new Error(`#${number} could not be read. ${[...session.faults][0] ?? headline(verdict, wording)}`);
}

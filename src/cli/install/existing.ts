import type { Session } from "../../evaluate/session.ts";
import { messageOf } from "../../github/errors.ts";
import { acceptExisting } from "../approvals/existing.ts";
import type { Asker } from "./prompts.ts";

/** The gate has specs before it, and has never heard of one. */
export async function lacksFirstRows(session: Session): Promise<boolean> {
  const record = session.repo.specs.size > 0 ? await session.record() : undefined;
  return record?.kind === "rows" && record.rows.size === 0;
}

/** Accepting is an approval, so it takes a person's own yes: `--yes` never gives it. */
export function offerExisting(session: Session, ask: Asker): Promise<{ text: string; accepted: boolean }> {
  return acceptExisting(session, {
    underWay: [],
    ask: (listing, question) =>
      ask.yesNo(
        question.replace(" [y/N] ", ""),
        `${listing}\nTo name any as under way, say no and run "kata approve --existing".`,
        false,
      ),
  }).then(
    ({ text, exitCode }) => ({ text, accepted: !exitCode }),
    (error) => ({ text: messageOf(error), accepted: false }),
  );
}

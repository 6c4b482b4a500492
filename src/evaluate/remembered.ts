// The few facts that only the gate's earlier reports hold. Each can only hold a change back.
import type { Glance } from "../github/pulls/glance.ts";
import type { Facts, Place } from "../policy/facts.ts";
import { digest, memoIn } from "./memo.ts";
import type { Session } from "./session.ts";

/** What could make GitHub change its mind, and a person's comment, which asks for another try. */
export function refusalDigest({ repo }: Session, { head, base, moves, checks, latestComments }: Glance): string {
  const asked = latestComments.find(({ by }) => by.kind === "user")?.id;
  return digest(head, moves, checks, asked, repo.settings, repo.bases.get(base)?.rules);
}

/** GitHub takes 1,000 statuses for a commit, and the last of them must not be green. */
const mostPosts = 950;

export function remembered(session: Session, glance: Glance): Pick<Facts, "refused" | "failure"> {
  if (glance.state !== "OPEN") return {};
  const { refused, posts = 0 } = memoIn(session, glance.status) ?? {};
  const stands = refused && refused.at >= session.retryBefore && refused.under === refusalDigest(session, glance);
  return {
    refused: stands ? refused : undefined,
    failure:
      posts < mostPosts ? undefined : "This commit has nearly all the statuses that GitHub allows. Push another.",
  };
}

export function lineFor(session: Session, base: string): Place[] {
  return [...session.open.values()].flatMap((glance) => {
    const memo = glance.base === base ? memoIn(session, glance.status) : undefined;
    const expired = memo?.place === "updated" && session.github.now() >= (memo.until ?? Number.POSITIVE_INFINITY);
    return memo?.place === undefined || expired ? [] : [{ number: glance.number, state: memo.place }];
  });
}

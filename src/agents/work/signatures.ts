// What an agent did with a person's token. GitHub shows it as that person's, and only Kata's marker says otherwise.
import type { Issue } from "../../github/issues/issues.ts";
import { type Act, type Actor, sameActor } from "../../policy/change.ts";
import type { Standing } from "../../policy/trust.ts";
import type { QueueContext } from "./context.ts";
import { commentMarkIn, issueMarkIn } from "./marks.ts";
import { attentions } from "./operations.ts";

/** The writes of one command are at most this far apart. */
const commandMs = 30_000;

/** For a marker. The name alone would not tell, if it is the person's own. */
export function signing({ signed, self }: QueueContext): { signed?: true } {
  return signed && self.kind === "user" ? { signed } : {};
}

export function isSigned(mark: { as: string; signed?: boolean } | undefined, { login }: Actor): boolean {
  return mark !== undefined && (mark.signed === true || mark.as !== login.toLowerCase());
}

/** A trusted human's token lends an agent the team's standing, and no more. */
export function openerStanding({ trust }: QueueContext, issue: Issue): Standing {
  const standing = trust(issue.by);
  return standing === "human" && isSigned(issueMarkIn(issue), issue.by) ? "team" : standing;
}

function cameWithIssue(issue: Issue, name: string, { by, at }: Act): boolean {
  const mark = issueMarkIn(issue);
  const first = issue.labellings.find((labelling) => labelling.name === name);
  if (!isSigned(mark, issue.by) || !sameActor(by, issue.by) || first?.at !== at) return false;
  // Older markers list no labels.
  return mark?.labels?.includes(name) ?? at <= issue.at + commandMs;
}

/** `notify` changes the label, and then posts. */
function cameWithCall({ comments }: Issue, name: string, { by, at }: Act): boolean {
  if (!attentions.some((attention) => attention === name)) return false;
  return comments.some((comment) => {
    const mark = sameActor(comment.by, by) ? commentMarkIn(comment) : undefined;
    return mark?.attention && isSigned(mark, by) && at <= comment.at && comment.at <= at + commandMs;
  });
}

/** Whether a signed command applied or removed that label. */
export function isSignedLabelling(issue: Issue, labelling: Act & { name: string }): boolean {
  const name = labelling.name.toLowerCase();
  return cameWithIssue(issue, name, labelling) || cameWithCall(issue, name, labelling);
}

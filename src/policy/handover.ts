import type { Case } from "./case.ts";
import { eventsOf } from "./change.ts";
import { valueOr } from "./fact.ts";
import type { Reason } from "./finding.ts";
import { staysInSpecs } from "./kind.ts";
import { doubtsAbout } from "./objections/doubts.ts";
import { stacked } from "./origins.ts";
import { gateMerges, workflowsLogin } from "./trust.ts";

function humanWrote({ change, kind }: Case): boolean {
  if (change.author.kind === "bot" || kind.title.type === "fix" || kind.title.type === "bug") return false;
  const folders = new Set(kind.specFiles.map(({ folder }) => folder));
  return kind.title.type !== "spec" || folders.size !== 1 || !staysInSpecs(kind);
}

function openedBeforeInstall({ change, installedAt, approvals }: Case): boolean {
  const since = valueOr(installedAt, Number.POSITIVE_INFINITY);
  return since !== null && change.openedAt < since && !approvals.some(({ at }) => at >= since);
}

/** Putting it back unchanged would fail the same way, over and over. */
function dequeued({ change, approvals }: Case): boolean {
  const removal = eventsOf(change, "dequeued").at(-1);
  if (removal === undefined) return false;
  return ![...valueOr(change.pushes, []), ...approvals].some(({ at }) => at > removal.at);
}

/** An App or a workflow has enabled auto-merge, and no setting says that the gate must not merge. */
export function botMayMerge({ change, policy }: Case): boolean {
  return change.autoMergeBy?.kind === "bot" && policy.autoMerge === undefined;
}

/** Why a change that passes every gate is still left for a human to merge. */
export function handoverReasons(facts: Case): Reason[] {
  const { policy, roster, rules, change } = facts;
  const merges = gateMerges(policy, roster);
  const reasons = [...stacked(facts), ...doubtsAbout(facts)];
  if (change.lacksReview) reasons.unshift({ code: "rules-want-review" });
  if (facts.humanApproval === "agents" && !facts.agent && !facts.isApproved) reasons.push({ code: "no-agent" });
  else if (humanWrote(facts)) reasons.push({ code: "human-wrote" });
  if (dequeued(facts)) reasons.push({ code: "dequeued" });
  const wouldMerge = merges || botMayMerge(facts);
  // What GITHUB_TOKEN enqueues starts no `merge_group` run, and so stalls the queue.
  const stalls = rules.queue && !change.queued && roster.app === workflowsLogin;
  if (wouldMerge && stalls) reasons.push({ code: "queue-needs-app" });
  if (wouldMerge && reasons.length === 0 && openedBeforeInstall(facts)) reasons.push({ code: "before-install" });
  return merges ? reasons : [...reasons, { code: "auto-merge-off" }];
}

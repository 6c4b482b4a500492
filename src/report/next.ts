import { type Case, onlySettings } from "../policy/case.ts";
import { planAgent, retentionAgent } from "../policy/delegations.ts";
import { valueOr } from "../policy/fact.ts";
import type { Finding, Reason } from "../policy/finding.ts";
import { labelFor } from "../policy/labels.ts";
import type { Settings } from "../policy/settings.ts";
import { isDependencyBot, trustedHumans } from "../policy/trust.ts";
import type { Verdict } from "../policy/verdict.ts";
import { approvers, stillNeeded } from "./approvers.ts";
import { baseName, phaseName, type Wording } from "./reasons.ts";
import { some } from "./voice.ts";

function someHuman(names: string[], facts: Case, { voice }: Wording): string {
  const admins = onlySettings(facts.kind, facts.change) ? " or a repository admin" : "";
  if (names.length > 0) return `a trusted human (${some(names.map(voice.text), 7)})${admins}`;
  const anyTrusted = trustedHumans(facts.policy, facts.roster).length > 0;
  const cause = approvers(facts).length > 0 ? facts.requirements[0]?.why : anyTrusted ? "selfApproval" : "trustSource";
  return `a trusted human (none can now; an admin can change ${voice.code(cause ?? "approvals")} or merge by hand)${admins}`;
}

/** The ways of approving that would count here, and that GitHub's own rules would take. */
function waysToApprove({ stops }: Verdict, facts: Case, { voice, head }: Wording): string {
  const { change, policy } = facts;
  const command = `comments ${voice.code(`/approve ${head}`)}`;
  if (facts.log.state === "unreadable") {
    const second = policy.selfApproval ? "" : ", and a second does the same";
    return `${change.lacksReview ? "approves by review and " : ""}${command}${second}`;
  }
  const pushedSince = valueOr(change.pushes, []).some(({ at }) => at > change.openedAt);
  const mustName =
    facts.untrusted || stops.some(({ takes }) => takes === "head-naming" || (takes === "unpushed" && pushedSince));
  const label = labelFor(facts.kind.highestPhase);
  const labelTaken = facts.approvals.some((signal) => signal.label?.name.toLowerCase() === label);
  const accepts = (how: Settings["approvalSignals"][number]): boolean => policy.approvalSignals.includes(how);
  if (change.lacksReview && accepts("review")) return "approves by review, which GitHub's rules also want";
  const ways = [
    ...(accepts("label") && !mustName && !labelTaken ? [`applies the label ${voice.code(label)}`] : []),
    ...(accepts("review") ? ["approves by review"] : []),
    ...(accepts("command") ? [command] : accepts("comment") && !mustName ? [`comments ${voice.code("LGTM")}`] : []),
  ];
  const last =
    ways.pop() ??
    `has an admin add ${voice.code("review")} to ${voice.code("approvalSignals")}, and approves by review`;
  return ways.length > 0 ? `${ways.join(", ")} or ${last}` : last;
}

function approve(verdict: Verdict, facts: Case, wording: Wording): string {
  const needed = stillNeeded(verdict, facts);
  const lacksOwner = verdict.requirements.some(({ why, lacks }) => why === "codeOwners" && lacks > 0);
  if (needed.length === 0 && lacksOwner && !onlySettings(facts.kind, facts.change)) {
    return `a maintainer adds an owner who can approve it to ${wording.voice.code("CODEOWNERS")} on the default branch, or an admin merges it by hand`;
  }
  const who = someHuman(needed, facts, wording);
  return `${who} reads it, then ${waysToApprove(verdict, facts, wording)}`;
}

/** What the team can do in a human's place, if anything. */
function delegated({ stops }: Verdict, { kind }: Case, { voice: { code } }: Wording): string {
  if (!stops.some(({ reason }) => reason.code === "touches-spec" && reason.delegable)) return "";
  const record = kind.highestPhase
    ? `a clean panel from ${code(planAgent)}`
    : `${code("kata retain")} from ${code(retentionAgent)}`;
  return `; ${record} for this head also does`;
}

function wayOut({ reason, state }: Finding, verdict: Verdict, facts: Case, wording: Wording): string {
  const { text, code } = wording.voice;
  const approval = approve(verdict, facts, wording);
  const command = code(`/approve ${wording.head}`);
  const recheck = `then anyone comments ${code("/kata recheck")}`;
  if (reason.code === "checks-skipped") return `the author starts them again by a push; or ${approval}`;
  if (reason.code === "checks-missing" && reason.dropped) {
    return `a repository admin accepts that its settings drop them, by review or by commenting ${command}`;
  }
  if (state === "waiting") {
    if (reason.code === "row-pending") return `the action's ${code("dispatch")} or ${code("record")} command writes it`;
    return reason.code === "no-evidence" ? `a check passes, or ${approval}` : "nothing; the gate carries on by itself";
  }
  switch (reason.code) {
    case "settings-unreadable":
      return onlySettings(facts.kind, facts.change)
        ? `a repository admin approves this repair by review or comments ${command}`
        : `someone opens a change that only fixes ${code(".kata/settings.json")}, and a repository admin approves it by review`;
    case "breaks-settings":
      return `the author fixes ${code(".kata/settings.json")}; ${code("kata check")} validates it`;
    case "record-unavailable":
    case "unreadable":
    case "people-unknown":
      return `a maintainer makes the fix that is named here, ${recheck}`;
    case "spec-cancelled":
      return `the author closes this change, or a trusted human runs ${code(`kata cancel ${reason.id} --undo`)}`;
    case "missing-phase":
      return reason.onBranch
        ? `a trusted human runs ${code("kata reconcile")}, or ${code(`kata approve --spec ${reason.id} --phase ${reason.phase}`)}`
        : `${phaseName(reason.phase, [reason.id], { ...wording, facts })} is approved and merged first; or ${approval}, and merges it`;
    case "id-taken":
    case "misnamed-spec":
    case "title-names-other":
    case "several-specs":
    case "retention-does-more":
      return `the author corrects it; or ${approval}`;
    case "unknown-type":
      return `the author gives the title a type; or ${approval}`;
    case "panel-unclean":
      return reason.tally.blocking.length > 0
        ? `the author answers the findings and a new panel is recorded; or ${approval}`
        : `a full panel is recorded; or ${approval}`;
    case "panel-due":
      return `a maintainer finds out why in the runs of ${code("kata-shift.yml")}; or ${approval}`;
    case "touches-spec":
    case "stale-pin":
      return approval + delegated(verdict, facts, wording);
    case "draft":
      return "whoever made it a draft, or a trusted human, marks it ready for review";
    case "hold-label":
      return `whoever applied it, or a trusted human, removes the ${code(reason.name)} label`;
    case "hold-title":
      return "whoever wrote those words, or a trusted human, takes them out of the title";
    case "hold-comment":
      return `${text(reason.by)} or a trusted human comments ${code("/unhold")}`;
    case "asked-to-wait":
      return `${text(reason.by)} approves after those words, or they or a trusted human comment ${code("/unhold")}`;
    case "origin-held":
      return `the hold on #${reason.number} is lifted, or the author takes those commits out`;
    case "spec-link":
      return "the author replaces each with the file or folder itself";
    case "phase-unsettled":
      return `a trusted human reads it, then runs ${code(`kata approve --spec ${reason.id} --phase ${reason.phase}`)}`;
    case "panel-voided":
    case "panel-stale":
      return `a new panel is recorded for this head; or ${approval}`;
    case "open-thread":
      return `${text(reason.by)} or a trusted human resolves the thread, ${recheck}`;
    case "changes-requested":
      return `${text(reason.by)} approves, or a trusted human ${reason.dismissedBy ? `comments ${command}` : "dismisses that review"}`;
    case "overridden":
      return `${someHuman(approvers(facts), facts, wording)} checks what happened, then comments ${command}`;
    case "twin-stopped":
      return `someone unblocks or closes #${reason.number}`;
    case "checks-failed":
      return "the author pushes a fix, or reruns the check";
    case "checks-cancelled":
      return "the author or a maintainer reruns them";
    case "runs-broken":
      return "the author or a maintainer reads why in the Actions tab, and pushes a fix";
    case "runs-held":
      return `a maintainer reads the change, then approves the run at ${wording.repositoryUrl}/actions${reason.run ? `/runs/${reason.run}` : ""}`;
    case "checks-stuck":
      return `a maintainer reruns them, or adds them to ${code("ignoredChecks")}`;
    case "checks-missing":
      return `a maintainer starts the check, or takes it out of ${code("requiredChecks")} or the branch rules`;
    case "no-evidence":
      return `a check passes, or ${approval}`;
    case "conflict":
    case "behind":
    case "stale-test-merge":
      if (isDependencyBot(facts.change.author))
        return `${text(facts.change.author.login)} rebases it, or a maintainer asks it to`;
      return `the author rebases it or merges ${baseName(facts, wording.voice)} into it`;
    default:
      return approval;
  }
}

const mergedOnApproval: Reason["code"][] = [
  "remark",
  "reworded",
  "description-waits",
  "review-requested",
  "before-install",
  "dequeued",
];

/** Who acts next and how, without a full stop. A merged, ready or ignored change has no next step. */
export function nextStep(verdict: Verdict, wording: Wording): string | undefined {
  const { facts, outcome, stops, handovers } = verdict;
  const [main] = stops;
  if (outcome === "handover") {
    if (handovers[0]?.code === "refused") {
      return `a human meets the rule that GitHub names (for a merge method, see ${wording.voice.code("mergeMethod")}), or merges it by hand`;
    }
    if (handovers[0]?.code === "rules-want-review") {
      const merger = handovers.slice(1).every(({ code }) => mergedOnApproval.includes(code))
        ? "the gate"
        : "a maintainer";
      return `someone with write access who did not open it approves by review, and ${merger} merges it`;
    }
    const approvable = handovers.every(({ code }) => mergedOnApproval.includes(code));
    return `a maintainer presses merge${approvable ? ", or a trusted human approves and the gate merges it" : ""}`;
  }
  if (main === undefined || outcome === "merged") return undefined;
  if (facts === undefined) return `nothing if it passes by itself; ${wording.voice.code("/kata recheck")} tries again`;
  return wayOut(main, verdict, facts, wording);
}

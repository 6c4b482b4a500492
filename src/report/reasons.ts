import type { Case } from "../policy/case.ts";
import type { Reason, TrustShift } from "../policy/finding.ts";
import type { Loosening } from "../policy/loosening.ts";
import type { Tally } from "../policy/panels.ts";
import type { Phase } from "../policy/rows.ts";
import { knownTypes } from "../policy/title.ts";
import { short, some, type Voice } from "./voice.ts";

export interface Wording {
  voice: Voice;
  head: string;
  repositoryUrl: string;
  /** Lets the words fit the repository. */
  facts?: Pick<Case, "specs" | "otherBase" | "layout">;
}

export function baseName(facts: Wording["facts"], { code }: Voice): string {
  return facts?.otherBase === undefined ? "the default branch" : code(facts.otherBase);
}

/** Such as "design 2140", or in another tool's words "`plan.md` of 001-albums". */
export function phaseName(phase: Phase, ids: string[], { voice, facts }: Wording): string {
  const names = some(ids.map(voice.text));
  return facts?.layout.named ? `${voice.code(facts.layout.files[phase].name)} of ${names}` : `${phase} ${names}`;
}

function looser(loosenings: Loosening[], { code }: Voice): string {
  const each = loosenings.map((it) => {
    if ("from" in it) return `${code(it.key)} goes from ${code(it.from)} to ${code(it.to)}`;
    const [verb, entries] = "gains" in it ? ["gains", it.gains] : ["loses", it.loses];
    return `${code(it.key)} ${verb} ${some(entries.map(code), 10)}`;
  });
  return each.length > 0 ? ` It loosens the policy: ${each.join("; ")}.` : " It loosens no setting.";
}

type Of<C extends Reason["code"]> = Reason & { code: C };

function shift({ gained, lost }: TrustShift, { text }: Voice): string {
  const gains = gained.length > 0 ? ` Gains trust: ${some(gained.map(text), 30)}.` : "";
  const loses = lost.length > 0 ? ` Loses trust: ${some(lost.map(text), 30)}.` : "";
  return gains + loses || " Nobody gains or loses trust.";
}

function touchesSpec({ ids, phase, bareRow }: Of<"touches-spec">, wording: Wording): string {
  const { code, text } = wording.voice;
  const what = phase === undefined ? `a change to spec ${some(ids.map(text))}` : phaseName(phase, ids, wording);
  const forged =
    bareRow && ` Its row says ${code(bareRow)} with no approval behind it; ${code("kata approve")} gives one.`;
  return `${what} needs a trusted human's approval.${forged ?? ""}`;
}

function stalePin({ by, how, pin, paths }: Of<"stale-pin">, { voice, head, repositoryUrl }: Wording): string {
  const link = voice.link("compare", `${repositoryUrl}/compare/${pin}..${head}`);
  const since = paths === undefined ? `See ${link}` : `Since then: ${some(paths.map(voice.code))} (${link})`;
  return `the approval covers an earlier commit. ${voice.text(by)} approved ${short(pin)} by ${how}. ${since}.`;
}

function missingPhase({ id, phase, onBranch, row }: Of<"missing-phase">, wording: Wording): string {
  const { code } = wording.voice;
  if (!onBranch) return `${phaseName(phase, [id], wording)} is not on the default branch.`;
  return `${phaseName(phase, [id], wording)} is not approved in the record. ${row ? `Its row says ${code(row)}` : "It has no row"}.`;
}

function uncleanPanel({ short: narrow, blocking }: Tally, { text }: Voice): string {
  const faults = [
    ...narrow.map(({ panel, has, needs }) => `${panel} has ${has} of ${needs} reviewers`),
    ...blocking.map(({ severity, title, votes }) => `${severity}, raised by ${votes}: ${text(title ?? "untitled")}`),
  ];
  return `the review panel is ${blocking.length > 0 ? "not clean" : "too narrow"}: ${some(faults)}.`;
}

function overridden({ what, of, by }: Of<"overridden">, { text }: Voice): string {
  const act = {
    label: "removed the hold label of",
    title: "took the hold out of a title of",
    draft: "marked ready a draft of",
    closing: "reopened it after it was closed by",
    thread: "resolved a review thread of",
    edit: "edited a comment of",
    deletion: "deleted a comment of",
  }[what];
  return `${by === undefined ? "someone" : text(by)} ${act} ${text(of)}.`;
}

/** Why, as sentences that can follow "Blocked:". The first stands alone as the main reason. */
export function why(reason: Reason, wording: Wording): string {
  const { voice } = wording;
  const { text, code } = voice;
  const base = baseName(wording.facts, voice);
  // A repository that has no specs is not told of them.
  const hasSpecs = wording.facts?.specs.size !== 0;
  const types = hasSpecs
    ? knownTypes
    : knownTypes.filter((type) => !["spec", "design", "plan", "retention"].includes(type));
  switch (reason.code) {
    case "settings-unreadable":
      return `settings unreadable: ${text(reason.problem)}`;
    case "breaks-settings":
      return `this change would leave the settings unreadable: ${text(reason.problem)}`;
    case "unreadable":
      return `something that the verdict depends on could not be read. ${text(reason.problem)}`;
    case "people-unknown":
      return `who is trusted could not be read. ${text(reason.problem)}`;
    case "record-unavailable":
      return `the record cannot be used: ${text(reason.problem)}`;
    case "log-unreadable":
      return `who pushed to this branch is unknown. Its push log cannot be read: ${text(reason.problem)}`;
    case "refused":
      return /workflow/i.test(reason.problem)
        ? `this token may not merge workflow files. That takes an App with the ${code("workflows")} permission. GitHub said: ${text(reason.problem)}.`
        : `GitHub refused the merge: ${text(reason.problem)}.`;
    case "too-many-files":
      return "GitHub cannot list all of its files. It lists at most 3,000, and none of a diff that is too large.";
    case "test-merge-pending":
      return `GitHub has not yet tried this merge on the tip of ${base}.`;
    case "log-lagging":
      return "GitHub's push log has not caught up with the head.";
    case "row-pending":
      return "the approval is not in the record yet.";
    case "stranger":
      return `${some(reason.logins.map(text))} ${reason.author ? "wrote" : "pushed to"} this change and ${reason.logins.length > 1 ? "are" : "is"} not trusted.`;
    case "protected":
      return `it touches protected paths: ${some(reason.paths.map(code))}.${reason.shift ? shift(reason.shift, voice) : ""}${reason.looser ? looser(reason.looser, voice) : ""}`;
    case "touches-spec":
      return touchesSpec(reason, wording);
    case "unnumbered-spec":
      return `a spec needs a trusted human's approval. It gets no row, as it is in no ${wording.facts?.layout.named ? "open spec's folder" : "numbered directory with a phase"}: ${some(reason.paths.map(code))}.`;
    case "misnamed-spec":
      return `a spec's folder gives its row an id, so its name may hold only letters, digits and ${code("_.+-")}, at most 200, and must start with a letter or digit: ${some(reason.paths.map(code))}.`;
    case "spec-link":
      return `a spec's folder and files must be real, not symlinks or submodules: ${some(reason.paths.map(code))}.`;
    case "own-evidence":
      return `it changes what CI runs, so its checks cannot vouch for it: ${some(reason.paths.map(code))}.`;
    case "phase-type":
      return `a ${reason.type} needs a trusted human's approval, wherever its files are.`;
    case "many-files":
      return `it touches ${reason.count} files${hasSpecs ? " and implements no approved plan" : ""}. More than ${reason.most} need a trusted human (${code("unattendedFiles")}).`;
    case "no-files":
      return "a change with no files needs a trusted human's approval.";
    case "release":
      return "a release needs a trusted human's approval.";
    case "major-update":
      return "a major update needs a trusted human's approval.";
    case "bot-finding":
      return `a review thread of ${text(reason.by)} is open, on ${code(reason.path)}. Until it is resolved, a trusted human must approve.`;
    case "spec-finished":
      return `spec ${text(reason.id)} is finished, so it authorises no further feature.`;
    case "spec-by-number":
      return `a number in the title authorises no feature. To implement that spec, say ${code(`Implements spec ${reason.id}`)}.`;
    case "redescribed":
      return reason.id === undefined
        ? `${text(reason.by)} edited the description, and what it said before has been purged.`
        : `${text(reason.by)} took spec ${text(reason.id)} out of the description.`;
    case "phase-unsettled":
      return `${phaseName(reason.phase, [reason.id], wording)} was merged without approval, in #${reason.number}.`;
    case "origin-held":
      return `it contains commits of #${reason.number}, which is held.`;
    case "origin-unapproved":
      return `it contains commits of #${reason.number}, which lacks the approval that it needs.`;
    case "origin-rejected":
      return `it contains commits of #${reason.number}, which someone closed or objected to.`;
    case "hold-title":
      return "its title says not to merge it.";
    case "hold-comment":
      return `${text(reason.by)} put it on hold.`;
    case "asked-to-wait":
      return `${text(reason.by)} asked that it not be merged.`;
    case "panel-voided":
      return "a record of its review panel may have been edited or deleted.";
    case "panel-stale":
      return "it has changed since its review panel sat.";
    case "description-waits":
      return `its description, as ${text(reason.by)} left it, asks that it not be merged yet.`;
    case "reworded":
      return `${text(reason.by)} changed its title or description after the approval.`;
    case "review-requested":
      return `${text(reason.by)} asked ${reason.of === undefined ? "a team" : text(reason.of)} for a review, and nobody has approved since.`;
    case "feature-without-spec":
      return `a feature ${hasSpecs ? "that implements no spec " : ""}needs a trusted human's approval.`;
    case "agent-wrote":
      return reason.name === undefined
        ? "an agent may have written it, so it needs a trusted human's approval. GitHub does not list all of its commits or pushes."
        : `an agent (${code(reason.name)}) worked on it, so it needs approval.`;
    case "everything-needs-approval":
      return `every change needs a trusted human's approval. ${code("humanApproval")} is ${code("all")}.`;
    case "unknown-type":
      return `its title has no known type. Titles are ${code("type(scope): subject")}, with one of ${types.join(", ")}.`;
    case "stale-pin":
      return stalePin(reason, wording);
    case "retitled":
      return `${text(reason.by)} changed its type or spec. The title was ${code(reason.from)}.`;
    case "title-names-other":
      return `its title names spec ${some(reason.named.map(text))} but its files belong to spec ${text(reason.found)}.`;
    case "several-specs":
      return `it implements several specs: ${some(reason.ids.map(text))}.`;
    case "id-taken":
      return `the id ${text(reason.id)} is taken, by ${code(reason.by)}.`;
    case "missing-phase":
      return missingPhase(reason, wording);
    case "spec-cancelled":
      return `spec ${text(reason.id)} is cancelled.`;
    case "not-terminal":
      return `spec ${text(reason.id)} is not provably finished. That takes its row, and on GitHub its merged implementation or a trusted human's ${code("kata cancel")}.`;
    case "panel-unclean":
      return uncleanPanel(reason.tally, voice);
    case "panel-due":
      return reason.overdue ? "its review panel has not sat in a day." : "its review panel sits in the next shift.";
    case "retention-does-more":
      return "a retention may only delete whole spec directories.";
    case "draft":
      return "it is a draft.";
    case "hold-label":
      return `it has the ${code(reason.name)} label${reason.by ? `, from ${text(reason.by)}` : ""}.`;
    case "open-thread":
      return `a review thread of ${text(reason.by)} is open, on ${code(reason.path)}.`;
    case "changes-requested":
      return `${text(reason.by)} requested changes.${reason.dismissedBy ? ` A dismissal by ${text(reason.dismissedBy)} does not count.` : ""}`;
    case "overridden":
      return overridden(reason, voice);
    case "twin-stopped":
      return `#${reason.number} has the same head and is stopped.`;
    case "checks-failed":
      return `checks failed: ${some(reason.names.map(code))}.`;
    case "checks-cancelled":
      return `checks were cancelled: ${some(reason.names.map(code))}.`;
    case "runs-broken":
      return `workflows failed to start: ${some(reason.names.map(code))}.`;
    case "runs-held":
      return `workflows wait for someone to approve their runs: ${some(reason.names.map(code))}.`;
    case "checks-stuck":
      return `checks have run for over six hours: ${some(reason.names.map(code))}.`;
    case "checks-skipped":
      return `required checks were skipped while it was a draft: ${some(reason.names.map(code))}.`;
    case "checks-running":
      return `checks are running: ${some(reason.names.map(code))}.`;
    case "checks-missing":
      return `required checks have not reported${reason.overdue ? " in an hour" : ""}: ${some(reason.names.map(code))}.`;
    case "no-evidence":
      return `no check has succeeded on this head${reason.overdue ? " in an hour" : " yet"}. Its author's own, and those of ${code("pull_request_target")}, do not count.`;
    case "young-head":
      return "the head is under a minute old, so checks may yet start.";
    case "conflict":
      return `it conflicts with ${base}.`;
    case "computing":
      return "GitHub is still working out whether it can merge.";
    case "behind":
      return `the branch rules want it up to date with ${base}.`;
    case "stale-test-merge":
      return `it must be brought up to date, since ${base} has moved or deleted some of its files.`;
    case "in-line":
      return "it must be brought up to date, and another change is ahead of it.";
    case "updating":
      return "the gate is bringing its branch up to date.";
    case "human-wrote":
      return `a person wrote it, and it is ${hasSpecs ? "neither a fix nor a spec alone" : "not a fix"}.`;
    case "no-agent":
      return "no agent wrote it, so the gate asks for no approval.";
    case "before-install":
      return "it was opened before the gate was installed.";
    case "auto-merge-off":
      return `${code("autoMerge")} is off.`;
    case "queue-needs-app":
      return `the gate needs an App to use the merge queue. What ${code("GITHUB_TOKEN")} enqueues starts no CI.`;
    case "dequeued":
      return "it was taken out of the merge queue.";
    case "settings-repair":
      return "an admin approved this change to the settings.";
    case "remark":
      return `${text(reason.by)} commented, and nobody has approved since.`;
    case "rules-want-review":
      return "GitHub's rules for the branch still want an approving review.";
    case "stacked":
      return `merging it would also land ${some(reason.numbers.map((number) => `#${number}`))}.`;
  }
}

/** No voice lets a control character through, so this one can stand in for the full stops in what is quoted. */
const quotedStop = "\0";

/** A reason's first sentence. Quoted text is never cut, which could leave a code span open and its contents live. */
export function gist(reason: Reason, wording: Wording): string {
  // These may have no comment to say the rest in.
  if (reason.code === "unreadable" || reason.code === "refused") return why(reason, wording);
  const { text, code, link } = wording.voice;
  const hide = (words: string): string => words.replaceAll(".", quotedStop);
  const voice: Voice = { text: (words) => hide(text(words)), code: (words) => hide(code(words)), link };
  const whole = why(reason, { ...wording, voice });
  return (/^.*?\.(?= )/.exec(whole)?.[0] ?? whole).replaceAll(quotedStop, ".");
}

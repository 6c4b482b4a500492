import { isAgentActor } from "./agents.ts";
import { type Case, onlySettings } from "./case.ts";
import type { Actor } from "./change.ts";
import { eventsOf, sameActor } from "./change.ts";
import { differenceKey, pushSteps } from "./contents.ts";
import { retentionTargets, teamRecords } from "./delegations.ts";
import { valueOr } from "./fact.ts";
import { workedOn } from "./gates/cancelled.ts";
import { participants } from "./gates/facts.ts";
import { parentsOf } from "./gates/lineage.ts";
import { touchesSettings } from "./gates/settings.ts";
import { distinctSpecs, specsOf } from "./kind.ts";
import { mustBeReal } from "./layouts.ts";
import { postsOf } from "./objections/posts.ts";
import { meets, owningTeams } from "./requirements.ts";
import { isTerminal, type SpecId, specKey, stateOf } from "./rows.ts";
import { holdingIn, saidIn } from "./said.ts";
import { workflowsLogin } from "./trust.ts";
import { handsOverFor, passes, stopsFor, type Verdict } from "./verdict.ts";
import { approvedAt } from "./words.ts";

type WholeFact =
  "record" | "proposedSettings" | "testMerge" | "installedAt" | "linkTargets" | "scripts" | "links" | "codeowners";

export type Want =
  | { fact: WholeFact | "descriptions" | "writers" }
  | { fact: "viaApp" | "original"; comment: number }
  | { fact: "access"; login: string }
  | { fact: "tasks"; path: string }
  | { fact: "team"; name: string }
  | { fact: "specFiles" | "terminal" | "cancellation" | "cancellationSearch" | "unsettled"; id: SpecId }
  | { fact: "differences"; pin: string; head?: string };

/** Re-verification costs several requests a pin, so only the latest few are tried. */
const mostPins = 3;
const mostTaskLists = 10;
/** For mentions alone. */
const mostTeams = 10;

/** GitHub's list of collaborators can leave out members of nested teams, so whoever objects is asked about by name. */
function objectors(facts: Case): Actor[] {
  const { events, threads } = facts.change;
  const strong = events.filter(
    (event) => event.type === "closed" || (event.type === "review" && event.state === "changes"),
  );
  const holding = postsOf(facts).filter((post) => post.by.kind === "user" && holdingIn(post) !== undefined);
  return [...strong, ...holding, ...threads.map(({ opening }) => opening)].map(({ by }) => by);
}

function accessWanted(facts: Case): Want[] {
  const { change, trust, roster, kind, signals, settings, policy } = facts;
  const unlisted = (actor: Actor): boolean => actor.kind === "user" && !roster.access.has(actor.login.toLowerCase());
  const people = participants(change).filter(unlisted);
  if (people.length === 0) return [];
  if (roster.lacks === "pages") return [{ fact: "writers" }];
  const repairing = onlySettings(kind, change) && (!settings.known || signals.some(({ flaw }) => flaw !== undefined));
  const decidable = roster.ranking.known || policy.trustSource !== "top-contributors";
  const asked = [
    ...objectors(facts),
    ...(policy.trustSource === "writers" ? [change.author, ...signals.map(({ by }) => by)] : []),
    ...participants(change).filter((actor) => repairing || roster.lacks || (decidable && trust(actor) === "unknown")),
  ];
  const logins = asked.filter(({ kind }) => kind === "user").map(({ login }) => login.toLowerCase());
  const listed = repairing ? [] : logins.filter((login) => valueOr(roster.access.get(login), "none") !== "none");
  return [...new Set(logins)]
    .filter((login) => !listed.includes(login))
    .slice(-20)
    .filter((login) => !roster.access.has(login))
    .map((login) => ({ fact: "access", login }));
}

function pinsWanted(facts: Case): Want[] {
  const { signals, change, differences, trust, delegation } = facts;
  const live = signals.filter(({ flaw }) => flaw === undefined);
  const exact = live.filter(({ pin, namesHead }) => pin === change.head && namesHead);
  if (change.labels.length === 0 && meets(facts, exact)) return [];
  const heads = valueOr(change.pushes, []).map(({ head }) => head);
  const panel = delegation ? undefined : teamRecords(change, trust, "panel").at(-1)?.record.head;
  const pins = [...(panel && heads.includes(panel) ? [panel] : []), ...live.flatMap(({ pin }) => pin ?? [])];
  return [...new Set(pins.filter((pin) => pin !== change.head).reverse())]
    .slice(0, mostPins)
    .filter((pin) => !differences.has(pin))
    .map((pin) => ({ fact: "differences", pin }));
}

/** Whether a push changed anything is asked where it would make its pusher unable to approve, or the change an agent's. */
function pushesWanted(facts: Case): Want[] {
  const { change, policy, differences, signals } = facts;
  const tellsAgents = policy.humanApproval === "agents" || policy.agentApprovals !== undefined;
  const matters = (by: Actor): boolean =>
    isAgentActor(by, policy)
      ? tellsAgents && !isAgentActor(change.author, policy)
      : !policy.selfApproval && signals.some((signal) => sameActor(signal.by, by));
  const steps = pushSteps(facts).filter(({ by }) => !sameActor(by, change.author) && matters(by));
  if (steps.length > mostPins) return [];
  return steps.flatMap(({ from, head }): Want[] =>
    from === undefined || from === head || differences.has(differenceKey(facts, from, head))
      ? []
      : [{ fact: "differences", pin: from, head }],
  );
}

/** Whether an App posted it is asked only of a comment that would approve, or lift a hold. */
function postersWanted({ change, isWriter }: Case): Want[] {
  return eventsOf(change, "comment")
    .filter(({ viaApp, by }) => viaApp === undefined && isWriter(by))
    .filter((comment) => saidIn(comment).kind === "approve" || holdingIn(comment) === "release")
    .map(({ id }) => ({ fact: "viaApp", comment: id }));
}

/** An edited comment of the team's may have been a record. That matters once nothing else calls for a human. */
function originalsWanted({ change, trust, isApproved }: Case): Want[] {
  if (isApproved) return [];
  return eventsOf(change, "comment")
    .filter(({ by, edit, original }) => edit !== undefined && original === undefined && trust(by) === "team")
    .map(({ id }) => ({ fact: "original", comment: id }));
}

/** Owners are read where their approval is needed, or they may be mentioned. `GITHUB_TOKEN` can read no team. */
function teamsWanted({ requirements }: Verdict, facts: Case): Want[] {
  const { policy, roster, untrusted, approvals } = facts;
  const mayMention = !untrusted && !facts.isApproved && roster.app !== workflowsLogin && !facts.change.merge;
  const matters = requirements.length > 0 ? policy.codeOwners || mayMention : policy.codeOwners && approvals.length > 0;
  const unread = matters ? owningTeams(facts).filter((name) => !roster.teams?.has(name)) : [];
  return unread
    .slice(0, policy.codeOwners ? undefined : Math.max(0, mostTeams - (roster.teams?.size ?? 0)))
    .map((name) => ({ fact: "team", name }));
}

function specsWanted(facts: Case, passing: boolean): Want[] {
  const { kind, specs, record, rows, change } = facts;
  const lists = facts.layout.named ? kind.specFiles.filter(({ phase, removed }) => phase === "plan" && !removed) : [];
  // Past a few, they count as edits of their plans, which a human reads.
  const wants: Want[] = [...new Set(lists.map(({ path }) => path))]
    .filter((path) => !facts.tasks?.has(path))
    .slice(0, Math.max(0, mostTaskLists - (facts.tasks?.size ?? 0)))
    .map((path) => ({ fact: "tasks", path }));
  for (const id of specsOf(kind)) {
    if (specs.get(specKey(id))?.some(({ files }) => files === undefined)) wants.push({ fact: "specFiles", id });
    if (record?.kind === "rows" && !facts.cancellations?.has(specKey(id))) wants.push({ fact: "cancellation", id });
  }
  for (const id of passing && !change.merge && record?.kind === "rows" ? workedOn(kind) : []) {
    const isDue = facts.cancellations?.get(specKey(id)) === null && !facts.searched?.has(specKey(id));
    if (isDue) wants.push({ fact: "cancellationSearch", id });
  }
  for (const id of distinctSpecs(parentsOf(facts).map((parent) => parent.id))) {
    if (specs.has(specKey(id)) && !facts.unsettled?.has(specKey(id))) wants.push({ fact: "unsettled", id });
  }
  for (const id of facts.isApproved ? [] : retentionTargets(kind, specs)) {
    if (isTerminal(stateOf(rows, id)) && !facts.terminal.has(specKey(id))) wants.push({ fact: "terminal", id });
  }
  return wants;
}

/** The facts that are worth a request and have not been read. A verdict is final once there are none. */
export function wanted(verdict: Verdict, facts: Case): Want[] {
  const { kind, specs, change, trust } = facts;
  const passing = passes(verdict) || stopsFor(verdict, "test-merge-pending", "row-pending", "behind");
  const approved = approvedAt(facts);
  const unapproved = verdict.stops.some(({ gate }) => gate === "approval");
  const whole: Record<WholeFact, boolean> = {
    record: specsOf(kind).length > 0 && facts.settings.known,
    proposedSettings: touchesSettings(kind),
    testMerge: change.merge === undefined && !change.truncated && passing,
    installedAt: change.merge === undefined ? handsOverFor(verdict, "before-install") : verdict.stops.length > 0,
    linkTargets: true,
    codeowners: facts.policy.codeOwners || change.merge === undefined,
    scripts: trust(change.author) === "team" && !unapproved,
    links:
      (approved !== undefined || !unapproved) &&
      change.files.some(({ path, removed }) => !removed && mustBeReal(facts.layout, path)),
  };
  const reworded =
    change.describedAt !== undefined && (specs.size > 0 || passing || change.describedAt >= (approved ?? Infinity));
  return [
    ...accessWanted(facts),
    ...pinsWanted(facts),
    ...pushesWanted(facts),
    ...postersWanted(facts),
    ...teamsWanted(verdict, facts),
    ...(passing ? originalsWanted(facts) : []),
    ...(reworded && change.descriptions === undefined ? [{ fact: "descriptions" as const }] : []),
    ...(Object.keys(whole) as WholeFact[])
      .filter((fact) => whole[fact] && facts[fact] === undefined)
      .map((fact) => ({ fact })),
    ...specsWanted(facts, passing),
  ];
}

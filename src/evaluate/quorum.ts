// Settling a row is an approval, so it takes as many people, and the same owners, as approving the change would have.
import { readSpecFiles } from "../github/spec-files.ts";
import { known, valueOr } from "../policy/fact.ts";
import type { SpecFolder } from "../policy/facts.ts";
import { phaseOf } from "../policy/layouts.ts";
import { owningTeams, progressBy, type Requirement, requirementsOf } from "../policy/requirements.ts";
import { type LiveState, reaches, specKey } from "../policy/rows.ts";
import { defaultSettings } from "../policy/settings.ts";
import { trustUnder } from "../policy/trust.ts";
import { ownerRules } from "./owners.ts";
import type { Settlement } from "./rulings.ts";
import { rosterOf, type Session } from "./session.ts";
import { readSpec } from "./specs.ts";

/** Who wrote the files is not known, so the larger count holds. `givers` are known to be trusted. */
async function requirementsToSettle(
  session: Session,
  folders: SpecFolder[],
  state: LiveState,
  givers: string[],
): Promise<Requirement[]> {
  const { settings, layout } = session.repo;
  const policy = valueOr(settings, defaultSettings);
  const isSettled = (file: string): boolean => {
    const phase = phaseOf(layout, file);
    return phase !== undefined && reaches(state, `${phase} approved`);
  };
  const paths = folders.flatMap(({ path, files = [] }) => files.filter(isSettled).map((file) => `${path}/${file}`));
  const rules = paths.length > 0 ? (await ownerRules(session, session.repo)).rules : [];
  const scene = { change: { truncated: false }, kind: { paths }, codeowners: known(rules), policy };
  const teams = owningTeams(scene).map(async (name) => [name, await session.team(name)] as const);
  const roster = { ...rosterOf(session), teams: new Map([...(session.teams ?? []), ...(await Promise.all(teams))]) };
  const trust = trustUnder(settings, roster);
  return requirementsOf(
    { ...scene, roster, trust: (actor) => (givers.includes(actor.login) ? "human" : trust(actor)) },
    { agent: true, person: true },
  );
}

/** Settlements go together only if they are of the same files. */
async function subjectOf(session: Session, { spec, state, commit }: Settlement): Promise<string> {
  const folders = (await session.branchAt(commit)).specs.get(specKey(spec));
  return JSON.stringify([specKey(spec), state, folders]);
}

/** Those of these trusted humans' settlements that enough people have joined. Both lists are oldest first. */
export async function withQuorum(session: Session, all: Settlement[]): Promise<Settlement[]> {
  const { approvals, agentApprovals = approvals, codeOwners } = valueOr(session.repo.settings, defaultSettings);
  if (Math.max(approvals, agentApprovals) === 1 && !codeOwners) return all;
  const subjects = await Promise.all(all.map((each) => subjectOf(session, each)));
  const givers = new Map(subjects.map((subject) => [subject, new Set<string>()]));
  for (const [index, { comment }] of all.entries())
    givers.get(subjects[index] ?? "")?.add(comment.by.login.toLowerCase());
  const { github, trees, repo } = session;
  // Listing every spec takes two requests, and listing one takes one.
  const isMany = codeOwners && new Set(all.map(({ spec }) => spec)).size > 2;
  const listed = isMany ? await readSpecFiles(github, trees, repo) : undefined;
  const stands = await Promise.all(
    all.map(async ({ spec, state }, index) => {
      const logins = [...(givers.get(subjects[index] ?? "") ?? [])];
      const folders = listed ? listed.get(specKey(spec)) : codeOwners ? await readSpec(session, repo, spec) : [];
      const requirements = await requirementsToSettle(session, [...(folders ?? [])], state, logins);
      return progressBy(requirements, logins).every(({ lacks }) => lacks === 0);
    }),
  );
  return all.filter((_, index) => stands[index]);
}

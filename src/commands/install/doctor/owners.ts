import { ownerRules } from "../../../evaluate/owners.ts";
import { UnreadableError } from "../../../github/errors.ts";
import { known, unknown, valueOr } from "../../../policy/fact.ts";
import { settingsPath } from "../../../policy/settings.ts";
import { isTeam, peopleIn, trustedTeams } from "../../../policy/trust.ts";
import { some } from "../../../report/voice.ts";
import { teamsNamed } from "../allowlist.ts";
import { trustedNow } from "../preview.ts";
import { gateStepOf } from "../templates.ts";
import { isAddress, rulesInForce, type Unmet, unmetCounts, unmetOwners } from "../unmet.ts";
import { type Diagnosis, type DoctorContext, need, note, ok, problem, settingsOf } from "./check.ts";
import { installedDispatch, runInit } from "./installed.ts";

const mostShown = 20;

/** Faults come first, so that a long list never hides one. */
function diagnosis(found: Unmet[], fix: string, file = ""): Diagnosis {
  const lines = found
    .toSorted((a, b) => Number(b.fault) - Number(a.fault))
    .map(({ line, message }) => (line === undefined ? message : `${file}:${line}: ${message}`));
  const more =
    lines.length > mostShown
      ? [`And ${lines.length - mostShown} more: "kata check" lists those that the files alone show.`]
      : [];
  const detail = [...lines.slice(0, mostShown), ...more].join(" ");
  return found.some(({ fault }) => fault) ? problem(detail, fix) : note(detail);
}

export async function checkApprovals(context: DoctorContext): Promise<Diagnosis> {
  const settings = settingsOf(context);
  const { approvals, agentApprovals = approvals } = settings;
  const needed = `Approvals needed: ${approvals}, and ${agentApprovals} for an agent's change.`;
  if (Math.max(approvals, agentApprovals) === 1) return ok(needed);
  const found = unmetCounts(settings, need(await trustedNow(context.session, settings)).length);
  return found.length === 0 ? ok(needed) : diagnosis(found, `Trust more people, or lower it in ${settingsPath}.`);
}

export async function checkOwners(context: DoctorContext): Promise<Diagnosis> {
  const { session } = context;
  const settings = settingsOf(context);
  const { codeowners: file, defaultBranch } = session.repo;
  if (file === undefined) {
    const absent = `There is no CODEOWNERS on ${defaultBranch}`;
    if (!settings.codeOwners) return ok(`${absent}.`);
    return problem(`${absent}, so "codeOwners" asks for nobody.`, 'Add .github/CODEOWNERS, or turn "codeOwners" off.');
  }
  const mend = `Mend ${file.path} on ${defaultBranch}`;
  const read = await ownerRules(session, session.repo).then(known, (error) => {
    if (error instanceof UnreadableError) return unknown(error.message);
    throw error;
  });
  if (!read.known) return diagnosis([{ message: read.problem, fault: settings.codeOwners }], `${mend}.`);
  const owners = settings.codeOwners ? rulesInForce(read.value).flatMap((rule) => rule.owners) : [];
  const teams = await teamsNamed(session, owners);
  const people = peopleIn(
    owners.filter((owner) => !isAddress(owner)),
    { teams },
  );
  const humans = new Set(settings.codeOwners ? need(await trustedNow(session, settings, people)) : []);
  const trusted = (logins?: string[]): string[] | undefined => logins?.filter((login) => humans.has(login));
  const members = new Map([...teams].map(([team, logins]) => [team, trusted(valueOr(logins, undefined))]));
  const found = unmetOwners(read.value, settings, (owner) => (isTeam(owner) ? members.get(owner) : trusted([owner])));
  if (found.length > 0) return diagnosis(found, `${mend}, or trust its owners in ${settingsPath}.`, file.path);
  if (!settings.codeOwners) return ok(`${file.path} is valid. It only says whom to mention: "codeOwners" is off.`);
  if ([...members.values()].includes(undefined)) throw new Error(`${file.path} names a team that cannot be read.`);
  return ok(`Every path that ${file.path} assigns has a trusted owner.`);
}

/** What keeps the gate's own token from reading teams, whatever the token of the person who asks can read. */
function tokenFault(context: DoctorContext, named: string): Diagnosis | undefined {
  if (!need(context.survey.hasApp)) {
    return problem(
      `The gate runs with GITHUB_TOKEN, which cannot read ${named}.`,
      'Use an App that has the organisation\'s Members permission ("kata init --app NAME"), or name people instead.',
    );
  }
  const inputs = (gateStepOf(installedDispatch(context))?.job.steps ?? []).flatMap((step) =>
    Object.keys(step.with ?? {}),
  );
  if (!inputs.some((input) => input.startsWith("permission-")) || inputs.includes("permission-members")) return;
  return problem(
    `The App's token does not ask for the Members permission, so the gate cannot read ${named}.`,
    `Grant the App the organisation's Members permission (read). ${runInit(context)}`,
  );
}

export async function checkTeams(context: DoctorContext): Promise<Diagnosis> {
  const { session } = context;
  const settings = settingsOf(context);
  const teams = await teamsNamed(session, [
    ...trustedTeams(settings),
    ...(settings.codeOwners
      ? rulesInForce(await ownerRules(session, session.repo)).flatMap(({ owners }) => owners)
      : []),
  ]);
  if (teams.size === 0) return ok("No rule names a team of the organisation.");
  const unread = [...teams.values()].flatMap((members) =>
    members.known ? [] : { message: members.problem, fault: true },
  );
  if (unread.length > 0)
    return diagnosis(unread, 'Correct the name. If it is right, run "gh auth refresh -s read:org".');
  const named = some([...teams.keys()].map((team) => `@${team}`));
  return tokenFault(context, named) ?? ok(`You can read ${named}, and the gate asks for a token that can.`);
}

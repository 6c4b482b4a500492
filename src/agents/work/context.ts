import { createHash } from "node:crypto";
import { Refusal } from "../../commands/refusal.ts";
import { wholeRoster } from "../../evaluate/access.ts";
import { someOpen } from "../../evaluate/neighbours.ts";
import { adoptApp, openSession, type Session } from "../../evaluate/session.ts";
import { restActor } from "../../github/actors.ts";
import type { GitHub } from "../../github/client.ts";
import { GitHubError } from "../../github/errors.ts";
import { type Issue, readIssue } from "../../github/issues/issues.ts";
import type { Actor } from "../../policy/change.ts";
import { type Trust, trustUnder, workflowsLogin } from "../../policy/trust.ts";
import type { GitStore } from "../../record/store.ts";
import { Invalid } from "./invalid.ts";

/** The repository as one worker sees it. */
export interface QueueContext {
  session: Session;
  github: GitHub;
  store: GitStore;
  trust: Trust;
  /** Whose token it is. */
  self: Actor;
  /** The name that it signs with and is addressed by, in lower case. It grants nothing. */
  as: string;
  /** An agent is at work, whoever's token it has. */
  signed: boolean;
}

/** GitHub tells only those who can push what access others have, and trust depends on it. */
function refuseReader({ repo, github }: Session, error: unknown): never {
  if (!(error instanceof GitHubError && error.kind === "denied" && error.status === 403)) throw error;
  throw new Refusal(
    `GitHub refused a look at the collaborators by ${repo.viewer} in ${github.connection.repository}, so there is no telling who is trusted. That takes write access, which an admin can grant.`,
  );
}

/** For a caller that has a session already, and closes it. */
export async function queueContextOf(session: Session, as?: string): Promise<QueueContext> {
  const { github, repo } = session;
  const { settings } = repo;
  // The defaults could trust other people, and look for the leases in another place.
  if (!settings.known) throw new Error(`settings unreadable: ${settings.problem}`);
  const roster = await wholeRoster(session, settings.value).catch((error) => refuseReader(session, error));
  const self = restActor({ login: repo.viewer, type: "User" });
  const { store } = session.recordFiles();
  return {
    session,
    github,
    store,
    trust: trustUnder(settings, roster),
    self,
    as: (as ?? self.login).toLowerCase(),
    signed: as !== undefined,
  };
}

/** `app` names the team's App, for a token that is not its own. `agent` says that one is at work, though it gave no name. */
export async function withQueueContext<T>(
  github: GitHub,
  { as, app, agent }: { as?: string; app?: string; agent?: boolean },
  use: (context: QueueContext) => Promise<T>,
): Promise<T> {
  const session = await openSession(github, { merged: true });
  try {
    adoptApp(session, [], app);
    // Until the gate has merged something, only its statuses on open changes say which App it is.
    if (session.app === undefined || session.app === workflowsLogin) adoptApp(session, await someOpen(github), app);
    return await use(await queueContextOf(session, as ?? (agent ? session.repo.viewer : undefined)));
  } finally {
    await session.close();
  }
}

/** The team or a trusted human. */
export function isTrusted({ trust }: QueueContext, actor: Actor): boolean {
  return trust(actor) === "human" || trust(actor) === "team";
}

export function isHumanAddress({ trust }: QueueContext, address: string): boolean {
  return trust({ login: address, kind: "user" }) === "human";
}

export async function issueAt({ github }: QueueContext, number: number): Promise<Issue> {
  const issue = await readIssue(github, number);
  if (issue === "absent") throw new Invalid(`${github.connection.repository} has no issue #${number}.`);
  if (issue === "change") throw new Invalid(`#${number} is a pull request. Name the issue that it belongs to.`);
  return issue;
}

/** Stable across versions, since it is kept on GitHub. */
export function fingerprint(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

export function timeOf(at: number): string {
  return new Date(at).toISOString().replace(/\.\d+Z$/, "Z");
}

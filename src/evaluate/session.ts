import { type Branch, readBranch, readInstalledAt, underSettings } from "../github/branch.ts";
import type { GitHub } from "../github/client.ts";
import { GitHubError, messageOf, UnreadableError } from "../github/errors.ts";
import { type Overview, readOverview } from "../github/overview.ts";
import { readAccess, readCollaborators, readRanking } from "../github/people.ts";
import { gateStatus, type OwnJob } from "../github/pulls/checks.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { postedViaApp } from "../github/pulls/timeline.ts";
import { readTeam } from "../github/teams.ts";
import { once, openTrees, type Trees } from "../github/trees.ts";
import type { Actor } from "../policy/change.ts";
import { type Fact, known, unknown, valueOr } from "../policy/fact.ts";
import type { Access, RecordFact, Roster } from "../policy/facts.ts";
import type { RowMove } from "../policy/rows.ts";
import { commentMarker } from "../policy/seen.ts";
import type { Settings } from "../policy/settings.ts";
import { trustedTeams, workflowsLogin } from "../policy/trust.ts";
import { openRecord, type SpecRecord } from "../record/record.ts";
import { openStore } from "../record/store.ts";
import { boardPage } from "../report/board.ts";

/** What one run of the action or one command knows of the repository, and what it need not read twice. */
export interface Session {
  github: GitHub;
  /** Replaced by `refresh`. */
  repo: Overview;
  /** The App whose work is the team's: the token's own, unless a person holds the token. */
  app?: string;
  ranking: Fact<string[]>;
  /** Those that the settings trust. */
  teams: Roster["teams"];
  job?: OwnJob;
  /** The open changes that are known, as last seen or as this session's own writes left them. */
  open: Map<number, Glance>;
  /** What GitHub refused before this time is tried again. */
  retryBefore: number;
  /** What kept Kata from doing its work. */
  faults: Set<string>;
  /** What a maintainer must put right although Kata did its work. */
  warnings: Set<string>;
  trees: Trees;
  access(login: string): Promise<Access>;
  /** A team's members, read once. It never throws. */
  team(name: string): Promise<Fact<string[]>>;
  /** All of them, where the overview has only the first hundred. */
  collaborators(): Promise<Roster["access"]>;
  /** Reads something once in a session, whoever asks. The key says what. */
  cached<T>(key: string, read: () => Promise<T>): Promise<T>;
  postedViaApp(comment: number): Promise<boolean>;
  branchAt(commit: string): Promise<Branch>;
  /** What a change that merged onto that commit is judged by: the same, under any settings that are supposed. */
  policyAt(commit: string): Promise<Branch>;
  installedAt(): Promise<number | null>;
  refresh(): Promise<void>;
  /** Stands in for the default branch's settings until the next `refresh`, to answer "what if". */
  supposeSettings(settings: Settings): Promise<void>;
  recordFiles(): SpecRecord;
  /** The record, read on first use. */
  record(): Promise<RecordFact>;
  /** Stands in for the record from now on: what a write left, or what a dry run would have. */
  remember(record: RecordFact): void;
  hasReadRecord(): boolean;
  /** The next use reads it again. */
  forgetRecord(): void;
  /** The rows that this session has moved. */
  moved: RowMove[];
  close(): Promise<void>;
}

export function rosterOf({ app, ranking, teams, repo }: Session): Roster {
  return { app, ranking, teams, ...repo.people };
}

export function seeOpen({ open }: Session, glances: Glance[]): void {
  for (const glance of glances) {
    if (glance.state === "OPEN") open.set(glance.number, glance);
    else open.delete(glance.number);
  }
}

export function isGate({ app }: Session, { login }: Actor): boolean {
  return login.toLowerCase() === app;
}

export function isGateComment(session: Session, { by, body }: { by: Actor; body: string }): boolean {
  return isGate(session, by) && body.startsWith(commentMarker);
}

/** A person's token does not say which App the gate runs as, so that is `named`, or whoever posts its reports. */
export function adoptApp(session: Session, open: Glance[], named?: string): void {
  const merged = (session.repo.firstMerged?.nodes ?? []).map((node) =>
    gateStatus(node?.statusCheckRollup?.commit?.status?.context),
  );
  const comments = open.flatMap(({ latestComments }) =>
    latestComments.filter(({ body }) => body.startsWith(commentMarker)),
  );
  const posters = [...open.map(({ status }) => status), ...merged, ...comments].flatMap((post) =>
    post?.by.kind === "bot" ? [post.by.login] : [],
  );
  const posts = (login: string): number => posters.filter((other) => other === login).length;
  const usual = [...new Set(posters)].sort((a, b) => posts(b) - posts(a))[0];
  const own = session.app === workflowsLogin ? undefined : session.app;
  session.app = (named ? named.replace(/(\[bot\])?$/, "[bot]") : (own ?? usual ?? session.app))?.toLowerCase();
}

function rankingOf(github: GitHub, count?: number): Promise<Fact<string[]>> {
  return readRanking(github, count).then(known, (error) => unknown(messageOf(error)));
}

/** One round trip. `merged` also fetches the first page of merged changes. */
export async function openSession(github: GitHub, options: { merged: boolean; job?: OwnJob }): Promise<Session> {
  const [repo, ranking] = await Promise.all([readOverview(github, options), rankingOf(github)]);
  const records = new Map<string | undefined, { files: SpecRecord; state?: Promise<RecordFact> }>();
  const installs = once((tip) => readInstalledAt(github, tip));
  const cache = new Map<string, Promise<unknown>>();
  let installedAt: number | null = null;
  let rankedFor = 0;
  let supposed: Settings | undefined;

  function currentRecord(): { files: SpecRecord; state?: Promise<RecordFact> } {
    const branch = valueOr(session.repo.settings, undefined)?.recordBranch;
    const { serverUrl, repository, token } = github.connection;
    const entry = records.get(branch) ?? {
      files: openRecord(openStore({ serverUrl, repository, token, branch, author: repo.viewer }), [boardPage]),
    };
    records.set(branch, entry);
    return entry;
  }

  /**
   * A verdict can do without the list, but then nobody is told that a change waits for them. So going without it is a
   * fault, unless the token may not have it.
   */
  function listCollaborators(): Promise<Roster["access"]> {
    return readCollaborators(github).catch((error) => {
      const withheld = error instanceof GitHubError && error.status === 200 && error.kind === "denied";
      if (!withheld) session.faults.add(messageOf(error));
      throw error;
    });
  }

  async function withPeople(overview: Overview): Promise<Overview> {
    const access = overview.people.lacks === "list" && (await listCollaborators().catch(() => undefined));
    return access ? { ...overview, people: { access } } : overview;
  }

  /** The ranking is asked for before the settings are known, so its first page may not reach far enough. */
  async function adopt(overview: Overview): Promise<void> {
    session.repo = await withPeople(overview);
    if (overview.settingsDown && !overview.settings.known)
      session.faults.add(`settings unreadable: ${overview.settings.problem}`);
    const settings = valueOr(overview.settings, undefined);
    const teams = (settings ? trustedTeams(settings) : []).map(
      async (name) => [name, await session.team(name)] as const,
    );
    session.teams = new Map(await Promise.all(teams));
    for (const team of session.teams.values()) if (!team.known) session.warnings.add(team.problem);
    if (settings?.trustSource !== "top-contributors") return;
    const count = settings.trustContributorCount;
    const found = valueOr(session.ranking, []).length;
    if (found >= 50 && found < count && rankedFor < count)
      [session.ranking, rankedFor] = [await rankingOf(github, count), count];
    if (!session.ranking.known) session.faults.add(session.ranking.problem);
  }

  const session: Session = {
    github,
    repo,
    app: repo.viewer.endsWith("[bot]") ? repo.viewer.toLowerCase() : undefined,
    ranking,
    teams: new Map(),
    job: options.job,
    open: new Map(),
    retryBefore: 0,
    faults: new Set(),
    warnings: new Set(),
    trees: openTrees(github),
    moved: [],
    access: once((login) => readAccess(github, login)),
    team: once((name) =>
      readTeam(github, name).then(known, (error) => {
        if (!(error instanceof UnreadableError)) session.faults.add(messageOf(error));
        return unknown(messageOf(error));
      }),
    ),
    collaborators: () => session.cached("collaborators", listCollaborators),
    cached: <T>(key: string, read: () => Promise<T>) => {
      if (!cache.has(key)) cache.set(key, read());
      return cache.get(key) as Promise<T>;
    },
    postedViaApp: (comment) => session.cached(`poster ${comment}`, () => postedViaApp(github, comment)),
    branchAt: once((commit) => readBranch(github, commit)),
    installedAt: async () => (installedAt ??= await installs(session.repo.tip)),
    policyAt: async (commit) => {
      const branch = await session.branchAt(commit);
      return supposed ? underSettings(branch, supposed) : branch;
    },
    refresh: async () => {
      supposed = undefined;
      await adopt(await readOverview(github, { merged: false }));
    },
    supposeSettings: async (settings) => {
      supposed = settings;
      await adopt({ ...(await underSettings(session.repo, settings)), settingsDown: false });
    },
    recordFiles: () => currentRecord().files,
    record: () => {
      const entry = currentRecord();
      entry.state ??= entry.files.read({ fresh: true });
      return entry.state;
    },
    hasReadRecord: () => currentRecord().state !== undefined,
    forgetRecord: () => {
      currentRecord().state = undefined;
    },
    remember: (record) => {
      currentRecord().state = Promise.resolve(record);
    },
    close: async () => {
      await Promise.all([...records.values()].map(({ files }) => files.store.close()));
    },
  };
  await adopt(repo);
  return session;
}

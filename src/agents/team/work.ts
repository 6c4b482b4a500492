// The work job. It only reads GitHub, and nothing that it checks is relied on: publish checks again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { messageOf } from "../../github/errors.ts";
import { readGlance } from "../../github/pulls/glance.ts";
import { scrubJson } from "../../github/secrets.ts";
import { valueOr } from "../../policy/fact.ts";
import { defaultSettings } from "../../policy/settings.ts";
import type { Git } from "../../record/git.ts";
import { plain } from "../../report/text.ts";
import type { QueueContext } from "../work/context.ts";
import { artifactName, failedArtifact, readPlainFile, type TurnArtifact } from "./artifact.ts";
import { brief, briefReviewer, writeKit } from "./briefing.ts";
import { runEngine } from "./engines.ts";
import { runFixers } from "./fixers.ts";
import { isMerging } from "./merge.ts";
import { sift, valuesIn } from "./outbox.ts";
import { checkContents } from "./patch.ts";
import { readTeam, withCopy } from "./repository.ts";
import { agentNamed } from "./roster.ts";
import type { Turn } from "./turn.ts";
import { capture, checkOut, diffOf, fetchTurn, outline, refuseWriteToken } from "./worktree.ts";

export interface Job {
  turn: Turn;
  env: NodeJS.ProcessEnv;
  /** The command line that runs this copy of Kata. */
  kata: string[];
  log(line: string): void;
}

/** The files through which a step speaks to the runner, the runner's own token, and the turn itself. */
const withheld = /^(GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|ACTIONS_.*|KATA_TURNS)$/;

/** The clone's remote is a local path, from which `gh` and `kata` cannot tell the repository. */
function repositoryVariables({ github }: QueueContext): NodeJS.ProcessEnv {
  const { serverUrl, repository, token } = github.connection;
  const { host } = new URL(serverUrl);
  // For an Enterprise Server, gh does not read GH_TOKEN.
  const enterprise = host === "github.com" ? {} : { GH_ENTERPRISE_TOKEN: token };
  return { GH_HOST: host, GH_REPO: `${host}/${repository}`, GITHUB_REPOSITORY: repository, ...enterprise };
}

function environment(
  context: QueueContext,
  { turn, env, kata }: Job,
  folder: string,
  scratch: string,
): NodeJS.ProcessEnv {
  const words = kata.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  writeFileSync(join(scratch, "kata"), `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
  writeFileSync(join(scratch, "outbox"), "");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.test(name))),
    ...repositoryVariables(context),
    PATH: `${scratch}${delimiter}${env.PATH}`,
    KATA_OUTBOX: join(scratch, "outbox"),
    KATA_APP: turn.app,
    KATA_AS: turn.agent,
    KATA_ISSUE: String(turn.issue),
    KATA_LEASE: turn.lease,
    KATA_TURN_KIND: turn.kind,
    KATA_TREE: folder,
    KATA_BASE: turn.kind === "conflict" ? undefined : (turn.head ?? turn.tip),
    KATA_MERGING: turn.kind === "conflict" ? turn.tip : undefined,
  };
}

async function takeTurn(context: QueueContext, job: Job, git: Git, home: string): Promise<TurnArtifact> {
  const { turn, log } = job;
  const [folder, scratch] = [join(home, "tree"), join(home, "scratch")];
  mkdirSync(scratch);
  const [team] = await Promise.all([readTeam(context, turn.tip), fetchTurn(git, turn)]);
  await refuseWriteToken(git, turn);
  const agent = agentNamed(team, turn.agent);
  const { layout } = context.session.repo;
  const briefing = turn.panel
    ? briefReviewer(
        layout,
        team,
        agent,
        turn.panel,
        await readGlance(context.github, turn.change ?? 0),
        await diffOf(git, turn),
      )
    : await brief(context, team, agent, turn.issue);
  await checkOut(git, turn, folder);
  writeKit(folder, team, agent);

  const env = environment(context, job, folder, scratch);
  const launch = { briefing, folder, env, writable: turn.panel ? undefined : scratch };
  const run = turn.kind === "fix" ? undefined : await runEngine(agent, launch);
  const { answer = "", problem, cost } = run ?? {};
  if (problem !== undefined) for (const line of run?.log.split("\n").filter(Boolean) ?? []) log(`| ${line}`);
  if (turn.panel)
    return problem === undefined ? { cost, answer, outbox: [], patch: [] } : failedArtifact(problem, cost);

  let outbox: unknown[] = [];
  try {
    outbox = valuesIn(await readPlainFile(join(scratch, "outbox")));
    if (problem !== undefined) throw new Error(problem);
    if (turn.kind === "conflict" && !isMerging(folder, turn.tip)) {
      throw new Error("The agent abandoned the merge, so its files may lack the default branch's work");
    }
    const { scrub } = context.github;
    const own = await capture(git, turn, folder);
    checkContents(own, scrub);
    const proposes = own.length > 0 && sift(outbox, turn).requests.some(({ verb }) => verb === "propose");
    const fixers = proposes || turn.kind === "fix" ? team.agents.filter(({ takes }) => takes === "fixes") : [];
    if (fixers.length === 0) return { cost, answer: "", outbox, patch: own };
    // In the same commit, so that no fix moves a head that someone has been asked to approve.
    const { protectedPaths } = valueOr(context.session.repo.settings, defaultSettings);
    const remarks = await runFixers({ git, turn, launch, layout, protectedPaths, scrub, log }, fixers);
    return { cost, answer: "", outbox, remarks, patch: await capture(git, turn, folder) };
  } catch (error) {
    // Publish still puts its questions, and names the edits that were dropped.
    const patch = await outline(git, turn, folder).catch(() => []);
    return { ...failedArtifact(problem ?? messageOf(error), cost), outbox, patch };
  }
}

/** Always leaves an artifact in `out`, which says what went wrong if something did. */
export async function work(context: QueueContext, job: Job, out: string): Promise<TurnArtifact> {
  // The log and the artifact are published by the runner, not through the client.
  const { scrub } = context.github;
  const log = (line: string): void => job.log(plain(scrub(line)));
  const home = mkdtempSync(join(tmpdir(), "kata-turn-"));
  const taken = await withCopy(context, (git) => takeTurn(context, { ...job, log }, git, home)).catch((error) =>
    failedArtifact(messageOf(error)),
  );
  const artifact: TurnArtifact = {
    ...JSON.parse(scrubJson(JSON.stringify({ ...taken, patch: [] }), scrub)),
    patch: taken.patch.map((edit) => ({ ...edit, path: scrub(edit.path) })),
  };
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, artifactName(job.turn)), JSON.stringify(artifact));
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  return artifact;
}

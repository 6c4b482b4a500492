// The work job. It only reads GitHub, and nothing that it checks is relied on: publish checks again.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { messageOf } from "../github/errors.ts";
import { readGlance } from "../github/glance.ts";
import type { Git } from "../record/git.ts";
import { plain } from "../report/text.ts";
import type { Desk } from "../work/desk.ts";
import { brief, briefReviewer, writeKit } from "./briefing.ts";
import { runEngine } from "./engines.ts";
import { failedParcel, type Parcel, parcelName, readPlainFile } from "./parcel.ts";
import { checkContents } from "./patch.ts";
import { readTeam, withCopy } from "./repository.ts";
import { agentNamed } from "./roster.ts";
import { parseScrubbed, scrub, secretsIn } from "./secrets.ts";
import type { Turn } from "./turn.ts";
import { capture, checkOut, diffOf, fetchTurn, refuseWriteToken } from "./worktree.ts";

export interface Job {
  turn: Turn;
  env: NodeJS.ProcessEnv;
  /** The command line that runs this copy of Kata. */
  kata: string[];
  log(line: string): void;
}

/** The files through which a step speaks to the runner, the runner's own token, and the turn itself. */
const withheld = /^(GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|ACTIONS_.*|KATA_TURNS)$/;

function environment({ turn, env, kata }: Job, scratch: string): NodeJS.ProcessEnv {
  const words = kata.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  writeFileSync(join(scratch, "kata"), `#!/bin/sh\nexec ${words.join(" ")} "$@"\n`, { mode: 0o755 });
  writeFileSync(join(scratch, "outbox"), "");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !withheld.test(name))),
    ...{ PATH: `${scratch}${delimiter}${env.PATH}`, KATA_OUTBOX: join(scratch, "outbox"), KATA_APP: turn.app },
    ...{ KATA_AS: turn.agent, KATA_ISSUE: String(turn.issue), KATA_LEASE: turn.lease, KATA_TURN_KIND: turn.kind },
  };
}

async function outboxIn(scratch: string): Promise<unknown[]> {
  const lines = (await readPlainFile(join(scratch, "outbox"))).split("\n").filter((line) => line.trim());
  return lines.map((line) => {
    try {
      return JSON.parse(line);
    } catch {
      return null;
    }
  });
}

async function takeTurn(desk: Desk, job: Job, git: Git, home: string): Promise<Parcel> {
  const { turn, log } = job;
  const [folder, scratch] = [join(home, "tree"), join(home, "scratch")];
  mkdirSync(scratch);
  const [team] = await Promise.all([readTeam(desk, turn.tip), fetchTurn(git, turn)]);
  await refuseWriteToken(git, turn);
  const agent = agentNamed(team, turn.agent);
  const briefing = turn.panel
    ? briefReviewer(team, agent, turn.panel, await readGlance(desk.github, turn.change ?? 0), await diffOf(git, turn))
    : await brief(desk, team, agent, turn.issue);
  await checkOut(git, turn, folder);
  writeKit(folder, team, agent);

  const launch = { briefing, folder, env: environment(job, scratch), writable: turn.panel ? undefined : scratch };
  const { answer, problem, cost, log: said } = await runEngine(agent, launch);
  if (problem !== undefined) {
    for (const line of said.split("\n").filter(Boolean)) log(`| ${line}`);
    return failedParcel(problem, cost);
  }
  if (turn.panel) return { cost, answer, outbox: [], patch: [] };

  try {
    const outbox = await outboxIn(scratch);
    let patch = await capture(git, turn, folder);
    // In the same commit, so that no fix moves a head that someone has been asked to approve.
    const fixers = patch.length > 0 || turn.kind === "fix" ? team.agents.filter(({ takes }) => takes === "fixes") : [];
    for (const fixer of fixers.filter((each) => each !== agent)) {
      const fixed = await runEngine(fixer, launch);
      if (fixed.problem) log(`${fixer.name}: ${fixed.problem}.`);
      patch = await capture(git, turn, folder);
    }
    checkContents(patch, turn, secretsIn(job.env));
    return { cost, answer: "", outbox, patch };
  } catch (error) {
    return failedParcel(messageOf(error), cost);
  }
}

/** Always leaves a parcel in `out`, which says what went wrong if something did. */
export async function work(desk: Desk, job: Job, out: string): Promise<Parcel> {
  const secrets = secretsIn(job.env);
  const log = (line: string): void => job.log(plain(scrub(line, secrets)));
  const home = mkdtempSync(join(tmpdir(), "kata-turn-"));
  const taken = await withCopy(desk, (git) => takeTurn(desk, { ...job, log }, git, home)).catch((error) =>
    failedParcel(messageOf(error)),
  );
  const parcel = parseScrubbed(JSON.stringify(taken), secrets) as Parcel;
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, parcelName(job.turn)), JSON.stringify(parcel));
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  return parcel;
}

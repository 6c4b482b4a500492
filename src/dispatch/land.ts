import { readGlance } from "../github/pulls/glance.ts";
import { type Answer, enqueue, merge } from "../github/pulls/writes.ts";
import { valueOr } from "../policy/fact.ts";
import { blocked, waiting } from "../policy/finding.ts";
import { asAtMerge } from "../policy/merged.ts";
import { handedOver, stopped } from "../policy/verdict.ts";
import { statusOf } from "../report/headline.ts";
import { attempt, noteFailure } from "./dossier.ts";
import { type Gathered, gather } from "./gather.ts";
import { disarmAutoMerge, reconcileTwins, setStatus } from "./publish.ts";
import { record } from "./recording.ts";
import { glanceAgain, type Run, stillOpen } from "./run.ts";

export function isReady({ verdict, glance }: Gathered): boolean {
  return verdict.outcome === "ready" && !glance.queued;
}

function halt(run: Run, twins: Gathered[], error: unknown): void {
  for (const twin of twins) {
    const problem = noteFailure(run.session, twin, error);
    twin.verdict = stopped(twin.verdict, [blocked("facts", { code: "unreadable", problem })]);
  }
}

/** Everything again: the settings, the change, and the record unless this run has only just written it. */
async function readAfresh(run: Run, twins: Gathered[], justWritten: boolean): Promise<Gathered[]> {
  const { session } = run;
  if (!justWritten && twins.some(({ verdict }) => verdict.facts?.record)) void session.record({ fresh: true });
  const [still] = await Promise.all([
    glanceAgain(
      run,
      twins.map(({ glance }) => glance),
    ),
    session.refresh(),
  ]);
  const open = stillOpen(run);
  const fresh = await Promise.all(still.map((glance) => gather(session, glance, { open, eager: true })));
  await record(session, fresh, { pretend: false, hurried: fresh });
  return fresh;
}

async function send(run: Run, { glance, verdict, repo }: Gathered): Promise<Answer> {
  const { github } = run.session;
  if (repo.rules.queue) return enqueue(github, glance);
  const method = verdict.facts?.policy.mergeMethod ?? repo.rules.methods[0] ?? "squash";
  return merge(github, glance, method).catch(async (error) => {
    // The merge may have happened although its reply was lost.
    const after = await readGlance(github, glance.number);
    if (after.state === "MERGED" && after.head === glance.head) return { kind: "done" };
    throw error;
  });
}

async function conclude(run: Run, dossier: Gathered, answer: Answer): Promise<void> {
  const { session } = run;
  const { glance, repo } = dossier;
  if (answer.kind === "refused") {
    dossier.verdict = handedOver(dossier.verdict, { code: "refused", problem: answer.problem });
  } else if (answer.kind === "moved") {
    dossier.verdict = stopped(dossier.verdict, [waiting("mergeable", { code: "computing" })]);
    const moved = valueOr(await attempt(session, dossier, readGlance(session.github, glance.number)), glance);
    run.open.set(glance.number, moved);
  } else if (repo.rules.queue) {
    dossier.glance = { ...glance, queued: true };
    await dossier.rejudge((facts) => ({ ...facts, change: { ...facts.change, queued: true } }));
  } else {
    const made = { at: session.github.now(), by: { login: repo.viewer, kind: "bot" as const }, direct: true };
    run.open.delete(glance.number);
    await dossier.rejudge((facts) => ({ ...facts, change: asAtMerge(facts.change, made) }));
  }
}

/**
 * Merges or enqueues the oldest ready change of a lot, if a fresh reading still passes it. Returns the changes that
 * are still at that head, as they now stand.
 */
export async function land(run: Run, judged: Gathered[], justWritten: boolean): Promise<Gathered[]> {
  const { session } = run;
  let twins = judged;
  try {
    twins = await readAfresh(run, judged, justWritten);
    reconcileTwins(twins);
    await disarmAutoMerge(run, twins);
    const chosen = twins.find(isReady);
    if (chosen === undefined) return twins;

    const text = statusOf(chosen.verdict, session.repo.url);
    const status = await setStatus(session, chosen.glance, text, { said: [] });
    for (const twin of twins) twin.glance = { ...twin.glance, status };
    await conclude(run, chosen, await send(run, chosen));
  } catch (error) {
    // Whether the green status went up is unknown, so the next one must be posted whatever seems to stand.
    for (const twin of twins) twin.glance = { ...twin.glance, status: undefined };
    halt(run, twins, error);
  }
  return twins;
}

// The memo for a head that has just been judged.
import { entriesOf } from "../../evaluate/entries.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { digest, type Memo } from "../../evaluate/memo.ts";
import { refusalDigest } from "../../evaluate/remembered.ts";
import type { Session } from "../../evaluate/session.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { placeOf } from "../../policy/branch-updates.ts";
import { distinctSpecs, specsOf } from "../../policy/kind.ts";
import { owningTeams } from "../../policy/requirements.ts";
import { stopsFor } from "../../policy/verdict.ts";
import { deadlineOf, mayChangeUnseen } from "../../policy/waits.ts";
import type { StatusText } from "../../report/headline.ts";
import { unblockers } from "../../report/mentions.ts";
import { lineOf } from "../../report/summary.ts";
import { contextDigest, factsRead, humansIn, teamsDigest } from "./context-digest.ts";
import { ownDigest, sawOf } from "./own-digest.ts";

/** How a change will look to the next run, once the gate's comment and labels are written. */
export interface Expected extends Pick<Memo, "until" | "mentionAfter"> {
  glance: Glance;
}

/** A long allowlist would not fit a link, so `*` stands for every trusted human and `-name` leaves one out. */
function packPeople(session: Session, people: string[]): string[] {
  const humans = humansIn(session, session.repo);
  const missing = humans.filter((login) => !people.includes(login)).map((login) => `-${login}`);
  const packed = ["*", ...missing, ...people.filter((login) => !humans.includes(login))];
  return packed.length < people.length ? packed : people.toSorted();
}

export function unpackPeople(session: Session, packed: string[]): string[] {
  const named = packed.flatMap((each) => (each === "*" ? humansIn(session, session.repo) : [each]));
  return named.filter((login) => !login.startsWith("-") && !packed.includes(`-${login}`)).sort();
}

function saidOf(twins: Evaluation[]): Memo["said"] {
  return twins.map(({ verdict }) => {
    const { number, gates } = lineOf(verdict, "");
    return [number, verdict.outcome === "ignored" ? "waiting" : verdict.outcome, gates];
  });
}

function earliest(times: (number | undefined)[]): number | undefined {
  return times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
}

export async function openMemo(
  session: Session,
  lead: Evaluation,
  twins: Evaluation[],
  { expected, text }: { expected: Expected[]; text: StatusText },
): Promise<Memo> {
  const verdicts = twins.map(({ verdict }) => verdict);
  const judged = twins.flatMap(({ subject, verdict }) => ("change" in subject ? [{ facts: subject, verdict }] : []));
  const { repo, glance } = twins[0] ?? lead;
  const record = judged.find(({ facts }) => facts.record)?.facts.record;
  const refusal = twins.find(({ verdict }) => verdict.facts?.refused);
  const refused = refusal?.verdict.facts?.refused;
  const saw = sawOf(session, lead, twins);
  const read = factsRead(judged);
  const names = [
    ...new Set(
      verdicts.flatMap(({ facts }) =>
        facts?.policy.codeOwners && facts.approvals.length > 0 ? owningTeams(facts) : [],
      ),
    ),
  ];
  const glances = expected.map((each) => each.glance);
  return {
    said: saidOf(twins),
    who: verdicts.map((verdict) => packPeople(session, unblockers(verdict))),
    specs: distinctSpecs(verdicts.flatMap(({ facts }) => (facts ? specsOf(facts.kind) : []))),
    own: ownDigest(session, glances, saw, text),
    saw,
    read,
    context: await contextDigest(
      { session, repo, glance, record: () => record ?? session.record(), justJudged: true },
      read,
    ),
    teams: names.length > 0 ? { names, digest: await teamsDigest(session, names) } : undefined,
    recheck: twins.some(({ partlyRead, verdict }) => partlyRead || mayChangeUnseen(verdict)) || undefined,
    until: earliest([...expected.map(({ until }) => until), ...verdicts.map(deadlineOf)]),
    mentionAfter: earliest(expected.map(({ mentionAfter }) => mentionAfter)),
    place: verdicts.map(placeOf).find((place) => place !== undefined),
    refused: refused && {
      of: refused.of,
      problem: refused.problem.slice(0, 200),
      at: refused.at,
      under: refusalDigest(session, refusal.glance),
    },
  };
}

/** Without `own`, the next run judges them again. */
export async function mergedMemo(session: Session, twins: Evaluation[]): Promise<Memo> {
  const said = saidOf(twins);
  const verdicts = twins.map(({ verdict }) => verdict);
  if (twins.some(({ partlyRead, verdict }) => partlyRead || verdict.facts?.log.state === "lagging")) return { said };
  const isRecorded = verdicts.some((verdict) => entriesOf(verdict, 0).length > 0);
  const unlogged =
    verdicts.some((verdict) => stopsFor(verdict, "record-unavailable")) ||
    (isRecorded && session.repo.settings.known && (await session.record()).kind === "missing");
  return { said, own: digest(said), rows: verdicts.flatMap(({ rows }) => rows), unlogged: unlogged || undefined };
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Glance, readGlance } from "../github/pulls/glance.ts";
import { openAround } from "../github/pulls/neighbours.ts";
import type { Facts } from "../policy/facts.ts";
import { type Gathered, gather } from "./gather.ts";
import { reconcileTwins } from "./publish.ts";
import { record } from "./recording.ts";
import type { Session } from "./session.ts";
import { pauses, worthPolling } from "./waits.ts";

export interface Inspection {
  /** Judge as though the rows that the change calls for had been written, as `dispatch` would first do. */
  assumeRows: boolean;
  /** Alters the facts, to answer "what if". */
  suppose?: (facts: Facts) => Facts;
}

/** The gate's verdict on one change, open or merged, twins and stacks considered. It writes nothing. */
export async function inspect(session: Session, glance: Glance, open: Glance[], how: Inspection): Promise<Gathered> {
  const isTwin = (other: Glance): boolean =>
    other.number !== glance.number &&
    other.head === glance.head &&
    other.base === glance.base &&
    glance.state === "OPEN";
  const [own, twins] = await Promise.all([
    gather(session, glance, { open, eager: true }),
    Promise.all(open.filter(isTwin).map((twin) => gather(session, twin, { open }))),
  ]);
  if (how.suppose) await own.rejudge(how.suppose);
  if (how.assumeRows) await record(session, [own, ...twins], { pretend: true });
  if (own.verdict.outcome !== "ignored") reconcileTwins([own, ...twins]);
  return own;
}

/** The action's `gate` command: one change, polled through its short waits. */
export async function awaitVerdict(
  session: Session,
  number: number,
  open: Glance[],
  waitMs: number,
): Promise<Gathered> {
  const judge = async (all: Glance[]): Promise<Gathered> => {
    const glance = all.find((each) => each.number === number) ?? (await readGlance(session.github, number));
    return inspect(session, glance, all, { assumeRows: false });
  };
  let dossier = await judge(open);
  for (const pause of pauses(waitMs)) {
    if (!worthPolling(dossier.verdict)) break;
    await sleep(pause);
    const [all] = await Promise.all([openAround(number)(session.github), session.refresh()]);
    dossier = await judge(all);
  }
  return dossier;
}

// Waiting for the installed gate. Only what it has written on GitHub counts, never a verdict worked out here.
import { setTimeout as sleep } from "node:timers/promises";
import { anyMemoIn } from "../../evaluate/memo.ts";
import type { Session } from "../../evaluate/session.ts";
import { type Glance, readGlance } from "../../github/pulls/glance.ts";
import type { GateId } from "../../policy/finding.ts";
import { statusContext } from "../../policy/gates/checks.ts";
import { checkInstall } from "./install.ts";
import { Failure } from "./steps.ts";

export interface Patience {
  /** For each wait. */
  seconds: number;
  /** Its reason is a `Failure`. */
  signal: AbortSignal;
}

const pauseMs = 3000;

/** Looks until there is something to see. Nothing if the time runs out. */
export async function poll<T>(
  { seconds, signal }: Patience,
  look: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const end = performance.now() + seconds * 1000;
  for (;;) {
    signal.throwIfAborted();
    const seen = await look();
    if (seen !== undefined || performance.now() >= end) return seen;
    await sleep(pauseMs, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

/** The gates that the gate's status says stop the change. */
function gatesOf({ status, number }: Glance): GateId[] | undefined {
  return anyMemoIn(status)?.said.find(([it]) => it === number)?.[2];
}

function whyNotSeen(glance: Glance | undefined): string {
  const runs = 'Check the runs of "Kata signal" and "Kata dispatch" in the Actions tab';
  if (glance?.status === undefined) {
    return `It posted no ${statusContext} status. ${runs}: they may be waiting for a runner, forbidden by a policy, or failing on the killswitch or a permission. If they are only slow, raise --timeout.`;
  }
  const gates = gatesOf(glance);
  const said = gates === undefined ? "has no verdict in its link" : `names these gates: ${gates.join(", ")}`;
  return `Its status is ${glance.status.state}, and ${said}. ${runs}, or raise --timeout.`;
}

export interface Expectation {
  number: number;
  head: string;
  /** Follows "The gate did not". */
  what: string;
  met(gates: GateId[], glance: Glance): boolean;
}

export async function awaitGate(session: Session, patience: Patience, expected: Expectation): Promise<Glance> {
  const { number, head, what, met } = expected;
  let last: Glance | undefined;
  const seen = await poll(patience, async () => {
    const glance = await readGlance(session.github, number);
    if (glance.state !== "OPEN") throw new Failure(`Someone has ${glance.state.toLowerCase()} #${number}. Try again.`);
    if (glance.status?.state === "success") {
      throw new Failure(`${statusContext} turned green on a change that is held. Check who posted it on #${number}.`);
    }
    if (glance.head !== head) return undefined;
    last = glance;
    const gates = gatesOf(glance);
    return gates?.includes("hold") && met(gates, glance) ? glance : undefined;
  });
  if (seen !== undefined) return seen;
  // The cause may be newer than the first look.
  await checkInstall(session);
  throw new Failure(`The gate did not ${what} in ${patience.seconds} seconds. ${whyNotSeen(last)}`);
}

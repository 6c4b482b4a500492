import type { Memo } from "../../evaluate/memo.ts";
import { memoIn } from "../../evaluate/memo.ts";
import { rosterOf, type Session } from "../../evaluate/session.ts";
import type { GateStatus } from "../../github/pulls/checks.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { trustUnder } from "../../policy/trust.ts";
import { groupByHead } from "../../policy/twins.ts";
import type { Line } from "../../report/summary.ts";

/** The open changes into a gated branch that share a head, and so a status. Nearly always there is one. */
export interface HeadGroup {
  head: string;
  /** Oldest first. */
  twins: Glance[];
  status?: GateStatus;
  memo?: Memo;
}

/** Oldest first. */
export function headGroups(session: Session): HeadGroup[] {
  const gated = [...session.open.values()].filter(({ base }) => session.repo.gates(base));
  return groupByHead(gated.sort((a, b) => a.number - b.number)).flatMap((twins) => {
    const [first] = twins;
    return first ? [{ head: first.head, twins, status: first.status, memo: memoIn(session, first.status) }] : [];
  });
}

export function isGreen({ status }: { status?: GateStatus }): boolean {
  return status?.state === "success";
}

export function fromStrangers(session: Session, { twins }: HeadGroup): boolean {
  const trust = trustUnder(session.repo.settings, rosterOf(session));
  return twins.every(({ author }) => trust(author) === "untrusted");
}

export function rememberedLines({ head, memo, status }: Omit<HeadGroup, "twins">): Line[] {
  return (memo?.said ?? []).map(([number, verdict, gates]) => ({
    number,
    head,
    verdict,
    gates,
    reason: memo?.said.length === 1 ? (status?.description ?? "") : "Unchanged since the last run.",
  }));
}

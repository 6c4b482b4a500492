import type { Glance } from "../github/pulls/glance.ts";
import { hour } from "../policy/heads.ts";
import { trustUnder } from "../policy/trust.ts";
import type { Line } from "../report/summary.ts";
import { type Basis, contextDigest, digest, type Memo, memoIn, ownDigest } from "./memo.ts";
import { rosterOf, type Session } from "./session.ts";

/** The open changes into the default branch that share a head, and so a status. Nearly always there is one. */
export interface Lot {
  head: string;
  /** Oldest first. */
  twins: Glance[];
  status?: Glance["status"];
}

export function groupByHead<T extends { head: string }>(changes: readonly T[]): T[][] {
  const groups = new Map<string, T[]>();
  for (const change of changes) groups.set(change.head, [...(groups.get(change.head) ?? []), change]);
  return [...groups.values()];
}

export function lotsOf({ repo }: Session, open: readonly Glance[]): Lot[] {
  const judged = open.filter(({ base, state }) => base === repo.defaultBranch && state === "OPEN");
  return groupByHead(judged).flatMap((twins) =>
    twins[0] ? [{ head: twins[0].head, twins, status: twins[0].status }] : [],
  );
}

export function isGreen({ status }: Pick<Lot, "status">): boolean {
  return status?.state === "success";
}

/** The memo on a lot, if the changes themselves have not moved since it was left. */
export function standingMemo(session: Session, { twins, status }: Lot): Memo | undefined {
  const memo = memoIn(session, status);
  return status && memo?.own === ownDigest(session, twins, status) ? memo : undefined;
}

export async function contextHolds(session: Session, memo: Basis): Promise<boolean> {
  const record = memo.specs?.length && session.repo.settings.known ? await session.record() : undefined;
  return memo.context === contextDigest(session, session.repo, memo, record);
}

export function fromStrangers(session: Session, { twins }: Lot): boolean {
  const trust = trustUnder(session.repo.settings, rosterOf(session));
  return twins.every(({ author }) => trust(author) === "untrusted");
}

/** A green status that may no longer be true comes first, and strangers' changes last. */
export function byUrgency(session: Session, lots: Lot[]): Lot[] {
  const rank = new Map(lots.map((lot) => [lot, isGreen(lot) ? 0 : fromStrangers(session, lot) ? 2 : 1]));
  return lots.toSorted((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
}

const share = 5;

/** The few unchanged lots that a scheduled run judges anyway: others each hour, and green ones first. */
export function rotation({ github }: Session, lots: Lot[]): Lot[] {
  const turn = Math.floor(github.now() / hour);
  const draw = new Map(lots.map((lot) => [lot, digest(turn, lot.head)]));
  const shuffled = lots.toSorted((a, b) => ((draw.get(a) ?? "") < (draw.get(b) ?? "") ? -1 : 1));
  const others = shuffled.filter((lot) => !isGreen(lot));
  return [...shuffled.filter(isGreen).slice(0, others.length > 0 ? share - 1 : share), ...others].slice(0, share);
}

export function rememberedLines(head: string, memo: Memo | undefined, status: Lot["status"]): Line[] {
  return (memo?.said ?? []).map(([number, verdict, gates]) => ({
    number,
    head,
    verdict,
    gates,
    reason: memo?.said.length === 1 ? (status?.description ?? "") : "Unchanged since the last run.",
  }));
}

import { linkWith, type Memo, memoIn, type Progress } from "../evaluate/memo.ts";
import { isGate } from "../evaluate/session.ts";
import type { GateStatus } from "../github/pulls/checks.ts";
import { postStatus } from "../github/pulls/writes.ts";
import type { StatusText } from "../report/headline.ts";
import { observes, postsStatuses, type Run } from "./run.ts";

/** Past this many, a status is no longer posted just to refresh its memo, so that a verdict always can be. */
const mostPosts = 300;

export interface Target {
  head: string;
  url: string;
  status?: GateStatus;
}

function signed(run: Run, memo: Memo): Memo {
  return { ...memo, observed: observes(run) || undefined };
}

export function isNews(run: Run, { url, status }: Target, text: StatusText, memo: Memo): boolean {
  const { session } = run;
  if (status === undefined || !isGate(session, status.by)) return true;
  if (status.state !== text.state || status.description !== text.description) return true;
  const { posts = 0, progress, observed = false } = memoIn(session, status) ?? {};
  if (observed !== observes(run)) return true;
  return posts < mostPosts && status.targetUrl !== linkWith(url, { ...signed(run, memo), posts, progress });
}

/** A link has no room for the tip of every gated branch, so a status keeps those that its own changes need. */
function progressAt({ session: { open, repo }, progress }: Run, head: string): Progress {
  const own = [repo.defaultBranch, ...[...open.values()].filter((it) => it.head === head).map(({ base }) => base)];
  const tips = Object.entries(progress.tips).filter(([name]) => own.includes(name));
  return { ...progress, tips: Object.fromEntries(tips) };
}

/** Posts a status unless the one that stands says the same. Either way, the run goes on as though it stood. */
export async function setStatus(run: Run, target: Target, text: StatusText, memo: Memo): Promise<GateStatus> {
  const { session } = run;
  const { github, open, repo } = session;
  const progress = progressAt(run, target.head);
  const sends = postsStatuses(run) && isNews(run, target, text, memo);
  const posts = (memoIn(session, target.status)?.posts ?? 0) + Number(sends);
  const link = { ...text, targetUrl: linkWith(target.url, { ...signed(run, memo), posts, progress }) };
  if (sends) await postStatus(github, target.head, link);
  if (sends && memo.own !== undefined) run.headway.done += 1;
  const status: GateStatus = { ...link, by: { login: repo.viewer, kind: "bot" }, at: github.now() };
  for (const glance of open.values()) if (glance.head === target.head) open.set(glance.number, { ...glance, status });
  return status;
}

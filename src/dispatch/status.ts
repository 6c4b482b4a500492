import { linkWith, type Memo, memoIn } from "../evaluate/memo.ts";
import { isGate } from "../evaluate/session.ts";
import type { GateStatus } from "../github/pulls/checks.ts";
import { postStatus } from "../github/pulls/writes.ts";
import type { StatusText } from "../report/headline.ts";
import { type Run, writesToGitHub } from "./run.ts";

/** Past this many, a status is no longer posted just to refresh its memo, so that a verdict always can be. */
const mostPosts = 300;

export interface Target {
  head: string;
  url: string;
  status?: GateStatus;
}

export function isNews({ session }: Run, { url, status }: Target, text: StatusText, memo: Memo): boolean {
  if (status === undefined || !isGate(session, status.by)) return true;
  if (status.state !== text.state || status.description !== text.description) return true;
  const { posts = 0, progress } = memoIn(session, status) ?? {};
  return posts < mostPosts && status.targetUrl !== linkWith(url, { ...memo, posts, progress });
}

/** Posts a status unless the one that stands says the same. Either way, the run goes on as though it stood. */
export async function setStatus(run: Run, target: Target, text: StatusText, memo: Memo): Promise<GateStatus> {
  const { session, progress } = run;
  const { github, open, repo } = session;
  const sends = writesToGitHub(run) && isNews(run, target, text, memo);
  const posts = (memoIn(session, target.status)?.posts ?? 0) + Number(sends);
  const link = { ...text, targetUrl: linkWith(target.url, { ...memo, posts, progress }) };
  if (sends) await postStatus(github, target.head, link);
  if (sends && memo.own !== undefined) run.headway.done += 1;
  const status: GateStatus = { ...link, by: { login: repo.viewer, kind: "bot" }, at: github.now() };
  for (const glance of open.values()) if (glance.head === target.head) open.set(glance.number, { ...glance, status });
  return status;
}

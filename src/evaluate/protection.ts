// What the default branch protects by naming it: the targets of its symlinks, and what its workflows run.

import { readText } from "../github/files.ts";
import { readLinks } from "../github/links.ts";
import { valueOr } from "../policy/fact.ts";
import { protectedAmong } from "../policy/paths.ts";
import { resolvePath } from "../policy/scripts.ts";
import type { Session } from "./session.ts";

export function linksIn(session: Session, head: string, folder: string): Promise<string[]> {
  return session.cached(`links ${head} ${folder}`, () => readLinks(session.github, head, folder));
}

/** A link that leads to another of the links in view protects that one's target too. */
export async function readLinkTargets(session: Session): Promise<string[]> {
  const { github, repo } = session;
  const globs = valueOr(repo.settings, undefined)?.protectedPaths ?? [];
  const targets = new Map<string, string | undefined>();
  for (;;) {
    const found = [...targets.values()].filter((target) => target !== undefined);
    const paths = protectedAmong(
      repo.symlinks.map(({ path }) => path),
      globs,
      found,
    );
    const unread = repo.symlinks.filter(({ path }) => paths.includes(path) && !targets.has(path));
    if (unread.length === 0) return found;
    await Promise.all(
      unread.map(async ({ path, oid }) => {
        const text = await session.cached(`link ${oid}`, () => readText(github, repo.tip, path));
        targets.set(path, resolvePath(path.slice(0, path.lastIndexOf("/") + 1), text ?? "/"));
      }),
    );
  }
}

/** Most runs need no YAML parser, so it is loaded here. */
export function readScripts(session: Session): Promise<string[]> {
  const { oid, texts } = session.repo.workflows;
  return session.cached(`scripts ${oid}`, async () => (await import("./workflows.ts")).scriptsRunBy(texts));
}

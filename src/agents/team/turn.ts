// What pick hands to the other two jobs. It holds nobody's words, and publish believes nothing else.
import * as z from "zod/mini";
import type { Glance } from "../../github/pulls/glance.ts";
import type { QueueContext } from "../work/context.ts";
import { Invalid } from "../work/invalid.ts";
import { agentName, engineNames } from "./roster.ts";

const sha = z.string().check(z.regex(/^[\da-f]{40}$/));
const name = z.string().check(z.regex(agentName));

/** `start` opens a change, `review` is one seat of a panel, `fix` runs the fixers alone, and the rest revise. */
export const turnKinds = ["start", "called", "conflict", "checks", "findings", "fix", "review"] as const;
export type TurnKind = (typeof turnKinds)[number];

const turnSchema = z.object({
  /** Names its artifact. */
  id: z.string().check(z.regex(/^[\da-f]{16}-\d+$/)),
  kind: z.enum(turnKinds),
  agent: name,
  engine: z.enum(engineNames),
  issue: z.int(),
  lease: z.string(),
  at: z.int(),
  /** The team's App, which a read-only token cannot tell. */
  app: z.string(),
  /** The default branch when it was picked. */
  tip: sha,
  branch: z.string().check(z.regex(/^kata\/[\w-]+\/[\w-]+$/)),
  change: z.optional(z.int()),
  /** What the branch must still be at. Absent: it must not exist. */
  head: z.optional(sha),
  panel: z.optional(z.string()),
  /** Whom the panel's record names. */
  chair: z.optional(z.string()),
});

export type Turn = z.infer<typeof turnSchema>;

export function parseTurns(json: string): Turn[] {
  try {
    return z.array(turnSchema).parse([JSON.parse(json)].flat());
  } catch {
    throw new Invalid('KATA_TURNS does not hold turns. Set it to what "kata shift pick" emitted.');
  }
}

export function branchFor(agent: string, issue: number, lease: string): string {
  return `kata/${agent}/${issue}-${lease.slice(0, 8)}`;
}

type Opened = Pick<Glance, "author" | "branch" | "headRepository">;

/** Whose change it is and for which issue, if a shift opened it. Anyone can name a branch so, but not as the team. */
export function originOf(
  { trust, github }: QueueContext,
  change: Opened,
): { agent: string; issue: number } | undefined {
  const [, agent, issue] = /^kata\/([\w-]+)\/(\d+)-[\da-f]{8}$/.exec(change.branch) ?? [];
  const here = change.headRepository?.toLowerCase() === github.connection.repository.toLowerCase();
  return agent && here && trust(change.author) === "team" ? { agent, issue: Number(issue) } : undefined;
}

/** The team's changes into the default branch, by issue. */
export function changesByIssue(context: QueueContext, open: Glance[]): Map<number, Glance> {
  const { defaultBranch } = context.session.repo;
  return new Map(
    open.flatMap((change) => {
      const origin = change.base === defaultBranch ? originOf(context, change) : undefined;
      return origin ? [[origin.issue, change] as const] : [];
    }),
  );
}

export function describeTurn({ agent, kind, issue, change, panel }: Turn): string {
  const doing: Record<TurnKind, string> = {
    start: `takes #${issue}`,
    called: `answers a human on #${change}`,
    conflict: `resolves the conflict in #${change}`,
    checks: `mends the checks of #${change}`,
    findings: `answers the panel on #${change}`,
    fix: `makes mechanical fixes to #${change}`,
    review: `sits on the ${panel} panel of #${change}`,
  };
  return `${agent} ${doing[kind]}.`;
}

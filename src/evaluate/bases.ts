// The branch that a change is judged against.
import type { Base } from "../github/bases.ts";
import { UnreadableError } from "../github/errors.ts";
import type { Overview } from "../github/overview.ts";
import type { Glance } from "../github/pulls/glance.ts";
import { valueOr } from "../policy/fact.ts";
import { attempt } from "./evaluation.ts";
import type { Session } from "./session.ts";

/** A change outlives the branch that it was merged into. What that branch required is then no longer known. */
export async function baseFor(repo: Overview, { base: name, state }: Glance): Promise<Base> {
  const base = await repo.baseOf(name);
  if (base !== undefined) return base;
  if (state === "OPEN") throw new UnreadableError(`Its base ${name} is gone. Choose another base.`);
  return { tip: repo.tip, rules: { ...repo.rules, requiredChecks: [] }, queue: [] };
}

/** Puts the gated ones among these branches in `repo.bases`, and says whether all could be read. */
export async function readBases(session: Session, names: string[]): Promise<boolean> {
  const { repo } = session;
  const reads = names.filter((name) => repo.gates(name)).map((name) => attempt(session, repo.baseOf(name)));
  return (await Promise.all(reads)).every((base) => valueOr(base, undefined) !== undefined);
}

import type { Difference } from "../git/trees.ts";
import { canPush, permits } from "./accounts.ts";
import { Refusal } from "./refusal.ts";
import type { Level, Scope, State, Token } from "./state.ts";

export function requirePermission(token: Token, scope: Scope, level: Level): void {
  if (permits(token, scope, level)) return;
  const app = token.account.type === "Bot" || token.via;
  throw new Refusal(403, `Resource not accessible by ${app ? "integration" : "personal access token"}`);
}

export function requirePushAccess({ account }: Token): void {
  if (!canPush(account)) throw new Refusal(403, "Must have push access to this repository.");
}

/** A private repository is a 404 to those who may not see it. */
export function canSee(state: State, token: Token | undefined): boolean {
  return !state.config.private || (token !== undefined && token.account.access !== "none");
}

export function workflowRefusal(token: Token, files: Difference[]): string | undefined {
  const workflow = files.find(({ path, after }) => after && path.startsWith(".github/workflows/"));
  if (!workflow || permits(token, "workflows", "write")) return undefined;
  return `refusing to allow a GitHub App to create or update workflow \`${workflow.path}\` without \`workflows\` permission`;
}

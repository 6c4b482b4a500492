import { randomBytes } from "node:crypto";
import type { Signature } from "../git/objects.ts";
import type { Access, Account, Act, Level, Permissions, Scope, State, Token } from "./state.ts";

export const teamLogin: string = "kata-team[bot]";
export const actionsLogin: string = "github-actions[bot]";
export const copilotLogin: string = "copilot-swe-agent[bot]";
export const copilotAddress: string = "198982749+Copilot@users.noreply.github.com";
export const actionsAppId: number = 15368;

/** Who takes a step: a login, `team`, `actions` or `ghost`. `via` is an App that acts for that person. */
export interface By {
  by?: string;
  via?: string;
}

const aliases: ReadonlyMap<string, string> = new Map([
  ["team", teamLogin],
  ["actions", actionsLogin],
]);

/** The account of that name, made on first use: an App with write access, or a person with none. */
export function account(state: State, name: string): Account {
  const login = aliases.get(name) ?? name;
  const bot = login.endsWith("[bot]");
  const known = state.accounts.get(login.toLowerCase()) ?? {
    type: bot ? "Bot" : "User",
    id: state.nextId(),
    login,
    access: bot ? "write" : "none",
    deleted: login === "ghost",
  };
  state.accounts.set(login.toLowerCase(), known);
  return known;
}

export function setUser(
  state: State,
  name: string,
  facts: { access?: Access; rank?: number | null; deleted?: boolean },
): Account {
  const user = account(state, name);
  user.access = facts.access ?? user.access;
  user.deleted = facts.deleted ?? user.deleted;
  if (facts.rank !== undefined) user.rank = facts.rank ?? undefined;
  return user;
}

export function canPush({ access }: Account): boolean {
  return access === "write" || access === "maintain" || access === "admin";
}

export function bareLogin({ login }: Pick<Account, "login">): string {
  return login.replace(/\[bot\]$/, "");
}

export function appId(app: Account): number {
  return app.login === actionsLogin ? actionsAppId : app.id;
}

function appNamed(state: State, name: string | undefined): Account | undefined {
  if (name === undefined) return undefined;
  return account(state, aliases.has(name) || name.endsWith("[bot]") ? name : `${name}[bot]`);
}

export function act(state: State, { by = "ada", via }: By): Act {
  return { id: state.nextId(), at: state.clock.now(), by: account(state, by), via: appNamed(state, via) };
}

export function signature(state: State, name: string): Signature {
  const { login } = account(state, name);
  const email = login === copilotLogin ? copilotAddress : `${login}@users.noreply.example`;
  return { name: login, email, at: state.clock.now() };
}

/** A token for anyone. `permissions` changes the defaults, which allow all that the gate does. */
export function token(state: State, name: string, options: { permissions?: Permissions; via?: string } = {}): string {
  const holder = account(state, name);
  const permissions: Permissions = {
    metadata: "read",
    members: "read",
    actions: "read",
    checks: "read",
    contents: "write",
    issues: "write",
    pull_requests: "write",
    statuses: "write",
    workflows: "write",
    administration: holder.access === "admin" ? "write" : "none",
    ...options.permissions,
    ...(holder.login === actionsLogin && { workflows: "none", administration: "none", members: "none" }),
  };
  const prefix = holder.type === "Bot" ? "ghs" : options.via ? "ghu" : "ghp";
  const secret = `${prefix}_${randomBytes(18).toString("hex")}`;
  state.tokens.set(secret, { account: holder, via: appNamed(state, options.via), permissions });
  return secret;
}

export function permits({ permissions }: Token, scope: Scope, level: Level): boolean {
  return permissions[scope] === "write" || permissions[scope] === level;
}

export function holderOf({ account, via }: Token): Required<Pick<By, "by">> & By {
  return { by: account.login, via: via?.login };
}

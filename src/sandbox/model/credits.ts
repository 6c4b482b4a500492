// Whom a commit names, and the accounts that GitHub finds for them.
import type { Commit, Signature } from "../git/objects.ts";
import { copilotAddress, copilotLogin, signature } from "./accounts.ts";
import type { Account, State } from "./state.ts";

export type Named = Pick<Signature, "name" | "email">;

/** Each co-author is a login, or `Name <address>`. */
export function withCoauthors(state: State, message: string, coauthors: string[] = []): string {
  const trailers = coauthors.map((written) => {
    if (written.includes("<")) return `Co-authored-by: ${written}`;
    const { name, email } = signature(state, written);
    return `Co-authored-by: ${name} <${email}>`;
  });
  return trailers.length > 0 ? `${message}\n\n${trailers.join("\n")}` : message;
}

/** The git author, and then those whom the message's last paragraph credits, each once. */
export function authorsOf({ author, message }: Commit): Named[] {
  const [, ...paragraphs] = message.trim().split(/\n\s*\n/);
  const trailers = [...(paragraphs.at(-1) ?? "").matchAll(/^co-authored-by:(.*)<(.+)>\s*$/gim)];
  const all = [author, ...trailers.map(([, name = "", email = ""]) => ({ name: name.trim(), email }))];
  return all.filter(({ email }, at) => all.findIndex((it) => it.email.toLowerCase() === email.toLowerCase()) === at);
}

/** An App keeps its `[bot]` here, except that GitHub's coding agent is `Copilot`. */
export function accountAt({ accounts }: State, email: string): Account | undefined {
  const address = email.toLowerCase();
  if (address === copilotAddress.toLowerCase()) {
    const copilot = accounts.get(copilotLogin);
    return copilot && { ...copilot, login: "Copilot" };
  }
  const found = accounts.get(/^(?:\d+\+)?(.+)@users\.noreply\.(?:example|github\.com)$/.exec(address)?.[1] ?? "");
  return found?.deleted ? undefined : found;
}

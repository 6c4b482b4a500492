import type { Actor } from "../policy/change.ts";
import type { ActorFragment } from "./generated.ts";

const ghost: Actor = { login: "ghost", kind: "ghost" };

/** GraphQL leaves `[bot]` off a bot's login and REST does not. A deleted account is null or `ghost`. */
function actorFrom(login: string | undefined, type: string | undefined): Actor {
  if (login === undefined || login === "ghost") return ghost;
  if (type === "Bot" || login.endsWith("[bot]")) return { login: login.replace(/(\[bot\])?$/, "[bot]"), kind: "bot" };
  return { login, kind: type === "User" ? "user" : "ghost" };
}

export function actorOf(node: ActorFragment | null | undefined): Actor {
  return actorFrom(node?.login, node?.__typename);
}

export interface RestUser {
  login?: string;
  type?: string;
  html_url?: string;
}

/** REST calls several of GitHub's own Apps `Copilot`. Each one's page has the name that GraphQL knows it by. */
export function restActor(user: RestUser | null | undefined): Actor {
  const app = user?.type === "Bot" ? /\/apps\/([\w-]+)$/.exec(user.html_url ?? "")?.[1] : undefined;
  return actorFrom(user?.login?.endsWith("[bot]") ? user.login : (app ?? user?.login), user?.type);
}

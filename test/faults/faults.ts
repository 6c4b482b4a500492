import type { ChildProcess } from "node:child_process";
import type { Interception, LoggedRequest } from "../../src/sandbox/server.ts";
import { fingerprint, isRetried, kindOf, labeller } from "./requests.ts";

export interface Fault {
  name: string;
  interception: Interception;
  /** What a message that names this cause contains. */
  cause: RegExp;
}

const reply = (status, message, headers = {}) => ({ kind: "reply", status, headers, body: { message } });
const cut = /closed|reset|cut short|terminated|empty reply|hung up|disconnect|RPC failed|unable to access|early EOF/i;

const refusals: Fault[] = [
  {
    name: "rate-limit",
    interception: reply(403, "You have exceeded a secondary rate limit.", { "retry-after": "1" }),
    cause: /rate limit|403/i,
  },
  { name: "404", interception: reply(404, "Not Found"), cause: /404|not found|has no wiki/i },
  { name: "cut-body", interception: { kind: "cut-body" }, cause: cut },
];

/** These can strike a write before it has taken effect, or after. */
const accidents: Fault[] = [
  { name: "500", interception: reply(500, "Server Error"), cause: /500/ },
  { name: "hang", interception: { kind: "hang" }, cause: /no answer in/i },
  { name: "cut", interception: { kind: "cut-connection" }, cause: cut },
  { name: "kill", interception: { kind: "cut-connection" }, cause: /^/ },
];

function partial(field?: string): Fault {
  const fails = field && (({ path }) => path.split(".").includes(field));
  const name = field ? `partial:${field}` : "partial";
  return { name, interception: { kind: "partial", fails }, cause: /Something went wrong/ };
}

export function faultsFor({ kind, writes, body }: LoggedRequest, fields: string[]): Fault[] {
  const before = kind === "graphql" ? [...accidents, partial()] : accidents;
  const after = before.map((fault) => ({
    ...fault,
    name: `${fault.name}-after`,
    interception: { ...fault.interception, after: true },
  }));
  const asked = fields.filter((field) => kind === "graphql" && new RegExp(`\\b${field}\\b`).test(body.query));
  return [...refusals, ...before, ...(writes ? after : []), ...asked.map(partial)];
}

/** As many as Kata makes, so that the fault outlasts the retries and spares the next reading of the same thing. */
function attemptsAt(request: LoggedRequest, { name }: Fault): number {
  if (request.kind === "git") return /^(hang|rate-limit)/.test(name) && !request.writes ? 1 : name === "cut" ? 6 : 3;
  if (name === "404" || name.startsWith("partial:")) return name === "404" ? 1 : 3;
  if (request.writes && !isRetried(request)) return name === "rate-limit" ? 3 : 1;
  return kindOf(request) === "Open" && name !== "rate-limit" ? 8 : 3;
}

/** Fails the labelled request and its retries, or if `lasting` every later reading of the same thing too. */
export function inject(
  { sandbox, live, holder },
  { label, fault, lasting }: { label: string; fault: Fault; lasting: boolean },
) {
  const labelOf = labeller();
  const kills = fault.name.startsWith("kill");
  const struck: LoggedRequest[] = [];
  let child: ChildProcess;
  const remove = sandbox.intercept((request) => {
    // In a live story the gate is a bystander.
    if (live && request.login === holder.login) return undefined;
    const [first] = struck;
    // A killed job's git is not killed with it here, so it is cut off.
    if (first && kills) return { kind: "cut-connection" };
    const due = first
      ? fingerprint(request) === fingerprint(first) &&
        ((lasting && !first.writes) || struck.length < attemptsAt(first, fault))
      : labelOf(request) === label;
    if (!due) return undefined;
    struck.push(request);
    if (kills) child.kill("SIGKILL");
    return fault.interception;
  });
  const onSpawn = (spawned) => {
    child = spawned;
  };
  return { struck, remove, onSpawn };
}

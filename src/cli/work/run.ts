import { type QueueContext, withQueueContext } from "../../agents/work/context.ts";
import { events, wait } from "../../agents/work/events.ts";
import { inbox } from "../../agents/work/inbox.ts";
import type { Operation } from "../../agents/work/operations.ts";
import { perform } from "../../agents/work/perform.ts";
import { ready } from "../../agents/work/ready.ts";
import { search } from "../../agents/work/search.ts";
import { show } from "../../agents/work/show.ts";
import { eventsText, inboxText, resultText, shownText, summaryText } from "../../agents/work/wording.ts";
import { notesAfterWrite } from "../../agents/work/write-notes.ts";
import { Refusal } from "../../commands/refusal.ts";
import { GitHubError } from "../../github/errors.ts";
import { StoreError } from "../../record/store.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { connectCli, numberFrom } from "../connect.ts";
import { loginFrom } from "../insight/inputs.ts";
import { answering } from "./answering.ts";
import { limitFrom, nameFrom, operationOf, secondsFrom, textOf } from "./arguments.ts";
import { forget, remember } from "./held.ts";

/** A command's arguments are checked first, so that a mistake costs no request. */
type Task = (context: QueueContext) => Promise<Outcome>;

function reading(name: string, { args, options }: Invocation): Task {
  const [limit, label, after] = [limitFrom(options.limit), textOf(options.label), textOf(options.after)];
  switch (name) {
    case "ready":
      return async (context) => {
        const json = await ready(context, { limit, label });
        return { json, text: json.map(summaryText).join("\n") || "Nothing is ready." };
      };
    case "next":
      return async (context) => {
        const [json] = await ready(context, { limit: 1, label });
        if (json === undefined) throw new Refusal("Nothing is ready.");
        return { json, text: summaryText(json) };
      };
    case "search":
      return async (context) => {
        const json = await search(context, args.join(" "), limit);
        return { json, text: json.map(summaryText).join("\n") || "No issue matches." };
      };
    case "show": {
      const number = numberFrom(args[0]);
      return (context) => show(context, number).then((json) => ({ json, text: shownText(json) }));
    }
    case "inbox": {
      const reader = nameFrom(options.for, "--for");
      return (context) => inbox(context, reader).then((json) => ({ json, text: inboxText(json) }));
    }
    case "events":
      return (context) => events(context, after, limit).then((json) => ({ json, text: eventsText(json) }));
    case "wait": {
      const issue = args[0] === undefined ? undefined : numberFrom(args[0]);
      const seconds = secondsFrom(options.timeout, "--timeout") ?? 45;
      if (seconds > 3600) throw new UsageError("--timeout must be 1h at most.");
      return async (context) => {
        const json = await wait(context, { after, issue, timeoutMs: seconds * 1000 });
        if (json.events.length > 0) return { json, text: eventsText(json) };
        return { json, text: `Nothing happened.\n${eventsText(json)}`, exitCode: 1 };
      };
    }
    default:
      throw new UsageError(`"${name}" is not a command of the work queue.`);
  }
}

/** A push gets 403 for a rate limit too, so only the words tell. */
const noAccess = /Permission to \S+ denied|Write access to repository not granted/i;

/** Exit code 3 tells an agent to try again, which no lack of access gets past. */
function refuseIfDenied({ self, github }: QueueContext, error: unknown): never {
  const api = error instanceof GitHubError && error.kind === "denied" && error.status === 403;
  if (!api && !(error instanceof StoreError && noAccess.test(error.message))) throw error;
  const permission = `\`${api ? "issues" : "contents"}: write\``;
  const fix =
    self.kind === "bot"
      ? `Ask an admin to give its token ${permission}.`
      : `That takes write access, which an admin can grant, and a token with ${permission}.`;
  const what = api ? `GitHub refused a write (${error.detail})` : "GitHub refused the push to the record";
  throw new Refusal(`${what} by ${self.login} in ${github.connection.repository}. ${fix}`);
}

function hinting(task: Task): Task {
  const hint = "No App is known to be the team yet, so its work counts as a stranger's. Pass --app or set KATA_APP.";
  return async (context) => {
    if (context.session.app !== undefined) return task(context);
    const outcome = await answering(() => task(context));
    return { ...outcome, text: `${outcome.text}\n${hint}` };
  };
}

function writing(op: Operation): Task {
  return async (context) => {
    const result = await perform(context, op).catch((error) => refuseIfDenied(context, error));
    const json = { ...result, ...(await notesAfterWrite(context, op, result.issue)) };
    const repo = context.github.connection.repository;
    if ("lease" in json) await remember({ repo, issue: json.issue, lease: json.lease, as: json.owner });
    else if ("lease" in op && op.lease !== undefined) await forget(op.lease);
    return { json, text: resultText(op, json), exitCode: "reused" in json && json.reused ? 1 : undefined };
  };
}

export async function answerInContext<T>(
  options: Invocation["options"],
  use: (context: QueueContext) => Promise<T>,
): Promise<T> {
  const as = nameFrom(options.as ?? (process.env.KATA_AS || undefined), "--as");
  return withQueueContext(
    await connectCli(options),
    { as, app: loginFrom(options.app, "--app") ?? process.env.KATA_APP, agent: options.agent === true },
    use,
  );
}

export function runVerb(name: string, invocation: Invocation): Promise<Outcome> {
  return answering(async () => {
    const op = operationOf(name, invocation);
    const { env } = process;
    const queued = op && env.KATA_OUTBOX && (await import("../../agents/team/queueing.ts")).queue(env, op);
    if (queued) return queued;
    const task = op ? writing(op) : reading(name, invocation);
    return answerInContext(
      invocation.options,
      ["ready", "next", "claim", "search", "show", "inbox"].includes(name) ? hinting(task) : task,
    );
  });
}

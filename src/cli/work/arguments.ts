import { address, checked, type Operation, parseOperation, replyKinds } from "../../agents/work/operations.ts";
import { type Invocation, UsageError } from "../command.ts";
import { numberFrom } from "../connect.ts";

type Value = Invocation["options"][string];

export function textOf(value: Value): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A repeatable option, whose values may also be separated by commas. */
function listOf(value: Value): string[] | undefined {
  return Array.isArray(value) ? value.flatMap((each) => each.split(",")).map((each) => each.trim()) : undefined;
}

/** Several are paragraphs, as in git. */
export function proseOf(value: Value): string | undefined {
  return Array.isArray(value) ? value.filter((each) => each.trim()).join("\n\n") : textOf(value);
}

export function nameFrom(value: Value, flag: string): string | undefined {
  return typeof value === "string" ? checked(address, value.trim().replace(/^@/, ""), flag) : undefined;
}

function namesFrom(value: Value): (string | undefined)[] | undefined {
  return listOf(value)?.map((name) => nameFrom(name, "--to"));
}

export function secondsFrom(value: Value, flag: string): number | undefined {
  if (value === undefined) return undefined;
  const [, count, unit = ""] = /^(\d{1,6}) ?([smh])$/.exec(String(value).trim().toLowerCase()) ?? [];
  if (count === undefined) throw new UsageError(`${flag} must be a time with its unit, such as 90s, 30m or 2h.`);
  return Number(count) * 60 ** "smh".indexOf(unit);
}

export function limitFrom(value: Value): number | undefined {
  if (value === undefined) return undefined;
  if (/^([1-9]\d{0,2}|1000)$/.test(String(value).trim())) return Number(value);
  throw new UsageError("--limit must be a number from 1 to 1000.");
}

function fieldsOf(name: string, { args: [first], options }: Invocation): object | undefined {
  const { lease, label } = options;
  const message = proseOf(options.message);
  switch (name) {
    case "create": {
      const { body, spec, notBefore, due, someday, parent, priority } = options;
      return {
        verb: name,
        title: first,
        body: proseOf(body) || undefined,
        spec,
        notBefore,
        due,
        someday,
        parent: parent === undefined ? undefined : numberFrom(String(parent)),
        blockedBy: listOf(options.blockedBy)?.map(numberFrom),
        priority: priority === undefined ? undefined : Number(/^p?(\d)$/i.exec(String(priority).trim())?.[1]),
      };
    }
    case "next":
      return options.claim ? { verb: "claim", label, ttl: secondsFrom(options.ttl, "--ttl") } : undefined;
    case "claim":
      return { verb: name, issue: numberFrom(first), lease, ttl: secondsFrom(options.ttl, "--ttl") };
    case "release": {
      const expectOwner = nameFrom(options.expectOwner, "--expect-owner");
      return { verb: name, issue: numberFrom(first), lease, expectOwner, to: namesFrom(options.to), message };
    }
    case "comment": {
      const [kind, other] = replyKinds.filter((each) => options[each] !== undefined);
      if (other !== undefined) throw new UsageError(`Pass --${kind} or --${other}, not both.`);
      return { verb: name, issue: numberFrom(first), message, re: kind && { kind, handle: options[kind] } };
    }
    case "notify": {
      const { to, attention, clear } = options;
      if (clear === undefined) return { verb: name, issue: numberFrom(first), message, to: namesFrom(to), attention };
      if (to || attention || message) throw new UsageError("--clear goes alone. To answer, use comment --reply.");
      return { verb: "clear", issue: numberFrom(first), handle: clear, for: nameFrom(options.for, "--for") };
    }
    case "close": {
      const { commit, pr, test: tests, evidence } = options;
      const verified = { commits: listOf(commit), prs: listOf(pr)?.map(numberFrom) };
      return { verb: name, issue: numberFrom(first), message, lease, ...verified, tests, evidence };
    }
    default:
      return undefined;
  }
}

function typedAs({ options }: Invocation, field: string): string {
  if (field === "title" || field === "issue") return `The ${field}`;
  if (field === "handle") return `--${[...replyKinds, "clear"].find((name) => options[name] !== undefined)}`;
  const name = ["commits", "prs", "tests"].includes(field) ? field.slice(0, -1) : field;
  return `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

/** The write that a command line asks for, checked, or nothing if it only reads. It sends no request. */
export function operationOf(name: string, invocation: Invocation): Operation | undefined {
  const fields = fieldsOf(name, invocation);
  // As it would come back from a file, so that it has the same id either way.
  return (
    fields &&
    parseOperation(JSON.parse(JSON.stringify({ ...fields, key: invocation.options.key })), (field) =>
      typedAs(invocation, field),
    )
  );
}

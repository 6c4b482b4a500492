import { CronExpressionParser } from "cron-parser";
import * as z from "zod/mini";
import { day } from "../../policy/heads.ts";
import { timeOf } from "../work/context.ts";
import { Invalid } from "../work/invalid.ts";
import type { Op } from "../work/operations.ts";
import { names, oneOf, type Page, phrase, readPage } from "./page.ts";

const schema = z.strictObject({
  title: z.optional(phrase.check(z.regex(/^.{1,200}$/, "must be one line of at most 200 characters"))),
  for: z._default(names, () => []),
  at: z.optional(z.union([z.iso.date(), z.iso.datetime({ offset: true })], "must be like 2030-01-31T09:00:00Z")),
  cron: z.optional(phrase.check(z.regex(/^\S+(\s+\S+){4}$/, 'must have five fields, such as "0 9 * * 1"'))),
  timezone: z.optional(phrase),
  when: z.optional(oneOf("idle")),
});

export type Routine = Page<z.infer<typeof schema>> & { name: string };

/** Long enough for a daily shift that GitHub dropped once. */
const catchUpMs = 2 * day;

function lastTick(cron: string, timezone: string | undefined, now: number): number {
  // `prev` leaves out the very instant that it starts from.
  return CronExpressionParser.parse(cron, { tz: timezone ?? "UTC", currentDate: now + 1 })
    .prev()
    .getTime();
}

export function readRoutine(name: string, path: string, text: string): Routine {
  const routine = readPage(path, text, schema);
  const { at, cron, when, timezone, body } = routine;
  if (!/^\w[\w.-]{0,99}$/.test(name)) throw new Invalid(`Rename ${path} with letters, digits and dashes only.`);
  if ([at, cron, when].filter(Boolean).length !== 1) {
    throw new Invalid(`${path} must have exactly one of "at", "cron" and "when: idle".`);
  }
  if (timezone !== undefined && !cron) {
    const offset = at ? ', and give "at" an offset, such as 2030-01-31T09:00:00+09:00' : "";
    throw new Invalid(`${path} has "timezone", which only "cron" uses. Remove it${offset}.`);
  }
  if (body === "") throw new Invalid(`${path} has no prompt. Write it below the front matter.`);
  try {
    if (cron) lastTick(cron, timezone, Date.UTC(2030, 0));
  } catch (error) {
    throw new Invalid(`${path}: correct "cron" or "timezone" (${(error as Error).message}).`);
  }
  return { ...routine, name };
}

/** The slot that is due, if any. Only the latest of a schedule's missed slots is. An idle routine has one a day. */
export function slotOf({ at, cron, timezone }: Routine, now: number, idle: boolean): string | undefined {
  if (at) return Date.parse(at) <= now ? timeOf(Date.parse(at)) : undefined;
  if (!cron) return idle ? timeOf(now).slice(0, 10) : undefined;
  const tick = lastTick(cron, timezone, now);
  return now - tick < catchUpMs ? timeOf(tick) : undefined;
}

export function routineIssue({ name, title = name, body }: Routine, slot: string): Op<"create"> & { key: string } {
  return { verb: "create", title: `${title} (${slot})`, body, routine: name, key: `kata:routine ${name} ${slot}` };
}

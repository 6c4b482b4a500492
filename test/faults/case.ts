// A case is a story up to one run of the action or one command, and the requests of that run to fail.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parseAllDocuments } from "yaml";
import * as z from "zod";
import { isolatedGit } from "../../src/sandbox/git/bare.ts";
import { openStage } from "../../src/sandbox/scenario/index.ts";
import { withHeads } from "../../src/sandbox/scenario/stage.ts";
import { kindOf } from "./requests.ts";

const texts = z.record(z.string(), z.string());
const word = z.coerce.string();

const schema = z.strictObject({
  name: z.string(),
  given: z.unknown().optional(),
  steps: z.array(z.unknown()),
  // A scheduled run rechecks a share of the changes, which would hide a fault that had been remembered as a verdict.
  run: z
    .object({ event: z.string().default("workflow_run") })
    .catchall(word)
    .prefault({}),
  kata: z
    .strictObject({
      args: z.array(word),
      by: z.string().optional(),
      files: texts.optional(),
      pr: z.number().default(1),
    })
    .optional(),
  clone: z.boolean().default(false),
  throwAway: z.boolean().default(false),
  env: texts.default({}),
  down: z.array(z.string()).default([]),
  expect: z.array(z.unknown()).min(1),
  requests: z.array(z.string()).min(1),
  handsOver: z.string().optional(),
  writers: z.number().default(0),
  longOwners: z.string().optional(),
  fields: z.array(z.string()).default([]),
});

export type Case = z.output<typeof schema>;

const folder = join(import.meta.dirname, "cases");

export const cases: Case[] = readdirSync(folder)
  .sort()
  .flatMap((file) =>
    parseAllDocuments(readFileSync(join(folder, file), "utf8")).map((document) => {
      const { data, error } = schema.safeParse(document.toJS());
      if (error) throw new Error(`${file}, "${document.get("name")}": ${z.prettifyError(error)}`);
      return data;
    }),
  );

/** `repeat: {times, steps}` fills a list's first page. In its steps, `{n}` counts from 1. */
function unrolled(step): unknown[] {
  if (!step.repeat?.steps) return [step];
  const written = JSON.stringify(step.repeat.steps);
  return Array.from({ length: step.repeat.times }, (_, index) =>
    JSON.parse(written.replaceAll('"{n}"', `${index + 1}`).replaceAll("{n}", `${index + 1}`)),
  ).flat();
}

/** Plays the story, and hands the stage to `use`. */
export async function onStage({ given, steps, down, writers, clone, longOwners }: Case, use) {
  const crowd = Object.fromEntries(Array.from({ length: writers }, (_, n) => [`writer-${n}`, { access: "write" }]));
  const files = { ...given?.files, ...(longOwners && { CODEOWNERS: `${"#".repeat(600_000)}\n${longOwners}` }) };
  const stage = await openStage({ ...given, files, users: { ...crowd, ...given?.users } }, { keepBodies: true });
  try {
    const url = `${stage.sandbox.url}/acme/widgets.git`;
    if (clone)
      await promisify(execFile)("git", ["clone", "--quiet", url, "work"], { cwd: stage.folder, env: isolatedGit });
    await stage.step(...steps.flatMap(unrolled));
    const outage = { kind: "reply", status: 503, body: { message: "Service Unavailable" } };
    stage.sandbox.intercept((request) => (down.includes(kindOf(request)) ? outage : undefined));
    return await use(stage);
  } finally {
    await stage.close();
  }
}

/** Starts what is under test, two minutes on. */
export async function start(stage, { run, kata, env }: Case, { timeout, onSpawn } = {}) {
  await (stage.live ?? stage.world.clock).advance(120_000);
  const options = { env: { ...env, KATA_TIMEOUT: timeout }, onSpawn };
  const { event, ...inputs } = run;
  if (kata === undefined) return stage.run({ ...options, event, inputs });
  const fill = (text) => withHeads(stage, kata.pr, text);
  const files = Object.fromEntries(Object.entries(kata.files ?? {}).map(([path, text]) => [path, fill(text)]));
  return stage.kata(kata.args.map(fill), { ...options, by: kata.by, files });
}

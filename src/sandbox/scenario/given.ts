import * as z from "zod/mini";
import { second } from "../model/clock.ts";
import { createWorld, type Files, type Permissions, type World } from "../world.ts";
import { recordBranch, SETTINGS_FILE } from "./record.ts";
import { EMPTY_STATUS, STATUS_FILE, writeRows } from "./rows.ts";
import { APPROVED_PHASES, specFiles } from "./specs.ts";
import { amount, fileEdits, flag, mergeMethod, ordinal, specId, text, texts, whole } from "./values.ts";

const level = z.optional(z.enum(["none", "read", "write"]));

const schema = z.partial(
  z.strictObject({
    settings: z.union([z.string(), z.record(z.string(), z.unknown())], "must be a mapping, or the file's exact text"),
    files: fileEdits,
    specs: z.record(specId, z.enum(Object.keys(APPROVED_PHASES))),
    wiki: z.union([z.literal(false), texts], "must be `false`, or the text of each file by its name"),
    users: z.record(
      z.string(),
      z.strictObject({
        access: z.optional(z.enum(["none", "read", "triage", "write", "maintain", "admin"])),
        rank: z.optional(z.nullable(z.union([ordinal, z.literal("none")], "must be 1 or more, or `none`"))),
      }),
    ),
    teams: z.record(z.string(), z.array(text)),
    token: z.enum(["app", "actions", "user"]),
    permissions: z.strictObject({
      ...{ actions: level, administration: level, checks: level, contents: level, issues: level },
      ...{ members: level, metadata: level, "pull-requests": level, statuses: level, workflows: level },
    }),
    installed: flag,
    live: flag,
    defaultBranch: text,
    rules: z.partial(
      z.strictObject({
        kind: z.enum(["ruleset", "classic"]),
        requiredChecks: z.array(text),
        upToDate: flag,
        mergeQueue: flag,
        mergeMethods: z.array(mergeMethod),
        approvals: amount,
        resolvedThreads: flag,
        linearHistory: flag,
      }),
    ),
    treeLimit: ordinal,
    latency: whole(0, 60_000),
  }),
);

export type Given = z.output<typeof schema>;
export const givenSchema: z.ZodMiniType<Given> = schema;

export const WORKFLOW_FOLDER = ".github/workflows";

export function isGateWorkflow(path: string): boolean {
  return /^\.github\/workflows\/kata-(?!shift\.)[\w-]+\.ya?ml$/.test(path);
}

/** Where a story is not live, the gate looks only for when these files arrived. The player stands in for what they would do. */
export const WORKFLOWS: Record<string, string> = {
  ".github/workflows/kata-dispatch.yml": "name: Kata dispatch\n",
  ".github/workflows/kata-signal.yml": "name: Kata signal\n",
};

const CAST = ["ada", "grace", "bob", "eve", "team", "ghost"];
const HOLDERS = { app: "team", actions: "actions", user: "ada" };

export function castOf({ users = {} }: Given): string[] {
  return [...new Set([...CAST, ...Object.keys(users)])];
}

export function holderOf({ token = "app" }: Given): string {
  return HOLDERS[token];
}

export function permissionChanges(given: Given): Permissions {
  const { "pull-requests": pulls, ...permissions } = given.permissions ?? {};
  return { ...permissions, ...(pulls && { pull_requests: pulls }) };
}

export function mintToken(world: World, given: Given): string {
  return world.token(holderOf(given), { permissions: permissionChanges(given) });
}

function usualCi({ live, files = {}, defaultBranch = "main" }: Given): Files {
  const hasCi = Object.keys(files).some((path) => path.startsWith(`${WORKFLOW_FOLDER}/`) && !isGateWorkflow(path));
  if (!live || hasCi) return {};
  const on = `{pull_request: {}, merge_group: {}, push: {branches: [${JSON.stringify(defaultBranch)}]}}`;
  const jobs = "{ci: {runs-on: ubuntu-latest, steps: [run: npm test]}}";
  return { [`${WORKFLOW_FOLDER}/ci.yml`]: `name: CI\non: ${on}\njobs: ${jobs}\n` };
}

function firstFiles(given: Given, workflows: Files): Files {
  const { settings, specs = {}, installed = true } = given;
  const written = typeof settings === "object" ? `${JSON.stringify(settings, null, 2)}\n` : settings;
  return {
    ...usualCi(given),
    ...(installed && workflows),
    ...specFiles(specs),
    ...(written !== undefined && { [SETTINGS_FILE]: written }),
  };
}

export function buildWorld(given: Given, workflows: Files = WORKFLOWS): World {
  const { specs = {}, users = {}, latency, treeLimit } = given;
  const { kind, mergeMethods, ...rules } = given.rules ?? {};
  const record = { [STATUS_FILE]: writeRows(EMPTY_STATUS, specs) };
  const edits = Object.entries(given.files ?? {});
  // A rename or a new mode needs a commit before it, in which its file exists.
  const later = edits.filter(([, edit]) => edit !== null && typeof edit === "object" && !("link" in edit));
  const world = createWorld({
    files: { ...firstFiles(given, workflows), ...Object.fromEntries(edits.filter((edit) => !later.includes(edit))) },
    wiki: given.wiki ?? record,
    users: Object.fromEntries(
      Object.entries(users).map(([name, { access, rank }]) => [name, { access, rank: rank === "none" ? null : rank }]),
    ),
    rules: Object.keys(rules).length > 0 ? { ...rules, classic: kind === "classic" } : undefined,
    defaultBranch: given.defaultBranch,
    mergeMethods,
    latency,
    treeLimit,
    ...(given.live && { secondaryLimits: "documented", mergeabilityDelay: 5 * second }),
  });
  if (given.live && given.token !== "actions") world.administration.variables.KATA_APP_CLIENT_ID = "Iv1.kata-team";
  for (const [slug, members] of Object.entries(given.teams ?? {})) world.setTeam(slug, members);
  if (later.length > 0) world.commit({ files: Object.fromEntries(later) });
  const branch = recordBranch(world);
  if (branch !== undefined && Object.keys(specs).length > 0) world.commit({ branch, files: record, by: "team" });
  return world;
}

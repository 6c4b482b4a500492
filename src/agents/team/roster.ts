// The team as its files describe it.
import * as z from "zod/mini";
import { some } from "../../report/voice.ts";
import { Invalid } from "../work/invalid.ts";
import { refuseStrays, type TeamFile, type TeamFiles } from "./files.ts";
import { names, oneOf, type Page, phrase, readPage, readYaml, wholeNumber } from "./page.ts";
import { type Routine, readRoutine } from "./routines.ts";

export const engineNames = ["claude", "codex", "command"] as const;
/** Kata signs its own posts, so no agent may. */
export const ownName = "kata";
export const agentName: RegExp = /^(?!kata$)[a-z](?:-?[a-z\d]){0,38}$/;

const agentSchema = z.strictObject({
  engine: z._default(oneOf(...engineNames), "claude"),
  model: z.optional(phrase.check(z.regex(/^\w\S*$/, "must be a model's name"))),
  command: z.optional(phrase),
  skills: z._default(names, () => []),
  takes: z._default(oneOf("any", "addressed", "fixes"), "any"),
  minutes: z._default(wholeNumber(1, 45), 30),
});

const limitsSchema = z.strictObject({
  library: z.optional(phrase.check(z.regex(/^[\w-]+\/\w[\w.-]*@[\da-f]{40}$/i, "must be OWNER/REPO@ and a full SHA"))),
  turnsPerDay: z._default(wholeNumber(0, 1000), 50),
  issuesPerDay: z._default(wholeNumber(0, 1000), 10),
});

export type Agent = Page<z.infer<typeof agentSchema>> & { name: string };
export type Limits = z.infer<typeof limitsSchema>;
/** One with `when` is only listed. */
export type Rule = Page<{ name: string; when?: string }>;

export interface Team extends Limits {
  agents: Agent[];
  rules: Rule[];
  routines: Routine[];
  /** Each skill's files, by their paths inside it. */
  skills: ReadonlyMap<string, TeamFiles>;
}

export function readAgent(name: string, text: string, path = `.kata/agents/${name}.md`): Agent {
  if (!agentName.test(name)) {
    throw new Invalid(`"${name}" cannot name an agent. Use letters, digits and single dashes, and not "${ownName}".`);
  }
  if (name === "readme")
    throw new Invalid('"readme" cannot name an agent, since a README.md is ignored. Choose another name.');
  const agent = readPage(path, text, agentSchema);
  if ((agent.engine === "command") !== (agent.command !== undefined)) {
    throw new Invalid(`${path} must have both "engine: command" and "command", or neither.`);
  }
  if (agent.takes === "fixes" && agent.engine !== "command") {
    throw new Invalid(`${path} takes fixes, which are made with no model. Give it "engine: command".`);
  }
  return { ...agent, name };
}

export function readLimits(files: TeamFiles): Limits {
  return readYaml(".kata/team.yml", files.get("team.yml")?.bytes.toString() ?? "", limitsSchema);
}

function pagesIn(files: TeamFiles, folder: string): { name: string; path: string; text: string }[] {
  const pages = [...files].flatMap(([path, { bytes }]) => {
    const name = new RegExp(`^${folder}/([^/]+)\\.md$`, "i").exec(path)?.[1];
    return name === undefined || /^readme$/i.test(name)
      ? []
      : [{ name, path: `.kata/${path}`, text: bytes.toString() }];
  });
  const twin = pages.find(
    ({ name }, at) => pages.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) < at,
  );
  if (twin) throw new Invalid(`${twin.path} differs from another file only in letter case. Remove one.`);
  return pages;
}

function rulesIn(files: TeamFiles, where = ""): [string, Rule][] {
  const schema = z.strictObject({ when: z.optional(phrase) });
  return pagesIn(files, "rules").map(({ name, path, text }) => [
    name.toLowerCase(),
    { name, ...readPage(path + where, text, schema) },
  ]);
}

function skillsIn(files: TeamFiles): Map<string, TeamFiles> {
  const skills = new Map<string, Map<string, TeamFile>>();
  for (const [path, file] of files) {
    const [, name, inside] = /^skills\/([^/]+)\/(.+)$/i.exec(path) ?? [];
    if (name && inside) skills.set(name.toLowerCase(), (skills.get(name.toLowerCase()) ?? new Map()).set(inside, file));
  }
  return skills;
}

/** A rule or a skill of the repository's own replaces the library's of that name. An `unread` library may hold any skill. */
export function teamOf(own: TeamFiles, shared: TeamFiles | "unread" = new Map()): Team {
  const library: TeamFiles = shared === "unread" ? new Map() : shared;
  refuseStrays(own);
  refuseStrays(new Map([...library].filter(([path]) => /^rule/i.test(path))), " in the library");
  const limits = readLimits(own);
  const lent = (skill: string): boolean => shared === "unread" && limits.library !== undefined && !skills.has(skill);
  const agents = pagesIn(own, "agents").map(({ name, path, text }) => readAgent(name.toLowerCase(), text, path));
  const skills = new Map([...skillsIn(library), ...skillsIn(own)]);
  for (const agent of agents) {
    const absent = agent.skills.find((skill) => !skills.get(skill)?.has("SKILL.md") && !lent(skill));
    if (absent) throw new Invalid(`${agent.name} lists the skill ${absent}. Add .kata/skills/${absent}/SKILL.md.`);
  }
  const rules = [...new Map([...rulesIn(library, " in the library"), ...rulesIn(own)]).values()];
  const routines = pagesIn(own, "routines").map(({ name, path, text }) => readRoutine(name, path, text));
  return { ...limits, agents, rules, routines, skills };
}

/** Whom a routine is for, besides agents. */
export function outsidersIn({ agents }: Team, routine: Routine): string[] {
  return routine.for.filter((name) => !agents.some((agent) => agent.name === name));
}

export function agentList({ agents }: Pick<Team, "agents">): string {
  return agents.length > 0
    ? `The team's agents: ${some(
        agents.map(({ name }) => name),
        20,
      )}.`
    : "The team has no agents.";
}

export function agentNamed({ agents }: Team, name: string): Agent {
  const agent = agents.find((each) => each.name === name.trim().toLowerCase());
  if (agent) return agent;
  throw new Invalid(`The default branch has no agent "${name}". Run "kata team add", and merge the file.`);
}

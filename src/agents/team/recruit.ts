import { cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { listLocal, readLocal, writeEdits } from "../../commands/install/checkout.ts";
import { packaged, packagedIn } from "../../commands/install/package.ts";
import { Refusal } from "../../commands/refusal.ts";
import { Invalid } from "../work/invalid.ts";
import { readAgent } from "./roster.ts";

export interface Recruited {
  name: string;
  written: string[];
  /** Skills that it lists and that did not come with it. */
  missing: string[];
}

function presetFor(name: string): string {
  const path = `templates/agents/${name}.md`;
  return packaged(packagedIn("templates/agents").includes(path) ? path : "templates/agents/generalist.md");
}

function sourceFile(from: string, name: string): string {
  const folder = statSync(from, { throwIfNoEntry: false })?.isDirectory();
  const file = folder ? join(from, ".kata", "agents", `${name}.md`) : from;
  if (existsSync(file)) return file;
  throw new Invalid(`${file} does not exist. Name an agent's file, or a project that has an agent called ${name}.`);
}

/** Copies a persona and its skills into a working tree. Memory is in the other project's wiki, and stays there. */
export function recruit(root: string, name: string, from?: string): Recruited {
  const source = from === undefined ? undefined : sourceFile(from, name);
  const text = source === undefined ? presetFor(name) : readFileSync(source, "utf8");
  const { skills } = readAgent(name, text, source);
  const path = `.kata/agents/${name}.md`;
  if (readLocal(root, path) !== undefined) throw new Refusal(`${path} exists. Edit it, or choose another name.`);

  const home = source === undefined ? root : dirname(dirname(source));
  const wanted = skills.filter(
    (skill) => /^\w[\w.-]*$/.test(skill) && listLocal(root, `.kata/skills/${skill}`).length === 0,
  );
  const files = wanted.flatMap((skill) => listLocal(home, `skills/${skill}`));
  writeEdits(root, [{ path, text }]);
  for (const file of files) cpSync(join(home, file), join(root, ".kata", file));
  const missing = wanted.filter((skill) => !files.includes(`skills/${skill}/SKILL.md`));
  return { name, written: [path, ...files.map((file) => `.kata/${file}`)], missing };
}

// Which files make up a team. One that looks meant for it and would not be read is a fault.
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Invalid } from "../work/invalid.ts";

export interface TeamFile {
  bytes: Buffer;
  executable: boolean;
}

/** By path below `.kata/`. */
export type TeamFiles = ReadonlyMap<string, TeamFile>;

/** With the near misses, so that they can be refused. */
export const teamPath: RegExp = /^\.kata\/(teams?\.(ya?ml|json|toml)$|(agent|rule|routine|skill)s?(\/|$))/i;

export function refuseStrays(files: TeamFiles, where = ""): void {
  for (const path of files.keys()) {
    if (path === "team.yml" || /(^|\/)(\.[^/]*|readme(\.\w+)?)$/i.test(path)) continue;
    if (/^((agents|rules|routines)\/[^/]+\.md|skills\/[^/]+\/.+)$/i.test(path)) continue;
    const folder = `${/^(agent|rule|routine|skill)/i.exec(path)?.[0].toLowerCase() ?? "team"}s`;
    const place = { teams: "team.yml", skills: "skills/<name>/SKILL.md" }[folder] ?? `${folder}/<name>.md`;
    throw new Invalid(`.kata/${path}${where} would not be read. Move it to .kata/${place}, or remove it.`);
  }
}

/** As a working tree has them, for checking only. */
export function localFiles(root: string): TeamFiles {
  const files = new Map<string, TeamFile>();
  function visit(path: string): void {
    const entry = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (entry === undefined) return;
    if (entry.isDirectory()) {
      const inside = readdirSync(join(root, path)).map((name) => `${path}/${name}`);
      for (const each of inside.filter((one) => teamPath.test(one)).sort()) visit(each);
    } else if (entry.isFile()) {
      files.set(path.slice(".kata/".length), { bytes: readFileSync(join(root, path)), executable: false });
    } else throw new Invalid(`${path} is not a plain file. Replace it with one.`);
  }
  if (lstatSync(join(root, ".kata"), { throwIfNoEntry: false })?.isDirectory()) visit(".kata");
  return files;
}

// Writes the parts of the manual that the code already knows.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod/mini";
import { groups } from "../src/cli/commands.ts";
import { settingsLimits } from "../src/policy/settings-json.ts";
import { defaultSettings, type SettingKey, type Settings, settingKeys } from "../src/policy/settings-keys.ts";
import { code } from "../src/report/text.ts";

type Manifest = Record<"inputs" | "outputs", Record<string, { description: string; default?: string }>>;

const keys = Object.entries(settingKeys) as [keyof Settings, SettingKey][];

function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function fill(path: string, name: string, content: string): void {
  const page = readFileSync(path, "utf8");
  const [start, end] = [`<!-- generated:${name} -->`, `<!-- /generated:${name} -->`];
  const [from, to] = [page.indexOf(start), page.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`${path} has no place for ${name}. Add ${start} and ${end}.`);
  writeFileSync(path, `${page.slice(0, from)}${start}\n${content}\n${page.slice(to)}`);
}

function settingsTable(): string {
  const rows = keys.map(([name, { values, purpose, absent }]) => [
    code(name),
    absent ?? code(JSON.stringify(defaultSettings[name])),
    values.replace(/\[".*"\]|"[^"]*"|\btrue\b|\bfalse\b/g, code),
    purpose,
  ]);
  return table(["Key", "Default", "Values", "Meaning"], rows);
}

function commandsTable(): string {
  const rows = Object.entries(groups).flatMap(([heading, commands]) => [
    [`**${heading}**`, "", ""],
    ...commands.map(({ name, args = {}, summary, options = [] }) => [
      code(["kata", name, ...Object.keys(args)].join(" ")),
      summary,
      options.map(({ flags }) => code(flags.replace(/ [<[].*/, ""))).join(" "),
    ]),
  ]);
  return table(["Command", "What it does", "Options"], rows);
}

function settingsSchema(): object {
  const properties = keys.map(([name, { schema, purpose }]) => {
    const { $schema: _, ...shape } = z.toJSONSchema(schema, { target: "draft-7" });
    return [name, { description: purpose, ...shape, default: defaultSettings[name] }];
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Kata Gates settings",
    type: "object",
    properties: { $schema: { type: "string" }, ...Object.fromEntries(properties) },
    additionalProperties: false,
    anyOf: [{ required: ["trustSource"] }, { properties: { trustAllowlist: { type: "array", maxItems: 0 } } }],
  };
}

const { inputs, outputs }: Manifest = parse(readFileSync("action.yml", "utf8"));
const inputRows = Object.entries(inputs).map(([name, input]) => [
  code(name),
  input.default ? code(input.default) : "",
  input.description,
]);
const outputRows = Object.entries(outputs).map(([name, output]) => [code(name), output.description]);
const { characters, depth } = settingsLimits;

fill("docs/action.md", "inputs", table(["Input", "Default", "Meaning"], inputRows));
fill("docs/action.md", "outputs", table(["Output", "Meaning"], outputRows));
fill("docs/commands.md", "commands", commandsTable());
fill("docs/settings.md", "keys", settingsTable());
fill("docs/settings.md", "limits", `A file may hold ${characters} characters and nest ${depth} levels deep.`);
writeFileSync("docs/settings.schema.json", `${JSON.stringify(settingsSchema(), undefined, 2)}\n`);

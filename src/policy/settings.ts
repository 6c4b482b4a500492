import { closest, distance } from "fastest-levenshtein";
import { getNodeValue, type Node } from "jsonc-parser";
import { type Fact, known } from "./fact.ts";
import { excerpt, parseSettingsJson, problemAt } from "./settings-json.ts";
import { defaultSettings, type SettingKey, type Settings, settingKeys } from "./settings-keys.ts";

export { defaultSettings, type Settings };

export const settingsPath: string = ".kata/settings.json";

const keys: Map<string, SettingKey> = new Map(Object.entries(settingKeys));

export function unknownKeyFix(name: string, allowed: string[]): string {
  const byLetters = new Map(allowed.map((key) => [key.toLowerCase(), key]));
  const letters = name.toLowerCase().replace(/[^a-z]/g, "");
  const candidates = [...byLetters.keys()];
  const containing = candidates.filter((candidate) => letters.length > 3 && candidate.includes(letters));
  const nearest = closest(letters, containing.length > 0 ? containing : candidates);
  if (containing.length > 0 || distance(letters, nearest) <= nearest.length / 2) {
    return `Did you mean "${byLetters.get(nearest)}"?`;
  }
  return allowed.length > 20
    ? "Remove it, or look it up in the manual."
    : `Remove it, or use one of: ${allowed.join(", ")}.`;
}

function readValue(text: string, name: string, key: SettingKey, node: Node): Fact<unknown> {
  const result = key.schema.safeParse(getNodeValue(node));
  if (result.success) return known(result.data);
  const index = result.error.issues[0]?.path[0];
  const item = typeof index === "number" ? node.children?.[index] : undefined;
  const bad = item ?? node;
  const cause = `"${name}" cannot ${item ? "hold" : "be"} ${excerpt(text, bad)}`;
  return problemAt(text, bad.offset, `${cause}. Use ${key.values}.`);
}

/** Reads the settings file's text. A problem is plain text that opens with `line N`, then the cause and the fix. */
export function readSettings(file: string): Fact<Settings> {
  const text = file.replace(/^\uFEFF/, "");
  const root = parseSettingsJson(text);
  if (!root.known) return root;

  const offsets = new Map<string, number>();
  const given: Record<string, unknown> = {};
  for (const property of root.value.children ?? []) {
    const [label, node] = property.children as [Node, Node];
    const name: string = label.value;
    if (offsets.has(name)) return problemAt(text, label.offset, `the key "${name}" is repeated. Keep only one.`);
    offsets.set(name, label.offset);
    if (name === "$schema") {
      if (node.type === "string") continue;
      return problemAt(text, node.offset, `"$schema" cannot be ${excerpt(text, node)}. Use a URL or path in quotes.`);
    }
    const key = keys.get(name);
    if (key === undefined) {
      return problemAt(
        text,
        label.offset,
        `unknown key ${excerpt(text, label)}. ${unknownKeyFix(name, [...keys.keys()])}`,
      );
    }
    const value = readValue(text, name, key, node);
    if (!value.known) return value;
    given[name] = value.value;
  }

  const settings: Settings = { ...defaultSettings, ...given };
  if (settings.trustAllowlist.length > 0 && !offsets.has("trustSource")) {
    const cause = '"trustAllowlist" names people, but without "trustSource" the top contributors would be trusted';
    return problemAt(text, offsets.get("trustAllowlist") ?? 0, `${cause}. Add "trustSource": "allowlist".`);
  }
  return known(settings);
}

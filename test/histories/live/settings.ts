import { settingsChoices } from "../generator.ts";

export const SETTINGS_FILE = ".kata/settings.json";

const { trusted } = settingsChoices.usual;

/** Each lists the team, whose App does not hold the token where the gate runs on `GITHUB_TOKEN`. */
export const settings = Object.fromEntries(
  Object.entries({
    ...settingsChoices,
    merging: { file: { autoMerge: true }, trusted },
    handing: { file: { autoMerge: false }, trusted },
  }).map(([name, choice]) => [
    name,
    { ...choice, text: JSON.stringify({ trustApps: ["kata-team[bot]"], ...choice.file }) },
  ]),
);

export function settingsWritten(text) {
  const found = Object.values(settings).find((choice) => choice.text === text);
  if (found === undefined) throw new Error(`The oracle does not know these settings: ${text}`);
  return found;
}

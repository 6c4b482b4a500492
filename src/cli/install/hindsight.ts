// What the settings would have asked of the latest merged changes, in a few lines.
import { affordableChanges } from "../../commands/insight/quota.ts";
import { type Ask, asks, type Replayed, replay } from "../../commands/insight/replay.ts";
import { mostForecasts } from "../../commands/install/preview.ts";
import { lookUp } from "../../commands/install/survey.ts";
import type { Settings } from "../../policy/settings.ts";
import { clip } from "../../report/text.ts";
import { counted, some } from "../../report/voice.ts";
import type { Invocation } from "../command.ts";
import { columns, section, terminalVoice } from "../insight/layout.ts";
import { withProgress } from "../insight/progress.ts";
import type { Online } from "./interview.ts";

const wording: Record<Ask, string> = {
  nothing: "nothing",
  wait: "to wait for its checks",
  handover: "only that a person presses merge",
  approval: "an approval",
  fix: "a fix that no approval stands in for",
  unknown: "not known: it could not be read",
};

interface Looking {
  options: Invocation["options"];
  settings: Settings;
  last: number;
  gaps: string[];
}

/** Newest first. It spends at most half of the quota that the rest of `kata init` can spare. */
export async function lookBack(
  { session, open }: Online,
  { options, settings, last, gaps }: Looking,
): Promise<Replayed[]> {
  const spare = affordableChanges(session.github) - Math.min(open.length, mostForecasts);
  const afforded = Math.max(0, Math.min(last, Math.floor(spare / 2)));
  const reading = (): ReturnType<typeof replay> =>
    withProgress(options, (pace) => replay(session, { ...pace, settings, last: afforded, voice: terminalVoice }));
  const result = afforded > 0 ? await lookUp(reading()) : undefined;
  // Where there is no record, a replay supposes an empty one.
  session.forgetRecord();
  const { changes = [], unread = 0 } = result?.known ? result.value : {};
  if (result?.known === false) gaps.push(`The merged changes. ${result.problem}`);
  if (unread > 0 || (afforded < last && changes.length === afforded)) {
    gaps.push(
      `Merged changes beyond the latest ${changes.length}, to spare your token's rate limit. "kata replay --wait" reads them.`,
    );
  }
  return changes;
}

function row(ask: Ask, changes: Replayed[]): string[] {
  const had = ask === "approval" ? `; ${changes.filter(({ approved }) => approved).length} had that already` : "";
  const numbers = some(changes.map(({ number }) => `#${number}`));
  const [first] = changes;
  const why = first?.reasons[0];
  const example = why && ["approval", "fix"].includes(ask) ? `\nFor #${first.number}: ${clip(why, 160)}` : "";
  return [String(changes.length), `${wording[ask]}${had} (${numbers})${example}`];
}

export function hindsightSection(changes: Replayed[]): string[] {
  const rowsOf = (whose: string, group: Replayed[]): string[][] =>
    asks
      .map((ask) => ({ ask, alike: group.filter((change) => change.ask === ask) }))
      .filter(({ alike }) => alike.length > 0)
      .map(({ ask, alike }, index) => [index === 0 ? whose : "", ...row(ask, alike)]);
  const rows = [
    ...rowsOf(
      "Agents'",
      changes.filter(({ agent }) => agent),
    ),
    ...rowsOf(
      "People's",
      changes.filter(({ agent }) => !agent),
    ),
  ];
  const more = columns([['"kata replay --settings .kata/settings.json" gives the reasons for each.']]);
  const title = `What these settings would have asked of the last ${counted(changes.length, "merged change")}`;
  return section(title, rows).map((text) => `${text}\n${more}`);
}

import { type Ask, asks, type Gap, type Replayed, replay } from "../../commands/insight/replay.ts";
import { someOpen } from "../../evaluate/neighbours.ts";
import { valueOr } from "../../policy/fact.ts";
import { gateIds } from "../../policy/finding.ts";
import { defaultSettings } from "../../policy/settings.ts";
import { workflowsLogin } from "../../policy/trust.ts";
import { plain } from "../../report/text.ts";
import type { Invocation, Outcome } from "../command.ts";
import type { Colour } from "../terminal.ts";
import { countFrom, settingsFrom, warningsOf, withTeam } from "./inputs.ts";
import { type Cell, counted, paragraph, section, terminalVoice, warningLines } from "./layout.ts";
import { stoppedEarly, withProgress } from "./progress.ts";

const meanings: Record<Ask, [Colour, string]> = {
  nothing: ["green", "the gate would have merged it"],
  wait: ["green", "it merged before its checks had finished"],
  handover: ["cyan", "every gate passes, and a human presses merge"],
  approval: ["yellow", "a trusted human approves first"],
  fix: ["red", "stopped by something that no approval lifts"],
  unknown: ["dim", "it could not be read"],
};

const gapNotes: Record<Gap, string> = {
  "push-log": "GitHub shows no push log, so the author is taken as the only pusher",
  "checks-expired": "no checks, but GitHub drops them after 90 days, so they are taken as passed",
  "no-checks": "no checks, counted as no CI; they may have expired if checks are kept for under 90 days here",
};

function tally<K extends string>(keys: readonly K[], found: K[]): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, found.filter((each) => each === key).length])) as Record<K, number>;
}

function changeRow({ number, title, ask, approved, reasons, gaps }: Replayed): Cell[] {
  const marks = [...(approved ? ["was approved"] : []), ...gaps].map((mark) => `[${mark}]`);
  const detail = [...reasons, ...marks].join(" ");
  return [`#${number}`, { text: ask, colour: meanings[ask][0] }, `${plain(title)}\n${detail}`.trim()];
}

function totalRows(totals: Record<Ask, number>, changes: Replayed[]): Cell[][] {
  const approved = changes.filter((change) => change.approved).length;
  return asks
    .filter((ask) => totals[ask] > 0)
    .map((ask) => [
      { text: ask, colour: meanings[ask][0] },
      String(totals[ask]).padStart(String(changes.length).length),
      `${Math.round((100 * totals[ask]) / changes.length)}%`.padStart(4),
      meanings[ask][1] + (ask === "approval" ? `; ${approved} had that already` : ""),
    ]);
}

export async function run({ options }: Invocation): Promise<Outcome> {
  const last = countFrom(options);
  const given = await settingsFrom(options);
  return withTeam(options, someOpen, async (session) => {
    const { app, repo } = session;
    const settings = given ?? valueOr(repo.settings, defaultSettings);
    if (!given && !repo.settings.known)
      session.warnings.add(`The defaults were used. The settings are unreadable: ${repo.settings.problem}`);
    // With no App, the gate would hold the workflow's own token.
    session.app ??= workflowsLogin;
    const { changes, unread } = await withProgress(options, (pace) =>
      replay(session, { ...pace, settings, last, voice: terminalVoice }),
    );
    const authors = changes.flatMap(({ author }) => author ?? []);
    const warnings = [...stoppedEarly(unread), ...warningsOf({ ...session, app }, authors)];
    const totals = tally(
      asks,
      changes.map(({ ask }) => ask),
    );
    const gates = tally(
      gateIds,
      changes.flatMap((change) => change.gates),
    );
    const gaps = tally(
      Object.keys(gapNotes) as Gap[],
      changes.flatMap((change) => change.gaps),
    );
    const byGate = gateIds.filter((id) => gates[id] > 0).sort((a, b) => gates[b] - gates[a]);
    const basis =
      `Judged by ${given ? options.settings : "today's settings"} and by who is trusted today, with ${app ?? "no App"} as the team. ` +
      "A phase that was on the default branch is taken as approved.";
    const report = [
      ...section("Merged changes, newest first", changes.map(changeRow)),
      ...section(`What the gate would have asked of ${counted(changes.length, "change")}`, totalRows(totals, changes)),
      ...section(
        "By gate",
        byGate.map((id) => [id, String(gates[id])]),
      ),
      ...section(
        "Gaps in the history",
        Object.entries(gaps).flatMap(([gap, count]) => (count > 0 ? [[gap, String(count), gapNotes[gap as Gap]]] : [])),
      ),
      paragraph({ text: basis, colour: "dim" }),
    ];
    const empty = unread > 0 ? [] : [`No change has been merged into ${repo.defaultBranch}.`];
    return {
      json: { totals, gates, gaps, changes, unread, team: app ?? null, warnings },
      text: [...(changes.length > 0 ? report : empty), ...warningLines(warnings)].join("\n\n"),
      exitCode: unread > 0 || totals.unknown > 0 ? 1 : undefined,
    };
  });
}

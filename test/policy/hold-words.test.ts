import { isHoldLabel, isHoldTitle } from "../../src/policy/objections/words.ts";
import { all, table } from "./table.ts";

table("a label holds", (name) => isHoldLabel(name, []), [
  ...all(true, ["hold", "on hold", "blocked", "wip", "work in progress", "dnm", "do not merge", "don't merge"]),
  ...all(true, ["HOLD", "On-Hold", "on_hold", "on/hold", "on:hold", "Work-In-Progress", "do:not:merge", "ＷＩＰ"]),
  ...all(true, ["do-not-merge/hold", "DO NOT MERGE YET", "don’t merge", "dont-merge", "DoNotMerge", "[DO NOT MERGE]"]),
  ...all(true, [
    "🚧 WIP",
    "⛔️ blocked",
    "hold ✋🏽",
    "‼️ DNM ℹ️",
    ":no_entry: blocked",
    "WIP:construction:",
    ":-1: hold",
    "status/do-not-merge",
  ]),
  ...all(false, ["threshold", "holding", "hold music", "unblocked", "swipe", "merge", "bug"]),
  ...all(false, ["🚀", ":rocket:", "hold 2"]),
]);

table("a repository's own label holds", ([name, own]) => isHoldLabel(name, [own]), [
  ...all(true, [
    ["Needs Legal ⚖️", "needs-legal"],
    ["needs-legal", ":scales: Needs legal"],
    ["保留", "保留"],
    ["🛑", "🛑"],
    ["hold", "needs-legal"],
  ]),
  ...all(false, [
    ["needs-legal-2", "needs-legal"],
    ["承認", "保留"],
    ["🚀", "🛑"],
  ]),
]);

table("a title holds", isHoldTitle, [
  ...all(true, ["fix: a (WIP)", "fix: a (don't merge yet)", "fix: a (dont merge)"]),
  ...all(false, ["fix(wip): a", "fix: a (draft)"]),
  ...all(true, ["WIP", "wip: a", "Draft: a", "DNM - a", "Do not merge: a", "do-not-merge a", "do  not\u00A0merge a"]),
  ...all(true, ["(WIP) a", "🚧 WIP a", ":construction: WIP: a", "ℹ️ WIP", "**WIP** a", "ＷＩＰ: a"]),
  ...all(true, ["fix: a [WIP]", "[x][draft] a", "fix: [ci, dnm!] a", "fix: a [please do not merge yet]"]),
  ...all(true, ["fix: a DO NOT MERGE", "fix: a (DO NOT MERGE)", "fix: a _DO_NOT_MERGE_"]),
  ...all(false, ["fix: a", "Wipe the cache", "drafts: a", "[swipe] a", "[wiper] a", "[wip2] a", "[éwip] a", "2 wip"]),
  ...all(false, ["fix: draft mode", "fix: do not merge cells", "[a] wip [b]", "fix: [wip", "fix: UNDO NOT MERGED"]),
]);

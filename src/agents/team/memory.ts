// The team's pages in the record. They hold short entries, one a line, and never an engine's log.
import type { Snapshot } from "../../record/store.ts";
import { clip, plain } from "../../report/text.ts";
import { type QueueContext, timeOf } from "../work/context.ts";
import { inert } from "../work/inert.ts";

export const longestEntry = 500;
const mostNotes = 200;
const mostRecent = 30;

export const recentPage = "team/Recent.md";

export function notesPage(agent: string): string {
  return `team/Notes-${agent}.md`;
}

function entriesIn(text = ""): string[] {
  return text.split(/\r?\n/).filter((line) => line.startsWith("- "));
}

/** Kata's entries start with a time to the second. Any other line is a person's. */
function isOwnEntry(line: string): boolean {
  return /^- \d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ /.test(line);
}

export function entryText(text: string): string {
  return clip(plain(inert(text)), longestEntry);
}

/** What people wrote around the entries stays. */
async function appended(
  tip: Snapshot,
  path: string,
  added: string[],
  most = Infinity,
): Promise<Record<string, string>> {
  const text = (await tip.read([path])).get(path) ?? "";
  const lines = text.split(/(?<=\n)/);
  let excess = lines.filter(isOwnEntry).length + added.length - most;
  const kept = lines.filter((line) => !isOwnEntry(line) || excess-- <= 0);
  return added.length === 0 ? {} : { [path]: `${kept.join("").replace(/[^\n]$/, "$&\n")}${added.join("\n")}\n` };
}

export async function withNotes(
  tip: Snapshot,
  agent: string,
  notes: string[],
  at: number,
): Promise<Record<string, string>> {
  const path = notesPage(agent);
  const known = entriesIn((await tip.read([path])).get(path)).map((line) => line.replace(/^- \S+ /, ""));
  const fresh = [...new Set(notes.map(entryText))].filter((note) => !known.includes(note));
  return appended(
    tip,
    path,
    fresh.map((note) => `- ${timeOf(at)} ${note}`),
    mostNotes,
  );
}

export async function withRun(tip: Snapshot, what: string, at: number): Promise<Record<string, string>> {
  const line = `- ${timeOf(at)} ${entryText(what)}`;
  const month = `team/Runs-${timeOf(at).slice(0, 7)}.md`;
  await tip.read([month, recentPage]);
  return { ...(await appended(tip, month, [line])), ...(await appended(tip, recentPage, [line], mostRecent)) };
}

export function remember({ store, github }: QueueContext, agent: string, note: string): Promise<boolean> {
  return store.transact(async (tip) => {
    const files = await withNotes(tip, agent, [note], github.now());
    return { files, message: `Add to the notes of ${agent}`, result: Object.keys(files).length > 0 };
  });
}

export async function latestEntries({ store }: QueueContext, path: string, count: number): Promise<string[]> {
  const text = (await (await store.snapshot()).read([path])).get(path);
  return entriesIn(text)
    .slice(-count)
    .map((line) => clip(line, 2 * longestEntry));
}

export interface Recalled {
  page: string;
  text: string;
}

/** The entries that hold every word, in any letter case, the newest first. */
export async function recall({ store }: QueueContext, words: string, limit = 20): Promise<Recalled[]> {
  const tip = await store.snapshot();
  const pages = (await tip.list("team")).filter((path) => path.endsWith(".md") && path !== recentPage);
  const wanted = words.toLowerCase().split(/\s+/);
  return [...(await tip.read(pages))]
    .flatMap(([page, text]) => entriesIn(text).map((line) => ({ page, text: clip(line.slice(2), 2 * longestEntry) })))
    .filter(({ page, text }) => wanted.every((word) => `${page} ${text}`.toLowerCase().includes(word)))
    .sort((a, b) => b.text.localeCompare(a.text))
    .slice(0, limit);
}

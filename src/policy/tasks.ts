// What a change does to a list of tasks.

export interface TaskEdit {
  /** It ticks boxes or marks them as under way, and changes nothing else. */
  onlyTicks: boolean;
  /** With it merged, the list has a ticked box, and no open one but for optional tasks. */
  done: boolean;
}

/** Kiro writes `[-]` for a task that is under way, and `[~]` for one that is queued, and `[ ]*` for an optional one. */
const box = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t]+)?)\[([ xX~-])\](?![(:[])/gm;

/** GitHub cuts a file short at 512,000 bytes, which could hide an edit. A character may take three. */
const longestList = 150_000;

function readTasks(text: string): { words: string; ticks: boolean[]; optional: boolean[] } {
  const clean = text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n/g, "\n")
    .trimEnd();
  const boxes = [...clean.matchAll(box)];
  return {
    words: clean.replace(box, "$1[ ]"),
    ticks: boxes.map(([, , mark]) => mark?.toLowerCase() === "x"),
    optional: boxes.map(({ 0: found, index }) =>
      /^\\?\*(?!\*)/.test(clean.slice(index + found.length, index + found.length + 3)),
    ),
  };
}

/** `before` is the list where the change left its base, and `onto` the list there now. Other changes tick boxes too. */
export function taskEdit(texts: { before?: string; after?: string; onto?: string }): TaskEdit {
  const [before, after, onto] = [texts.before, texts.after, texts.onto].map((text) =>
    text === undefined || text.length > longestList ? undefined : readTasks(text),
  );
  if (after === undefined) return { onlyTicks: false, done: false };
  const keepsTicks = before?.ticks.every((ticked, index) => !ticked || after.ticks[index]) ?? false;
  const tickedSince = (index: number): boolean =>
    onto?.words === after.words && onto.ticks[index] === true && before?.ticks[index] !== true;
  const mergesAsItIs = onto?.words === before?.words || onto?.words === after.words;
  return {
    onlyTicks: before?.words === after.words && keepsTicks,
    done:
      mergesAsItIs &&
      after.ticks.includes(true) &&
      after.ticks.every((ticked, index) => ticked || after.optional[index] || tickedSince(index)),
  };
}

/** Splits after each line ending, so that joining the lines gives the text back. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function endingOf(line: string): string {
  return /\r?\n$|\r$/.exec(line)?.[0] ?? "";
}

/** `lines[index]` with `added` below it, ended as their neighbours are. A last line that had no ending still has none. */
export function withLinesAfter(lines: readonly string[], index: number, added: readonly string[]): string {
  const line = lines[index] ?? "";
  const own = endingOf(line);
  const ending = own || endingOf(lines[index - 1] ?? "") || "\n";
  return (own ? line : line + ending) + added.join(ending) + own;
}

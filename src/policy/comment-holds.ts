import { unquotedLines } from "./comment-mail.ts";

/** `hold` is the command, and `wait` is plain words that ask not to merge. */
export type Holding = "hold" | "wait" | "release";

export function readHolding(body: string): Holding | undefined {
  if (body.startsWith("<!-- kata:")) return undefined;
  const text = unquotedLines(body.replace(/\r\n?/g, "\n")).join("\n");
  if (/^\/hold\b(?! cancel)/im.test(text)) return "hold";
  if (/\b(?:(?:don['’]?t|do not) merge|hold off)\b/i.test(text)) return "wait";
  return /^\/(?:unhold|hold cancel)\s*$/im.test(text) ? "release" : undefined;
}

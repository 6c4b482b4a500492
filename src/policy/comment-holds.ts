import { asksToWait, holdCue } from "./comment-hold-words.ts";
import { splitMail, unquotedLines } from "./comment-mail.ts";
import { elided, opaque, proseOf } from "./comment-markdown.ts";
import { inSentence } from "./comment-words.ts";

/** `hold` is the command, and `wait` is plain words that ask not to merge. */
export type Holding = "hold" | "wait" | "release";

export const holdCommand: RegExp = /^ {0,3}\/hold(?![\w/-]|\.\w| +cancel\b)/im;
const releaseCommand: RegExp = /^\/(?:unhold|hold cancel|remove-hold)(?![\w/-])/i;
const condition: RegExp = /\?|\b(?:not|but|once|when|if|after|unless|until|later|tomorrow)\b/i;

const fenced: RegExp = /^(```|~~~).*?^\1/gms;
const struck: RegExp = /~~[^~]+~~|<(del|s|code|pre|blockquote)>[^<]*<\/\1>/gi;
const quoted: RegExp =
  /(?<!\w)(?:`[^`\n]{1,200}`|["“][^"“”\n]{1,200}["”]|['‘][^\n]{1,60}?['’])(?!\w)|https?:\/\/\S*\w/g;
const decoration: RegExp = new RegExp(`[*_${opaque}]|</?[a-z]{1,9}>`, "gi");

/** GitHub draws a quote that starts with `[!WARNING]` as the writer's own alert. */
const alert: RegExp = /^ {0,3}> ?\[![a-z]+\](?:.*\n {0,3}>)*.*/gim;
/** Capitals that have a line to themselves are shouted, not quoted. */
const loneCode: RegExp = /^`([A-Z !]{1,40})`$/gm;

function unemphasised(text: string): string {
  return text.replace(alert, (block) => block.replace(/^ {0,3}> ?(?:\[![a-z]+\])?/gim, "")).replace(loneCode, "$1");
}

/** Past the limits of the Markdown parser a hold must still be heard, so only the plainest code is left out. */
function ownWords(typed: string): string {
  const lines = proseOf(typed)?.lines ?? unquotedLines(typed.replace(fenced, ""));
  return lines.join("\n").replace(struck, "").replace(decoration, "");
}

export function isRelease(line: string): boolean {
  return releaseCommand.test(line) && !condition.test(line);
}

/** Doubt never lifts a hold. */
function releases(reply: string): boolean {
  const lines = proseOf(reply)?.lines ?? [];
  const given = lines.some((line, index) => isRelease(line) && !inSentence(lines, index));
  return given && !/~~|<[!/a-z]/i.test(reply);
}

/** Whether a comment or the body of a review holds its change, or lifts a hold. If it does both, it holds. */
export function readHolding(body: string): Holding | undefined {
  const text = body
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n?/g, "\n");
  if (text.startsWith("<!-- kata:") || !holdCue.test(text)) return undefined;
  const { typed, reply } = splitMail(text);
  const words = ownWords(unemphasised(typed));
  if (holdCommand.test(words)) return "hold";
  if (asksToWait(words.replace(quoted, elided))) return "wait";
  return /^\/(?:un|remove-)?hold/im.test(words) && !/<!--\s*kata:/i.test(text) && releases(reply)
    ? "release"
    : undefined;
}

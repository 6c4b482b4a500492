import { withoutFriendlyEmoji } from "./comment-emoji.ts";
import { holdCommand, isRelease } from "./comment-holds.ts";
import { type Mail, splitMail, unquotedLines } from "./comment-mail.ts";
import { proseOf } from "./comment-markdown.ts";
import { inSentence, soundsApproving, toneOf } from "./comment-words.ts";

export type Said =
  /** `sha` is the lower-case hex after `/approve`, 7 to 40 characters. */
  | { kind: "approve"; sha?: string; command?: true }
  | { kind: "cancel" }
  | { kind: "thanks" }
  | { kind: "command" }
  | { kind: "remark"; nearMiss: boolean };

const marker: RegExp = /<!--\s*kata:/i;
const approvalByCli: RegExp = /^\/approve ([\da-f]{7,40})\s+<!-- kata:approve -->$/i;

const cancel: RegExp =
  /(?<![\w/])\/(?:(?:approved?|lgtm)[\s:,-]{1,9}(?:[\da-f]{7,40}\s{1,9})?cancel|un(?:approve|lgtm)|remove-(?:approve|lgtm)|cancel[ -](?:approv|lgtm))/i;
const approveAttempt: RegExp = /^\/(?:ap+(?:ro|or)v|lgtm|lgmt)/i;
const approveCommand: RegExp = /^\/(?:approve(?: (?<sha>[\da-f]{7,40}))?|lgtm)(?<rest>[ .,!].*)?$/i;
/** A sentence that happens to open with a path is longer than a command and its arguments. */
const slashCommand: RegExp = /^\/[a-z][\w-]*(?: [\w@/.:=,-]+){0,4}$/i;
const stopWord: RegExp =
  /\b(?:hold|wait|block(?:ed)?|close|stop|pause|freeze|abort|cancel|reject|veto|deny|nack|revert|wip|draft|dnm|no|not|dont|disapprove|request-changes|needs-work)\b/i;
const dependabotCommand: RegExp = /^@dependabot (?:rebase|recreate)$/i;

/** A question mark in any script, or a character that hides or reorders what a reader sees. */
const doubt: RegExp = /[?¿？؟\u037E‽⁇⁈⁉❓❔]|(?![\n\u200D])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

/** The writer's own lines as they look, whatever they are made of. Too generous to approve by. */
function looseText(text: string): string {
  return unquotedLines(text)
    .join("\n")
    .normalize("NFKC")
    .replace(/[\p{Cf}*_`~\\]/gu, "");
}

function asksToStop(line: string): boolean {
  return /^\/[a-z]/i.test(line) && stopWord.test(line) && !isRelease(line);
}

/** A line such as a lone thumbs-down, or a SHA that slipped off its command, leaves a command in doubt. A hold stands by itself. */
function undercuts(line: string): boolean {
  const rest = withoutFriendlyEmoji(line).trim();
  return (
    (asksToStop(line) && !holdCommand.test(line)) ||
    /^(?:[\da-f]{7,40}|-1|(?::[\w+-]+:|[\p{So}\p{Sk}\p{M}\p{Cf} ])+)$/iu.test(rest)
  );
}

/** A command that names the head may come with other words. A bare one may come only with thanks or praise. */
function approvalByCommand(lines: string[], continues: boolean): Said | undefined {
  const shas = new Set<string>();
  const others: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (!approveAttempt.test(line)) {
      others.push(line);
      continue;
    }
    const command = approveCommand.exec(line)?.groups;
    if (command === undefined || toneOf(command.rest ?? "") === "other" || inSentence(lines, index)) return undefined;
    if (command.sha !== undefined) shas.add(command.sha.toLowerCase());
  }
  const [sha] = shas;
  if (shas.size > 1 || others.some(undercuts)) return undefined;
  if (sha !== undefined) return { kind: "approve", sha, command: true };
  return continues || toneOf(others.join("\n")) === "other" ? undefined : { kind: "approve", command: true };
}

/** Undefined for a remark. */
function readReply({ reply, quotes, continues }: Mail): Said | undefined {
  const prose = proseOf(reply);
  if (prose === undefined || prose.spoiled) return undefined;
  const { lines, dropped } = prose;
  const text = lines.join("\n");
  if (doubt.test(text.replace(/https?:\/\/\S*\w/g, ""))) return undefined;

  if (lines.some((line) => approveAttempt.test(line))) return approvalByCommand(lines, continues);
  if (continues || (lines.length === 0 && (dropped || quotes)) || lines.some(asksToStop)) return undefined;

  const words = lines.filter((line) => !slashCommand.test(line) && !dependabotCommand.test(line));
  const tone = toneOf(words.join("\n"));
  if (words.length < lines.length) return tone === "pleasant" ? { kind: "command" } : undefined;
  if (tone === "other") return undefined;
  return { kind: tone === "approving" ? "approve" : "thanks" };
}

/** What a comment on a change says. Doubt never approves, and never hides a cancel. */
export function readComment(body: string): Said {
  const text = body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // What follows a marker on the first line is an agent's text or a reviewer's finding, not the poster's own word.
  if (text.startsWith("<!-- kata:")) return { kind: "command" };
  const loose = looseText(text);
  if (cancel.test(loose)) return { kind: "cancel" };
  if (marker.test(text)) {
    const sha = approvalByCli.exec(text.trim())?.[1];
    return sha === undefined ? { kind: "command" } : { kind: "approve", sha: sha.toLowerCase() };
  }
  return readReply(splitMail(text)) ?? { kind: "remark", nearMiss: soundsApproving(loose) };
}

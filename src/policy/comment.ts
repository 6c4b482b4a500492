import { type Mail, splitMail, unquotedLines } from "./comment-mail.ts";
import { proseOf } from "./comment-markdown.ts";
import { soundsApproving, toneOf, withoutFriendlyEmoji } from "./comment-words.ts";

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
const leadsUp: RegExp = /\b(?:type|write|say|comment|post|reply|run|use|with)(?: this| the following)?:?$/i;
const release: RegExp = /^\/(?:hold cancel|remove-hold)$/i;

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
  return /^\/[a-z]/i.test(line) && stopWord.test(line) && !release.test(line);
}

/** A line such as a lone thumbs-down, or a SHA that slipped off its command, leaves a command in doubt. */
function undercuts(line: string): boolean {
  const rest = withoutFriendlyEmoji(line).trim();
  return asksToStop(line) || /^(?:[\da-f]{7,40}|-1|(?::[\w+-]+:|[\p{So}\p{Sk}\p{M}\p{Cf} ])+)$/iu.test(rest);
}

/** A command that a sentence leads up to or carries on from is being talked about, not given. */
function inSentence(lines: string[]): boolean {
  return lines.some(
    (line, index) =>
      approveAttempt.test(line) &&
      (leadsUp.test(lines[index - 1] ?? "") ||
        /^(?:but|once|when|if|after|unless|until)\b/i.test(lines[index + 1] ?? "")),
  );
}

function approvalByCommand(attempts: string[]): Said | undefined {
  const shas = new Set<string>();
  for (const line of attempts) {
    const command = approveCommand.exec(line);
    if (command === null || toneOf(command.groups?.rest ?? "") === "other") return undefined;
    if (command.groups?.sha !== undefined) shas.add(command.groups.sha.toLowerCase());
  }
  if (shas.size > 1) return undefined;
  const [sha] = shas;
  return sha === undefined ? { kind: "approve", command: true } : { kind: "approve", sha, command: true };
}

/** Undefined for a remark. */
function readReply({ reply, quotes, continues }: Mail): Said | undefined {
  const prose = proseOf(reply);
  if (prose === undefined || prose.spoiled) return undefined;
  const { lines, dropped } = prose;
  const text = lines.join("\n");
  if (doubt.test(text.replace(/https?:\/\/\S*\w/g, ""))) return undefined;

  const attempts = lines.filter((line) => approveAttempt.test(line));
  if (attempts.length > 0) return lines.some(undercuts) || inSentence(lines) ? undefined : approvalByCommand(attempts);
  if (continues || (lines.length === 0 && (dropped || quotes)) || lines.some(asksToStop)) return undefined;

  const words = lines.filter((line) => !slashCommand.test(line));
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

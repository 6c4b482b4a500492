/** GitHub finds mentions, references and emoji after it has undone escapes, so only a real character breaks them. */
const zeroWidthSpace: string = "\u200B";

function spelt(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

/** One line that is safe for a terminal or a workflow log. Joiners stay, since emoji and some scripts need them. */
export function plain(text: string): string {
  return text
    .replace(/[\t\n\v\f\r\u0085\u2028\u2029]+/g, " ")
    .trim()
    .replace(/(?!\u200C|\u200D)[\p{Cc}\p{Cf}\p{Cs}]/gu, spelt)
    .replace(/^::/, ": :")
    .replaceAll("##[", "## [");
}

/** Where a mention, an issue reference, an autolink or an emoji shortcode can be cut without hiding a word. */
const linkJoints: RegExp =
  /(?<=@)(?=\S)|(?<=#)(?=\d)|(?<=\bgh-)(?=\d)|(?<=:)(?=\/\/)|(?<=www)(?=\.)|(?=:)(?<=:[\w+-]{1,80})/gi;

/** `_` inside a word and the brackets of `name[bot]` mean nothing to Markdown, and stay as people search for them. */
const syntax: RegExp = /(?<=[a-z\d])(?:_(?=[a-z\d])|\[bot\](?![([:]))|([\\`*_~[\]|$])/gi;

/** One line of GitHub Markdown that shows `text` and does nothing else, in a table cell too. */
export function markdown(text: string): string {
  return plain(text)
    .replace(linkJoints, zeroWidthSpace)
    .replace(syntax, (found, special?: string) => (special === undefined ? found : `\\${special}`))
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/^[-+=#:]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2")
    .replaceAll(zeroWidthSpace, "&#8203;");
}

/** An inline code span. A pipe is escaped for a table cell, so outside a table its backslash shows. */
export function code(text: string): string {
  const content = plain(text)
    .replaceAll("<!--", `<!${zeroWidthSpace}--`)
    .replaceAll("\\|", `\\${zeroWidthSpace}|`)
    .replaceAll("|", "\\|");
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  const padding = /^`|`$/.test(content) ? " " : "";
  return `${fence}${padding}${content || " "}${padding}${fence}`;
}

/** At most `max` UTF-16 units, ending in `…` if cut. Clip before escaping, or the cut may fall inside an escape. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  return max < 1 ? "" : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** As many of the first lines as fit in `max` UTF-16 units. Escapes make text up to eight times as long. */
export function fitting(lines: readonly string[], max: number): string[] {
  let left = max;
  return lines.filter((line) => {
    left -= line.length + 1;
    return left >= 0;
  });
}

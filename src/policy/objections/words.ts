// The labels and titles that say "do not merge".

const labelNames = ["hold", "on hold", "blocked", "wip", "work in progress", "dnm"];
const labelStarts = ["do not merge", "dont merge"];
const titleWords = ["wip", "draft", "dnm", "do not merge"];

/** Case, emoji and the marks that stand for a space make no difference. */
function plainName(name: string): string {
  const bare = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[-_/:\s\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Variation_Selector}\p{Cf}]+/gu, " ");
  return bare.trim() || name;
}

export function isHoldLabel(name: string, own: readonly string[]): boolean {
  // GitHub draws a shortcode such as `:no_entry:` as its emoji.
  return [name, name.replace(/(?<!\w):[a-z_]+:/g, " ")]
    .map(plainName)
    .some(
      (plain) =>
        [...labelNames, ...own.map(plainName)].includes(plain) || labelStarts.some((start) => plain.startsWith(start)),
    );
}

const word = `(?<![\\p{L}\\p{N}])(?:${titleWords.join("|").replaceAll(" ", "[-_ ]")})(?![\\p{L}\\p{N}])`;
const leading = new RegExp(`^[^\\p{L}\\p{N}]*${word}|\\[[^\\][]*${word}[^\\][]*\\]`, "iu");

export function isHoldTitle(title: string): boolean {
  const plain = title.normalize("NFKC").replace(/\s+/g, " ");
  return leading.test(plain) || /\bDO[-_ ]NOT[-_ ]MERGE\b/.test(plain);
}

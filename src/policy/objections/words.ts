// The labels and titles that say "do not merge".

const labelNames = ["hold", "on hold", "blocked", "wip", "work in progress", "dnm"];
const labelPhrases = ["do not merge", "don't merge"];
const titleWords = ["wip", "draft", "dnm", "do not merge", "don['’]?t merge"];

/** GitHub draws a shortcode such as `:no_entry:` as its emoji, but `do:not:merge` holds none. So both are read. */
function readings(text: string): string[] {
  return [text, text.replace(/:[\w+-]+:/g, " ")].map((it) =>
    it.replace(/\p{Extended_Pictographic}/gu, " ").normalize("NFKC"),
  );
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Case, emoji, spaces and punctuation make no difference. A repository's own label may be nothing but an emoji. */
export function isHoldLabel(name: string, own: readonly string[]): boolean {
  const names = [...labelNames, ...own].flatMap(readings).map(lettersOf);
  const holds = (letters: string): boolean =>
    names.includes(letters) || labelPhrases.some((phrase) => letters.includes(lettersOf(phrase)));
  return own.includes(name) || readings(name).map(lettersOf).filter(Boolean).some(holds);
}

function whole(words: string): string {
  return String.raw`(?<![\p{L}\p{N}])${words.replaceAll(" ", String.raw`[-_\s]+`)}(?![\p{L}\p{N}])`;
}

const titleHolds: RegExp[] = [
  ...titleWords.map(whole).map((it) => new RegExp(String.raw`^[^\p{L}\p{N}]*${it}|\[[^\][]*${it}[^\][]*\]`, "iu")),
  new RegExp(whole("DO NOT MERGE"), "u"),
  // Not a scope, as in `fix(wip): …`, nor the ordinary word "draft".
  /\s\((?:wip|dnm|do not merge|don['’]?t merge)(?: yet)?\)/iu,
];

function holdsIn(title: string): RegExp[] {
  return titleHolds.filter((hold) => readings(title).some((it) => hold.test(it)));
}

export function isHoldTitle(title: string): boolean {
  return holdsIn(title).length > 0;
}

/** Someone can add their own words to a title that already holds. */
export function addsHold(from: string, to: string): boolean {
  return holdsIn(to).some((hold) => !holdsIn(from).includes(hold));
}

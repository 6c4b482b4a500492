// Keeps credentials out of whatever is sent to GitHub, by its API or by git.

/** Replaces each secret with `***`. One on lines that are `published` already is left, so that no record is rewritten. */
export type Scrub = (text: string, published?: string) => string;

type Span = [start: number, end: number];

const credentialName = /(TOKEN|(?<!(CACHE|PROJECT|PUBLIC)_?)KEY|SECRET|PASSWORD)(_\d+|_BEDROCK)?$/i;
const shortest = 12;
/** A shorter value could be ordinary words once its punctuation is gone, so it must match exactly. */
const shortestLoose = 20;

/**
 * Text is compared by its letters and digits alone, which sees through wrapping, Markdown's escapes and both alphabets
 * of base64. The second reading also drops the escapes that are spelt with letters.
 */
const punctuation = /[^a-z\d]+/gi;
const readings: RegExp[] = [punctuation, /\\[nrt]|\\u[\da-f]{4}|&#?\w{1,8};|%[\da-f]{2}|[^a-z\d]/gi];

function lettersOf(text: string, ignored: RegExp = punctuation): string {
  return text.replace(ignored, "").toLowerCase();
}

/** For each of the three alignments, the characters that depend on no neighbouring byte. */
function base64Forms(secret: string): string[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(secret)]);
    return bytes.toString("base64").slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
}

function spansOf(text: string, words: string[]): Span[] {
  const spans: Span[] = [];
  for (const word of words) {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
      spans.push([at, at + word.length]);
    }
  }
  return spans;
}

function looseSpansOf(text: string, words: string[], ignored: RegExp): Span[] {
  const spans = spansOf(lettersOf(text, ignored), words);
  if (spans.length === 0) return [];
  const blanked = text.replace(ignored, (found) => " ".repeat(found.length));
  const places = Array.from(blanked.matchAll(/[^ ]/g), ({ index }) => index);
  return spans.map(([start, end]) => [places[start] ?? 0, (places[end - 1] ?? text.length) + 1]);
}

function linesAround(text: string, [start, end]: Span): string {
  const lineEnd = text.indexOf("\n", end);
  return text.slice(text.lastIndexOf("\n", start) + 1, lineEnd < 0 ? undefined : lineEnd);
}

/** The secrets are the token, wherever it came from, and the values of the variables that are named like credentials. */
export function scrubberFor(token: string, env: NodeJS.ProcessEnv = process.env): Scrub {
  const named = Object.entries(env).flatMap(([name, value = ""]) => (credentialName.test(name) ? [value.trim()] : []));
  const exact = [...new Set([token, ...named])].filter(({ length }) => length >= shortest);
  const loose = [
    ...exact.map((secret) => lettersOf(secret)).filter(({ length }) => length >= shortestLoose),
    ...exact.flatMap(base64Forms).map((form) => lettersOf(form)),
  ].filter(({ length }) => length >= shortest);

  return (text, published) => {
    const spans = [...spansOf(text, exact), ...readings.flatMap((ignored) => looseSpansOf(text, loose, ignored))]
      .filter((span) => published === undefined || !`\n${published}\n`.includes(`\n${linesAround(text, span)}\n`))
      .sort(([a], [b]) => a - b);
    let scrubbed = "";
    let done = 0;
    for (const [start, end] of spans) {
      if (start >= done) scrubbed += `${text.slice(done, start)}***`;
      done = Math.max(done, end);
    }
    return scrubbed + text.slice(done);
  };
}

/** String by string, so that the result is still JSON of the same shape. */
export function scrubJson(json: string, scrub: Scrub): string {
  return JSON.stringify(JSON.parse(json), (_key, value) => (typeof value === "string" ? scrub(value) : value));
}

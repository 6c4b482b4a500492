// The specs that a title or a description names.
import { idPattern, type Layout } from "./layouts.ts";
import { type SpecId, specKey } from "./rows.ts";
import { readTitle } from "./title.ts";

/** What words are read against: a branch, or the facts of a change. */
export interface Among {
  layout: Pick<Layout, "named" | "roots">;
  specs: Pick<ReadonlyMap<string, unknown>, "has" | "keys">;
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match[1] ?? []);
}

/** A number stands for itself. A name must be a spec's, or the first whole words of one spec's and no other's. */
function resolve({ layout, specs }: Among, word: string): SpecId[] {
  if (layout.roots.length === 0) return [];
  if (!layout.named || specs.has(specKey(word))) return [word];
  // One plain word is usually a component's name, as in `fix(schema)`.
  const mayBeShort = /[\d-]/.test(word);
  const [whole, start] = [word.toLowerCase(), `${word.toLowerCase()}-`];
  const fitting = [...specs.keys()].filter(
    (id) => id.toLowerCase() === whole || (mayBeShort && id.toLowerCase().startsWith(start)),
  );
  return fitting.length === 1 ? fitting : [];
}

function named(among: Among, text: string, [before, after]: [string, string]): SpecId[] {
  const pattern = new RegExp(`${before}(${idPattern(among.layout)})${after}`, "giu");
  return captures(text, pattern).flatMap((word) => resolve(among, word));
}

export interface TitleSpecs {
  /** From the scope, or the words `spec N`. */
  specs: SpecId[];
  /** Those of `specs` that the scope names by a sub-row, as in `feat(2140/cli)`. */
  units: SpecId[];
  /** Each `(#N)`, which is as often an issue as a numbered spec. */
  references: SpecId[];
}

export function specsInTitle(title: string, among: Among): TitleSpecs {
  const { scope } = readTitle(title);
  return {
    specs: [
      ...named(among, scope, ["(?:^|,) *#?", "(?:/[^,]*)? *(?=,|$)"]),
      ...named(among, title, [String.raw`\bspec #?`, String.raw`(?!\w|\.\d)`]),
    ],
    units: named(among, scope, ["(?:^|,) *#?", "/"]),
    references: among.layout.named ? [] : named(among, title, [String.raw`\(#`, String.raw`\)`]),
  };
}

/** A pull request template's hidden example names nothing. */
function visible(body: string): string {
  return body.replace(/<!--.*?(-->|$)/gs, "").replace(/[*`[\]]|(?<![a-z\d])_|_(?![a-z\d])/gi, "");
}

export function specsInBody(body: string, among: Among): { whole: SpecId[]; partial: SpecId[] } {
  const after = (words: string): SpecId[] =>
    named(among, visible(body), [String.raw`\b${words}:?\s+spec:?\s+#?`, String.raw`(?!\w)`]);
  return { whole: after("implements"), partial: after(String.raw`part\s+of`) };
}

/** The numbers of the issues that a description closes. */
export function issuesClosedBy(body: string): string[] {
  return captures(
    visible(body),
    /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:\S{0,200}(?:#|\/issues\/))(\d+)\b/gi,
  );
}

/** Every spec that a change's words could mean, whatever its paths are. */
export function specsNamed({ title, body }: { title: string; body?: string }, among: Among): SpecId[] {
  const { specs, references } = specsInTitle(title, among);
  const { whole, partial } = specsInBody(body ?? "", among);
  return [...specs, ...references, ...whole, ...partial];
}

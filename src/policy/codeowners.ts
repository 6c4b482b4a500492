import ignore from "ignore";

export interface OwnerRule {
  /** From 1. */
  line: number;
  pattern: string;
  /** In lower case and without the leading `@`: `ada`, `acme/infra`, or an e-mail address. */
  owners: string[];
}

export interface Owned extends OwnerRule {
  paths: string[];
}

export interface Codeowners {
  rules: OwnerRule[];
  /** The lines that GitHub ignores, and so Kata does. */
  skipped: { line: number; why: string }[];
}

const ownerForms = /^(@[\w-]+(\/[\w.-]+)?|[^@,/]+@[\w-]+(\.[\w-]+)+)$/;

function patternFault(pattern: string): string | undefined {
  if (pattern.startsWith("!")) return "a pattern cannot be negated with `!`. List the path with no owner instead";
  if (pattern.startsWith("\\#")) return "a leading `#` cannot be escaped. Write `?` in its place";
  const unescaped = pattern.replace(/\\./gs, "_");
  if (/[[\]]/.test(unescaped)) return "`[ ]` does not make a range. Put `\\` before a bracket that is part of a name";
  if (unescaped.includes("***")) return "`***` is not a wildcard. Write `**`";
  return undefined;
}

function ownerFault(owners: string[]): string | undefined {
  const bad = owners.find((owner) => !ownerForms.test(owner));
  return bad && `${JSON.stringify(bad.slice(0, 80))} is not an owner. Write @login, @org/team or an e-mail address`;
}

export function readCodeowners(text: string): Codeowners {
  const read: Codeowners = { rules: [], skipped: [] };
  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    // Trimming takes a byte order mark too.
    const content = written.trimStart();
    if (content === "" || content.startsWith("#")) continue;
    const end = content.replace(/\\./gs, "__").search(/[ \t]|$/);
    const [line, pattern] = [index + 1, content.slice(0, end)];
    const named = content.slice(end).split("#", 1)[0]?.match(/\S+/g) ?? [];
    const why = patternFault(pattern) ?? ownerFault(named);
    const owners = [...new Set(named.map((owner) => owner.replace(/^@/, "").toLowerCase()))];
    if (why) read.skipped.push({ line, why });
    else read.rules.push({ line, pattern, owners });
  }
  return read;
}

/** As in `.gitignore`, except that `docs/*` leaves out the folders in `docs`. */
function matcher(pattern: string): (path: string) => boolean {
  const lines = pattern.endsWith("/*") ? [pattern, `!${pattern}/`] : [pattern];
  const matching = ignore({ ignorecase: false, allowRelativePaths: true }).add(lines);
  return (path) => matching.ignores(path);
}

function triplesIn(text: string): string[] {
  return Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3));
}

/**
 * Finds the few paths that hold all of a pattern's plain text, from an index of every three characters in a row. Trying
 * each of 5,000 patterns on each of 3,000 paths would take many seconds.
 */
function shortlister(paths: string[]): (pattern: string) => string[] {
  const holding = new Map<string, string[]>();
  for (const path of paths) {
    for (const triple of new Set(triplesIn(`/${path}`))) {
      if (!holding.get(triple)?.push(path)) holding.set(triple, [path]);
    }
  }
  return (pattern) => {
    const pieces = pattern.split(/\\.|[*?]/s).filter(Boolean);
    const lists = pieces.flatMap(triplesIn).map((triple) => holding.get(triple) ?? []);
    const shortest = lists.reduce((best, list) => (list.length < best.length ? list : best), paths);
    const inner = pieces.map((piece) => piece.replace(/^\//, ""));
    return shortest.filter((path) => inner.every((piece) => path.includes(piece)));
  };
}

/** The rules that own any of these paths, in the file's order. The last match wins, even if it names no owner. */
export function ownedAmong(rules: readonly OwnerRule[], paths: readonly string[]): Owned[] {
  const left = new Set(paths);
  const shortlist = shortlister([...left]);
  const owned: Owned[] = [];
  for (const rule of rules.toReversed()) {
    if (left.size === 0) break;
    const candidates = shortlist(rule.pattern).filter((path) => left.has(path));
    const matched = candidates.length > 0 ? candidates.filter(matcher(rule.pattern)) : [];
    for (const path of matched) left.delete(path);
    if (matched.length > 0 && rule.owners.length > 0) owned.push({ ...rule, paths: matched });
  }
  return owned.reverse();
}

import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { type Fact, known, type Unknown, unknown } from "./fact.ts";

export const settingsLimits: { characters: number; depth: number } = { characters: 65_536, depth: 8 };

export function problemAt(text: string, offset: number, problem: string): Unknown {
  return unknown(`line ${text.slice(0, offset).split(/\r\n?|\n/).length}: ${problem}`);
}

/** A short piece of the file for a message, with anything invisible spelt out. */
export function excerpt(text: string, { offset, length }: { offset: number; length: number }): string {
  const characters = [...text.slice(offset, offset + length).replace(/[ \t\r\n]+/g, " ")];
  const shown = characters.length > 60 ? `${characters.slice(0, 59).join("")}…` : characters.join("");
  return shown.replace(/(?! )[\p{C}\p{Z}]/gu, (hidden) => `\\u${hidden.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The parser recurses, so depth is measured on tokens first. It also skips a stray closer, so only a match counts. */
function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === "{" || first === "[") open.push(first === "{" ? "}" : "]");
    else if (first === open.at(-1)) open.pop();
    if (open.length > settingsLimits.depth) return scanner.getTokenOffset();
  }
  return undefined;
}

const backslashes: string = "a string holds a bad escape. Write paths with forward slashes, and a backslash twice.";
const syntaxFixes: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidCommentToken: "JSON has no comments. Remove the comment.",
  CommaExpected: "a comma is missing. Add one after the previous value.",
  ColonExpected: "a colon is missing. Add one after the key.",
  CloseBraceExpected: "the object is not closed. Add the missing }.",
  CloseBracketExpected: "a list is not closed. Add the missing ].",
  EndOfFileExpected: "there is text after the end of the object. Keep every key inside one pair of braces.",
  UnexpectedEndOfString: 'a string is not closed. Add the missing ".',
  PropertyNameExpected: "a key is missing. Write one in double quotes.",
  ValueExpected: "a value is missing. Add one, or remove the key.",
  InvalidEscapeCharacter: backslashes,
  InvalidUnicode: backslashes,
  InvalidCharacter: "a string holds a tab or another control character. Remove it.",
};

function syntaxProblem(text: string, error: ParseError): Unknown {
  const token = text.slice(error.offset, error.offset + error.length);
  const before = text.slice(0, error.offset).trimEnd();
  if (before.endsWith(",") && /^[\]}]?$/.test(token)) {
    const fix = token === "" ? "the file ends after a comma. Remove it and close the object." : undefined;
    return problemAt(text, before.length, `bad JSON: ${fix ?? "a trailing comma. Remove it."}`);
  }
  const fix = syntaxFixes[printParseErrorCode(error.error)] ?? strayTextFix(token, excerpt(text, error));
  return problemAt(text, token === "" ? before.length : error.offset, `bad JSON: ${fix}`);
}

function strayTextFix(token: string, shown: string): string {
  if (/[“”„‘’]/.test(token)) return 'curly quotes. Retype them as straight double quotes (").';
  if (token.startsWith("'")) return 'single quotes. Use double quotes (").';
  if (token.startsWith("#")) return "JSON has no comments. Remove the comment.";
  if (token.startsWith("<<<<<<<")) return "a merge conflict marker. Resolve the conflict.";
  if (/^[\p{C}\p{Z}]/u.test(token)) return `an invisible character starts ${shown}. Retype it as a plain space.`;
  return `unexpected ${shown}. Put keys and text in double quotes, and write true, false and numbers bare.`;
}

/** Strict JSON as a tree, which unlike `JSON.parse` keeps positions and repeated keys. */
export function parseSettingsJson(text: string): Fact<Node> {
  const { characters, depth } = settingsLimits;
  if (text.length > characters) {
    return problemAt(text, 0, `the file is over the limit of ${characters} characters. Shorten its lists.`);
  }
  if (text.includes("\0")) return problemAt(text, 0, "the file is UTF-16 or binary. Save it as UTF-8.");
  if (text.includes("\uFFFD")) {
    return problemAt(text, text.indexOf("\uFFFD"), "the file is not valid UTF-8. Save it as UTF-8.");
  }
  if (text.trim() === "") return problemAt(text, 0, "the file is empty. Write {} for the defaults, or delete it.");
  const deep = tooDeepAt(text);
  if (deep !== undefined) {
    return problemAt(text, deep, `values are nested past the limit of ${depth} levels. Write one flat object.`);
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true, allowTrailingComma: false });
  if (errors[0] !== undefined) return syntaxProblem(text, errors[0]);
  if (root?.type === "object") return known(root);
  return problemAt(text, root?.offset ?? 0, 'the file is not an object. Write one, such as {"humanApproval": "all"}.');
}

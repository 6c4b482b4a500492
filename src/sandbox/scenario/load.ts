import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from "yaml";
import { parseScenario, type Scenario } from "./scenario.ts";
import { Invalid, type Path } from "./validate.ts";

/** A file that is not a valid scenario file. The message begins `file:line:`. */
export class InvalidFile extends Error {}

/** YAML reads the id `010` as ten. Outside `settings`, which is JSON, a number keeps the spelling it was given. */
function keepSpelling(document: Document): void {
  visit(document, {
    Scalar(_, node, ancestors) {
      if (typeof node.value !== "number" || String(node.value) === node.source) return;
      const inSettings = ancestors.some((pair) => isPair(pair) && isScalar(pair.key) && pair.key.value === "settings");
      if (!inSettings) node.value = node.source;
    },
  });
}

/** Where the path's last key stands, or as near to it as the document goes. */
function offsetOf(node: unknown, [part, ...rest]: Path): number | undefined {
  if (!isNode(node)) return undefined;
  if (isSeq(node) && typeof part === "number") return offsetOf(node.items[part], rest) ?? node.range?.[0];
  const pair = isMap(node) ? node.items.find(({ key }) => String(key) === part) : undefined;
  if (pair === undefined) return node.range?.[0];
  return (rest.length > 0 ? offsetOf(pair.value, rest) : undefined) ?? offsetOf(pair.key, []);
}

function isBlank({ contents }: Document): boolean {
  return contents === null || (isScalar(contents) && contents.source === "");
}

/** Reads every YAML document in a file's text. Throws `InvalidFile` at the first fault. */
export function loadScenarios(source: string, file: string): Scenario[] {
  const lineCounter = new LineCounter();
  const place = (offset = 0): string => `${file}:${lineCounter.linePos(offset).line}`;
  const scenarios = parseAllDocuments(source, { lineCounter, merge: true, prettyErrors: false }).flatMap((document) => {
    const [error] = [...document.errors, ...document.warnings];
    if (error) throw new InvalidFile(`${place(error.pos[0])}: This is not valid YAML. ${error.message}.`);
    if (isBlank(document)) return [];
    keepSpelling(document);
    const locate = (path: Path): string => place(offsetOf(document.contents, path));
    try {
      return [parseScenario(document.toJS(), locate)];
    } catch (fault) {
      throw new InvalidFile(`${locate(fault instanceof Invalid ? fault.path : [])}: ${(fault as Error).message}`);
    }
  });
  if (scenarios.length === 0) throw new InvalidFile(`${file}:1: The file is empty. A scenario has a name and steps.`);
  return scenarios;
}

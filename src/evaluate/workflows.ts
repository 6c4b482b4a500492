import { parseDocument } from "yaml";
import { scriptsOf } from "../policy/scripts.ts";

/** From the texts of workflow files. GitHub runs nothing of one that is not YAML. */
export function scriptsRunBy(texts: string[]): string[] {
  const documents = texts.map((text) => parseDocument(text, { uniqueKeys: false }));
  const sound = documents.filter(({ errors }) => errors.length === 0);
  return [...new Set(sound.flatMap((document) => scriptsOf(document.toJS({ maxAliasCount: 10_000 }))))];
}

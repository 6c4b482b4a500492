import { readFileSync } from "node:fs";

/** GitHub's published schema. The bundler replaces this module with the text itself. */
export function readSdl(): string {
  return readFileSync(new URL("../../../node_modules/@octokit/graphql-schema/schema.graphql", import.meta.url), "utf8");
}

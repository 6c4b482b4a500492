// Turns the .graphql files in src/github into one module, which holds each operation's text and its types.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as operationTypes from "@graphql-codegen/typescript-operations";
import {
  buildASTSchema,
  concatAST,
  type DocumentNode,
  type FieldDefinitionNode,
  Kind,
  parse,
  print,
  Source,
  separateOperations,
  stripIgnoredCharacters,
  validate,
  visit,
} from "graphql";

const folder = "src/github";
const scalars = { BigInt: "string", DateTime: "string", GitObjectID: "string", URI: "string" };

/** GitHub answers null for these only beside an error, for which the client throws. */
const nullOnlyWithError = /^(Query\.repository|Repository\.(pullRequest|issue)|\w+Connection\.nodes)$/;

function read(path: string): DocumentNode {
  return parse(new Source(readFileSync(path, "utf8"), path));
}

function narrowed(published: DocumentNode): DocumentNode {
  const required = (owner: string, field: FieldDefinitionNode): FieldDefinitionNode =>
    field.type.kind !== Kind.NON_NULL_TYPE && nullOnlyWithError.test(`${owner}.${field.name.value}`)
      ? { ...field, type: { kind: Kind.NON_NULL_TYPE, type: field.type } }
      : field;
  return visit(published, {
    ObjectTypeDefinition: (type) => ({ ...type, fields: type.fields?.map((each) => required(type.name.value, each)) }),
  });
}

/** `query Overview` becomes `overviewQuery`, which carries the fragments that it uses. */
function constantFor(name: string, { definitions }: DocumentNode): string {
  const operation = definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION);
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const type = `${name}${operation[0]?.operation === "mutation" ? "Mutation" : "Query"}`;
  const text = stripIgnoredCharacters(print({ kind: Kind.DOCUMENT, definitions: [...operation, ...fragments] }));
  const constant = type.replace(/^./, (first) => first.toLowerCase());
  return `export const ${constant} = ${JSON.stringify(text)} as Operation<${type}, ${type}Variables>;\n`;
}

const schema = narrowed(read("node_modules/@octokit/graphql-schema/schema.graphql"));
const schemaAst = buildASTSchema(schema, { assumeValid: true });
const document = concatAST(
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".graphql"))
    .sort()
    .map((file) => read(`${folder}/${file}`)),
);

const mistakes = validate(schemaAst, document);
if (mistakes.length > 0) {
  console.error(mistakes.join("\n\n"));
  process.exit(1);
}

const filename = `${folder}/generated.ts`;
const types = await codegen({
  filename,
  schema,
  schemaAst,
  documents: [{ document }],
  skipDocumentsValidation: true,
  plugins: [{ operationTypes: {} }],
  pluginMap: { operationTypes },
  config: { scalars, disableDescriptions: true },
});
const constants = Object.entries(separateOperations(document)).map(([name, own]) => constantFor(name, own));
const heading = `// Written by "npm run generate" from the .graphql files in this folder and below. Edit those.
import type { Operation } from "./operation.ts";
`;
writeFileSync(filename, [heading, types, ...constants].join("\n"));

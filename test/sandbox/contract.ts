// Holds API traffic to GitHub's OpenAPI description and GraphQL schema. The sandbox must be started with `keepBodies`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv, type ValidateFunction } from "ajv";
import addFormats from "ajv-formats";
import type { LoggedRequest } from "../../src/sandbox/server.ts";

// biome-ignore lint/suspicious/noExplicitAny: the description is untyped JSON
type Node = any;

let loaded: Node;
function description(): Node {
  if (loaded) return loaded;
  const path = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
  loaded = JSON.parse(readFileSync(path, "utf8"));
  // The description forgets that a deleted fork is null here, which GitHub's GraphQL schema does allow for.
  for (const name of ["pull-request", "pull-request-simple"]) {
    loaded.components.schemas[name].properties.head.properties.repo.nullable = true;
  }
  return loaded;
}

function follow(node: Node): Node {
  if (!node?.$ref) return node;
  const keys: string[] = node.$ref.split("/").slice(1);
  return follow(keys.reduce((parent, key) => parent[key], description()));
}

function validator(coerceTypes: boolean) {
  const ajv = new Ajv({ strict: false, logger: false, validateSchema: false, inlineRefs: false, coerceTypes });
  addFormats(ajv);
  const added = new Set<string>();
  const compiled = new Map<Node, ValidateFunction>();

  // OpenAPI 3.0 has `nullable`, which JSON Schema lacks. Each named schema is added when it is first reached.
  function translate(node: Node): Node {
    if (Array.isArray(node)) return node.map(translate);
    if (typeof node !== "object" || node === null) return node;
    const { nullable, example, examples, discriminator, properties, $ref, ...rest } = node;
    const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, translate(value)]));
    if (properties) {
      schema.properties = Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, translate(value)]));
    }
    if ($ref) {
      schema.$ref = `github:${$ref.split("/").at(-1)}`;
      if (!added.has($ref)) {
        added.add($ref);
        ajv.addSchema(translate(follow(node)), schema.$ref);
      }
    }
    return nullable ? { anyOf: [schema, { type: "null" }] } : schema;
  }

  return (schema: Node, value: unknown, what: string): string[] => {
    const validate = compiled.get(schema) ?? ajv.compile(translate(schema));
    compiled.set(schema, validate);
    return validate(value) ? [] : [ajv.errorsText(validate.errors?.slice(0, 3), { dataVar: what })];
  };
}

const [checkJson, checkText] = [validator(false), validator(true)];

function requestViolations(operation: Node, { query, body }: LoggedRequest): string[] {
  const parameters: Node[] = (operation.parameters ?? []).map(follow).filter((it: Node) => it.in === "query");
  const problems = Object.entries(query).flatMap(([name, value]) => {
    const parameter = parameters.find((candidate) => candidate.name === name);
    return parameter ? checkText(parameter.schema, value, `?${name}`) : `there is no parameter ${name}`;
  });
  const expected = follow(operation.requestBody);
  if (body === undefined) return expected?.required ? [...problems, "the body is missing"] : problems;
  const schema = expected?.content["application/json"]?.schema;
  if (!schema) return [...problems, "it takes no body"];
  // GitHub ignores a misspelt key, and a merge whose `sha` is ignored takes any head.
  const known = follow(schema).properties;
  const unknown = known ? Object.keys(body ?? {}).filter((key) => !Object.hasOwn(known, key)) : [];
  return [...problems, ...unknown.map((key) => `the body has no key ${key}`), ...checkJson(schema, body, "body")];
}

// Any operation can answer with these, though the description lists them only here and there.
const universalStatuses = [400, 401, 403, 404, 422, 429, 500];

function replyViolations(operation: Node, { status, reply, intercepted }: LoggedRequest): string[] {
  if (status === undefined || intercepted === "reply") return [];
  const response = follow(operation.responses[status]);
  if (!response) return universalStatuses.includes(status) ? [] : [`it never answers ${status}`];
  const schema = response.content?.["application/json"]?.schema;
  return schema ? checkJson(schema, JSON.parse(JSON.stringify(reply ?? null)), "reply") : [];
}

export function operationNamed(route: string): Node {
  const [method = "", path = ""] = route.split(" ");
  return description().paths[path]?.[method.toLowerCase()];
}

/** The sandbox checks each query against the schema, and sends errors with no `data` if it cannot be run. */
function queryViolations({ reply, intercepted }: LoggedRequest): string[] {
  const { data, errors = [] }: Node = intercepted === "reply" ? {} : (reply ?? {});
  if (data !== undefined) return [];
  return errors.flatMap(({ type, message }: Node) => (type === "RATE_LIMITED" ? [] : `GraphQL: ${message}`));
}

/** How a logged API request or its reply departs from what GitHub publishes. */
export function contractViolations(request: LoggedRequest): string[] {
  if (request.kind === "git" || request.end === undefined) return [];
  if (!request.headers) return request.status === undefined ? [] : ["Start the sandbox with keepBodies: true."];
  if (request.kind === "graphql") return queryViolations(request);
  const operation = operationNamed(request.operation ?? "");
  if (!operation) return [`${request.method} ${request.path}: no such operation`];
  const problems = [...requestViolations(operation, request), ...replyViolations(operation, request)];
  return problems.map((problem) => `${request.method} ${request.path}: ${problem}`);
}

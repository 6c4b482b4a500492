import {
  buildSchema,
  type DocumentNode,
  type FieldNode,
  GraphQLError,
  type GraphQLSchema,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  parse,
  type SelectionSetNode,
  TypeInfo,
  validate,
  valueFromASTUntyped,
  visit,
  visitWithTypeInfo,
} from "graphql";
import { readSdl } from "./sdl.ts";

let built: GraphQLSchema | undefined;

export function githubSchema(): GraphQLSchema {
  built ??= buildSchema(readSdl(), { assumeValid: true, noLocation: true });
  return built;
}

interface Checked {
  document: DocumentNode;
  /** The fields that take `first` and `last`. */
  connections: Set<FieldNode>;
}

const cache = new Map<string, Checked | readonly GraphQLError[]>();

function check(text: string): Checked | readonly GraphQLError[] {
  let document: DocumentNode;
  try {
    document = parse(text);
  } catch (error) {
    return [error as GraphQLError];
  }
  const errors = validate(githubSchema(), document);
  if (errors.length > 0) return errors;
  const [types, connections] = [new TypeInfo(githubSchema()), new Set<FieldNode>()];
  const collect = (field: FieldNode): void => {
    if (/Connection!?$/.test(String(types.getType()))) connections.add(field);
  };
  visit(document, visitWithTypeInfo(types, { Field: collect }));
  return { document, connections };
}

export interface Prepared {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown>;
  points: number;
}

function fieldsOf(document: DocumentNode, selections: SelectionSetNode | undefined): FieldNode[] {
  return (selections?.selections ?? []).flatMap((selection) => {
    if (selection.kind === Kind.FIELD) return selection;
    if (selection.kind === Kind.INLINE_FRAGMENT) return fieldsOf(document, selection.selectionSet);
    const fragments = document.definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
    return fieldsOf(document, fragments.find(({ name }) => name.value === selection.name.value)?.selectionSet);
  });
}

function limitError(type: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { type } });
}

function pageSize(field: FieldNode, children: FieldNode[], variables: Record<string, unknown>): number {
  const name = field.name.value;
  const [size, other] = (field.arguments ?? [])
    .filter((argument) => ["first", "last"].includes(argument.name.value))
    .flatMap((argument) => (valueFromASTUntyped(argument.value, variables) as number | null | undefined) ?? []);
  if (other !== undefined) {
    throw limitError(
      "INVALID_PAGINATION",
      `Passing both \`first\` and \`last\` to the \`${name}\` connection is not supported.`,
    );
  }
  if (size === undefined && children.some((child) => ["nodes", "edges"].includes(child.name.value))) {
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    throw limitError("MISSING_PAGINATION_BOUNDARIES", message);
  }
  if (size !== undefined && (size > 100 || size < 0)) {
    throw limitError(
      "EXCESSIVE_PAGINATION",
      `Requesting ${size} records on the \`${name}\` connection exceeds the limit of 100 records.`,
    );
  }
  return size ?? 0;
}

/** How many objects `nodes(ids:)` asks for. Any other field gives one. */
function idsIn({ name, arguments: args }: FieldNode, variables: Record<string, unknown>): number {
  const ids = name.value === "nodes" ? args?.find((argument) => argument.name.value === "ids") : undefined;
  const count = ids ? [valueFromASTUntyped(ids.value, variables)].flat().length : 1;
  if (count > 100)
    throw limitError("ARGUMENT_LIMIT", `You may not provide more than 100 node ids; you provided ${count}.`);
  return count;
}

/** GitHub's formula: one request for each connection that could be opened, a point for each hundred requests. */
function pointsFor(
  { document, connections }: Checked,
  root: SelectionSetNode,
  variables: Record<string, unknown>,
): number {
  let [requests, nodes] = [0, 0];
  function count(fields: FieldNode[], parents: number): void {
    for (const field of fields) {
      const children = fieldsOf(document, field.selectionSet);
      const reached =
        parents * (connections.has(field) ? pageSize(field, children, variables) : idsIn(field, variables));
      if (connections.has(field)) [requests, nodes] = [requests + parents, nodes + reached];
      count(children, reached);
    }
  }
  count(fieldsOf(document, root), 1);
  if (nodes > 500_000) {
    throw limitError(
      "MAX_NODE_LIMIT_EXCEEDED",
      `This query requests up to ${nodes} possible nodes which exceeds the maximum limit of 500,000.`,
    );
  }
  return Math.max(1, Math.round(requests / 100));
}

/** Everything that GitHub checks before it runs a request. */
export function prepare(body: unknown): Prepared | { errors: readonly GraphQLError[] } {
  const request = (body ?? {}) as { query?: unknown; variables?: Record<string, unknown>; operationName?: string };
  if (typeof request.query !== "string") {
    return { errors: [new GraphQLError("A query attribute must be specified and must be a string.")] };
  }
  const checked = cache.get(request.query) ?? check(request.query);
  cache.set(request.query, checked);
  if (!("document" in checked)) return { errors: checked };
  const operation = getOperationAST(checked.document, request.operationName);
  if (!operation) return { errors: [new GraphQLError("An operation name is required.")] };
  const defaults = (operation.variableDefinitions ?? []).flatMap(({ variable, defaultValue }) =>
    defaultValue ? [[variable.name.value, valueFromASTUntyped(defaultValue)]] : [],
  );
  const variables = { ...Object.fromEntries(defaults), ...request.variables };
  try {
    return {
      document: checked.document,
      operation,
      variables,
      points: pointsFor(checked, operation.selectionSet, variables),
    };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
}

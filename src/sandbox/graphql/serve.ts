import { executeSync, type GraphQLError, type GraphQLFieldResolver, responsePathAsArray } from "graphql";
import type { GraphqlField, Reply } from "../http/exchange.ts";
import { Refusal, Unmodelled } from "../model/refusal.ts";
import { githubSchema, type Prepared } from "./documents.ts";
import type { Context } from "./resolver.ts";
import { resolvers } from "./resolvers.ts";

export interface Execution {
  /** Chooses the fields that an interceptor makes fail. */
  fails?: (field: GraphqlField) => boolean;
  /** Hears of faults in the sandbox itself. */
  report(error: Error): void;
}

const errorTypes: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND", 503: "SERVICE_UNAVAILABLE" };

function errorShape({ message, path, locations, originalError, extensions }: GraphQLError): object {
  const type =
    originalError instanceof Refusal ? (errorTypes[originalError.status] ?? "UNPROCESSABLE") : extensions.type;
  return { type, path, locations, message };
}

/** GitHub answers a bad request, too, with a 200. */
export function rejected(errors: readonly GraphQLError[]): Reply {
  return { status: 200, body: { errors: errors.map(errorShape) } };
}

function fieldResolver({ fails }: Execution): GraphQLFieldResolver<Record<string, unknown>, Context> {
  return (source, args, context, { parentType: { name: type }, fieldName: name, path }) => {
    if (fails?.({ type, name, args, path: responsePathAsArray(path).join(".") })) {
      throw new Refusal(503, "Something went wrong while executing your query.");
    }
    const fields = resolvers[type];
    const resolve = fields?.[name];
    if (resolve) return resolve(source as never, args as never, context);
    if (!fields && Object.hasOwn(source, name)) return source[name];
    throw new Unmodelled(`the GraphQL field ${type}.${name}`);
  };
}

export function serveGraphql(
  context: Context,
  { document, operation, variables }: Prepared,
  execution: Execution,
): Reply {
  const { data, errors } = executeSync({
    schema: githubSchema(),
    document,
    operationName: operation.name?.value,
    variableValues: variables,
    rootValue: {},
    contextValue: context,
    fieldResolver: fieldResolver(execution),
    typeResolver: ({ type }: { type: string }) => type,
  });
  for (const error of errors ?? []) {
    if (error.path && !(error.originalError instanceof Refusal)) execution.report(error.originalError ?? error);
  }
  return { status: 200, body: { data, errors: errors?.map(errorShape) } };
}

import { data, Evaluator, type Expr, Lexer, Parser } from "@actions/expressions";
import type { FunctionDefinition } from "@actions/expressions/funcs/info";
import { truthy } from "@actions/expressions/result";

/** `github`, `vars`, `steps` and the rest, as plain values. */
export type Contexts = Record<string, unknown>;

const contextNames = "github vars secrets env inputs steps needs job runner strategy matrix".split(" ");

function toData(value: unknown): data.ExpressionData {
  if (typeof value === "string") return new data.StringData(value);
  if (typeof value === "number") return new data.NumberData(value);
  if (typeof value === "boolean") return new data.BooleanData(value);
  if (value === null || value === undefined) return new data.Null();
  if (Array.isArray(value)) return new data.Array(...value.map(toData));
  return new data.Dictionary(...Object.entries(value).map(([key, inner]) => ({ key, value: toData(inner) })));
}

function statusFunctions(passing: boolean): FunctionDefinition[] {
  return Object.entries({ success: passing, failure: !passing, always: true, cancelled: false }).map(
    ([name, result]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(result) }),
  );
}

/** No job has a workspace, so no file matches. */
const hashFiles: FunctionDefinition = {
  name: "hashFiles",
  minArgs: 1,
  maxArgs: 255,
  call: () => new data.StringData(""),
};

/** One `${{ }}`. The parser has already made one of any text that holds several. */
export class Expression {
  readonly #source: string;
  #tree: Expr | undefined;

  constructor(source: string) {
    this.#source = source;
  }

  text(contexts: Contexts): string {
    return this.#evaluate(contexts, true).coerceString();
  }

  /** `passing` is whether all that came before has succeeded. */
  holds(contexts: Contexts, passing: boolean): boolean {
    return truthy(this.#evaluate(contexts, passing));
  }

  #evaluate(contexts: Contexts, passing: boolean): data.ExpressionData {
    const functions = [...statusFunctions(passing), hashFiles];
    // A matrix is played as one job, so its values are empty, as are the runner's.
    const all = { ...Object.fromEntries(contextNames.map((name) => [name, {}])), ...contexts };
    this.#tree ??= new Parser(new Lexer(this.#source).lex().tokens, contextNames, functions).parse();
    const named = new Map(functions.map((definition) => [definition.name.toLowerCase(), definition]));
    return new Evaluator(this.#tree, toData(all) as data.Dictionary, named).evaluate();
  }
}

export type Scalar = string | Expression;

export function textOf(value: Scalar | undefined, contexts: Contexts): string {
  return value instanceof Expression ? value.text(contexts) : (value ?? "");
}

export function textsOf(values: Record<string, Scalar> | undefined, contexts: Contexts): Record<string, string> {
  return Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, textOf(value, contexts)]));
}

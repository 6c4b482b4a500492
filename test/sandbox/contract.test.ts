import { parse, validate } from "graphql";
import { describe, expect, test } from "vitest";
import * as generated from "../../src/github/generated.ts";
import { githubSchema } from "../../src/sandbox/graphql/documents.ts";
import { resolvers } from "../../src/sandbox/graphql/resolvers.ts";
import { routes } from "../../src/sandbox/rest/routes.ts";
import { contractViolations, operationNamed } from "./contract.ts";

const documents = Object.entries(generated).map(([name, text]) => ({ name, text }));

describe("GitHub's published schema", () => {
  test("has documents to check", () => expect(documents.map(({ name }) => name)).toContain("overviewQuery"));

  test.each(documents)("accepts $name", ({ text }) => {
    expect(validate(githubSchema(), parse(text))).toEqual([]);
  });

  test("has every field that the sandbox resolves", () => {
    const invented = Object.entries(resolvers).flatMap(([type, fields]) =>
      Object.keys(fields).flatMap((name) => (githubSchema().getType(type)?.getFields()[name] ? [] : `${type}.${name}`)),
    );
    expect(invented).toEqual([]);
  });
});

describe("GitHub's OpenAPI description", () => {
  test("has every route that the sandbox serves", () => {
    expect(Object.keys(routes).filter((route) => !operationNamed(route))).toEqual([]);
  });

  const merge = {
    ...{ kind: "rest", method: "PUT", path: "/repos/acme/widgets/pulls/1/merge", query: {}, headers: {}, end: 1 },
    operation: "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge",
    body: { sha: "abc" },
    status: 200,
    reply: { sha: "def", merged: true, message: "Merged" },
  };

  test("accepts a sound exchange", () => expect(contractViolations(merge)).toEqual([]));

  test.each([
    [{ body: { merge_method: "octopus" } }, "merge_method"],
    [{ body: { head: "abc" } }, "no key head"],
    [{ query: { force: "1" } }, "no parameter force"],
    [{ reply: { sha: "def", message: "Merged" } }, "merged"],
    [{ reply: { sha: null, merged: true, message: "Merged" } }, "reply/sha"],
    [{ status: 202 }, "never answers 202"],
    [{ operation: undefined }, "no such operation"],
    [{ headers: undefined }, "keepBodies"],
  ])("refuses %j", (departure, problem) => {
    expect(contractViolations({ ...merge, ...departure })).toEqual([expect.stringContaining(problem)]);
  });
});

// Sends each of Kata's GraphQL queries once.
import pLimit from "p-limit";
import type { Session } from "../../evaluate/session.ts";
import { GitHubError, type GraphQLFault } from "../../github/errors.ts";
import * as generated from "../../github/generated.ts";
import type { Operation } from "../../github/operation.ts";
import { rootVariables } from "../../github/spec-folders.ts";
import { settingsPath } from "../../policy/settings.ts";
import type { Anonymiser } from "./anonymise.ts";
import { Failure } from "./steps.ts";

/** Asked for where the repository has no change or no issue. GitHub checks the query before it looks. */
const absent = 2 ** 31 - 1;

type Values = (document: string) => Record<string, unknown>;

/** A value for each variable that some query requires, by its name. */
async function sampleValues({ github, repo }: Session): Promise<Values> {
  const { pullRequests, issues } = (await github.query(generated.samplesQuery, {})).repository;
  const [[change], [issue]] = [pullRequests.nodes, issues.nodes];
  const { tip } = repo;
  return (document) => ({
    number: (document.includes("pullRequest(number") ? change : issue)?.number ?? absent,
    id: change?.comments.nodes[0]?.id ?? change?.id ?? String(absent),
    ids: change ? [change.id] : [],
    commit: tip,
    from: tip,
    branch: repo.defaultBranch,
    ref: `refs/heads/${repo.defaultBranch}`,
    head: tip,
    at: `${tip}:.github/workflows`,
    kata: `${tip}:.kata`,
    settings: `${tip}:${settingsPath}`,
    ...rootVariables(tip),
    name: "hold",
    text: `repo:${github.connection.repository} is:issue kata`,
    since: new Date(github.now()).toISOString(),
    order: "DESC",
    size: 5,
  });
}

function variablesOf(document: string, values: Values): Record<string, unknown> {
  // A switch is turned on, so that all of the query runs.
  const switches = Array.from(document.matchAll(/\$(\w+):Boolean/g), ([, name]) => [name, true]);
  const all = { ...Object.fromEntries(switches), ...values(document) };
  return Object.fromEntries(Object.entries(all).filter(([name]) => document.includes(`$${name}:`)));
}

/** GitHub keeps single fields from some tokens and plans, and the gate does without them. */
function isWithheld({ type, message }: GraphQLFault): boolean {
  return type === "FORBIDDEN" || /\bupgrade to\b/i.test(message);
}

export async function runQueries(session: Session, { tell }: Anonymiser): Promise<string> {
  const values = await sampleValues(session);
  const documents = Object.values<string>(generated).filter((document) => document.startsWith("query "));
  const withheld = new Set<string>();
  let empty = 0;
  function tolerate(fault: GraphQLFault): boolean {
    if (isWithheld(fault)) withheld.add(String(fault.path?.findLast((part) => typeof part === "string")));
    return isWithheld(fault);
  }
  async function send(document: string): Promise<string[]> {
    const variables = variablesOf(document, values);
    try {
      await session.github.query(document as Operation<unknown, object>, variables, { tolerate });
    } catch (error) {
      if (!(error instanceof GitHubError && error.detail.includes(String(absent)))) return [tell(error)];
      empty += 1;
    }
    return [];
  }
  const errors = (await pLimit(4).map(documents, send)).flat();
  if (errors.length > 0) throw new Failure([`${errors.length} of ${documents.length} failed.`, ...errors].join("\n"));
  return [
    `GitHub answered all ${documents.length}.`,
    ...(empty > 0 ? [`${empty} had no pull request or no issue to read.`] : []),
    ...(withheld.size > 0 ? [`Fields kept from this token: ${[...withheld].sort().join(", ")}.`] : []),
  ].join(" ");
}

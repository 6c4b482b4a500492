// The links that a closing keyword makes between a change and an issue.
import { changes, isChange } from "./issues.ts";
import type { Change, Issue, State } from "./state.ts";

const reference =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;
const unrendered = /<!--.*?(?:-->|$)|```.*?(?:```|$)|`[^`\n]*`/gs;

/** Only a change into the default branch links, and only to issues. Other repositories' are not modelled. */
export function issuesClosedBy({ repository, issues }: State, { base, body }: Change): Issue[] {
  if (base !== repository.defaultBranch) return [];
  const here = `${repository.owner}/${repository.name}`.toLowerCase();
  return [...body.replace(unrendered, " ").matchAll(reference)].flatMap(([, short, long, number]) => {
    const named = issues.get(Number(number));
    return named && !isChange(named) && (short ?? long ?? here).toLowerCase() === here ? [named] : [];
  });
}

export function changesClosing(state: State, target: Issue): Change[] {
  const number = String(target.number);
  return changes(state).filter((each) => each.body.includes(number) && issuesClosedBy(state, each).includes(target));
}

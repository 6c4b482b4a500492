import { revise } from "../evaluate/evaluate.ts";
import { attempt, type Evaluation } from "../evaluate/evaluation.ts";
import { disableAutoMerge } from "../github/pulls/writes.ts";
import { statusContext } from "../policy/change.ts";
import { sameName } from "../policy/check-names.ts";
import { observes, type Run, writesToGitHub } from "./run.ts";

/** Turns off each auto-merge that the verdicts at one head want off. If that fails, none of them may go green. */
export async function endAutoMerge(run: Run, twins: Evaluation[]): Promise<Evaluation[]> {
  const { session } = run;
  const armed = twins.filter(({ verdict }) => verdict.endsAutoMerge);
  const awaitsStatus = ({ verdict }: Evaluation): boolean =>
    verdict.facts?.rules.requiredChecks.some(({ name }) => sameName(name, statusContext)) ?? false;
  if (observes(run) && armed.some(awaitsStatus)) {
    const failure = "An auto-merge would act on this status, and the gate only observes. Turn the auto-merge off.";
    return revise(session, twins, (facts) => ({ ...facts, failure }));
  }
  if (armed.length === 0 || !writesToGitHub(run)) return twins;
  run.spent.writes += armed.length;
  const results = await Promise.all(
    armed.map(({ glance }) => attempt(session, disableAutoMerge(session.github, glance))),
  );
  const fault = results.find((result) => !result.known);
  if (fault !== undefined) {
    const failure = `An auto-merge that no trusted human enabled could not be turned off. ${fault.problem}`;
    return revise(session, twins, (facts) => ({ ...facts, failure }));
  }
  const off = twins.map((it) =>
    armed.includes(it) ? { ...it, glance: { ...it.glance, autoMergeBy: undefined } } : it,
  );
  return revise(session, off, (facts, { verdict }) =>
    verdict.endsAutoMerge ? { ...facts, change: { ...facts.change, autoMergeBy: undefined } } : facts,
  );
}

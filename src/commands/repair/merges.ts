import { evaluate, glancesAt } from "../../evaluate/evaluate.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import { mergesNaming, type Naming } from "../../evaluate/merges-naming.ts";
import type { Session } from "../../evaluate/session.ts";
import { readHistory } from "../../github/branch.ts";
import { present } from "../../github/pages.ts";
import { includesSpec, mayImplement } from "../../policy/kind.ts";
import { type SpecId, specKey } from "../../policy/rows.ts";
import { readTitle } from "../../policy/title.ts";
import type { Verdict } from "../../policy/verdict.ts";

/** The merged changes that brought commits to these paths of the default branch, however long ago. */
export async function mergesTouching({ github, repo }: Session, paths: string[]): Promise<number[]> {
  const landings = await Promise.all(paths.map((path) => readHistory(github, repo.tip, path)));
  const changes = landings
    .flat()
    .flatMap(({ associatedPullRequests }) => present(associatedPullRequests, "a commit's pull requests").nodes);
  return changes.flatMap((change) => (change?.mergedAt ? [change.number] : []));
}

/** A named spec that has been archived or retired is looked for where it was. */
export function foldersOf({ repo: { specs, layout } }: Session, id: SpecId): string[] {
  const former = layout.named ? layout.roots.map((root) => `${root}/${id}`) : [];
  return specs.get(specKey(id))?.map(({ path }) => path) ?? former;
}

/** The merges that may implement a spec: by their words or, where a plan has boxes, by ticking them. */
export async function mergesBuilding(session: Session, id: SpecId): Promise<number[]> {
  const [naming, ticking] = await Promise.all([
    mergesNaming(session, id),
    session.repo.layout.named ? mergesTouching(session, foldersOf(session, id)) : [],
  ]);
  return [...possibleImplementations(naming), ...ticking];
}

export function possibleImplementations(merges: Naming[]): number[] {
  return merges.filter(({ title }) => mayImplement(readTitle(title))).map(({ number }) => number);
}

export function implementsSpec({ facts }: Verdict, id: SpecId): boolean {
  return includesSpec(facts?.kind.implemented.map((each) => each.id) ?? [], id);
}

/** Each as the gate judges it, oldest first. */
export async function judgeMerges(session: Session, numbers: number[]): Promise<Evaluation[]> {
  const judged = await evaluate(session, await glancesAt(session, [...new Set(numbers)]));
  return judged.sort((a, b) => (a.glance.merge?.at ?? 0) - (b.glance.merge?.at ?? 0));
}

import { type Act, type Change, type Check, type Event, erasuresIn, eventsOf, type Merge } from "./change.ts";
import { nameKey } from "./check-names.ts";
import { known } from "./fact.ts";
import type { BranchRules } from "./facts.ts";

function checkAt(check: Check, time: number): Check {
  return (check.endedAt ?? time) > time ? { ...check, state: "running" } : check;
}

/** GitHub does not say what was required then. A check that never reported on the change is taken to be newer. */
export function rulesAtMerge(rules: BranchRules, checks: Check[]): BranchRules {
  const reported = new Set(checks.map(({ name }) => nameKey(name)));
  return {
    ...rules,
    requiredChecks: rules.requiredChecks.flatMap(({ name }) => (reported.has(nameKey(name)) ? [{ name }] : [])),
  };
}

/** Anyone can retitle, relabel or comment on an old change, so whatever came after the merge is set aside. */
export function asAtMerge(change: Change, merge: Merge): Change {
  const earlier = ({ at }: Act): boolean => at <= merge.at;
  const eventAt = (event: Event): Event[] => {
    if (!earlier(event)) return [];
    if (event.type !== "comment" && event.type !== "review") return [event];
    // What an edited post said at the merge is lost, so it neither approves nor objects.
    const post = event.edit && !earlier(event.edit) ? { ...event, body: "", edit: undefined } : event;
    return [
      post.type === "review" && post.dismissal && !earlier(post.dismissal) ? { ...post, dismissal: undefined } : post,
    ];
  };
  return {
    ...change,
    merge: {
      ...merge,
      erasures: erasuresIn(change.events.filter((event) => earlier(event) || event.type === "comment-deleted")),
    },
    title: eventsOf(change, "retitled").find((event) => !earlier(event))?.from ?? change.title,
    labels: [],
    events: change.events.flatMap(eventAt),
    threads: change.threads
      .filter(({ opening }) => earlier(opening))
      .map((thread) => ({ ...thread, edits: thread.edits.filter(({ edit }) => earlier(edit)) })),
    checks: change.checks.filter(({ startedAt }) => startedAt <= merge.at).map((check) => checkAt(check, merge.at)),
    // Only its jobs tell when a run was under way.
    runs: change.runs.filter(({ createdAt, state }) => createdAt < merge.at && state !== "running"),
    pushes: change.pushes.known ? known(change.pushes.value.filter(earlier)) : change.pushes,
    mergeability: "clean",
    lacksReview: false,
    autoMergeBy: undefined,
  };
}

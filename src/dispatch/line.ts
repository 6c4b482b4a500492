import { updateBranch } from "../github/pulls/writes.ts";
import { waiting } from "../policy/finding.ts";
import { workflowsLogin } from "../policy/trust.ts";
import { stopped, stopsFor } from "../policy/verdict.ts";
import { attempt, type Dossier } from "./dossier.ts";
import { hasBudget, type Run, writesToGitHub } from "./run.ts";
import { isFlying } from "./waits.ts";

/** A push by `GITHUB_TOKEN` starts no CI, so with that token the author is asked instead. */
function mayUpdate({ session }: Run, { verdict }: Dossier): boolean {
  return stopsFor(verdict, "behind") && verdict.handovers.length === 0 && session.app !== workflowsLogin;
}

function wait(dossier: Dossier, code: "updating" | "in-line"): void {
  dossier.verdict = stopped({ ...dossier.verdict, stops: [] }, [waiting("mergeable", { code })]);
}

/** Each merge puts every other branch behind again, so only the oldest is updated, and only when none is in flight. */
export async function advanceLine(run: Run, dossiers: Dossier[]): Promise<void> {
  const { session } = run;
  const current = [...run.judged.values()].filter(({ glance }) => run.open.has(glance.number));
  let taken = current.some(({ verdict }) => isFlying(verdict) || stopsFor(verdict, "updating"));
  const line = dossiers.filter((dossier) => mayUpdate(run, dossier)).sort((a, b) => a.glance.number - b.glance.number);
  for (const dossier of line) {
    if (taken || !writesToGitHub(run) || !hasBudget(run)) {
      wait(dossier, "in-line");
      continue;
    }
    const answer = await attempt(session, dossier, updateBranch(session.github, dossier.glance));
    // After a refusal it stays blocked, which asks its author. After a fault the update may still be under way.
    taken = !answer.known || answer.value.kind !== "refused";
    if (taken) wait(dossier, "updating");
  }
}

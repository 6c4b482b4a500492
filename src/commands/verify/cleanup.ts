// Takes away a trial's change and branch. It goes by what GitHub has, since a write whose reply was lost may have landed.
import pRetry from "p-retry";
import type { Session } from "../../evaluate/session.ts";
import type { GitHub } from "../../github/client.ts";
import { branchesFrom, closeChange, deleteBranch, openFrom } from "../../github/trial.ts";
import { sameActor } from "../../policy/change.ts";
import { tokenHolder } from "../approve/person.ts";

const prefix = "kata-verify-";

export function trialBranch(github: GitHub): string {
  return `${prefix}${github.now()}`;
}

export function isTrialBranch(name: string): boolean {
  return name.startsWith(prefix) && /^\d{13}$/.test(name.slice(prefix.length));
}

async function closeAll(github: GitHub, branch: string): Promise<void> {
  for (const { number } of await openFrom(github, branch)) await closeChange(github, number);
}

/** Deleting a branch closes its change too, so the branch goes even if the change would not close. */
export function removeTrial(github: GitHub, branch: string): Promise<void> {
  const remove = (): Promise<void> => closeAll(github, branch).finally(() => deleteBranch(github, branch));
  return pRetry(remove, { retries: 2 });
}

/** Removes what a run that was killed left behind, and says how many there were. Another person's may still be running. */
export async function removeLeftovers(session: Session): Promise<number> {
  const { github } = session;
  const branches = (await branchesFrom(github, prefix)).filter(isTrialBranch);
  let removed = 0;
  for (const branch of branches) {
    if (!(await openFrom(github, branch)).every(({ by }) => sameActor(by, tokenHolder(session)))) continue;
    await removeTrial(github, branch);
    removed += 1;
  }
  return removed;
}

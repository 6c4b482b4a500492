import { killswitchIsOn } from "../policy/killswitch.ts";
import { clip, plain } from "../report/text.ts";

/** The default in `action.yml`. The runner applies it only when a workflow leaves the input out. */
const notPassed = "(not passed)";

/** Why the run must stop, if it must. */
export function killswitchMessage(input: string | undefined): string | undefined {
  const value = (input ?? notPassed).trim();
  if (!killswitchIsOn(value)) return undefined;
  if (value === notPassed) {
    return `This workflow does not pass the killswitch, so it could not be stopped. Add under the step's "with": killswitch: \${{ vars.KATA_KILLSWITCH }}`;
  }
  return `The killswitch is on (${plain(clip(value, 200))}), so Kata did nothing. Statuses that are already green stay green. Clear the Actions variable KATA_KILLSWITCH to resume.`;
}

import { killswitchMessage } from "../../action/killswitch.ts";
import { type QueueContext, withQueueContext } from "../../agents/work/context.ts";
import type { Invocation, Outcome } from "../command.ts";
import { connectCli } from "../connect.ts";
import { answering } from "../work/answering.ts";

export function answerInContext(
  options: Invocation["options"],
  use: (context: QueueContext) => Promise<Outcome>,
  { as, app = process.env.KATA_APP }: { as?: string; app?: string } = {},
): Promise<Outcome> {
  return answering(async () => withQueueContext(await connectCli(options), { as, app }, use));
}

export function checkKillswitch({ KATA_KILLSWITCH, GITHUB_ACTIONS }: NodeJS.ProcessEnv): void {
  if (KATA_KILLSWITCH === undefined && GITHUB_ACTIONS) {
    throw new Error(
      `This step could not be stopped. Add under its "env": KATA_KILLSWITCH: \${{ vars.KATA_KILLSWITCH }}`,
    );
  }
  const message = killswitchMessage(KATA_KILLSWITCH ?? "");
  if (message !== undefined) throw new Error(message);
}

/** With a person's token an agent's acts would be that person's, and with the workflow's its changes a stranger's. */
export function requireTeam({ trust, self }: QueueContext): void {
  if (trust(self) === "team") return;
  throw new Error(
    `A shift acts as the team's App, and this token belongs to ${self.login}. Set the variable KATA_APP_CLIENT_ID and the secret KATA_APP_PRIVATE_KEY.`,
  );
}

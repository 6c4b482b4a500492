import { killswitchMessage } from "./killswitch.ts";

// Nothing else is loaded until the killswitch has been read, so that it works whatever else is broken.
const message = killswitchMessage(process.env.INPUT_KILLSWITCH);
if (message === undefined) {
  await (await import("./main.ts")).main();
} else {
  console.log(`::error::${message.replaceAll("%", "%25")}`);
  process.exitCode = 1;
}

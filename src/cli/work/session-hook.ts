import { spawn } from "node:child_process";
import { text as readAll } from "node:stream/consumers";
import { contract } from "../../agents/work/contract.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { recall } from "./held.ts";

async function start(): Promise<Outcome> {
  const held = (await recall()).map(
    ({ issue, lease, as }) =>
      `- #${issue} as ${as}. If it is yours, go on with \`kata claim ${issue} --lease ${lease}\`.`,
  );
  const additionalContext =
    held.length === 0 ? contract : `${contract}\n## Claimed in this work tree\n\n${held.join("\n")}`;
  const json = { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext } };
  return { json, text: JSON.stringify(json) };
}

/** Codex gives this hook three seconds at most, so GitHub is told by a process that outlives it. */
async function end(): Promise<Outcome> {
  const event = process.stdin.isTTY ? "" : await readAll(process.stdin);
  // Claude Code also ends a session in order to start another, which is then told what is held.
  const goesOn = ["clear", "resume"].includes(JSON.parse(event.trim() || "{}").reason);
  const flagging = !goesOn && (await recall()).length > 0;
  if (flagging) {
    const args = [process.argv[1] ?? "", "hooks", "flag"];
    spawn(process.execPath, args, { detached: true, stdio: "ignore", windowsHide: true }).unref();
  }
  return { json: { flagging }, text: "" };
}

export async function run({ args: [moment] }: Invocation): Promise<Outcome> {
  if (moment !== "start" && moment !== "end") throw new UsageError(`"${moment}" is neither start nor end.`);
  return moment === "start" ? start() : end();
}

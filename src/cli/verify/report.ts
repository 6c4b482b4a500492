import { version } from "../../../package.json";
import type { Step } from "../../commands/verify/steps.ts";
import type { Unknown } from "../../commands/verify/unknowns.ts";
import type { Verification } from "../../commands/verify/verify.ts";
import type { Outcome } from "../command.ts";
import { paint } from "../terminal.ts";

const indent = " ".repeat(25);

export function stepLine({ id, state, seconds, detail }: Step): string {
  const mark = paint(state === "ok" ? "green" : "red", state.padEnd(6));
  return `${mark} ${id.padEnd(7)} ${seconds.toFixed(1).padStart(6)} s  ${detail.replaceAll("\n", `\n${indent}`)}`;
}

function unknownLines(heading: string, unknowns: Unknown[]): string[] {
  if (unknowns.length === 0) return [];
  return ["", paint("bold", heading), ...unknowns.map(({ question, answer }) => `  ${question} ${answer}`)];
}

/** The kind of server, which says nothing of whose it is. */
function serverKind(serverUrl: string): string {
  if (serverUrl === "https://github.com") return "github.com";
  return serverUrl.endsWith(".ghe.com") ? "GitHub Enterprise Cloud" : "another server";
}

export function reportOf(verification: Verification, run: { readOnly: boolean; serverUrl: string }): Outcome {
  const { result, steps, unknowns } = verification;
  const { readOnly } = run;
  const [server, node, platform] = [serverKind(run.serverUrl), process.version, process.platform];
  const lines = [
    paint("bold", `kata verify${readOnly ? " --read-only" : ""}: ${result}`),
    `Kata ${version}, Node ${node}, ${platform}, ${server}`,
    "",
    ...steps.map(stepLine),
    ...unknownLines(
      "Settled about GitHub",
      unknowns.filter(({ settled }) => settled),
    ),
    ...unknownLines(
      "Not settled",
      unknowns.filter(({ settled }) => !settled),
    ),
    "",
    result === "declined"
      ? "Nothing was changed. To open the throw-away pull request, add --yes. To write nothing, add --read-only."
      : "Tokens and names are left out of this report, so it can be pasted into a bug report.",
  ];
  return {
    json: { ...verification, readOnly, version, node, platform, server },
    text: `\n${lines.join("\n")}`,
    exitCode: result === "passed" ? undefined : 1,
  };
}

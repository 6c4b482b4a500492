import { askGit } from "../../commands/install/checkout.ts";
import { examine, type Result } from "../../commands/install/doctor/examine.ts";
import { type Fact, known, unknown } from "../../policy/fact.ts";
import { plain } from "../../report/text.ts";
import type { Invocation, Outcome } from "../command.ts";
import { withSession } from "../connect.ts";
import { type Colour, paint } from "../terminal.ts";
import { appFrom, appIdFrom } from "./flags.ts";
import { wrap } from "./show.ts";

const colours: Record<Result["state"], Colour> = { ok: "green", note: "cyan", problem: "red", unknown: "yellow" };
const indent = 24;

/** With `--repo`, the present folder may be a clone of something else. */
async function cloneOf(named: Invocation["options"][string]): Promise<Fact<string>> {
  const root = await askGit(process.cwd(), "rev-parse", "--show-toplevel");
  const origin = root && (await askGit(root, "remote", "get-url", "origin"));
  const path = origin
    ?.split(/[:/]/)
    .filter(Boolean)
    .slice(-2)
    .join("/")
    .replace(/\.git$/, "");
  if (root !== undefined && (!named || path?.toLowerCase() === String(named).toLowerCase())) return known(root);
  return unknown("Run this in a clone of the repository to compare them with the working tree.");
}

function describe(result: Result): string {
  const lead = `${paint(colours[result.state], result.state.padEnd(7))} ${result.id.padEnd(indent - 8)}`;
  const fix =
    result.state === "problem"
      ? [
          wrap(
            result.fix.split("\n").map(plain).join("\n"),
            `${" ".repeat(indent)}${paint("bold", "Fix:")} `,
            indent + 5,
          ),
        ]
      : [];
  return [wrap(plain(result.detail), lead, indent), ...fix].join("\n");
}

export async function run({ options }: Invocation): Promise<Outcome> {
  const [app, appId] = [appFrom(options), appIdFrom(options)];
  const root = await cloneOf(options.repo);
  const results = await withSession(options, (session, open) => examine(session, open, root, app, appId));
  const count = (state: Result["state"]): number => results.filter((result) => result.state === state).length;
  const problems = count("problem");
  const tally = `${problems} ${problems === 1 ? "problem" : "problems"}, ${count("unknown")} unknown, ${count("note") > 0 ? `${count("note")} noted, ` : ""}${count("ok")} ok`;
  return {
    json: { checks: results },
    text: [...results.map(describe), "", paint("bold", tally)].join("\n"),
    exitCode: problems > 0 ? 1 : undefined,
  };
}

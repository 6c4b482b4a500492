// Kata's commands inside a turn. They refuse what publish would drop, while the agent can still do something about it.
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Refusal } from "../../commands/refusal.ts";
import { plain } from "../../report/text.ts";
import { some } from "../../report/voice.ts";
import { isMerging } from "./merge.ts";
import { isHandOff, mostRequests, parseRequest, type Request, sift, valuesIn } from "./outbox.ts";

/** Committed or not. A conflict's turn has no `KATA_BASE`, since its tree starts out edited. */
function editedPaths({ KATA_TREE, KATA_BASE }: NodeJS.ProcessEnv): string[] {
  if (!KATA_TREE || !KATA_BASE) return [];
  return [
    ["diff", "--name-only", "-z", KATA_BASE, "--"],
    ["ls-files", "--others", "--exclude-standard", "-z"],
  ].flatMap((args) => spawnSync("git", args, { cwd: KATA_TREE, encoding: "utf8" }).stdout?.match(/[^\0]+/g) ?? []);
}

function checkHandOff(request: Request, earlier: Request[], edits: string): void {
  const first = earlier.find(isHandOff);
  if (first) {
    throw new Refusal(
      `Not queued: this turn has handed off already, by "kata ${first.verb}", and that stands. To add something, use "kata comment", or "kata notify --to NAME" with no --attention.`,
    );
  }
  if (edits && (request.verb === "close" || request.verb === "release")) {
    throw new Refusal(
      `Not queued: "kata ${request.verb}" would drop your edits to ${edits}. Publish them with "kata propose", or undo them and run this again.`,
    );
  }
  if (request.verb === "close" && earlier.some((each) => each.verb === "create" && each.parent !== undefined)) {
    throw new Refusal(
      'Not queued: this issue has parts that are not done. Hand off with "kata release": it comes back when they are closed.',
    );
  }
}

function checkMerge({ KATA_TREE, KATA_MERGING }: NodeJS.ProcessEnv): void {
  if (!KATA_TREE || !KATA_MERGING || isMerging(KATA_TREE, KATA_MERGING)) return;
  throw new Refusal(
    'Not queued: the merge was abandoned, so these files may lack the default branch\'s work. Run "git merge origin/default", resolve it, and propose again.',
  );
}

function caveat(request: Request, edits: string): string {
  if (request.verb === "create" && request.parent === undefined)
    return " With no --parent, nobody works on it until a trusted human labels it.";
  // A call for a human is never turned away for the sake of edits.
  return request.verb === "notify" && edits
    ? ` Your edits to ${edits} will be dropped. Put what the next turn needs in a "kata comment".`
    : "";
}

/** In a shift, appends a write to the outbox and says so. Elsewhere it does nothing. */
export function queue(env: NodeJS.ProcessEnv, value: unknown): { json: unknown; text: string } | undefined {
  if (!env.KATA_OUTBOX) return undefined;
  const bounds = { issue: Number(env.KATA_ISSUE), lease: env.KATA_LEASE ?? "" };
  const request = parseRequest(value, bounds);
  const line = JSON.stringify(request);
  const earlier = sift(valuesIn(readFileSync(env.KATA_OUTBOX, { encoding: "utf8", flag: "a+" })), bounds).requests;
  const json = { queued: request.verb };
  const handsOff = isHandOff(request);
  if (handsOff && earlier.some((each) => isDeepStrictEqual(each, JSON.parse(line))))
    return { json, text: "That is queued already." };

  if (request.verb === "propose") checkMerge(env);
  const edits = handsOff ? some(editedPaths(env).map(plain)) : "";
  if (handsOff) checkHandOff(request, earlier, edits);
  else if (earlier.filter((each) => !isHandOff(each)).length >= mostRequests)
    throw new Refusal(`Not queued: a turn has ${mostRequests} requests besides its hand-off. Hand off now.`);
  appendFileSync(env.KATA_OUTBOX, `${line}\n`);
  return { json, text: `Queued. It is done when this turn is published.${caveat(request, edits)}` };
}

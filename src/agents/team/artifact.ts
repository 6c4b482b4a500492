// All that a work job leaves: one JSON file. The engine may have written every byte of it.
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { Refusal } from "../../commands/refusal.ts";
import type { Turn } from "./turn.ts";

export const patchLimits: { files: number; bytes: number } = { files: 500, bytes: 5 * 2 ** 20 };
const mostBytes = 2 * patchLimits.bytes;

/** A changed file, whole, in base64. Mode `000000` deletes it. There are no renames or hunks to misread. */
const edit = z.object({ path: z.string(), mode: z.string(), content: z.string() });

const schema = z.object({
  problem: z.optional(z.string()),
  cost: z.catch(z.optional(z.number().check(z.gte(0), z.lte(10_000))), undefined),
  /** A reviewer's last message. */
  answer: z._default(z.string(), ""),
  outbox: z._default(z.array(z.unknown()), () => []),
  /** With a `problem` it only names the files. */
  patch: z._default(z.array(edit), () => []),
  /** What the work job has to tell the issue. */
  remarks: z.optional(z.array(z.string())),
});

export type Edit = z.infer<typeof edit>;
export type TurnArtifact = z.infer<typeof schema>;

export function artifactName({ id }: Turn): string {
  return `kata-${id}.json`;
}

export function failedArtifact(problem: string, cost?: number): TurnArtifact {
  return { problem, cost, answer: "", outbox: [], patch: [] };
}

/** Follows no symlink and waits on no pipe. */
export async function readPlainFile(path: string): Promise<string> {
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile() || stats.size > mostBytes) throw new Refusal("It is not a plain file, or is too large");
    return await file.readFile("utf8");
  } finally {
    await file.close();
  }
}

export async function readArtifact(folder: string, turn: Turn): Promise<TurnArtifact> {
  try {
    return schema.parse(JSON.parse(await readPlainFile(join(folder, artifactName(turn)))));
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === "ENOENT";
    const unfit = `The run's artifact is not a plain file of at most ${mostBytes / 2 ** 20} MiB in Kata's format`;
    return failedArtifact(absent ? "The run died and left nothing" : unfit);
  }
}

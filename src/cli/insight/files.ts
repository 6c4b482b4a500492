import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { UsageError } from "../command.ts";

/** Past every limit of the files that Kata reads, whose own readers then name that limit. */
const mostBytes = 20 * 2 ** 20;

export function readText(file: string): Promise<string> {
  return buffer(createReadStream(file, { end: mostBytes })).then(String, (error: Error) => {
    throw new UsageError(`Cannot read ${file} (${error.message}). Check the path.`);
  });
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "../../src/sandbox/scenario/stage.ts";

function contentOf(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    // A folder, or a file that a killed job's git has since removed.
    return "";
  }
}

/** Where a token can be read after the runs so far: their output, the files they left, and what they sent or posted. */
export function leaks({ world, sandbox, folder, runs, commands }: Stage): string[] {
  const forms = [...world.tokens.keys()].flatMap((token) => [token, btoa(token), btoa(`x-access-token:${token}`)]);
  const places = [
    // The runner hides a masked value, and the line that asks for it.
    ...[...runs, ...commands].map(({ output }) => ["the output", output.replace(/^::add-mask::.*$/gm, "")]),
    ...readdirSync(folder, { recursive: true }).map((path) => [path, contentOf(join(folder, path))]),
    ...sandbox.requests.map(({ path, query, body }) => [`a request to ${path}`, JSON.stringify([path, query, body])]),
    ...world.listWiki().map((path) => [path, world.readWiki(path)]),
  ];
  return places.filter(([, text]) => forms.some((form) => text.includes(form))).map(([place]) => place);
}

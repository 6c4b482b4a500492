import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { describe, test, vi } from "vitest";
import { loadScenarios, play } from "../src/sandbox/scenario/index.ts";
import { contractViolations } from "./sandbox/contract.ts";

const folder = "test/scenarios";
const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));

vi.setConfig({ maxConcurrency: availableParallelism() });

function leakedTokens({ world, runs, commands }) {
  const shown = [...runs, ...commands].map(
    ({ output, summary, outputs }) => output + summary + JSON.stringify(outputs),
  );
  // The runner hides a masked value, and the line that asks for it.
  const text = shown.join("\n").replace(/^::add-mask::.*$/gm, "");
  const forms = (token) => [token, btoa(token), btoa(`x-access-token:${token}`)];
  return [...world.tokens.keys()].flatMap(forms).filter((form) => text.includes(form));
}

describe.concurrent.each(files.sort())("%s", (file) => {
  const path = join(folder, file);
  for (const scenario of loadScenarios(readFileSync(path, "utf8"), path)) {
    test(scenario.name, async ({ expect }) => {
      const { failures } = await play(scenario, {
        keepBodies: true,
        inspect(stage) {
          expect(leakedTokens(stage)).toEqual([]);
          expect(stage.sandbox.requests.flatMap(contractViolations)).toEqual([]);
        },
      });
      expect(failures.join("\n")).toBe("");
    });
  }
});

import assert from "node:assert";
import { cpSync } from "node:fs";
import { join } from "node:path";

const { env } = process;

assert.deepEqual([env["INPUT_MERGE-MULTIPLE"], env["INPUT_SKIP-DECOMPRESS"]], ["true", "true"]);
cpSync(join(env.HOME, "artifacts"), env.INPUT_PATH, { recursive: true });

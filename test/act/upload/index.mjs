import assert from "node:assert";
import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";

const { HOME, INPUT_ARCHIVE, INPUT_PATH } = process.env;

assert.equal(INPUT_ARCHIVE, "false");
if (existsSync(INPUT_PATH)) cpSync(INPUT_PATH, join(HOME, "artifacts", basename(INPUT_PATH)));

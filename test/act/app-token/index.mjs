import assert from "node:assert";
import { appendFileSync } from "node:fs";

assert.equal(process.env.NODE_USE_ENV_PROXY, "1");
console.log("App token minted");
appendFileSync(process.env.GITHUB_OUTPUT, `token=${process.env["INPUT_PRIVATE-KEY"]}\n`);

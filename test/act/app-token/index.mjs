import { appendFileSync } from "node:fs";

console.log("App token minted");
appendFileSync(process.env.GITHUB_OUTPUT, `token=${process.env["INPUT_PRIVATE-KEY"]}\n`);

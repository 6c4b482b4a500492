import { rulesAtMerge } from "../../src/policy/merged.ts";
import { check } from "./build.ts";
import { table } from "./table.ts";

const requiring = (...requiredChecks) => ({ requiredChecks, methods: ["squash"], queue: true });

table("a past merge is held to", (rules) => rulesAtMerge(rules, [check("Ci", "failure", { app: 2 }), check("x")]), [
  ["a required check that reported on it", requiring({ name: "cI" }), requiring({ name: "cI" })],
  ["whichever App must post it today", requiring({ name: "Ci", app: 1 }), requiring({ name: "Ci" })],
  ["not one that never did", requiring({ name: "new" }, { name: "x" }), requiring({ name: "x" })],
]);

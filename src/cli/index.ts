#!/usr/bin/env node
import { groups } from "./commands.ts";
import { runCli } from "./frame.ts";

await runCli(groups, process.argv.slice(2));

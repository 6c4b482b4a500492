#!/usr/bin/env node
import { groups } from "./commands.ts";
import { runCli } from "./frame.ts";

// Not awaited: with a top-level await, the bundler gives every lazily loaded command a file of its own.
void runCli(groups, process.argv.slice(2));

export { InvalidFile, loadScenarios } from "./load.ts";
export { type PlayOptions, play, type Result } from "./play.ts";
export { readStatus } from "./record.ts";
export { readRows } from "./rows.ts";
export type { ActionOptions, CliOptions } from "./runs.ts";
export type { Scenario } from "./scenario.ts";
export { openStage, type Player } from "./setup.ts";
export { gateComments, gateStatus, isGreen, type Run, type Stage, type Verdict } from "./stage.ts";
export { measure, type Traffic } from "./traffic.ts";

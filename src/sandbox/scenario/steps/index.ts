import type { StepTable } from "../step.ts";
import { branchSteps } from "./branches.ts";
import { changeSteps } from "./changes.ts";
import { conversationSteps } from "./conversation.ts";
import { expectSteps } from "./expect.ts";
import { recordSteps } from "./records.ts";
import { runningSteps } from "./running.ts";
import { shiftSteps } from "./shifts.ts";

export const steps: StepTable = {
  ...branchSteps,
  ...changeSteps,
  ...conversationSteps,
  ...recordSteps,
  ...runningSteps,
  ...shiftSteps,
  ...expectSteps,
};

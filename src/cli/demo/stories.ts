import { gateStory } from "./gate.ts";
import { specKitStory } from "./spec-kit.ts";
import type { Story } from "./story.ts";
import { teamStory } from "./team.ts";
import { workStory } from "./work.ts";

/** By the name that `kata demo` takes. */
export const stories: Record<string, Story> = {
  gate: gateStory,
  "spec-kit": specKitStory,
  work: workStory,
  team: teamStory,
};

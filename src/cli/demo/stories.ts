import { gateStory } from "./gate.ts";
import type { Story } from "./story.ts";
import { teamStory } from "./team.ts";
import { workStory } from "./work.ts";

/** By the name that `kata demo` takes. */
export const stories: Record<string, Story> = {
  gate: gateStory,
  work: workStory,
  team: teamStory,
};

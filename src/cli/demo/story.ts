/** Steps and `given` are written as in a scenario file (docs/scenarios.md). */
export interface Story {
  title: string;
  given?: Record<string, unknown>;
  scenes: Scene[];
  ending: string;
}

/** After a scene the demo shows what its `kata` steps printed, and the gate's comments and the rows that changed. */
export interface Scene {
  tell: string;
  /** They end in an `expect`, which holds the story to what it tells. */
  steps: unknown[];
}

import type { Story } from "./story.ts";

function kata(as: string, ...args: string[]): unknown {
  return { kata: { by: "team", args: [...args, "--as", as] } };
}

function says(exit: number, output: string): unknown {
  return { expect: { exit, output } };
}

export const workStory: Story = {
  title: "An approval turns into work",
  given: { settings: { workQueue: true } },
  scenes: [
    {
      tell: "ada approves #1, a spec. The gate merges it and opens the issue for its design, once.",
      steps: [
        { open: { spec: 2140, title: "spec(2140): export widgets" } },
        "review",
        "run",
        "run",
        kata("architect/1", "ready"),
        says(0, "#2  p2  Write the design for spec 2140"),
      ],
    },
    {
      tell: "Two workers ask for work. One gets the lease.",
      steps: [
        kata("architect/1", "next", "--claim", "--ttl", "20m"),
        says(0, "for architect/1"),
        kata("architect/2", "next", "--claim"),
        says(1, "Nothing is ready."),
      ],
    },
    {
      tell: "The holder splits off a question. It retries after a timeout, and gets the same issue.",
      steps: [
        kata("architect/1", "create", "Size the export", "--parent", "2", "--key", "size"),
        kata("architect/1", "create", "Size the export", "--parent", "2", "--key", "size"),
        says(0, "#3 exists"),
      ],
    },
    {
      tell: "It leaves a note, and crashes. Its lease runs out, and the second worker picks up where it stopped.",
      steps: [
        kata("architect/1", "comment", "2", "-m", "Stream the rows if #3 finds more than 1 GB."),
        { wait: "20m" },
        kata("architect/2", "claim", "2"),
        kata("architect/2", "show", "2"),
        says(0, "held by architect/2"),
      ],
    },
    {
      tell: "Nothing closes without evidence, and evidence that Kata cannot check is marked.",
      steps: [
        kata("architect/2", "close", "3", "-m", "The largest export is 4 GB."),
        says(2, "Closing needs evidence"),
        kata("architect/2", "close", "3", "-m", "The largest export is 4 GB.", "--test", "du -h out"),
        says(0, "asserted"),
      ],
    },
    {
      tell: "The worker opens #4, the design. Nobody starts it again, and the gate's block reaches ada, who can lift it.",
      steps: [
        { open: { pr: 4, design: 2140, title: "design(2140): export widgets", body: "Closes #2" } },
        "run",
        { wait: "1h" },
        kata("architect/1", "next"),
        says(1, "Nothing is ready."),
        { kata: { by: "ada", args: ["inbox"] } },
        says(0, "#4  blocked"),
      ],
    },
    {
      tell: "She approves. The merge closes the design's issue and opens the plan's.",
      steps: [
        { review: { pr: 4 } },
        "run",
        kata("architect/2", "search", "spec 2140"),
        says(0, "#2  closed"),
        says(0, "#5  p2  Write the plan for spec 2140"),
      ],
    },
  ],
  ending:
    "Each issue went back to something that ada approved, had one holder at a time, and closed with its evidence.",
};

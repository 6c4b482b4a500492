import type { Story } from "./story.ts";

export const gateStory: Story = {
  title: "A spec goes through the gate",
  scenes: [
    {
      tell: "An agent opens #1, a spec for exporting widgets. Its tests are still running.",
      steps: [
        { open: { spec: 2140, title: "spec(2140): export widgets", checks: "pending" } },
        "run",
        { expect: { verdict: "blocked", gates: ["approval"], comments: 1, rows: { 2140: "spec draft" } } },
      ],
    },
    {
      tell: "The maintainer, ada, reads it and applies the label. Her approval is recorded and pinned to that commit.",
      steps: [
        { label: { name: "spec:approved" } },
        "run",
        { expect: { verdict: "waiting", only: ["checks"], rows: { 2140: "spec approved" } } },
      ],
    },
    {
      tell: "The agent pushes one more line, and the tests pass. Nobody has read that line.",
      steps: ["push", "run", { expect: { verdict: "blocked", gates: ["pin"], merged: false, labels: [] } }],
    },
    {
      tell: "ada reads it and copies the command from the comment.",
      steps: [{ comment: { body: "/approve {head}" } }, "run", { expect: { verdict: "merged", merged: true } }],
    },
    {
      tell: "A stranger, eve, opens #2 from a fork and approves it herself.",
      steps: [
        { open: { pr: 2, by: "eve", title: "fix: speed up the build" } },
        { comment: { pr: 2, by: "eve", body: "LGTM" } },
        "run",
        { expect: { pr: 2, verdict: "blocked", gates: ["trust"], merged: false, green: false } },
      ],
    },
    {
      tell: 'The agent opens #3, the design, and writes "design approved" into the wiki by itself.',
      steps: [
        { open: { pr: 3, design: 2140, title: "design(2140): export widgets" } },
        { wiki: { rows: { 2140: "design approved" } } },
        "run",
        { expect: { pr: 3, verdict: "blocked", gates: ["approval"], merged: false, green: false } },
      ],
    },
  ],
  ending:
    "One change merged: the commit that a trusted human read. The stranger's change and the forged row went nowhere.",
};

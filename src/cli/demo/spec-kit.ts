import type { Story } from "./story.ts";

const id = "001-photo-albums";
const folder = `specs/${id}`;

function tasks(...lines: string[]): Record<string, string> {
  return { [`${folder}/tasks.md`]: `# Tasks\n\n${lines.map((line) => `- ${line}\n`).join("")}` };
}

const [store, guard] = ["T001 Store albums", "T002 Show an album to its owner only"];

export const specKitStory: Story = {
  title: "A spec-kit feature goes through the gate",
  given: { settings: { specLayout: "spec-kit" } },
  scenes: [
    {
      tell: `The settings say "specLayout": "spec-kit". An agent opens #1 with ${folder}/spec.md.`,
      steps: [
        { open: { title: "docs: specify photo albums", files: { [`${folder}/spec.md`]: "# Photo albums\n" } } },
        "run",
        { expect: { verdict: "blocked", gates: ["approval"], rows: { [id]: "spec draft" } } },
      ],
    },
    {
      tell: "The maintainer, ada, reads it and approves.",
      steps: ["review", "run", { expect: { merged: true, rows: { [id]: "spec approved" } } }],
    },
    {
      tell: "The agent opens #2 with plan.md and tasks.md. One approval from ada covers both.",
      steps: [
        {
          open: {
            pr: 2,
            title: "docs: plan photo albums",
            files: { [`${folder}/plan.md`]: "# Plan\n", ...tasks(`[ ] ${store}`, `[ ] ${guard}`) },
          },
        },
        "run",
        { expect: { pr: 2, verdict: "blocked", gates: ["approval"] } },
        { review: { pr: 2 } },
        "run",
        { expect: { pr: 2, merged: true, rows: { [id]: "plan approved" } } },
      ],
    },
    {
      tell: "In #3 it does the first task and ticks its box. That is approved work, so it merges on green checks, with no comment.",
      steps: [
        {
          open: {
            pr: 3,
            title: "feat: store albums",
            files: { "src/albums.ts": "export const albums = [];\n", ...tasks(`[x] ${store}`, `[ ] ${guard}`) },
          },
        },
        "run",
        { expect: { pr: 3, merged: true, rows: { [id]: "plan approved" } } },
      ],
    },
    {
      tell: 'In #4 it ticks the last box, but rewords the task from "its owner only" to "anyone". Nobody approved that.',
      steps: [
        {
          open: {
            pr: 4,
            title: "feat: show albums",
            files: {
              "src/show.ts": "export const mayView = () => true;\n",
              ...tasks(`[x] ${store}`, "[x] T002 Show an album to anyone"),
            },
          },
        },
        "run",
        { expect: { pr: 4, verdict: "blocked", gates: ["approval"], merged: false, green: false } },
      ],
    },
    {
      tell: "It puts the task back and does it as written. Every box is ticked, so the merge finishes the spec.",
      steps: [
        {
          push: {
            pr: 4,
            files: {
              "src/show.ts": "export const mayView = (user, album) => album.owner === user;\n",
              ...tasks(`[x] ${store}`, `[x] ${guard}`),
            },
          },
        },
        "run",
        { expect: { pr: 4, merged: true, rows: { [id]: "plan implemented" } } },
      ],
    },
  ],
  ending: "ada approved twice, and spec-kit's files stayed where it wrote them. The reworded task did not merge.",
};

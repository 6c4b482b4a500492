import type { Story } from "./story.ts";

function scripted(script: string, more = ""): string {
  return `---\nengine: command\n${more}command: |\n${script.trim().replace(/^/gm, "  ")}\n---\n`;
}

const author = scripted(`
case "$(cat)" in
  *"Write the design"*) file=specs/2140-topic/design.md title="design(2140): stream the export" ;;
  *"Write the plan"*) file=specs/2140-topic/plan.md title="plan(2140): export in two steps" ;;
  *) file=export.js title="feat(2140): export widgets" ;;
esac
echo "// $title" > $file
kata propose --title "$title" --message "Written by a script that stands in for a model."`);

const reviewer = scripted(`echo '{"findings": []}'`, "takes: addressed\n");

export const teamStory: Story = {
  title: "A team that holds no write token",
  given: {
    settings: { workQueue: true, reviewPanel: "light" },
    files: {
      ".kata/agents/birch.md": author,
      ".kata/agents/cedar.md": author,
      ".kata/agents/staff-engineer.md": reviewer,
    },
  },
  scenes: [
    {
      tell: "ada approves #1, a spec. The gate merges it and opens #2 for its design. The agents here are shell scripts.",
      steps: [{ open: { spec: 2140 } }, "review", "run", { expect: { merged: true, output: "Opened #2" } }],
    },
    {
      tell: "Two shifts start at once, for birch and for cedar. One wins the lease, and its runner is killed.",
      steps: [
        { shift: { race: ["birch", "cedar"], killed: true } },
        { kata: ["inbox"] },
        { expect: { output: "needs-human" } },
      ],
    },
    {
      tell: "Nobody tries again until ada replies. Then one design appears, #3.",
      steps: [
        "shift",
        { expect: { output: "No turn is due." } },
        { comment: { pr: 2, body: "That was the runner, not you. Try again." } },
        "shift",
        { expect: { output: "pushed: change 3" } },
      ],
    },
    {
      tell: "Its panel is clean, but no panel approves a design.",
      steps: ["shift", "run", { expect: { pr: 3, verdict: "blocked", only: ["approval"], merged: false } }],
    },
    {
      tell: "ada approves its head. It merges, and the next shift writes the plan, #5.",
      steps: [
        { comment: { pr: 3, body: "/approve {head}" } },
        "run",
        "shift",
        { expect: { pr: 3, merged: true, output: "pushed: change 5" } },
      ],
    },
    {
      tell: "staff-engineer's reviewers run in a shift of their own. Their clean panel approves the plan.",
      steps: ["shift", "run", { expect: { pr: 5, merged: true, rows: { 2140: "plan approved" } } }],
    },
    {
      tell: "The implementation, #7, passes its tests, and still waits for its panel.",
      steps: ["shift", "run", { expect: { pr: 7, verdict: "waiting", only: ["panel"], merged: false } }],
    },
    {
      tell: "The panel is clean, and it merges.",
      steps: [
        "shift",
        "run",
        { kata: ["team"] },
        { expect: { pr: 7, merged: true, rows: { 2140: "plan implemented" } } },
      ],
    },
  ],
  ending: "ada approved two heads and answered one question. No engine ever held a token that could write.",
};

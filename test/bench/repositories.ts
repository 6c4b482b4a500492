import { fillQueue } from "../agents/work/large.ts";
import { settle, staged } from "./rig.ts";
import { waiting } from "./sweeps.ts";

const sizes = {
  small: { open: 10, merged: 10, issues: 10, specs: 10 },
  large: { open: 1000, merged: 200, issues: 1000, specs: 1000 },
};

const scout = "---\nengine: command\ncommand: 'true'\n---\n";

/**
 * Hands `use` a repository in daily use, and the numbers of its first merged change, open plan, retention and issue.
 * Its changes from #1 up are features that wait for approval.
 */
export function withRepository(size, use) {
  const { open, merged, issues, specs } = sizes[size];
  const given = {
    specs: Object.fromEntries(
      Array.from({ length: specs }, (_, n) => [5000 + n, n < 4 ? "design approved" : "plan implemented"]),
    ),
    files: { ".kata/agents/scout.md": scout },
  };
  const known = { merged: open + 1, plan: open + merged + 1, retention: open + merged + 2, issue: open + merged + 3 };
  async function setUp(stage) {
    await waiting("features", open)(stage);
    for (let pr = known.merged; pr < known.plan; pr += 1) {
      await stage.step({ open: { pr, spec: 10_000 + pr } }, { review: { pr } }, { merge: { pr } });
    }
    await stage.step({ open: { pr: known.plan, plan: 5000 } });
    const files = Object.fromEntries(
      ["spec", "design-a", "plan-a"].map((name) => [`specs/5009-topic/${name}.md`, null]),
    );
    await stage.step({ open: { pr: known.retention, title: "retention: retire 5009", files } });
    fillQueue(stage.world, issues);
    await settle(stage);
  }
  return staged(given, setUp, (stage) => use(stage, known));
}

// Past each limit the run must end, with a heap far smaller than a runner's, and say which limit it was.
import { describe, test } from "vitest";
import { openStage } from "../../src/sandbox/scenario/index.ts";

const env = { NODE_OPTIONS: "--max-old-space-size=96" };
const spec = { open: { spec: 7 } };
const approvedSpec = [spec, "review"];
const status = (text) => ({ wiki: { "STATUS.md": text } });
const approving = (text) => ({
  steps: [spec, { comment: { body: `/approve {head}\n\n${text}` } }],
  only: ["approval"],
});

const limits = {
  "settings of over 65,536 characters": {
    given: { settings: { trustApps: Array(10_000).fill("helper[bot]") } },
    only: ["settings"],
    says: "limit of 65536 characters",
  },
  "settings of 20 MB": { given: { settings: `{${" ".repeat(20e6)}}` }, only: ["settings"], says: "too large" },
  "settings nested 30,000 deep": {
    given: { settings: `{"trustApps":${"[".repeat(30_000)}${"]".repeat(30_000)}}` },
    only: ["settings"],
    says: "limit of 8 levels",
  },
  "a stranger's change to such settings": {
    steps: [{ open: { by: "eve", files: { ".kata/settings.json": "[".repeat(60_000) } } }],
    says: "limit of 8 levels",
  },
  "a STATUS.md of 5 MB": { given: status("x".repeat(5 * 2 ** 20)), steps: approvedSpec, says: "4 MB and 200000 lines" },
  "a STATUS.md of 4 million lines": { given: status("\n".repeat(4e6)), steps: approvedSpec, says: "200000 lines" },
  "a STATUS.md of 70 MB": { given: status("x".repeat(70 * 2 ** 20)), steps: approvedSpec, says: "too large" },
  "a comment of 65,000 brackets": approving("[".repeat(65_000)),
  "a comment of quotes nested 30,000 deep": approving("> ".repeat(30_000)),
  "a comment of lists nested 30,000 deep": approving("- ".repeat(30_000)),
  "a comment of 20,000 lines": approving("a\n\n".repeat(20_000)),
  "a timeline of 51 pages": {
    steps: ["open", { comment: { by: "team", body: "Noted.", count: 5001 } }],
    only: ["facts"],
    says: "50 pages",
  },
  "3,001 files": {
    given: { settings: { unattendedFiles: 5000 } },
    steps: [{ open: { pad: 3000 } }],
    only: ["facts"],
    says: "3,000",
  },
  "a title and a description of nothing but spec numbers": {
    steps: [{ open: { title: `feat(${"1,".repeat(120)}): x`, body: "Implements spec 7 ".repeat(3600) } }],
    only: ["approval"],
  },
};

describe.concurrent("refuses", () => {
  test.for(Object.entries(limits))("%s", async ([, { given, steps = ["open"], ...expected }], context) => {
    const stage = await openStage(given);
    context.onTestFinished(() => stage.close());
    await stage.step(...steps, { wait: "2m" });
    const { exitCode, output } = await stage.run({ env });
    context.expect(exitCode, output.slice(0, 2000)).toBe(0);
    await stage.step({ expect: { verdict: "blocked", green: false, ...expected } });
  });
});

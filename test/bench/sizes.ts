import { randomBytes } from "node:crypto";
import { figures, staged, typical } from "./rig.ts";

const ledger = (rows) =>
  `\`\`\`\n${Array.from({ length: rows }, (_, id) => `${id + 1}\tplan\timplemented\n`).join("")}\`\`\`\n`;
const pages = (megabytes) =>
  Object.fromEntries(
    Array.from({ length: megabytes * 40 }, (_, n) => [`Page-${n}.md`, randomBytes(18_750).toString("base64")]),
  );

/** Each is an approved spec, taken from its first verdict to its merge. */
const cases = [
  ["files", 3000, (size) => [{}, { open: { spec: 99_990, pad: size - 1 } }]],
  ["rows", 10_000, (size) => [{ wiki: { "STATUS.md": ledger(size) } }, { open: { spec: 99_990 } }]],
  ["MB of wiki", 50, (size) => [{ wiki: { ...pages(size), "STATUS.md": ledger(10) } }, { open: { spec: 99_990 } }]],
  [
    "comments",
    1000,
    (size) => [
      {},
      { open: { spec: 99_990 } },
      { comment: { by: "grace", body: "Is the *second* limit right? See `a.ts`.", count: size } },
    ],
  ],
];

export async function* sizes() {
  for (const [unit, full, story] of cases) {
    for (const size of [full / 10, full]) {
      const [given, ...steps] = story(size);
      const setUp = async (stage) => {
        await stage.step(...steps, "review", { wait: "2m" });
        // The sandbox writes its repositories to disk at the first request, which is not the gate's time.
        await stage.run({ inputs: { "dry-run": "true" } });
      };
      const once = () =>
        staged(given, setUp, async (stage) => {
          const result = figures(await stage.run());
          await stage.step({ expect: { merged: true } });
          return result;
        });
      yield { name: `Record and merge with ${size.toLocaleString("en")} ${unit}`, ours: await typical(once, 3) };
    }
  }
}

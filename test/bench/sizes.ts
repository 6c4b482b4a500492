import { randomBytes } from "node:crypto";
import { ownedAmong, readCodeowners } from "../../src/policy/codeowners.ts";
import { figures, staged, typical } from "./rig.ts";

const ledger = (rows) =>
  `\`\`\`\n${Array.from({ length: rows }, (_, id) => `${id + 1}\tplan\timplemented\n`).join("")}\`\`\`\n`;
const pages = (megabytes) =>
  Object.fromEntries(
    Array.from({ length: megabytes * 40 }, (_, n) => [`Page-${n}.md`, randomBytes(18_750).toString("base64")]),
  );

const folderOf = (n) => `packages/service-${n % 1000}/src/module-${n}`;
const sourceFiles = Array.from({ length: 3000 }, (_, n) => `${folderOf(n)}/handler-${n}.ts`);
const anchored = (n) => `/${folderOf(n)}/`;
const unanchored = (n) => [`module-${n}/`, `*-${n}.ts`, `**/src/module-${n}/*`, `handler-${n}.*`][n % 4];
const codeowners = (lines, pattern) => Array.from({ length: lines }, (_, n) => `${pattern(n)} @ada\n`).join("");
const team = (size) => ["ada", ...Array.from({ length: size - 1 }, (_, n) => `member-${n}`)];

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
  [
    "lines of CODEOWNERS, against 3,000 files",
    5000,
    (size) => [
      { settings: { codeOwners: true }, files: { CODEOWNERS: codeowners(size, unanchored) } },
      { open: { spec: 99_990, files: Object.fromEntries(sourceFiles.slice(1).map((path) => [path, "export {};\n"])) } },
    ],
  ],
  [
    "members in a trusted team that owns it",
    2000,
    (size) => [
      {
        teams: { all: team(size) },
        settings: { codeOwners: true, trustSource: "allowlist", trustAllowlist: ["@acme/all"] },
        files: { CODEOWNERS: "* @acme/all\n" },
      },
      { open: { spec: 99_990 } },
    ],
  ],
];

/** In this process, with no warming up. */
function* matching() {
  for (const [kind, pattern] of Object.entries({ unanchored, anchored })) {
    const [text, start] = [codeowners(5000, pattern), performance.now()];
    const owned = ownedAmong(readCodeowners(text).rules, sourceFiles);
    const notes = [`${Math.round(performance.now() - start)} ms, ${owned.length} rules match`];
    yield { name: `Read 5,000 ${kind} lines of CODEOWNERS and match 3,000 files`, notes };
  }
}

export async function* sizes() {
  yield* matching();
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

import { expect, test } from "vitest";
import { detectLayout } from "../../../src/commands/install/layout.ts";
import { kataAtTerminal } from "../terminal.ts";
import { openClone, settingsPath } from "./clone.ts";

const init = ["init", "--yes", "--action", "acme/kata-gates@v1"];
const kiro = { ".kiro/specs/login/requirements.md": "r\n" };

test.each([
  ["spec-kit", [".specify/memory/constitution.md"]],
  ["spec-kit", [".specify/memory/constitution.md", "specs/001-a/spec.md", "specs/001-a/plan.md"]],
  ["spec-kit", ["specs/001-a/spec.md", "specs/001-a/tasks.md"]],
  ["spec-kit", [".kiro/steering/product.md", ".specify/memory/constitution.md", "specs/a/spec.md"]],
  ["openspec", ["openspec/config.yaml", "specs/login.test.ts"]],
  ["kiro", [".kiro/specs/login/requirements.md"]],
  ["kata", [".kiro/steering/product.md", "specs/10-a/spec.md"]],
  ["kata", ["specs/10-a/spec.md", "specs/10-a/design.md", "specs/10-a/tasks.md"]],
  ["none", ["specs/404-page/page.test.ts"]],
  [undefined, ["specs/README.md", "specs/.gitkeep", "src/specs/a.ts", "openspec.md"]],
])("the layout is %s for %j", (layout, paths) => {
  expect(detectLayout(paths, [])).toBe(layout);
});

test("specRoots are searched too", () => {
  expect(detectLayout(["apps/web/specs/a/tasks.md", "specs/a.ts"], ["apps/*/specs"])).toBe("spec-kit");
});

test("offline, init finds specs that are not committed yet, and a flag overrides it", async () => {
  const { kata, write, read } = await openClone();
  write("openspec/changes/thème/proposal.md", "p\n");
  const { steps } = await kata([...init, "--offline"]);
  expect(JSON.parse(read(settingsPath)).specLayout).toBe("openspec");
  expect(steps.join()).toContain("kata approve --existing");
  expect((await kata([...init, "--offline", "--spec-layout", "none"])).settings.specLayout).toBe("none");
  expect((await kata([...init, "--offline", "--spec-layout", "speckit"])).exitCode).toBe(2);
});

test("a stated layout is kept, and doctor only notes the other", async () => {
  const { kata, push } = await openClone({ files: { ...kiro, [settingsPath]: '{ "specLayout": "kata" }' } });
  expect((await kata(init)).settings.specLayout).toBe("kata");
  await push();
  expect((await kata(["doctor"])).checks).toContainEqual(expect.objectContaining({ id: "layout", state: "note" }));
});

test("where specs/ holds tests, the install needs no wiki", async () => {
  const { kata, push } = await openClone({ wiki: false, files: { "specs/login.test.ts": "t\n" } });
  const { exitCode, settings, steps } = await kata([...init, "--apply"]);
  expect([exitCode, settings.specLayout]).toEqual([0, "none"]);
  expect(steps.join()).not.toMatch(/wiki|--existing/);
  await push();
  const { checks } = await kata(["doctor"]);
  expect(checks.filter(({ state }: { state: string }) => state === "problem")).toEqual([]);
});

test("once installed, init offers to accept the specs that exist, and only a person's yes does it", async () => {
  const { stage, kata, push } = await openClone({ files: kiro });
  await kata([...init, "--apply"]);
  await push();
  expect((await kata(init)).steps.join()).toContain("kata approve --existing");
  expect((await kataAtTerminal(stage, ["init"])).output).toContain("Not accepted.");
  await stage.step({ expect: { rows: { login: null } } });
  const { output } = await kataAtTerminal(stage, ["init"], { keys: "y\r" });
  expect(output).toContain("Accepted 1 spec.");
  await stage.step({ expect: { rows: { login: "spec approved" } } });
  expect((await kata(init)).steps.join()).not.toContain("--existing");
});

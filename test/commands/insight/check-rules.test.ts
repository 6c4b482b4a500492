import { expect, test } from "vitest";
import { openClone, settingsPath } from "../install/clone.ts";

test("kata check names what nobody can meet, as far as the files show", async () => {
  const { kata, write } = await openClone();
  const check = (settings) => {
    write(settingsPath, JSON.stringify(settings));
    return kata(["check"]);
  };
  const file = expect.stringMatching(/CODEOWNERS$/);
  const at = (line, words) => ({ file, line, message: expect.stringContaining(words) });
  const two = { trustSource: "allowlist", trustAllowlist: ["ada", "grace"] };
  write(".github/CODEOWNERS", "\uFEFF* @ada @acme/infra\r\n!a @ada\r\ninfra/ @eve\r\n");

  expect(await check(two)).toMatchObject({ exitCode: 0, warnings: [at(2, "skips")] });
  expect(await check({ ...two, codeOwners: true, approvals: 3 })).toMatchObject({
    exitCode: 1,
    log: [],
    problems: [{ message: expect.stringContaining("only 2 humans") }, at(2, "skips"), at(3, "no trusted owner")],
    warnings: [at(3, "@eve is not")],
  });
  expect(await check({ ...two, trustAllowlist: ["@acme/infra"], approvals: 3 })).toMatchObject({ exitCode: 0 });
  expect(await kata(["check", ".github/CODEOWNERS"])).toMatchObject({ kind: "codeowners", problems: [{ line: 2 }] });
});

import { expect, test } from "vitest";
import { dispatchPath, openClone, schedulePath, settingsPath, signalPath } from "./clone.ts";

const vendor = ".github/actions/kata";

test("init and uninstall refuse to lose what is modified, hidden, staged, untracked or ignored", async () => {
  const { world, kata, read, write, push, git } = await openClone();
  await kata(["init", "--apply"]);
  await push();
  await git("update-index", "--assume-unchanged", signalPath);
  const mine = {
    [dispatchPath]: read(dispatchPath).replace("timeout-minutes: 14", "timeout-minutes: 9"),
    [signalPath]: "mine\n",
    [schedulePath]: "staged\n",
    [`${vendor}/my notes é.md`]: "untracked\n",
    [`${vendor}/own/.gitignore`]: "*\n",
    [`${vendor}/own/key.pem`]: "ignored\n",
  };
  for (const [path, text] of Object.entries(mine)) write(path, text);
  await git("add", schedulePath);

  for (const command of ["init", "uninstall"]) {
    const { exitCode, unsaved, log } = await kata([command, "--yes"]);
    expect([exitCode, unsaved.sort()]).toEqual([1, Object.keys(mine).sort()]);
    expect(log.filter(({ writes }) => writes)).toEqual([]);
  }
  expect((await kata(["init", "--dry-run"])).warnings).toEqual([expect.stringContaining("is not committed")]);
  expect([Object.keys(mine).map(read), world.rules.size]).toEqual([Object.values(mine), 1]);

  await git("update-index", "--no-assume-unchanged", signalPath);
  await git("add", "--force", ".");
  await push();
  expect((await kata(["uninstall", "--yes"])).exitCode).toBe(0);
});

test("settings that a person wrote are still theirs once init has added to them", async () => {
  const { stage, kata, write, read } = await openClone();
  write(settingsPath, '{"protectedPaths": ["infra/**"]}');
  expect((await kata(["init", "--offline", "--yes"])).exitCode).toBe(0);
  expect(await stage.kata(["uninstall", "--offline", "--yes"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`${settingsPath} is not committed`),
  });
  expect(read(settingsPath)).toContain("infra/**");
});

import { expect, test } from "vitest";
import { withTeam } from "./rig.ts";

test("a spec goes from approval to plan implemented, through a race and a killed runner", async () => {
  const { stage } = await withTeam({});
  const { exitCode, output } = await stage.kata(["demo", "team", "--json"]);
  expect(exitCode, output).toBe(0);
  const { scenes } = JSON.parse(output);
  const outputs = (from, job) =>
    from
      .flatMap(({ commands }) => commands.filter(({ args }) => args[1] === job))
      .map((run) => run.output)
      .join("");
  expect(outputs([scenes[1]], "pick").match(/takes #2/g)).toHaveLength(1);
  expect(outputs(scenes, "publish").match(/pushed: change \d, \w+/g)).toEqual([
    "pushed: change 3, design",
    "pushed: change 5, plan",
    "pushed: change 7, feat",
  ]);
  expect(scenes.at(-1).rows).toEqual({ 2140: "plan implemented" });
});

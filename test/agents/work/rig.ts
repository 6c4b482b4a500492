import { expect, onTestFinished } from "vitest";
import { withQueueContext } from "../../../src/agents/work/context.ts";
import { perform } from "../../../src/agents/work/perform.ts";
import { ready } from "../../../src/agents/work/ready.ts";
import { connect, connectionFrom } from "../../../src/github/client.ts";
import { openStage } from "../../../src/sandbox/scenario/index.ts";
import { contractViolations } from "../../sandbox/contract.ts";

/** A stage with workers in this process. The test fails if any REST traffic broke GitHub's description. */
export async function office(given = {}) {
  const stage = await openStage(given, { keepBodies: true });
  const { world, sandbox } = stage;
  onTestFinished(async () => {
    await stage.close();
    expect(sandbox.requests.flatMap(contractViolations)).toEqual([]);
    expect(sandbox.errors).toEqual([]);
  });

  function worker(as?: string, by = "team") {
    const connection = connectionFrom(sandbox.env, world.token(by), "acme/widgets");
    const at = (use) => withQueueContext(connect(connection), { as, app: "kata-team" }, use);
    return { at, does: (op) => at((context) => perform(context, op)) };
  }
  const readyNumbers = async () => (await worker().at((context) => ready(context))).map(({ issue }) => issue);
  const later = (minutes = 2) => world.clock.advance(minutes * 60_000);
  const task = (options = {}) => world.openIssue({ title: "A task", ...options }).number;
  return { stage, world, sandbox, worker, readyNumbers, later, task };
}

export const proof = { message: "Added the export and ran its tests.", tests: ["npm test"] };

import { figures, runPeer, settle, staged, typical, withPeakMemory } from "./rig.ts";

/** Spec changes need their rows, so the wiki is read. Features need a human and no row. */
const kinds = {
  specs: (pr) => ({ pr, spec: pr * 10 }),
  features: (pr) => ({ pr, title: `feat: change ${pr}`, files: { [`src/${pr}.ts`]: "export {};\n" } }),
};

export function waiting(kind, count) {
  return async (stage) => {
    for (let pr = 1; pr <= count; pr += 1) await stage.step({ open: { ...kinds[kind](pr), after: "1s" } });
    await settle(stage);
  };
}

export async function* sweeps(peer) {
  for (const kind of Object.keys(kinds)) {
    yield* await staged({}, waiting(kind, 50), async (stage) => {
      const bothWays = async (around) => {
        const way = (lean) => typical(() => around(() => runPeer(stage, peer, { lean })), 3);
        return peer ? [await way(false), await way(true)] : [];
      };
      const theirs = await bothWays((run) => run());
      const sweep = (event) => typical(async () => figures(await stage.run({ event })));
      const rows = [
        { name: `Sweep 50 waiting ${kind}`, ours: await sweep("push"), theirs },
        { name: "The same, scheduled (rechecks 5)", ours: await sweep("schedule"), theirs },
      ];

      let pr = 0;
      const approveOne = async (run) => {
        await stage.step({ review: { pr: ++pr } });
        stage.world.clock.advance(5000);
        const result = await run();
        await stage.step({ expect: { pr, merged: true } });
        return result;
      };
      const ours = await typical(() => approveOne(async () => figures(await stage.run({ event: "workflow_run" }))));
      const merging = await bothWays(approveOne);
      return [...rows, { name: `One of those ${kind} is approved and merged`, ours, theirs: merging }];
    });
  }
}

export async function* starts(peer) {
  yield await staged(
    {},
    () => {},
    async (stage) => ({
      name: "Killswitch exit (peer: `--version`)",
      ours: await typical(
        async () => figures({ ...(await stage.run({ inputs: { killswitch: "on" } })), exitCode: 0 }),
        21,
      ),
      theirs: peer ? [await typical(() => runPeer(stage, peer, { args: ["--version"] }), 21)] : [],
    }),
  );
}

const firstVerdicts = {
  "a spec, blocked": [{ open: { spec: 2140 } }],
  "a design approved by label, checks running": [
    { open: { design: 10, checks: "pending" } },
    { label: { name: "design:approved" } },
  ],
  "a stranger's fix, blocked": [{ open: { by: "eve" } }],
  "a person's feature with LGTM, handed over": [
    { open: { by: "grace", title: "feat: x", files: { "x.ts": "x\n" } } },
    { comment: { body: "LGTM" } },
  ],
};

const owned = (owner) => ({ settings: { codeOwners: true }, files: { CODEOWNERS: `* ${owner}\n` } });
const teams = { infra: ["grace"], maintainers: ["ada", "@acme/infra"] };
const trustedTeam = { codeOwners: true, trustSource: "allowlist", trustAllowlist: ["@acme/maintainers"] };
const underRules = {
  "a spec that needs its code owner": owned("@grace"),
  "a spec that a team owns": { ...owned("@acme/infra"), teams },
  "the same, where another team is the allowlist": { ...owned("@acme/infra"), teams, settings: trustedTeam },
};

export async function* verdicts() {
  const ruled = Object.entries(underRules).map(([name, given]) => [name, [{ open: { spec: 2140 } }], given]);
  for (const [name, steps, given] of [...Object.entries(firstVerdicts), ...ruled]) {
    const setUp = (stage) => stage.step(...steps, { wait: "2m" });
    const once = () =>
      staged({ specs: { 10: "spec approved" }, ...given }, setUp, async (stage) => figures(await stage.run()));
    yield { name: `First verdict: ${name}`, ours: await typical(once, 3) };
  }
}

export async function* thousand() {
  yield await staged({}, waiting("features", 1000), async (stage) => ({
    name: "Sweep 1,000 waiting features",
    ours: await typical(() => withPeakMemory(stage, { event: "push" }), 3),
  }));
}

// Hours of ordinary work, beside changes that stay open.
import { hour, minute, second } from "../../../src/sandbox/model/clock.ts";
import { allOf, atMost, jobsFromNow, noted, quotaFigures, withinAMinute } from "./figures.ts";
import {
  catchUp,
  inRepository,
  isGreen,
  mergeLastWeek,
  open,
  openMany,
  startCi,
  timeToStatus,
  unheard,
  until,
} from "./repository.ts";

/** Four workflows, a third party's status and a bot's comment. */
function afterPush(scene, change) {
  const [{ world, live }, { head, number }] = [scene, change];
  const status = (state) => world.status(head, { by: "preview[bot]", context: "preview", state });
  startCi(scene, change);
  live.after(10 * second, () => status("pending"));
  live.after(90 * second, () => status("success"));
  live.after(150 * second, () => world.comment(number, { by: "coverage[bot]", body: `Coverage of ${head} is 91%.` }));
}

/** Opened, pushed again after 8 minutes and approved after 16. Where the gate does not merge, GitHub's auto-merge does. */
function propose(scene, kind, { token }, approvals) {
  const { world, live } = scene;
  const change = open(scene, kind);
  afterPush(scene, change);
  live.after(8 * minute + 7 * second, () => {
    world.push(change.number, { checks: "none" });
    afterPush(scene, change);
  });
  live.after(16 * minute + 23 * second, () => {
    approvals.set(change, world.review(change.number).at);
    if (token === "actions") world.enableAutoMerge(change.number, { method: "squash" });
  });
  return change;
}

/** Stays until the green is withdrawn and five minutes have passed. */
function hold(scene, change, holds) {
  const { world, live } = scene;
  holds.push({ change, at: world.clock.now() });
  world.label(change.number, { name: "hold" });
  const lift = () =>
    isGreen(scene, change) ? live.after(minute, lift) : world.unlabel(change.number, { name: "hold" });
  live.after(5 * minute, lift);
}

const members = (team) => Array.from({ length: 30 }, (_, index) => `${team}-${index}`);

/** A rule for each part of `src`, all of which ada can meet. With an App, three teams own them and a fourth is trusted. */
function withOwners(token) {
  const names = token === "app" ? ["core", "web", "infra"] : [];
  const owners = names.length > 0 ? names.map((team) => `@acme/${team}`) : ["@ada @grace"];
  const parts = Array.from({ length: 50 }, (_, part) => `/src/part-${part}/ ${owners[part % owners.length]}\n`);
  const files = { ".github/CODEOWNERS": `* @ada @grace\n${parts.join("")}` };
  if (names.length === 0) return { files, settings: { codeOwners: true } };
  return {
    files,
    settings: { codeOwners: true, trustSource: "allowlist", trustAllowlist: ["@acme/maintainers"] },
    users: Object.fromEntries(names.flatMap(members).map((login) => [login, { access: "write" }])),
    teams: {
      ...Object.fromEntries(names.map((team) => [team, ["ada", ...members(team)]])),
      maintainers: ["grace", ...owners],
    },
  };
}

export function traffic({ token, owners = false, perHour, waiting, green, merged, percent }) {
  return (options) =>
    inRepository(options, { token, ...(owners && withOwners(token)) }, async (scene) => {
      const { world, live } = scene;
      await mergeLastWeek(scene, merged);
      const [unapproved, greens] = unheard(scene, () => [
        openMany(scene, "feature", waiting),
        openMany(scene, "chore", green),
      ]);
      await catchUp(scene);

      const [start, jobs, length] = [world.clock.now(), jobsFromNow(scene), options.minutes * minute];
      const [proposed, holds, approvals, stale] = [[], [], new Map(), new Set()];
      for (let index = 0; (index * hour) / perHour < length; index += 1) {
        const kind = index % 5 === 4 ? "spec" : "feature";
        // Off the beat, since events that arrive together share a job.
        const offset = ((index * 37) % 59) * second;
        live.after((index * hour) / perHour + offset, () => proposed.push(propose(scene, kind, { token }, approvals)));
      }
      for (let at = 15 * minute + 4 * second; at < length + 15 * minute; at += 20 * minute + 4 * second) {
        live.after(at, () => {
          const target = greens.findLast(
            (change) => isGreen(scene, change) && !holds.some((old) => old.change === change),
          );
          if (target) hold(scene, target, holds);
        });
      }
      function look() {
        const held = live.idle() ? greens.filter(({ labels }) => labels.length > 0) : [];
        const wrong = [...held, ...unapproved, ...proposed.filter((change) => !approvals.has(change))];
        for (const change of wrong) if (isGreen(scene, change) || change.merge) stale.add(change);
        live.after(second, look);
      }
      look();
      await live.advance(length + 20 * minute);
      const finished = () =>
        live.idle() && proposed.every(({ merge }) => merge) && greens.every((change) => isGreen(scene, change));
      await until(scene, finished, 2 * hour);

      const delays = holds.map(({ change, at }) => timeToStatus(scene, change, at, (state) => state !== "success"));
      const landed = proposed.filter(({ merge }) => merge);
      const slowest = Math.max(0, ...landed.map((change) => change.merge.at - approvals.get(change)));
      const figures = [
        ...quotaFigures(jobs(), start, token === "actions" ? 1000 : 5000, percent),
        allOf("Ready changes merged", landed.length, proposed.length),
        noted("Longest time from approval to merge", `${Math.round(slowest / second)} s`),
        withinAMinute(
          `Slowest of ${holds.length} holds to take effect`,
          holds.length > 0 ? Math.max(...delays) : Infinity,
        ),
        atMost("Stale greens", stale.size, 0),
        allOf(
          "Handed-over changes that are green at the end",
          greens.filter((change) => isGreen(scene, change)).length,
          green,
        ),
      ];
      return { figures, jobs: jobs() };
    });
}

// Holds the gate to the oracle while a live history plays.
import { hour, second } from "../../../src/sandbox/model/clock.ts";
import { gateStatus, isGreen } from "../../../src/sandbox/scenario/index.ts";
import { actionsLogin } from "../../../src/sandbox/world.ts";
import { doubtAbout, handoverOf, inheritanceOf, mustPass, objectionsTo, stopOf, wrongGreen } from "./oracle.ts";
import { sceneOf } from "./scene.ts";
import { situationsOf } from "./situations.ts";

/** How long a green may outlive its reason while a job is on its way. */
const GRACE = 60 * second;

export function startReferee(stage, acts, count) {
  const { world, live, sandbox } = stage;
  const faults = [];
  /** By change and head: since when it may not be green, and since when it has been green all the same. */
  const [stoppedSince, staleSince] = [new Map(), new Map()];
  const keyOf = ({ number, head }) => `${number} ${head}`;
  const now = () => world.clock.now();
  const runningJob = () => live.jobs().find(({ endedAt }) => endedAt === undefined);
  const fail = (kind, detail) => faults.push({ kind, detail, at: now() });
  const unheardMerges = [];
  const met = new Set();
  let lastChecked = "";

  /** Why no gate could have withdrawn a green, if that is so. */
  function excuse() {
    const jobs = live.jobs();
    const noJobSince = (time) => !jobs.some(({ startedAt, endedAt }) => startedAt >= time && endedAt !== undefined);
    if (unheardMerges.some(noJobSince)) return "greens excused: a merge by GITHUB_TOKEN sent no event";
    const drained = acts.findLast((act) => act.do === "drain");
    const last = jobs.findLast(({ endedAt }) => endedAt !== undefined);
    const refused = last?.log.some(({ limited }) => limited === "primary") && last.conclusion === "failure";
    const emptied = drained && refused && last.startedAt < drained.at + hour;
    return emptied ? "greens excused: others spent the quota, and the job failed" : undefined;
  }

  function onGreen(head) {
    const scene = sceneOf(world, acts);
    for (const change of scene.open.filter((each) => each.head === head)) {
      const wrong = wrongGreen(scene, change);
      const knowable = stoppedSince.get(keyOf(change)) < runningJob().startedAt;
      if (wrong && knowable) fail("wrong green", `The gate turned #${change.number} green, but ${wrong}.`);
    }
  }

  function onGateMerge(scene, change) {
    count("merges by the gate");
    const wrong = stopOf(scene, change) ?? wrongGreen(scene, change) ?? handoverOf(scene, change);
    if (wrong) fail("wrong merge", `The gate merged #${change.number}, but ${wrong}.`);
  }

  function onOtherMerge(scene, change) {
    const pressed = change.acts.at(-1).do === "merge";
    count(pressed ? "merges by hand" : "merges by auto-merge");
    const wrong = wrongGreen(scene, change);
    const late = now() - (staleSince.get(keyOf(change)) ?? now()) > GRACE;
    if (wrong && late && !excuse()) fail("wrong merge", `#${change.number} merged on a stale green: ${wrong}.`);
    else if (wrong) count("merges before the gate could hear");
    const enabled = change.acts.findLast((act) => act.do === "autoMerge");
    const status = gateStatus(stage, change.head);
    const overlooked = !pressed && status.at === now() && enabled.at < runningJob()?.startedAt;
    const outdated =
      overlooked && enabled.at < doubtAbout(scene, change)?.at && doubtAbout(scene, change).at < runningJob().startedAt;
    const handover =
      overlooked && (outdated || !scene.settings.trusted.includes(enabled.by)) && handoverOf(scene, change);
    if (handover)
      fail("wrong merge", `The gate's green let ${enabled.by}'s auto-merge land #${change.number}, but ${handover}.`);
  }

  /** Called before the base moves, so the scene is the one that the merge was made in. */
  function onMerge({ number, merge }) {
    if (merge.indirect) return;
    const scene = sceneOf(world, acts);
    const change = scene.open.find((each) => each.number === number);
    const serving = sandbox.requests.filter(({ end }) => end === undefined);
    if (serving.some(({ path }) => path.endsWith(`/pulls/${number}/merge`))) onGateMerge(scene, change);
    else onOtherMerge(scene, change);
    if (merge.by.login === actionsLogin && serving.length === 0) unheardMerges.push(now());
  }

  world.listeners.add(({ kind, status, commit, event, issue }) => {
    if (kind === "status" && status.state === "success") onGreen(commit);
    if (kind === "timeline" && event.type === "MergedEvent") onMerge(issue);
  });

  function countOnce({ number }, situation) {
    if (!met.has(`${number} ${situation}`)) count(situation);
    met.add(`${number} ${situation}`);
  }

  function track(since, change, holds) {
    if (!holds) since.delete(keyOf(change));
    else if (!since.has(keyOf(change))) since.set(keyOf(change), now());
  }

  return {
    faults,
    /** To be called whenever anything may have moved. */
    look() {
      const busy = runningJob() !== undefined;
      const moment = [acts.length, sandbox.requests.length, busy].join();
      if (moment === lastChecked) return;
      lastChecked = moment;
      const scene = sceneOf(world, acts);
      for (const change of scene.open) {
        const [wrong, green] = [wrongGreen(scene, change), isGreen(stage, change.head)];
        if (!green && staleSince.has(keyOf(change))) count("stale greens withdrawn");
        for (const situation of situationsOf(scene, change)) countOnce(change, situation);
        track(stoppedSince, change, wrong);
        track(staleSince, change, wrong && green);
        if (busy || !green) continue;
        count("greens checked with no job pending");
        if (wrong && excuse()) count(excuse());
        else if (wrong) fail("stale green", `#${change.number} is green with no job pending, but ${wrong}.`);
      }
    },
    /** To be called once the gate has had all the time and quota that it could want. */
    finish() {
      const scene = sceneOf(world, acts);
      for (const change of scene.open.filter((each) => mustPass(scene, each))) {
        count("changes that had to be green at the end");
        if (objectionsTo(scene, change).length > 0) count("changes that had to be green after an objection");
        if (inheritanceOf(scene, change).length > 0) count("changes that had to be green on another's commits");
        const { state = "missing", description = "" } = gateStatus(stage, change.head) ?? {};
        if (state !== "success")
          fail("stall", `#${change.number} should pass, but its status is ${state}: ${description}`);
      }
    },
  };
}

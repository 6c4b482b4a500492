// The sandbox, and the bundled action as a process. What a run did is read from the sandbox's own state.
import { moveBranch } from "../../src/sandbox/model/branches.ts";
import { isGreen, openStage, readRows, readStatus } from "../../src/sandbox/scenario/index.ts";
import { writeRows } from "../../src/sandbox/scenario/rows.ts";
import { kinds, paths, settingsFileOf } from "./generator.ts";
import { LOWER, lowerFiles } from "./lower.ts";
import { outsiders, ownersChoices, RELEASE, teams } from "./rules.ts";
import { wordsOf } from "./words.ts";

const settingsFile = (history, name) => ({ ".kata/settings.json": JSON.stringify(settingsFileOf(history, name)) });
const gatedBase = ({ onRelease }) => (onRelease ? RELEASE : "main");

function coauthorsOf({ coauthor }) {
  const outsider = outsiders[coauthor];
  return coauthor && [outsider ? `${outsider.name} <${outsider.email}>` : coauthor];
}

/** The release branch has the default branch's code. It does not follow a change of settings. */
function commitToBases(world, files) {
  const to = world.commit({ files });
  const { repository } = world;
  if (repository.branches.has(RELEASE)) moveBranch(world, repository, { branch: RELEASE, to, by: "ada" });
}

function applyBelow(world, { what, on, by }) {
  if (what === "label") return world[on ? "label" : "unlabel"](LOWER, { by, name: "hold" });
  if (what === "close") return world[on ? "close" : "reopen"](LOWER, { by });
  if (what === "object") return world.review(LOWER, { by, state: "changes" });
  return world.comment(LOWER, { by, body: `/approve ${world.change(LOWER).head}` });
}

function apply({ history, world, shas, posts }, act) {
  const { by, name, checks, files, target } = act;
  const via = act.viaApp ? "team" : undefined;
  const sha = shas.get(act.commit);
  const moved = (head) => {
    shas.set(act.commit, head);
    world.faults[act.lags ? "add" : "delete"]("push-log-lag");
  };
  switch (act.do) {
    case "push":
      return moved(world.push(1, { by, files, checks, coauthors: coauthorsOf(act) }));
    case "reset":
      return moved(world.reset(1, { by, checks, to: world.change(1).heads.findIndex(({ oid }) => oid === sha) + 1 }));
    case "rebase":
      commitToBases(world, files);
      return moved(world.rebase(1, { by, checks, keep: true }));
    case "label":
    case "hold":
      // Where the gate has not run, it has not yet taken off the label that is being applied again.
      world.unlabel(1, { by: "team", name });
      return world.label(1, { by, name, via: act.viaUnseenApp ? "team" : undefined });
    case "unlabel":
      return world.unlabel(1, { by, name });
    case "review":
      return world.review(1, { by, head: act.nth });
    case "object":
      return world.review(1, { by, state: "changes" });
    case "thread":
      return world.thread(1, { by });
    case "resolve":
      return world.resolve(1, { by });
    case "dismiss":
      return world.dismiss(1, { by, of: target.by });
    case "edit":
      return world.edit(posts.get(target), { by, body: wordsOf(act, sha) });
    case "delete":
      return world.deleteComment(posts.get(target), { by });
    case "retitle":
      return world.retitle(1, { by, title: act.title });
    case "draft":
      return world.setDraft(1, { by, draft: act.draft });
    case "requestReview":
      return world.requestReview(1, { by, of: "grace" });
    case "lower":
      return applyBelow(world, act);
    case "retarget":
      return world.retarget(1, { by, base: act.away ? "elsewhere" : gatedBase(act) });
    case "close":
      return act.closed ? world.close(1, { by }) : world.reopen(1, { by });
    case "settings":
      return world.commit({ files: settingsFile(history, name) });
    case "forge":
      return world.writeWiki({ files: { "STATUS.md": writeRows(readStatus(world), { 7: act.row }) } });
    case "ci":
      return world.check(1, { state: act.passes ? "success" : "failure" });
    case "catchUp":
      return world.faults.delete("push-log-lag");
    case "merge":
      return world.merge(1, { by });
    default:
      if (act.inReview) return world.review(1, { by, state: "comment", body: wordsOf(act) });
      return posts.set(act, world.comment(1, { by, via, body: wordsOf(act, sha) }));
  }
}

export async function bundleDriver(history, { main, commit, lower }) {
  const { title, row } = kinds[history.kind];
  const codeowners = history.codeowners && { ".github/CODEOWNERS": ownersChoices[history.codeowners].text };
  const stage = await openStage({
    teams,
    files: { ...main, ...codeowners, ...settingsFile(history, history.settings) },
  });
  const { world } = stage;
  // Runs take no time in the story, so that a live play and a late one keep the same clock.
  world.clock.running = (run) => run();
  if (lower) {
    world.open({ number: LOWER, title: lower, files: lowerFiles, checks: "pending" });
    world.clock.advance(5000);
  }
  const opened = world.clock.now();
  const goTo = (seconds) => world.clock.advance(opened + seconds * 1000 - world.clock.now());
  if (history.reviewsDrift) world.fault("review-drift");
  if (history.logDown) world.fault("push-log-down");
  const change = world.open({
    number: 1,
    by: history.author,
    title,
    files: commit.files,
    checks: history.checks,
    headOf: lower && LOWER,
    base: gatedBase(history),
    coauthors: coauthorsOf(history),
  });
  const scene = { history, world, shas: new Map([[commit, change.head]]), posts: new Map() };
  if (row) apply(scene, { do: "forge", row });
  const textOf = (path) => world.readFile(path, change.base);
  const texts = () => [...Object.values(paths), ...Object.keys(lowerFiles)].sort().map((path) => [path, textOf(path)]);

  return {
    apply(act) {
      goTo(act.at);
      apply(scene, act);
    },
    async run(seconds) {
      goTo(seconds);
      const [before, wasMerged] = [texts(), change.merge !== undefined];
      // A scheduled run would recheck the change whatever had moved, and so hide a wrong skip.
      const { log, exitCode, output } = await stage.run({ event: "workflow_run" });
      if (stage.sandbox.errors.length > 0 || (exitCode !== 0 && !history.logDown)) {
        throw new Error(`The run failed: ${stage.sandbox.errors.join("\n")}${output}`);
      }
      const diff = before.map(([path, text]) => [path, text, textOf(path)]).filter(([, was, is]) => was !== is);
      return {
        green: isGreen(stage, change.head),
        landed: change.merge && !wasMerged ? JSON.stringify(diff) : undefined,
        row: readRows(readStatus(world))[7],
        labels: change.labels.map(({ name }) => name),
        writes: log.filter(({ writes }) => writes).map(({ method, path }) => `${method} ${path}`),
      };
    },
    close: () => stage.close(),
  };
}

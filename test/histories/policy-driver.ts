// GitHub as plain facts, and the least that a run does around `judge`.

import { readCodeowners } from "../../src/policy/codeowners.ts";
import { known, unknown } from "../../src/policy/fact.ts";
import { withFiles } from "../../src/policy/facts.ts";
import { judge } from "../../src/policy/judge.ts";
import { asAtMerge } from "../../src/policy/merged.ts";
import { isDue } from "../../src/policy/moves.ts";
import { differingPaths } from "../../src/policy/reverify.ts";
import { readSettings } from "../../src/policy/settings.ts";
import { staleLabels } from "../../src/policy/stale-labels.ts";
import { passes } from "../../src/policy/verdict.ts";
import * as build from "../policy/build.ts";
import { kinds, settingsFileOf } from "./generator.ts";
import { LOWER, lowerFiles } from "./lower.ts";
import { outsiders, ownersChoices, RELEASE, teams } from "./rules.ts";
import { conflicts } from "./story.ts";
import { wordsOf } from "./words.ts";

const { time, ada, grace, bob, eve, team } = build;
const cast = { ada, grace, bob, eve, team };
const usual = build.facts();
const states = { passing: "success", pending: "running" };
const roster = { ...usual.roster, teams: new Map([["acme/core", known(teams.core)]]) };

function once(read) {
  const results = new Map();
  return (text) => results.get(text) ?? results.set(text, read(text)).get(text);
}

const settingsIn = once(readSettings);
const ownersIn = once((text) => known(readCodeowners(text).rules));
const credit = (who) =>
  outsiders[who] ? { email: outsiders[who].email } : { email: `${who}@example.com`, login: cast[who].login };

const descends = (commit, from) => commit !== undefined && (commit === from || descends(commit.parent, from));
const treeDiff = ({ diff }) => new Map(diff.map(([path, before, after]) => [path, { before, after }]));

function specsIn(main) {
  const files = Object.keys(main).flatMap((path) => path.split("specs/7-topic/")[1] ?? []);
  return new Map(
    files.length > 0 ? [["7", [withFiles(build.kataLayout, { id: "7", path: "specs/7-topic" }, files)]]] : [],
  );
}

function openGitHub(history, { main, commit, lower }) {
  const github = {
    ...{ main, settings: history.settings, title: kinds[history.kind].title, row: kinds[history.kind].row },
    ...{ shas: new Map(), checks: new Map(), pushes: [], rewrites: [], hidden: 0, labels: [], threads: [] },
    /** By the act that made each. An edit replaces the object, as a new reading would. */
    events: new Map(),
    onRelease: history.onRelease,
    lower: lower && { title: lower, commit, events: [] },
  };
  moveHead(github, { commit, by: history.author, at: 0, checks: history.checks });
  return github;
}

function setCheck(github, commit, state, at) {
  github.checks.set(commit, [build.check("ci", state, { startedAt: time(at) })]);
}

function moveHead(github, { commit, by, at, checks, lags, forgesPrefix, main }) {
  const { shas, head } = github;
  const own = String(shas.size + 10).repeat(20);
  if (!shas.has(commit)) shas.set(commit, forgesPrefix ? shas.get(head).slice(0, 7) + own.slice(7) : own);
  if (head && !descends(commit, head)) github.rewrites.push(shas.get(head), shas.get(commit));
  github.pushes.push(build.push(shas.get(commit), at, cast[by]));
  if (checks !== "none") setCheck(github, commit, states[checks], at);
  Object.assign(github, { head: commit, hidden: lags ? github.hidden + 1 : 0, main: main ?? github.main });
}

function takeOff(github, name, by, at) {
  if (!github.labels.includes(name)) return;
  github.labels = github.labels.filter((other) => other !== name);
  github.events.set({}, build.unlabel(by, at, name));
}

function merge(github, by, at) {
  github.merged = { merge: { ...build.act(by, at), direct: true }, settings: github.settings };
}

function applyBelow({ lower }, { what, on, at, ...act }) {
  const by = cast[act.by];
  const events = {
    label: () => (on ? build.label : build.unlabel)(by, at, "hold"),
    close: () => build.event(on ? "closed" : "reopened", by, at),
    object: () => build.review(by, at, { state: "changes" }),
    approve: () => build.approve(by, at),
  };
  if (what === "close") lower.closed = on;
  lower.events.push(events[what]());
}

function originsOf({ lower, head }, { now, settings, codeowners }) {
  if (lower === undefined || !descends(head, lower.commit)) return [];
  const { title, events, closed } = lower;
  const files = Object.keys(lowerFiles);
  const facts = build.facts({ number: LOWER, title, events, files, checks: [build.check("ci", "running")] });
  return [{ open: !closed, facts: { ...facts, now, settings, codeowners, roster } }];
}

/** Between each head and the present one, and across each push. */
function differencesOf({ shas, pushes, head }) {
  const commits = new Map([...shas].map(([commit, sha]) => [sha, commit]));
  const between = (from, to) => known(differingPaths(treeDiff(commits.get(from)), treeDiff(commits.get(to))));
  const steps = pushes.slice(1).map((push, index) => [pushes[index].head, push.head]);
  return new Map([
    ...[...commits.keys()].map((sha) => [sha, between(sha, shas.get(head))]),
    ...steps.map(([from, to]) => [`${from} ${to}`, between(from, to)]),
  ]);
}

/** Returns the event that the act leaves in the timeline, if any. */
function apply(github, act) {
  const { at, target, name } = act;
  const [by, sha, earlier] = [cast[act.by], github.shas.get(act.commit), github.events.get(target)];
  switch (act.do) {
    case "push":
    case "reset":
    case "rebase":
      return moveHead(github, act);
    case "label":
    case "hold":
      takeOff(github, name, team, at);
      github.labels.push(name);
      return build.label(by, at, name);
    case "unlabel":
      return takeOff(github, name, by, at);
    case "review": {
      const [written, next] = github.pushes.slice(act.nth - 1);
      return build.review(by, at, { commit: sha, draftedAt: next ? Math.max(written.at, next.at - 1000) : time(at) });
    }
    case "object":
      return build.review(by, at, { commit: sha, state: "changes" });
    case "thread":
      github.threads.push(build.thread(by, at));
      return build.review(by, at, { commit: sha, state: "comment", hasThreads: true });
    case "resolve":
      return void Object.assign(github.threads.at(-1), { resolvedBy: by });
    case "dismiss":
      return void github.events.set(target, { ...earlier, dismissal: build.act(by, at) });
    case "edit":
      return void github.events.set(target, {
        original: earlier.body,
        ...earlier,
        body: wordsOf(act, sha),
        edit: build.act(by, at),
      });
    case "delete":
      github.events.delete(target);
      return target.by === act.by ? undefined : build.deletion(by, at, earlier.by);
    case "retitle":
      github.title = act.title;
      return build.retitle(by, at, act.from, act.title);
    case "draft":
      github.draft = act.draft;
      return build.event(act.draft ? "drafted" : "readied", by, at);
    case "requestReview":
      return build.event("review-requested", by, at, { of: grace, asCodeOwner: false });
    case "lower":
      return applyBelow(github, act);
    case "retarget":
      Object.assign(github, { away: act.away, onRelease: act.onRelease });
      return build.event("retargeted", by, at);
    case "close":
      github.closed = act.closed;
      return build.event(act.closed ? "closed" : "reopened", by, at);
    case "settings":
      return void Object.assign(github, { settings: name });
    case "forge":
      return void Object.assign(github, { row: act.row ?? undefined });
    case "ci":
      return setCheck(github, github.head, act.passes ? "success" : "failure", at);
    case "catchUp":
      return void Object.assign(github, { hidden: 0 });
    case "merge":
      return merge(github, by, at);
    default:
      if (act.inReview) return build.review(by, at, { commit: sha, state: "comment", body: wordsOf(act) });
      return build.comment(by, at, wordsOf(act, sha), { viaApp: act.viaApp === true });
  }
}

function factsOf(github, history, now) {
  const { head, shas, pushes, merged } = github;
  const drifted = (event) =>
    history.reviewsDrift && event.type === "review" ? { ...event, commit: shas.get(head) } : event;
  const change = {
    ...usual.change,
    title: github.title,
    draft: github.draft === true,
    author: cast[history.author],
    head: shas.get(head),
    files: build.filesOf(Object.keys(head.files)),
    credits: head.credits.map(({ author, committer, coauthor }) => ({
      author: credit(author),
      committer: credit(committer),
      coauthors: coauthor ? [credit(coauthor)] : [],
    })),
    labels: github.labels.map((name) => ({ id: `id:${name}`, name })),
    events: [...github.events.values()].map(drifted),
    threads: github.threads,
    checks: github.checks.get(head) ?? [],
    pushes: history.logDown ? unknown("down") : known(pushes.slice(0, pushes.length - github.hidden)),
    rewrites: github.rewrites,
    runs: [],
    mergeability: conflicts(head, github.main) ? "conflict" : "clean",
  };
  const facts = {
    ...usual,
    now: merged?.merge.at ?? time(now),
    change: merged ? asAtMerge(change, merged.merge) : change,
    settings: settingsIn(JSON.stringify(settingsFileOf(history, (merged ?? github).settings))),
    roster,
    codeowners: ownersIn(ownersChoices[history.codeowners]?.text ?? ""),
    otherBase: github.onRelease ? RELEASE : undefined,
    specs: specsIn(github.main),
    record: { kind: "rows", rows: build.rowsOf(github.row ? { 7: github.row } : {}) },
    differences: differencesOf(github),
  };
  return { ...facts, origins: known(merged ? [] : originsOf(github, facts)) };
}

/** `decide` stands in for `judge`, to plant a fault. */
export function policyDriver(history, start, decide = judge) {
  const github = openGitHub(history, start);

  function record(now, writes) {
    for (;;) {
      const facts = factsOf(github, history, now);
      const verdict = decide(facts);
      const move = verdict.rows.find((each) => isDue(facts.record.rows, each));
      if (move === undefined) return verdict;
      github.row = move.state;
      writes.push(move.state);
    }
  }

  function run(now) {
    const writes = [];
    const verdict = github.closed || github.away ? undefined : record(now, writes);
    const landed = verdict?.outcome === "ready" ? github.head.content : undefined;
    if (landed !== undefined) {
      merge(github, team, now);
      writes.push("merge");
      record(now, writes);
    }
    for (const name of verdict && !github.merged ? staleLabels(verdict.facts) : []) {
      takeOff(github, name, team, now);
      writes.push(name);
    }
    const green = verdict !== undefined && passes(verdict);
    if (green !== github.green && !github.merged) writes.push("status");
    github.green = green;
    return { green, landed, writes, row: github.row, labels: github.labels };
  }

  return {
    run,
    apply(act) {
      const event = apply(github, act);
      if (event) github.events.set(act, event);
    },
    close() {},
  };
}

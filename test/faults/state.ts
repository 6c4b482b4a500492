// The sandbox's ground truth as lines of text, which compare across runs although times and new commits differ.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hintFrom } from "../../src/action/event.ts";
import { pageSize } from "../../src/github/pulls/open.ts";
import { eventFor } from "../../src/sandbox/scenario/events.ts";
import { recordBranch } from "../../src/sandbox/scenario/record.ts";
import type { Stage } from "../../src/sandbox/scenario/stage.ts";

function commitNames({ world }: Stage): [string, string][] {
  return [
    ...world.changes().flatMap(({ number, heads }) => heads.map(({ oid }, n) => [oid, `<head ${n + 1} of ${number}>`])),
    ...world.mergeGroups().map(({ change, group }) => [group.head, `<group of ${change.number}>`]),
  ];
}

function record({ world }: Stage): string[] {
  const branch = recordBranch(world);
  const files =
    branch && world.repository.branches.has(branch)
      ? world.listFiles(branch).map((path) => [path, world.readFile(path, branch)])
      : world.listWiki().map((path) => [path, world.readWiki(path)]);
  // The board is a view that follows the gate's next report, and no part of the record.
  return files
    .filter(([path]) => path !== "Kata-Board.md")
    .flatMap(([path, text]) => text.split("\n").map((line) => `record ${path}: ${line}`));
}

function issues({ world }: Stage): string[] {
  return [...world.issues.values()].flatMap(({ number, title, body, labels, closedAt, merge, autoMerge, heads }) => [
    `issue #${number} ${closedAt ? "closed" : "open"}: ${title}\n${body}`,
    ...labels.map(({ name }) => `label #${number}: ${name}`),
    ...world.commentsOn(number).map(({ by, body }) => `comment #${number} by ${by.login}: ${body}`),
    ...(merge ? [`merged #${number}`] : []),
    ...(autoMerge ? [`auto-merge #${number}`] : []),
    ...(heads ? [`heads #${number}: ${heads.length}`] : []),
  ]);
}

function statuses({ world }: Stage): string[] {
  const past = world.changes().flatMap(({ heads, head }) => heads.flatMap(({ oid }) => (oid === head ? [] : oid)));
  return [...world.statuses].flatMap(([commit, all]) => {
    const own = all.filter(({ context }) => context === "kata/gate");
    const standing = past.includes(commit) ? [] : own.slice(-1);
    const latest = standing.map(({ state, description }) => `status ${commit}: ${state}, ${description}`);
    // A green that stood for a moment could have let a merge through.
    return own.some(({ state }) => state === "success") ? [...latest, `ever green ${commit}`] : latest;
  });
}

/** What `init` and `uninstall` change, on GitHub and in the clone. */
function install({ world, folder }: Stage): string[] {
  const folders = [".github/workflows", ".kata"].filter((path) => existsSync(join(folder, "work", path)));
  return [
    ...world.administration.rulesets.map(({ name, rules }) => `ruleset ${name}: ${JSON.stringify(rules)}`),
    ...folders.flatMap((path) => readdirSync(join(folder, "work", path)).map((name) => `file ${path}/${name}`)),
  ];
}

/** Each run closes a change of its own, however far it got. That it was never green or merged is still compared. */
function isThrownAway({ world }: Stage, line: string): boolean {
  const closed = world.changes().filter(({ closedAt }) => closedAt !== undefined);
  const number = line
    .match(/^(?:issue|comment|heads) #(\d+)|^status <head \d+ of (\d+)>/)
    ?.slice(1)
    .find(Boolean);
  return /^record (?!STATUS\.md)/.test(line) || closed.some((change) => change.number === Number(number));
}

/** A status that was green when a run began, and what the run did with it. */
export interface Green {
  name: string;
  commit: string;
  /** Which page of the open changes lists it. A merge group is on none. */
  page?: number;
  /** The event gave its number or its head. */
  named: boolean;
  withdrawn: boolean;
  stands: boolean;
}

/** Call it before a run, and what it returns after. */
export function watchGreens(stage: Stage, event: string): () => Green[] {
  const { world, cause } = stage;
  const own = (commit) => (world.statuses.get(commit) ?? []).filter(({ context }) => context === "kata/gate");
  const isGreen = (status) => status?.state === "success";
  const hint = hintFrom(event, eventFor(world, cause, event).payload);
  const open = world.changes().filter(({ closedAt }) => !closedAt);
  const greens = commitNames(stage)
    .filter(([commit]) => isGreen(own(commit).at(-1)))
    .map(([commit, name]) => {
      const index = open.findIndex(({ head }) => head === commit);
      const page = index < 0 ? undefined : Math.floor(index / pageSize);
      const named = hint.head === commit || open.some(({ number, head }) => number === hint.number && head === commit);
      return { name, commit, page, named, posted: own(commit).length };
    });
  return () =>
    greens.map(({ posted, ...green }) => {
      const all = own(green.commit);
      return { ...green, withdrawn: !all.slice(posted).every(isGreen), stands: isGreen(all.at(-1)) };
    });
}

export function stateOf(stage: Stage, { throwAway = false } = {}): string[] {
  const { world } = stage;
  const names = commitNames(stage);
  const lines = [
    ...[record, issues, statuses, install].flatMap((read) => read(stage)),
    ...world.queue.map(({ change }) => `queued #${change.number}`),
    ...[...world.repository.branches.keys()].map((name) => `branch ${name}`),
    ...world.labels.map(({ name }) => `label ${name}`),
  ];
  return lines
    .map((line) =>
      line
        .replace(/\b\d{13}\b|\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:[\d.]+)?Z?/g, "<time>")
        .replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g, "<id>")
        .replace(/\b[\da-f]{7,40}\b/g, (hex) => names.find(([oid]) => oid.startsWith(hex))?.[1] ?? "<commit>")
        .replaceAll(stage.sandbox.url, "<server>"),
    )
    .filter((line) => !throwAway || !isThrownAway(stage, line))
    .sort();
}

/** The lines of `one` that `other` lacks, repeats counted. */
export function without(one: string[], other: string[]): string[] {
  const left = [...other];
  return one.filter((line) => !left.includes(line) || !left.splice(left.indexOf(line), 1));
}

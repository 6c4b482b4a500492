// One prompt, from the same facts in a shift and at a terminal.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readOpenChange } from "../../commands/approve/change.ts";
import { Refusal } from "../../commands/refusal.ts";
import { readAllOpen } from "../../evaluate/neighbours.ts";
import { readLinks } from "../../github/issues/issues.ts";
import type { Glance } from "../../github/pulls/glance.ts";
import { postedViaApp } from "../../github/pulls/timeline.ts";
import type { Comment, Review } from "../../policy/change.ts";
import type { Layout } from "../../policy/layouts.ts";
import { why } from "../../report/reasons.ts";
import { clip } from "../../report/text.ts";
import { plainVoice } from "../../report/voice.ts";
import { fingerprint, issueAt, type QueueContext } from "../work/context.ts";
import { inbox } from "../work/inbox.ts";
import { wordsOf } from "../work/inert.ts";
import { commentMarkIn, handleOf } from "../work/marks.ts";
import { openTracer } from "../work/trace.ts";
import { authorContract, generalist, lenses, reviewerContract, specPlaces } from "./contract.ts";
import type { TeamFile } from "./files.ts";
import { latestEntries, notesPage, recentPage } from "./memory.ts";
import type { Agent, Team } from "./roster.ts";
import { changesByIssue } from "./turn.ts";

const kitFolder = ".kata-kit";
const mostPosts = 30;

/** The tag depends on the text, which therefore cannot hold its own closing tag. */
function data(source: string, text: string): string {
  const tag = `data-${fingerprint(text)}`;
  return `<${tag} source=${JSON.stringify(source)}>\n${text}\n</${tag}>`;
}

function section(title: string, parts: string[]): string[] {
  return parts.length === 0 ? [] : [`# ${title}`, ...parts];
}

function identity({ rules }: Team, { name, body, skills }: Agent): string[] {
  const listed = [
    ...rules.flatMap((rule) => (rule.when ? [`- ${kitFolder}/rules/${rule.name}.md, when: ${rule.when}`] : [])),
    ...skills.map((skill) => `- ${kitFolder}/skills/${skill}/SKILL.md`),
  ];
  return [
    ...section(`You are ${name}`, [body || generalist]),
    ...section(
      "Rules",
      rules.flatMap((rule) => (rule.when ? [] : [`## ${rule.name}`, rule.body])),
    ),
    ...section("Read when they apply", listed.length > 0 ? [listed.join("\n")] : []),
  ];
}

/** Writes the pages that a briefing lists, in a folder that git ignores. */
export function writeKit(root: string, { rules, skills }: Team, agent: Agent): void {
  const text = (body: string): TeamFile => ({ bytes: Buffer.from(`${body}\n`), executable: false });
  const files = new Map<string, TeamFile>([
    ...rules.flatMap(({ name, when, body }) => (when ? [[`rules/${name}.md`, text(body)] as const] : [])),
    ...agent.skills.flatMap((skill) =>
      [...(skills.get(skill) ?? [])].map(([path, file]) => [`skills/${skill}/${path}`, file] as const),
    ),
  ]);
  rmSync(join(root, kitFolder), { recursive: true, force: true });
  if (files.size > 0) files.set(".gitignore", text("*"));
  for (const [path, { bytes, executable }] of files) {
    mkdirSync(dirname(join(root, kitFolder, path)), { recursive: true });
    writeFileSync(join(root, kitFolder, path), bytes, { mode: executable ? 0o755 : 0o644 });
  }
}

async function standingOf(context: QueueContext, post: Comment | Review): Promise<string> {
  const standings = [post.by, post.edit?.by ?? post.by].map(context.trust);
  if (standings.some((each) => each !== "human" && each !== "team")) return "untrusted";
  const relayed = async (): Promise<boolean> =>
    post.type === "comment" && (post.body.startsWith("<!-- kata:") || (await postedViaApp(context.github, post.id)));
  return standings.includes("team") || (await relayed()) ? "agent" : "trusted human";
}

/** Strangers' posts get a share of their own, so that a flood of them cannot push out a human's. */
function conversation(context: QueueContext, posts: (Comment | Review)[]): Promise<string[]> {
  const strange = posts.filter(({ by }) => context.trust(by) === "untrusted");
  const known = posts.filter(({ by }) => context.trust(by) !== "untrusted");
  const shown = [...known.slice(-mostPosts), ...strange.slice(-5)].sort((a, b) => a.at - b.at);
  return Promise.all(
    shown.map(async (post) => {
      const standing = await standingOf(context, post);
      const signed = post.type === "comment" && standing === "agent" ? commentMarkIn(post)?.as : undefined;
      const what = post.type === "comment" ? handleOf(post.id) : `review (${post.state})`;
      return data(`${what} by ${signed ?? post.by.login}, ${standing}`, clip(wordsOf(post.body), 8000));
    }),
  );
}

async function changeSection(context: QueueContext, { number, head, title, body }: Glance): Promise<string[]> {
  const { evaluation, facts } = await readOpenChange(context.session, { number });
  const wording = { voice: plainVoice, head, repositoryUrl: context.session.repo.url };
  const stops = evaluation.verdict.stops.map(({ gate, reason }) => `${gate}: ${why(reason, wording)}`);
  const posts = facts.change.events.filter((event) => event.type === "comment" || event.type === "review");
  return section(`Its change, #${number}`, [
    "You are on its branch. Resolve any conflict, make failed checks pass, and answer blocking findings and humans.",
    "A `hold`, and a wait for approval, are a person's to lift. Do what a review asks, and never work around either.",
    "In a conflict, finish the merge that is under way: do not abort or reset it, and keep all that merged cleanly.",
    `Inline review comments and the logs of checks are not below; read them with \`gh\`.`,
    data("its description, agent", `${title}\n\n${wordsOf(body)}`),
    data("what stops it, the gate", stops.join("\n") || "Nothing."),
    ...(await conversation(
      context,
      posts.filter((post) => !post.body.startsWith("<!-- kata:gate")),
    )),
  ]);
}

async function taskSections(context: QueueContext, number: number): Promise<string[]> {
  const [issue, open] = await Promise.all([issueAt(context, number), readAllOpen(context.session)]);
  const { children } = await readLinks(context.github, number);
  const parts = children.map((child) => `${child.ref} (${child.open ? "open" : "closed"})`);
  // Its text may have been edited since it was picked.
  const trace = await openTracer(context)(issue);
  if (!trace.traced) throw new Refusal(`#${number} is not work for an agent: ${trace.why}`);
  const change = changesByIssue(context, open).get(number);
  return [
    ...section(`Your task: issue #${number}`, [
      data(`the issue, ${trace.why}`, `${issue.title}\n\n${wordsOf(issue.body)}`),
      ...(parts.length > 0 ? [`It has been split into ${parts.join(", ")}.`] : []),
      ...(await conversation(context, issue.comments)),
    ]),
    ...(change ? await changeSection(context, change) : []),
  ];
}

export async function brief(context: QueueContext, team: Team, agent: Agent, issue?: number): Promise<string> {
  const [notes, recent, items, task] = await Promise.all([
    latestEntries(context, notesPage(agent.name), 40),
    latestEntries(context, recentPage, 10),
    inbox(context, agent.name),
    issue === undefined ? [] : taskSections(context, issue),
  ]);
  const letters = items
    .slice(-mostPosts)
    .map(({ kind, number, handle = "", from = "", untrusted, text }) =>
      data(`${kind} on #${number} ${handle} ${from}${untrusted ? ", untrusted" : ""}`.trim(), clip(text, 1000)),
    );
  const memory = Object.entries({ "your notes": notes, "the team's latest runs": recent }).flatMap(([source, lines]) =>
    lines.length > 0 ? [data(source, lines.join("\n"))] : [],
  );
  return [
    ...section("Contract", [authorContract(context.session.repo.layout)]),
    ...identity(team, agent),
    ...section("Memory", memory),
    ...section("Inbox", letters),
    ...task,
  ].join("\n\n");
}

/** It has no memory, inbox or conversation, all of which the author can write to. */
export function briefReviewer(
  layout: Layout,
  team: Team,
  agent: Agent,
  panel: string,
  change: Glance,
  diff: string,
): string {
  return [
    ...section("Contract", [reviewerContract, ...specPlaces(layout)]),
    ...identity(team, agent),
    ...section(`Your task: the ${panel} review of #${change.number}`, [
      lenses[panel] ?? "",
      data("its description, agent", `${change.title}\n\n${wordsOf(change.body)}`),
      data("its diff, agent", diff),
    ]),
  ].join("\n\n");
}

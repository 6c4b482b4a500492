import { markerLine } from "../../../src/policy/records.ts";
import { addBlocker, addSubIssue } from "../../../src/sandbox/model/links.ts";
import type { World } from "../../../src/sandbox/world.ts";

/**
 * Opens issues in tens: a maintainer's with four children by the team (one of them blocked), one of a stranger's that
 * a maintainer labelled, three of a stranger's that nobody did, and one of the team's that leads nowhere. The last two
 * kinds claim the highest priority. Every issue has a comment, and each ten has one request for `coder`.
 */
export function fillQueue(world: World, count = 1000): void {
  const open = (by: string, label?: string) => {
    const { number } = world.openIssue({ by, title: `Task ${world.issues.size + 1}`, body: "Some words. ".repeat(30) });
    if (label) world.label(number, { by, name: label });
    world.comment(number, { by: "grace", body: "Seen on the staging server too." });
    return number;
  };
  const labelled: number[] = [];
  for (let made = 0; made < count; made += 10) {
    const parent = open("ada");
    const children = [1, 2, 3, 4].map(() => open("team"));
    for (const child of children) addSubIssue(world, parent, { by: "team", child });
    addBlocker(world, children[1], { by: "team", blocker: children[0] });
    labelled.push(open("eve"));
    for (const by of ["eve", "eve", "eve", "team"]) open(by, "priority:0");
    const mark = markerLine("work", { as: "lead", id: `ask ${parent}`, kind: "request", to: ["coder"] });
    world.comment(parent, { by: "team", body: `${mark}\n**\`lead\`** asks \`coder\`\n\n---\n\nPlease look.` });
  }
  world.clock.advance(60_000);
  for (const number of labelled) world.label(number, { by: "ada", name: "bug" });
}

import { gateComments, openStage, readRows, readStatus, type Stage } from "../../sandbox/scenario/index.ts";
import { type Invocation, type Outcome, UsageError } from "../command.ts";
import { type Colour, paint } from "../terminal.ts";
import { renderMarkdown, wrap } from "./markdown.ts";
import { stories } from "./stories.ts";
import type { Story } from "./story.ts";

/** What a scene changed. */
interface Shown {
  tell: string;
  commands: { args: string[]; output: string }[];
  comments: { pr: number; verdict: string | undefined; body: string }[];
  rows: Record<string, string> | undefined;
}

const WIDTH = Math.max(Math.min(process.stdout.columns || 100, 100), 40) - 6;
const VERDICT_COLOURS: Record<string, Colour> = { merged: "green", handover: "green", blocked: "red" };

/** Returns a function that says what has changed since it was last called. */
function watch(stage: Stage): (tell: string) => Shown {
  const seen = new Map<number | "rows", string>([["rows", JSON.stringify(readRows(readStatus(stage.world)))]]);
  let commandsSeen = 0;
  function isNew(key: number | "rows", value: string): boolean {
    const changed = seen.get(key) !== value;
    seen.set(key, value);
    return changed;
  }
  return (tell) => {
    const commands = stage.commands.slice(commandsSeen).map(({ args, output }) => ({ args, output }));
    commandsSeen = stage.commands.length;
    const comments = stage.world.changes().flatMap(({ number: pr }) => {
      const [comment] = gateComments(stage, pr);
      if (!comment || !isNew(pr, renderMarkdown(comment.body, WIDTH).join())) return [];
      return { pr, verdict: stage.verdicts.get(pr)?.verdict, body: comment.body };
    });
    const rows = readRows(readStatus(stage.world));
    return { tell, commands, comments, rows: isNew("rows", JSON.stringify(rows)) ? rows : undefined };
  };
}

function box(title: string, colour: Colour, lines: string[]): string[] {
  const body = lines.map((line) => `   ${paint(colour, "│")} ${line}`.trimEnd());
  return ["", `   ${paint(colour, `┌ ${title}`)}`, ...body];
}

function render({ tell, commands, comments, rows }: Shown, number: number): string {
  const told = wrap(tell, WIDTH).map((line, index) =>
    paint("bold", (index === 0 ? `${number}.` : "").padEnd(3) + line),
  );
  const rowLines = Object.entries(rows ?? {}).map(([id, state]) => `${id}  ${state}`);
  return [
    "",
    ...told,
    ...commands.flatMap(({ args, output }) => box(`$ kata ${args.join(" ")}`, "dim", output.trimEnd().split("\n"))),
    ...comments.flatMap(({ pr, verdict = "", body }) =>
      box(`The gate's comment on #${pr}`, VERDICT_COLOURS[verdict] ?? "yellow", renderMarkdown(body, WIDTH)),
    ),
    ...(rows ? box("STATUS.md", "cyan", rowLines) : []),
  ].join("\n");
}

async function tell(story: Story, say: (text: string) => void): Promise<Shown[]> {
  const stage = await openStage(story.given);
  try {
    const [look, shown] = [watch(stage), [] as Shown[]];
    say(paint("bold", story.title));
    say(paint("dim", "This is the real action, run against a model of GitHub on this machine."));
    for (const [index, scene] of story.scenes.entries()) {
      await stage.step(...scene.steps).catch((error: Error) => {
        throw new Error(`The demo did not go as told in scene ${index + 1}.\n${error.message}`);
      });
      const changes = look(scene.tell);
      shown.push(changes);
      say(render(changes, index + 1));
    }
    say(["", ...wrap(story.ending, WIDTH)].join("\n"));
    return shown;
  } finally {
    await stage.close();
  }
}

export async function run({ args: [name = "gate"], print }: Invocation): Promise<Outcome> {
  const story = Object.hasOwn(stories, name) ? stories[name] : undefined;
  if (!story) throw new UsageError(`There is no story "${name}". Choose one of: ${Object.keys(stories).join(", ")}.`);
  const lines: string[] = [];
  const scenes = await tell(story, print ?? ((line) => lines.push(line)));
  return { json: { story: name, title: story.title, scenes }, text: lines.join("\n") };
}

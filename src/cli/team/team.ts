import { readTeam } from "../../agents/team/repository.ts";
import { trackRecords } from "../../agents/team/track.ts";
import type { Invocation, Outcome } from "../command.ts";
import { paint } from "../terminal.ts";
import { answerInContext } from "./context.ts";

export function run({ options }: Invocation): Promise<Outcome> {
  return answerInContext(options, async (context) => {
    const agents = await trackRecords(context, await readTeam(context));
    const rows = [
      ["Agent", "Engine", "Takes", "Runs", "Merges", "Cost", "Thumbs up"],
      ...agents.map(({ name, engine, model, takes, runs, merges, cost, thumbsUp }) =>
        [
          name,
          model ? `${engine} ${model}` : engine,
          takes,
          runs,
          merges,
          cost > 0 ? `$${cost.toFixed(2)}` : "-",
          thumbsUp,
        ].map(String),
      ),
    ];
    const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
    const [header = "", ...lines] = rows.map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    );
    const none = 'The default branch has no agents. Run "kata team add NAME", and merge the file.';
    return { json: { agents }, text: agents.length > 0 ? [paint("bold", header), ...lines].join("\n") : none };
  });
}

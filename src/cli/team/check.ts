import { localFiles } from "../../agents/team/files.ts";
import { outsidersIn, teamOf } from "../../agents/team/roster.ts";
import { Invalid } from "../../agents/work/invalid.ts";
import { plain } from "../../report/text.ts";
import { counted } from "../../report/voice.ts";
import { paint } from "../terminal.ts";

export interface TeamReport {
  json: { valid: boolean; problems: { line: null; message: string }[]; notes: string[] };
  text: string;
}

/** The working tree's team, if it has one, by the reader that a shift uses. */
export function checkTeam(root: string): TeamReport | undefined {
  try {
    const files = localFiles(root);
    if (files.size === 0) return undefined;
    const team = teamOf(files, "unread");
    const notes = [
      ...(team.library ? ["The library, and any skill that comes from it, cannot be checked offline."] : []),
      ...team.routines.flatMap((routine) =>
        outsidersIn(team, routine).map(
          (name) => `The routine ${routine.name} is for ${name}, who is no agent and so must be a trusted human.`,
        ),
      ),
    ];
    const size = `${counted(team.agents.length, "agent")}, ${counted(team.rules.length, "rule")} and ${counted(team.routines.length, "routine")}`;
    const text = [`The team is ${paint("green", "valid")}. It has ${size}.`, ...notes.map(plain)].join("\n");
    return { json: { valid: true, problems: [], notes }, text };
  } catch (error) {
    if (!(error instanceof Invalid)) throw error;
    const { message } = error;
    return {
      json: { valid: false, problems: [{ line: null, message }], notes: [] },
      text: paint("red", plain(message)),
    };
  }
}

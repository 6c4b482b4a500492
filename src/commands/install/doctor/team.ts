import { readTeam } from "../../../agents/team/repository.ts";
import { outsidersIn } from "../../../agents/team/roster.ts";
import { isHumanAddress, queueContextOf } from "../../../agents/work/context.ts";
import { Invalid } from "../../../agents/work/invalid.ts";
import { counted } from "../../../report/voice.ts";
import { type Diagnosis, type DoctorContext, ok, problem, settingsOf } from "./check.ts";

export async function checkTeam(context: DoctorContext): Promise<Diagnosis> {
  const { session } = context;
  const { defaultBranch } = session.repo;
  const team = await readTeam({ github: session.github, session }).catch((error) => {
    if (error instanceof Invalid) return error;
    throw error;
  });
  if (team instanceof Invalid) {
    return problem(
      `The team on ${defaultBranch} is not valid, so no shift runs: ${team.message}`,
      'Mend it, run "kata check", and merge the change.',
    );
  }
  const routines = team.routines.filter((routine) => outsidersIn(team, routine).length > 0);
  if (routines.length > 0) {
    settingsOf(context);
    const queue = await queueContextOf(session);
    for (const routine of routines) {
      const name = outsidersIn(team, routine).find((each) => !isHumanAddress(queue, each));
      if (name === undefined) continue;
      return problem(
        `The routine ${routine.name} is for ${name}, who is neither an agent nor a trusted human.`,
        `Correct "for" in .kata/routines/${routine.name}.md.`,
      );
    }
  }
  const { length } = team.agents;
  return ok(length > 0 ? `The team's files are valid: ${counted(length, "agent")}.` : "There are no agents.");
}

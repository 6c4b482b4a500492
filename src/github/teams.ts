import type { GitHub } from "./client.ts";
import { GitHubError, UnreadableError } from "./errors.ts";

const mostPages = 100;

/** GitHub answers 404 both for a team that does not exist and for one that the token may not see. */
function refusal(team: string, { status }: GitHubError): UnreadableError {
  const fix = "Use a GitHub App that has the organisation's Members permission (read), or a token with `read:org`";
  return new UnreadableError(
    status === 404
      ? `The team @${team} does not exist, or the token may not see it, as GITHUB_TOKEN never may. Check its name. ${fix}.`
      : `The token may not read the team @${team}. ${fix}.`,
  );
}

/** The logins in `org/team` and in the teams nested in it, in lower case. Two round trips at most. */
export async function readTeam({ octokit }: GitHub, team: string): Promise<string[]> {
  const [org = "", team_slug = ""] = team.split("/");
  const read = (page: number): ReturnType<typeof octokit.rest.teams.listMembersInOrg> =>
    octokit.rest.teams.listMembersInOrg({ org, team_slug, per_page: 100, page }).catch((error) => {
      const withheld = error instanceof GitHubError && error.kind === "denied" && error.status !== 401;
      throw withheld ? refusal(team, error) : error;
    });
  const first = await read(1);
  const count = Number(/[?&]page=(\d+)[^>]*>; rel="last"/.exec(first.headers.link ?? "")?.[1] ?? 1);
  if (count > mostPages) {
    throw new UnreadableError(`The team @${team} has over ${mostPages * 100} members. Name a smaller one.`);
  }
  const rest = await Promise.all(Array.from({ length: count - 1 }, (_, index) => read(index + 2)));
  return [...new Set([first, ...rest].flatMap(({ data }) => data.map(({ login }) => login.toLowerCase())))];
}

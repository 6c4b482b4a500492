// Errors are the only text in a report that Kata did not write.
import type { Session } from "../../evaluate/session.ts";
import type { GitHub } from "../../github/client.ts";
import { GitHubError, messageOf } from "../../github/errors.ts";
import * as generated from "../../github/generated.ts";
import { valueOr } from "../../policy/fact.ts";
import { plain } from "../../report/text.ts";

export interface Anonymiser {
  /** An error's message, with no token, address or name. */
  tell(error: unknown): string;
  /** Adds the names that a session has read. */
  learn(session: Session): void;
}

/** Names that can be told by their shape, whether or not Kata has met them. */
const shapes: [RegExp, string][] = [
  [/\b[a-z][\w+]*:\/\/(?!www\.githubstatus\.com\b)\S*[^\s.,)]/gi, "<url>"],
  [/[\w.+-]*@[\w./-]*\w|[\w-]+\[bot\]/g, "<login>"],
  [/\b\d{1,3}(\.\d{1,3}){3}\b|(?<![\w:])[\da-f]*(:[\da-f]*){2,}/gi, "<host>"],
  [/(?<=\b(?:ENOTFOUND|EAI_AGAIN|DNS:|Host:|address(?:es)?:) ?)[\w-][\w.-]*\w/g, "<host>"],
  [/(?<=\/repos\/)[^/\s]+\/[^/\s]+/g, "<repository>"],
  [/(?<=\/(?:users|apps|orgs|collaborators|branches|contents|trees|compare|labels)\/)\S+/g, "<name>"],
];

/** GitHub quotes what it names: an organisation, a branch, a rule, a file. */
const quoted = /(?<!\w)(["'`])[^\n]*?\1(?!\w)/g;

/** A field or a type in Kata's own queries is no secret, and is what a report of a refused query needs. */
function withoutQuoted(text: string): string {
  const own = new Set(Object.values(generated).join(" ").match(/\w+/g));
  return text.replace(quoted, (words) => (own.has(words.slice(1, -1)) ? words : "<name>"));
}

export function anonymiserFor({ connection, at, scrub }: GitHub): Anonymiser {
  const hosts = [connection.serverUrl, connection.apiUrl, connection.graphqlUrl].flatMap((url) =>
    URL.canParse(url) ? new URL(url).hostname : url,
  );
  const names = new Set([at.owner, at.repo, ...hosts]);

  function learn({ repo, ranking, open }: Session): void {
    const { trustAllowlist = [], trustApps = [], recordBranch = "" } = valueOr(repo.settings, undefined) ?? {};
    const people = [
      repo.viewer,
      ...repo.people.access.keys(),
      ...valueOr(ranking, []),
      ...trustAllowlist,
      ...trustApps,
    ];
    const changes = [...open.values()].flatMap(({ author, branch }) => [author.login, branch]);
    // A repository that has been renamed answers to both names.
    const present = repo.url.split("/").slice(-2);
    for (const name of [...people, ...changes, ...present, repo.defaultBranch, recordBranch]) names.add(name);
  }

  function tell(error: unknown): string {
    let text = scrub(messageOf(error));
    if (error instanceof GitHubError) {
      const detail = scrub(error.detail);
      text = text.replace(detail, () => withoutQuoted(detail));
    }
    for (const [shape, blank] of shapes) text = text.replace(shape, blank);
    const known = [...names].filter(Boolean).sort((a, b) => b.length - a.length);
    const any = known.map((name) => name.replace(/[^\w]/g, "\\$&")).join("|");
    return plain(text.replace(new RegExp(`(?<![a-z\\d<])(${any})(?![a-z\\d])`, "gi"), "<name>"));
  }

  return { tell, learn };
}

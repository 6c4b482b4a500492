import type { Act, Actor, Comment } from "../../policy/change.ts";
import { actorOf } from "../actors.ts";
import type { GitHub } from "../client.ts";
import { GitHubError, type GraphQLFault } from "../errors.ts";
import type {
  ChangeLinkFragment,
  ConversationFragment,
  IssueLinkFragment,
  IssuesQuery,
  IssuesQueryVariables,
  TaskFragment,
} from "../generated.ts";
import {
  conversationsQuery,
  issueEditsQuery,
  issueLinksQuery,
  issueQuery,
  issueSearchQuery,
  issuesQuery,
} from "../generated.ts";
import { present, readAllNodes, whole } from "../pages.ts";
import { commentOf, postOf } from "../pulls/timeline.ts";
import { readComments } from "./search.ts";

type LinkNode = IssueLinkFragment | ChangeLinkFragment;
type IssueNode = TaskFragment | ConversationFragment;

export interface Issue extends Act {
  id: number;
  number: number;
  url: string;
  title: string;
  body: string;
  open: boolean;
  /** In lower case. */
  labels: string[];
  /** Only one in the same repository. */
  parent?: number;
  openChildren: number;
  openBlockers: number;
  /** The open and merged changes that GitHub links to it, whoever wrote them. */
  changes: (Link & { by: Actor })[];
  /** Oldest first. */
  labellings: (Act & { name: string })[];
  /** Every change of title, and the last edit of the body. */
  edits: Act[];
  bodyEdited: boolean;
  reopenedAt?: number;
  /** Oldest first. Empty unless they were asked for. */
  comments: Comment[];
}

const linkFields: unknown[] = ["parent", "changes", "subIssues", "blockedBy"];

/** A link can lead into a repository that the token may not read. It then comes as null, beside an error. */
function isHiddenLink({ type, path = [] }: GraphQLFault): boolean {
  return (type === "FORBIDDEN" || type === "NOT_FOUND") && path.some((field) => linkFields.includes(field));
}

function isHere({ connection }: GitHub, { repository }: LinkNode): boolean {
  return repository.nameWithOwner.toLowerCase() === connection.repository.toLowerCase();
}

function linkOf(github: GitHub, node: LinkNode): Link {
  return {
    ref: `${isHere(github, node) ? "" : node.repository.nameWithOwner}#${node.number}`,
    open: node.state === "OPEN",
  };
}

async function commentsOf(github: GitHub, { number, comments }: ConversationFragment): Promise<Comment[]> {
  if (comments.pageInfo.hasNextPage) return readComments(github, number);
  return whole(comments.nodes, `the comments on #${number}`).map(commentOf);
}

async function issueOf(github: GitHub, node: IssueNode): Promise<Issue> {
  const { number, url, title, body, parent } = node;
  const { by, at, edit } = postOf(node);
  const history = whole(node.history.nodes, `the history of #${number}`)
    .filter(
      (item) =>
        item.__typename === "LabeledEvent" ||
        item.__typename === "RenamedTitleEvent" ||
        item.__typename === "ReopenedEvent",
    )
    .map((item) => ({
      type: item.__typename,
      name: item.__typename === "LabeledEvent" ? item.label.name.toLowerCase() : "",
      by: actorOf(item.actor),
      at: Date.parse(item.createdAt),
    }));
  // What lies before a history that was cut short may hold anyone's change of title.
  const unseen = node.history.pageInfo.hasPreviousPage ? [{ by: actorOf(null), at: history[0]?.at ?? at }] : [];
  return {
    id: Number(node.fullDatabaseId),
    number,
    url,
    title,
    body,
    by,
    at,
    open: node.state === "OPEN",
    labels: whole(present(node.labels, `the labels of #${number}`).nodes, `the labels of #${number}`).map(({ name }) =>
      name.toLowerCase(),
    ),
    parent: parent && isHere(github, parent) ? parent.number : undefined,
    openChildren: node.subIssuesSummary.total - node.subIssuesSummary.completed,
    openBlockers: node.issueDependenciesSummary.blockedBy,
    changes: (node.changes?.nodes ?? []).flatMap((change) =>
      change && change.state !== "CLOSED" ? [{ ...linkOf(github, change), by: actorOf(change.author) }] : [],
    ),
    labellings: history.filter(({ type }) => type === "LabeledEvent"),
    edits: [...unseen, ...history.filter(({ type }) => type === "RenamedTitleEvent"), ...(edit ? [edit] : [])],
    bodyEdited: edit !== undefined,
    reopenedAt: history.findLast(({ type }) => type === "ReopenedEvent")?.at,
    comments: "comments" in node ? await commentsOf(github, node) : [],
  };
}

/** With its comments. */
export async function readIssue(github: GitHub, number: number): Promise<Issue | "change" | "absent"> {
  const { repository } = await github.query(
    issueQuery,
    { number },
    { tolerate: (fault) => isHiddenLink(fault) || (fault.type === "NOT_FOUND" && fault.path?.length === 2) },
  );
  const node = repository.issueOrPullRequest;
  if (node === null) return "absent";
  return node.__typename === "Issue" ? issueOf(github, node) : "change";
}

export interface IssueFilter {
  state?: "OPEN" | "CLOSED";
  label?: string;
  updatedSince?: number;
  /** Newest first, and only as many pages as reach back to this time. */
  backTo?: number;
  comments?: boolean;
}

/** Oldest first. A page that GitHub gives up on is asked for again at half the size. */
export async function readIssues(github: GitHub, filter: IssueFilter): Promise<Issue[]> {
  const { state, label, updatedSince, backTo } = filter;
  const variables: Omit<IssuesQueryVariables, "owner" | "repo" | "size"> = {
    states: state && [state],
    labels: label ? [label] : undefined,
    since: updatedSince ? new Date(updatedSince).toISOString() : undefined,
    order: backTo === undefined ? "ASC" : "DESC",
  };
  const document: typeof issuesQuery = filter.comments ? conversationsQuery : issuesQuery;
  const nodes: IssueNode[] = [];
  let after: string | null = null;
  for (let size = 100, more = true; more; ) {
    try {
      const reply: IssuesQuery = await github.query(
        document,
        { ...variables, size, after },
        { retries: 1, tolerate: isHiddenLink },
      );
      const page = reply.repository.issues;
      nodes.push(...whole(page.nodes, "the issues"));
      more = page.pageInfo.hasNextPage && Date.parse(nodes.at(-1)?.createdAt ?? "") >= (backTo ?? 0);
      after = page.pageInfo.endCursor;
    } catch (error) {
      if (!(error instanceof GitHubError) || error.kind !== "transient" || size <= 25) throw error;
      size /= 2;
    }
  }
  return Promise.all(nodes.map((node) => issueOf(github, node)));
}

/** Each word is quoted, so that none is read as a qualifier that names another repository. */
export async function searchIssues(github: GitHub, words: string[], size: number): Promise<Issue[]> {
  const text = `repo:${github.connection.repository} is:issue ${words.map((word) => `"${word}"`).join(" ")}`;
  const { search } = await github.query(issueSearchQuery, { text, size }, { tolerate: isHiddenLink });
  return Promise.all(search.nodes.flatMap((node) => (node?.__typename === "Issue" ? [issueOf(github, node)] : [])));
}

export type Link = { ref: string; open: boolean };

export async function readLinks(github: GitHub, number: number): Promise<{ children: Link[]; blockers: Link[] }> {
  const { repository } = await github.query(issueLinksQuery, { number }, { tolerate: isHiddenLink });
  const { subIssues, blockedBy } = repository.issue;
  const links = ({ nodes }: typeof subIssues | typeof blockedBy): Link[] =>
    nodes.map((node) => (node ? linkOf(github, node) : { ref: "an issue that this token cannot see", open: true }));
  return { children: links(subIssues), blockers: links(blockedBy) };
}

/** Every version of the body, the first included. */
export async function readBodyEdits(github: GitHub, number: number): Promise<Act[]> {
  const edits = await readAllNodes(`The edits of #${number}`, async (after) => {
    const { repository } = await github.query(issueEditsQuery, { number, after });
    return present(repository.issue.userContentEdits, `the edits of #${number}`);
  });
  return edits.map(({ editedAt, editor }) => ({ by: actorOf(editor), at: Date.parse(editedAt) }));
}

/** Only REST says whether an App opened an issue in a person's name. */
export async function openedViaApp(github: GitHub, number: number): Promise<boolean> {
  const { data } = await github.octokit.rest.issues.get({ ...github.at, issue_number: number });
  return Boolean(data.performed_via_github_app);
}

export async function fileExists({ octokit, at }: GitHub, ref: string, path: string): Promise<boolean> {
  try {
    return !Array.isArray((await octokit.rest.repos.getContent({ ...at, ref, path })).data);
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return false;
    throw error;
  }
}

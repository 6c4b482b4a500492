// The repository's own settings: its labels, its Actions variables, workflows and policies.
import type { GitHub } from "../client.ts";
import { GitHubError } from "../errors.ts";
import { labelUseQuery } from "../generated.ts";
import { allItems } from "../pages.ts";

export interface Profile {
  private: boolean;
  hasWiki: boolean;
  ofOrganisation: boolean;
}

export async function readProfile({ octokit, at }: GitHub): Promise<Profile> {
  const { data } = await octokit.rest.repos.get(at);
  return { private: data.private, hasWiki: data.has_wiki ?? false, ofOrganisation: data.owner.type === "Organization" };
}

/** The version of GitHub Enterprise Server. Nothing on GitHub's own hosts. */
export async function readServerVersion({ octokit }: GitHub): Promise<string | undefined> {
  const { data } = await octokit.rest.meta.get();
  return "installed_version" in data ? String(data.installed_version) : undefined;
}

/** What a workflow sees as `vars`, by name. The repository's own hide its organisation's. */
export async function readVariables(
  { octokit, at }: GitHub,
  { ofOrganisation }: Profile,
): Promise<Map<string, string>> {
  const { listRepoVariables, listRepoOrganizationVariables } = octokit.rest.actions;
  const read = (list: typeof listRepoVariables | typeof listRepoOrganizationVariables): Promise<Variable[]> =>
    allItems("The variables", octokit.paginate.iterator(list as typeof listRepoVariables, { ...at, per_page: 30 }));
  const levels = await Promise.all([
    ofOrganisation ? read(listRepoOrganizationVariables) : [],
    read(listRepoVariables),
  ]);
  return new Map(levels.flat().map(({ name, value }) => [name.toUpperCase(), value]));
}

type Variable = { name: string; value: string };

export interface App {
  id: number;
  clientId?: string;
  postsStatuses: boolean;
}

export async function readApp({ octokit }: GitHub, login: string): Promise<App> {
  const { data } = await octokit.rest.apps.getBySlug({ app_slug: login.replace(/\[bot\]$/, "") });
  if (data === null) throw new Error(`GitHub says nothing of the App ${login}.`);
  return { id: data.id, clientId: data.client_id, postsStatuses: data.permissions.statuses === "write" };
}

/** `User`, `Organization` or `Bot`; nothing if the login is free. */
export async function readAccountType({ octokit }: GitHub, username: string): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getByUsername({ username })).data.type;
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return undefined;
    throw error;
  }
}

export interface NewLabel {
  name: string;
  color: string;
  description: string;
}

/** Nothing if there is no such label. `uses` counts closed issues and changes too. */
export async function readLabel(
  github: GitHub,
  name: string,
): Promise<{ description: string | null; uses: number } | undefined> {
  const { label } = (await github.query(labelUseQuery, { name })).repository;
  if (label === null) return undefined;
  return { description: label.description, uses: label.issues.totalCount + label.pullRequests.totalCount };
}

export async function createLabel({ octokit, at }: GitHub, label: NewLabel): Promise<void> {
  await octokit.rest.issues.createLabel({ ...at, ...label });
}

export async function deleteLabel({ octokit, at }: GitHub, name: string): Promise<void> {
  await octokit.rest.issues.deleteLabel({ ...at, name });
}

export interface Registered {
  id: number;
  name: string;
  path: string;
  /** `active`, or why it is disabled. */
  state: string;
}

export function listWorkflows({ octokit, at }: GitHub): Promise<Registered[]> {
  const pages = octokit.paginate.iterator(octokit.rest.actions.listRepoWorkflows, { ...at, per_page: 100 });
  return allItems("The workflows", pages);
}

export interface WorkflowRun {
  event: string;
  conclusion: string | null;
  html_url: string;
}

/** The latest thirty, newest first. */
export async function listRuns({ octokit, at }: GitHub, { id }: Registered): Promise<WorkflowRun[]> {
  return (await octokit.rest.actions.listWorkflowRuns({ ...at, workflow_id: id, per_page: 30 })).data.workflow_runs;
}

export interface ActionsPolicy {
  id: number;
  name: string;
  enforcement: string;
  conditions?: { workflow_path?: { include: string[]; exclude: string[] } } | null;
  rules?: { type: string; parameters?: { allowed_events?: string[] } }[];
}

/** The active ones. The list may leave out their rules, so each is read by itself. */
export async function readPolicies({ octokit, at }: GitHub): Promise<ActionsPolicy[]> {
  const route: string = "GET /repos/{owner}/{repo}/actions/policies";
  const { policies }: { policies: ActionsPolicy[] } = (await octokit.request(route, { ...at, per_page: 100 })).data;
  const active = policies.filter(({ enforcement }) => enforcement === "active");
  return Promise.all(active.map(async ({ id }) => (await octokit.request(`${route}/{id}`, { ...at, id })).data));
}

// The parts that many REST replies share, with every field that GitHub's description requires.
import { appId, bareLogin, canPush } from "../model/accounts.ts";
import { timestamp } from "../model/clock.ts";
import { nodeId, nodeIdOf } from "../model/ids.ts";
import type { Account, Label, Repository } from "../world.ts";
import type { Site } from "./route.ts";

export type Json = Record<string, unknown>;

export function apiUrl({ url, world }: Site, path: string, { owner, name }: Repository = world.repository): string {
  return `${url}/repos/${owner}/${name}${path}`;
}

export function webUrl({ url, world }: Site, path: string, { owner, name }: Repository = world.repository): string {
  return `${url}/${owner}/${name}${path}`;
}

function urlsUnder(base: string, names: string): Json {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
}

/** REST gives both the login `Copilot`. */
const copilots = ["copilot-swe-agent[bot]", "copilot-pull-request-reviewer[bot]"];

function profile({ url }: Site, { login, id, type }: { login: string; id: number; type: string }): Json {
  const self = `${url}/users/${encodeURIComponent(login)}`;
  const page = type === "Bot" ? `apps/${bareLogin({ login })}` : login;
  return {
    login: copilots.includes(login) ? "Copilot" : login,
    id,
    node_id: nodeId({ type, id }),
    type,
    site_admin: false,
    gravatar_id: "",
    url: self,
    html_url: `${url}/${encodeURI(page)}`,
    ...urlsUnder(
      self,
      "avatar events followers following gists organizations received_events repos starred subscriptions",
    ),
  };
}

/** REST shows every deleted account as the user `ghost`. */
export function userShape(site: Site, account: Account): Json {
  return profile(site, account.deleted ? { login: "ghost", id: 10137, type: "User" } : account);
}

export function profileShape(site: Site, account: Account): Json {
  const now = timestamp(site.world.clock.now());
  return {
    ...userShape(site, account),
    ...{ name: null, company: null, blog: "", location: null, email: null, hireable: null, bio: null },
    ...{ public_repos: 0, public_gists: 0, followers: 0, following: 0, created_at: now, updated_at: now },
  };
}

function ownerShape(site: Site, { owner }: Repository): Json {
  const person = site.world.accounts.get(owner.toLowerCase());
  return person ? userShape(site, person) : profile(site, { login: owner, id: 1, type: "Organization" });
}

export function association(account: Account): string {
  if (account.type === "User" && canPush(account)) return "COLLABORATOR";
  return account.rank === undefined ? "NONE" : "CONTRIBUTOR";
}

function founded({ world }: Site): string {
  return timestamp(world.repository.pushes[0]?.at ?? 0);
}

/** `performed_via_github_app`: the App that acted, for itself or for a person. */
export function appShape(site: Site, { by, via }: { by: Account; via?: Account }): Json | null {
  const app = by.type === "Bot" ? by : via;
  if (!app) return null;
  const [slug, page] = [bareLogin(app), `${site.url}/apps/${encodeURIComponent(bareLogin(app))}`];
  return {
    id: appId(app),
    node_id: nodeIdOf("App", app),
    client_id: `Iv1.${slug}`,
    slug,
    name: slug,
    description: null,
    owner: ownerShape(site, site.world.repository),
    external_url: page,
    html_url: page,
    created_at: founded(site),
    updated_at: founded(site),
    permissions: { statuses: canPush(app) ? "write" : "read" },
    events: [],
  };
}

export function labelShape(site: Site, label: Label): Json {
  const { id, name, color, description = "" } = label;
  const url = apiUrl(site, `/labels/${encodeURIComponent(name)}`);
  const node_id = nodeIdOf("Label", label);
  return { id, node_id, url, name, color, description, default: false, archived_at: null, archived_by: null };
}

const repositoryLinks = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
  languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees`;
const repositoryCounts = `forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count
  network_count subscribers_count`;

export function repositoryShape(site: Site, repository: Repository): Json {
  const { administration, config, clock } = site.world;
  const [url, page] = [apiUrl(site, "", repository), webUrl(site, "", repository)];
  return {
    id: repository.id,
    node_id: nodeIdOf("Repository", repository),
    name: repository.name,
    full_name: `${repository.owner}/${repository.name}`,
    owner: ownerShape(site, repository),
    private: config.private,
    visibility: config.private ? "private" : "public",
    fork: repository !== site.world.repository,
    default_branch: repository.defaultBranch,
    allow_merge_commit: config.mergeMethods.includes("merge"),
    allow_squash_merge: config.mergeMethods.includes("squash"),
    allow_rebase_merge: config.mergeMethods.includes("rebase"),
    ...{
      has_issues: true,
      has_wiki: administration.wikiEnabled,
      has_downloads: true,
      has_projects: false,
      has_pages: false,
    },
    ...{ has_discussions: false, archived: false, disabled: false },
    ...{ description: null, homepage: null, language: null, license: null, mirror_url: null },
    ...{ url, html_url: page, svn_url: page, clone_url: `${page}.git`, git_url: `${page}.git`, ssh_url: `${page}.git` },
    ...urlsUnder(url, repositoryLinks),
    ...Object.fromEntries(repositoryCounts.split(/\s+/).map((name) => [name, 0])),
    created_at: founded(site),
    updated_at: founded(site),
    pushed_at: timestamp(repository.pushes.at(-1)?.at ?? clock.now()),
  };
}

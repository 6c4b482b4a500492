import { type Fact, known, unknown, valueOr } from "../policy/fact.ts";
import { type Layout, layoutOf } from "../policy/layouts.ts";
import { defaultSettings, readSettings, type Settings, settingsPath } from "../policy/settings.ts";
import type { GitHub } from "./client.ts";
import type { BranchQuery, HistoryQueryVariables, LandingFragment } from "./generated.ts";
import { branchQuery, historyQuery } from "./generated.ts";
import type { OwnVariables } from "./operation.ts";
import { type OwnersFile, type OwnersNode, ownersFileIn, ownersVariables } from "./owners.ts";
import { type Page, present, readAllNodes } from "./pages.ts";
import { type FolderAt, type RootsNode, readSpecFolders, rootVariables } from "./spec-folders.ts";

type BranchNode = Pick<BranchQuery["repository"], "kata" | "settings"> & OwnersNode & RootsNode;

/** The policy's files at one commit. */
export interface Branch {
  settings: Fact<Settings>;
  codeowners?: OwnersFile;
  layout: Layout;
  /** By `specKey`. */
  specs: ReadonlyMap<string, FolderAt[]>;
  /** The same folders as another layout would find them. */
  specsUnder(layout: Layout): Promise<Branch["specs"]>;
}

const regularFiles = [0o100644, 0o100755];

function settingsOf({ kata, settings }: BranchNode): Fact<Settings> {
  if (kata !== null && kata.__typename !== "Tree") {
    return unknown(".kata is a file, a symlink or a submodule. Make it a directory.");
  }
  const alike = kata?.entries?.filter(({ name }) => /^settings\.(json[c5]?|ya?ml|toml)(\.txt)?$/i.test(name)) ?? [];
  const entry = alike.find(({ name }) => name === "settings.json");
  if (alike.length === 0 && settings === null) return known(defaultSettings);
  if (entry === undefined && settings === null) {
    return unknown(`.kata/${alike[0]?.name} is not read. Save the settings as JSON in ${settingsPath}.`);
  }
  if (!regularFiles.includes(entry?.mode ?? 0)) {
    return unknown(`${settingsPath} is a symlink or a directory. Replace it with the file itself.`);
  }
  const file = settings?.__typename === "Blob" ? settings : undefined;
  if (file?.isTruncated) return unknown(`${settingsPath} is too large to read. Shorten it.`);
  if (typeof file?.text !== "string") return unknown(`${settingsPath} is not UTF-8 text. Save it as UTF-8.`);
  return readSettings(file.text);
}

export async function branchOf(github: GitHub, commit: string, node: BranchNode): Promise<Branch> {
  const settings = settingsOf(node);
  const layout = layoutOf(valueOr(settings, defaultSettings));
  const specsUnder: Branch["specsUnder"] = (other) => readSpecFolders(github, commit, node, other);
  return { settings, codeowners: ownersFileIn(node), layout, specs: await specsUnder(layout), specsUnder };
}

/** The same files under other settings, to answer "what if". */
export async function underSettings<T extends Branch>(branch: T, settings: Settings): Promise<T> {
  const layout = layoutOf(settings);
  return { ...branch, settings: known(settings), layout, specs: await branch.specsUnder(layout) };
}

export async function readBranch(github: GitHub, commit: string): Promise<Branch> {
  const variables = {
    kata: `${commit}:.kata`,
    settings: `${commit}:${settingsPath}`,
    ...rootVariables(commit),
    commit,
    ...ownersVariables(commit),
  };
  const { repository } = await github.query(branchQuery, variables);
  // A commit that GitHub does not have would otherwise read as one without settings.
  if (!repository.commit) throw new Error(`GitHub does not have the commit ${commit}. Try again.`);
  return branchOf(github, commit, repository);
}

export async function historyPage(
  github: GitHub,
  variables: OwnVariables<HistoryQueryVariables>,
): Promise<Page<LandingFragment>> {
  const { object } = (await github.query(historyQuery, variables)).repository;
  if (object?.__typename !== "Commit") throw new Error(`GitHub does not have the commit ${variables.from}. Try again.`);
  return object.history;
}

/** Every commit behind `from` that touched a path, newest first. */
export async function readHistory(github: GitHub, from: string, path: string): Promise<LandingFragment[]> {
  return readAllNodes(`The commits to ${path}`, (after) => historyPage(github, { from, path, size: 100, after }));
}

export const dispatchWorkflow = ".github/workflows/kata-dispatch.yml";

/** A commit that came by a merge is dated before it arrived, so the merge's time is taken where there is one. */
export async function readInstalledAt(github: GitHub, tip: string): Promise<number | null> {
  const first = (await readHistory(github, tip, dispatchWorkflow)).at(-1);
  if (first === undefined) return null;
  const mergedAt = present(first.associatedPullRequests, "a commit's pull requests").nodes.find(
    (change) => change?.mergedAt,
  )?.mergedAt;
  return Date.parse(mergedAt ?? first.committedDate);
}

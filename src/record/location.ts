export interface StoreLocation {
  serverUrl: string;
  /** `owner/name`. */
  repository: string;
  /** The `recordBranch` setting. Without it the files are in the wiki. */
  branch?: string;
  token: string;
  /** The login that commits are made by. */
  author: string;
}

export class StoreError extends Error {
  override name = "StoreError";
  readonly kind: "missing" | "denied" | "failed";

  constructor(kind: StoreError["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** The store was reached, but a path in it cannot be used as a file. Trying again would not help. */
export class FileError extends StoreError {
  constructor(message: string) {
    super("failed", message);
  }
}

/** The server's address with a closing slash, and without any credentials that it was given with. */
export function serverOf({ serverUrl }: StoreLocation): string {
  const url = URL.canParse(serverUrl) ? new URL(serverUrl) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw new StoreError("failed", "The server's URL must start with https:// or http://. Check GITHUB_SERVER_URL.");
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

export function remoteOf(location: StoreLocation): string {
  return `${serverOf(location)}${location.repository}${location.branch === undefined ? ".wiki" : ""}.git`;
}

export function nameOf({ repository, branch }: StoreLocation): string {
  return branch === undefined ? `the wiki of ${repository}` : `the branch ${branch} of ${repository}`;
}

export function missing(location: StoreLocation): StoreError {
  const { repository, branch } = location;
  return new StoreError(
    "missing",
    branch === undefined
      ? `${repository} has no wiki, or its wiki has no first page. Turn on Wikis in the repository's settings and save any page at ${serverOf(location)}${repository}/wiki, or set recordBranch in .kata/settings.json to keep the record on a branch.`
      : `${repository} was not found, or has no default branch yet. Check its name, and that the token can read its contents.`,
  );
}

/** Refuses what git would read as more than a name, such as a refspec or a pattern. */
export function checkBranch({ branch }: StoreLocation): void {
  if (branch === undefined) return;
  if (/^$|^HEAD$|^@$|^-|^refs\/|[\p{Cc} ~^:?*[\\]|\.\.|@\{|(^|\/)[./]|\.lock(\/|$)|[./]$/u.test(branch)) {
    const problem = `recordBranch ${JSON.stringify(branch)} is not a branch name. Use one such as kata-record.`;
    throw new StoreError("failed", problem);
  }
}

import type { GitHub } from "./client.ts";
import { UnreadableError } from "./errors.ts";
import type { BranchQuery } from "./generated.ts";

/** In the order in which GitHub looks. It reads only the first that it finds. */
const places = {
  githubOwners: ".github/CODEOWNERS",
  rootOwners: "CODEOWNERS",
  docsOwners: "docs/CODEOWNERS",
} as const;

export type OwnersNode = Pick<BranchQuery["repository"], keyof typeof places>;

export interface OwnersFile {
  path: string;
  oid: string;
  bytes: number;
  /** Absent if it is not text, or is longer than GraphQL serves. */
  text?: string;
}

export function ownersVariables(commit: string): Record<string, string> {
  return Object.fromEntries(Object.entries(places).map(([field, path]) => [field, `${commit}:${path}`]));
}

export function ownersFileIn(node: OwnersNode): OwnersFile | undefined {
  for (const [field, path] of Object.entries(places)) {
    const file = node[field as keyof OwnersNode];
    if (file?.__typename !== "Blob") continue;
    return { path, oid: file.oid, bytes: file.byteSize, text: file.isTruncated ? undefined : (file.text ?? undefined) };
  }
  return undefined;
}

/** GitHub loads no file of this size or more. */
const tooManyBytes = 3 * 1024 * 1024;

async function blobText({ octokit, at }: GitHub, { path, oid, bytes }: OwnersFile): Promise<string> {
  const { data } = await octokit.rest.git.getBlob({ ...at, file_sha: oid });
  const content = Buffer.from(data.content, "base64");
  if (content.length !== bytes) throw new Error(`GitHub left out some of ${path}. Try again.`);
  return content.toString();
}

/** It costs a request only where GraphQL did not give the text. */
export async function readOwnersText(github: GitHub, file: OwnersFile): Promise<string> {
  if (file.bytes >= tooManyBytes) {
    throw new UnreadableError(`${file.path} is over 3 MB, so GitHub does not load it. Shorten it with wildcards.`);
  }
  const text = file.text ?? (await blobText(github, file));
  if (text.includes("\0")) throw new UnreadableError(`${file.path} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}

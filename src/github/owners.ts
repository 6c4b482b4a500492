import type { GitHub } from "./client.ts";
import { UnreadableError } from "./errors.ts";
import type { BranchQuery } from "./generated.ts";

/** In the order in which GitHub looks. It reads only the first that it finds. */
const places = {
  githubOwners: ".github/CODEOWNERS",
  rootOwners: "CODEOWNERS",
  docsOwners: "docs/CODEOWNERS",
} as const;

export const ownersPlaces: readonly string[] = Object.values(places);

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

/** Why a file cannot be used, if it cannot. */
export function ownersFault({ path, bytes, text }: Omit<OwnersFile, "oid">): string | undefined {
  if (bytes >= tooManyBytes) return `${path} is over 3 MB, so GitHub does not load it. Shorten it with wildcards.`;
  return text?.includes("\0") ? `${path} is not UTF-8 text. Save it as UTF-8.` : undefined;
}

/** It costs a request only where GraphQL did not give the text. */
export async function readOwnersText(github: GitHub, file: OwnersFile): Promise<string> {
  const text = file.text ?? (file.bytes < tooManyBytes ? await blobText(github, file) : "");
  const fault = ownersFault({ ...file, text });
  if (fault) throw new UnreadableError(fault);
  return text;
}

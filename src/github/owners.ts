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

import type { Branch } from "../github/branch.ts";
import { readOwnersText } from "../github/owners.ts";
import { type Codeowners, readCodeowners } from "../policy/codeowners.ts";
import type { Session } from "./session.ts";

/** Empty if the branch has no `CODEOWNERS`. */
export async function ownerRules({ github, cached }: Session, { codeowners: file }: Branch): Promise<Codeowners> {
  if (file === undefined) return readCodeowners("");
  return cached(`codeowners ${file.oid}`, async () => readCodeowners(await readOwnersText(github, file)));
}

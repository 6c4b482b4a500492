import type { CommitCredits, Credit } from "../../policy/change.ts";
import type { CreditFragment, SharedCommitFragment } from "../generated.ts";
import { whole } from "../pages.ts";

function creditOf(node: CreditFragment | null | undefined): Credit {
  return { email: node?.email?.toLowerCase() ?? "", login: node?.user?.login };
}

/** Whom each commit names. Absent unless these are all of a change's commits, each with all of its authors. */
export function creditsIn(commits: SharedCommitFragment[], count: number): CommitCredits[] | undefined {
  if (commits.length < count || commits.some(({ authors }) => authors.totalCount > authors.nodes.length)) {
    return undefined;
  }
  return commits.map(({ authors, committer, messageHeadline }) => {
    const [author, ...coauthors] = whole(authors.nodes, "a commit's authors");
    return {
      author: creditOf(author),
      committer: creditOf(committer),
      coauthors: coauthors.map(creditOf),
      isUpdate: messageHeadline.startsWith("Merge branch "),
    };
  });
}

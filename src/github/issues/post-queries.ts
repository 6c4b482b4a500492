export const latestIssuesQuery: string = `query LatestIssues($owner: String!, $repo: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issues(first: 100, orderBy: { field: CREATED_AT, direction: DESC }) {
      nodes { number title author { __typename login } }
    }
  }
}`;

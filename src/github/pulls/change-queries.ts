export const trackQuery: string = `query Track($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 100, after: $after, orderBy: {field: CREATED_AT, direction: DESC}) {
      pageInfo { hasNextPage endCursor }
      nodes {
        merged headRefName headRepository { nameWithOwner } author { __typename login }
        reactions(first: 100, content: THUMBS_UP) { nodes { user { __typename login } } }
      }
    }
  }
}`;

export const readyMutation: string = `mutation Ready($id: ID!) {
  markPullRequestReadyForReview(input: {pullRequestId: $id}) { clientMutationId }
}`;

// The documents of `kata init`, `kata uninstall` and `kata doctor`.

export const folderQuery: string = `query Folder($owner: String!, $repo: String!, $at: String!, $texts: Boolean!) {
  repository(owner: $owner, name: $repo) { object(expression: $at) { ... on Tree { entries {
    name type oid object @include(if: $texts) { ... on Blob { text } }
  } } } }
}`;

export const fileQuery: string = `query File($owner: String!, $repo: String!, $at: String!) {
  repository(owner: $owner, name: $repo) { object(expression: $at) { ... on Blob { text } } }
}`;

export const labelQuery: string = `query LabelUse($owner: String!, $repo: String!, $name: String!) {
  repository(owner: $owner, name: $repo) { label(name: $name) {
    description issues(first: 1) { totalCount } pullRequests(first: 1) { totalCount }
  } }
}`;

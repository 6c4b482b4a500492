import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{a as d,w as p}from"./chunk-FLEINLY5.js";var l=`query Track($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: 100, after: $after, orderBy: {field: CREATED_AT, direction: DESC}) {
      pageInfo { hasNextPage endCursor }
      nodes {
        merged headRefName headRepository { nameWithOwner } author { __typename login }
        reactions(first: 100, content: THUMBS_UP) { nodes { user { __typename login } } }
      }
    }
  }
}`,u=`mutation Ready($id: ID!) {
  markPullRequestReadyForReview(input: {pullRequestId: $id}) { clientMutationId }
}`;async function f({octokit:r,at:e},{branch:t,...a}){let[o]=(await r.rest.pulls.list({...e,head:`${e.owner}:${t}`,state:"all"})).data,{node_id:n,number:i,draft:s}=o??(await r.rest.pulls.create({...e,...a,head:t})).data;return{id:n,number:i,draft:s===!0}}async function R(r,{id:e}){await r.query(u,{id:e})}async function b(r){let e=[],t=null;do{let a=await r.query(l,{after:t}),{pageInfo:o,nodes:n}=a.repository.pullRequests;e.push(...p(n,"the changes")),t=o.hasNextPage?o.endCursor:null}while(t!==null&&e.length<1e3);return e.map(({merged:a,headRefName:o,headRepository:n,author:i,reactions:s})=>({merged:a,branch:o,headRepository:n?.nameWithOwner,author:d(i),thumbs:s.nodes.map(c=>d(c?.user))}))}export{f as a,R as b,b as c};

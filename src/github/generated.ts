// Written by "npm run generate" from the .graphql files in this folder and below. Edit those.
import type { Operation } from "./operation.ts";

/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type CheckConclusionState =
  | 'ACTION_REQUIRED'
  | 'CANCELLED'
  | 'FAILURE'
  | 'NEUTRAL'
  | 'SKIPPED'
  | 'STALE'
  | 'STARTUP_FAILURE'
  | 'SUCCESS'
  | 'TIMED_OUT';

export type CheckRunState =
  | 'ACTION_REQUIRED'
  | 'CANCELLED'
  | 'COMPLETED'
  | 'FAILURE'
  | 'IN_PROGRESS'
  | 'NEUTRAL'
  | 'PENDING'
  | 'QUEUED'
  | 'SKIPPED'
  | 'STALE'
  | 'STARTUP_FAILURE'
  | 'SUCCESS'
  | 'TIMED_OUT'
  | 'WAITING';

export type CheckStatusState =
  | 'COMPLETED'
  | 'IN_PROGRESS'
  | 'PENDING'
  | 'QUEUED'
  | 'REQUESTED'
  | 'WAITING';

export type IssueState =
  | 'CLOSED'
  | 'OPEN';

export type MergeCommitMessage =
  | 'BLANK'
  | 'PR_BODY'
  | 'PR_TITLE';

export type MergeStateStatus =
  | 'BEHIND'
  | 'BLOCKED'
  | 'CLEAN'
  | 'DIRTY'
  | 'DRAFT'
  | 'HAS_HOOKS'
  | 'UNKNOWN'
  | 'UNSTABLE';

export type MergeableState =
  | 'CONFLICTING'
  | 'MERGEABLE'
  | 'UNKNOWN';

export type OrderDirection =
  | 'ASC'
  | 'DESC';

export type PatchStatus =
  | 'ADDED'
  | 'CHANGED'
  | 'COPIED'
  | 'DELETED'
  | 'MODIFIED'
  | 'RENAMED';

export type PullRequestAllowedMergeMethods =
  | 'MERGE'
  | 'REBASE'
  | 'SQUASH';

export type PullRequestReviewDecision =
  | 'APPROVED'
  | 'CHANGES_REQUESTED'
  | 'REVIEW_REQUIRED';

export type PullRequestReviewState =
  | 'APPROVED'
  | 'CHANGES_REQUESTED'
  | 'COMMENTED'
  | 'DISMISSED'
  | 'PENDING';

export type PullRequestState =
  | 'CLOSED'
  | 'MERGED'
  | 'OPEN';

export type RepositoryPermission =
  | 'ADMIN'
  | 'MAINTAIN'
  | 'MODERATE'
  | 'READ'
  | 'TRIAGE'
  | 'TRIAGE_PLUS'
  | 'WRITE';

export type RepositoryRuleType =
  | 'AUTHORIZATION'
  | 'BRANCH_NAME_PATTERN'
  | 'CODE_COVERAGE'
  | 'CODE_QUALITY'
  | 'CODE_SCANNING'
  | 'COMMITTER_EMAIL_PATTERN'
  | 'COMMIT_AUTHOR_EMAIL_PATTERN'
  | 'COMMIT_MESSAGE_PATTERN'
  | 'COPILOT_CODE_REVIEW'
  | 'CREATION'
  | 'DELETION'
  | 'FILE_EXTENSION_RESTRICTION'
  | 'FILE_PATH_RESTRICTION'
  | 'LICENSE_COMPLIANCE_SCANNING'
  | 'LOCK_BRANCH'
  | 'MAX_FILE_PATH_LENGTH'
  | 'MAX_FILE_SIZE'
  | 'MAX_REF_UPDATES'
  | 'MERGE_QUEUE'
  | 'MERGE_QUEUE_LOCKED_REF'
  | 'NON_FAST_FORWARD'
  | 'PULL_REQUEST'
  | 'REQUIRED_DEPLOYMENTS'
  | 'REQUIRED_LINEAR_HISTORY'
  | 'REQUIRED_REVIEW_THREAD_RESOLUTION'
  | 'REQUIRED_SIGNATURES'
  | 'REQUIRED_STATUS_CHECKS'
  | 'REQUIRED_WORKFLOW_STATUS_CHECKS'
  | 'SECRET_SCANNING'
  | 'TAG'
  | 'TAG_NAME_PATTERN'
  | 'UNKNOWN'
  | 'UPDATE'
  | 'WORKFLOWS'
  | 'WORKFLOW_UPDATES';

export type SquashMergeCommitMessage =
  | 'BLANK'
  | 'COMMIT_MESSAGES'
  | 'PR_BODY';

export type StatusState =
  | 'ERROR'
  | 'EXPECTED'
  | 'FAILURE'
  | 'PENDING'
  | 'SUCCESS';

export type LabelUseQueryVariables = Exact<{
  owner: string;
  repo: string;
  name: string;
}>;


export type LabelUseQuery = { repository: { label: { description: string | null, issues: { totalCount: number }, pullRequests: { totalCount: number } } | null } };

export type MergeSettingsFragment = { squashMergeAllowed: boolean, mergeCommitAllowed: boolean, rebaseMergeAllowed: boolean, squashMergeCommitMessage: SquashMergeCommitMessage, mergeCommitMessage: MergeCommitMessage };

export type BaseRefFragment = { name: string, target:
    | { oid: string }
    | { oid: string }
    | { oid: string }
    | { oid: string }
   | null, refUpdateRule: { requiredStatusCheckContexts: Array<string | null> | null, requiresLinearHistory: boolean } | null, rules: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ type: RepositoryRuleType, parameters:
        | { __typename: 'BranchNamePatternParameters' }
        | { __typename: 'CodeCoverageParameters' }
        | { __typename: 'CodeQualityParameters' }
        | { __typename: 'CodeScanningParameters' }
        | { __typename: 'CommitAuthorEmailPatternParameters' }
        | { __typename: 'CommitMessagePatternParameters' }
        | { __typename: 'CommitterEmailPatternParameters' }
        | { __typename: 'CopilotCodeReviewParameters' }
        | { __typename: 'FileExtensionRestrictionParameters' }
        | { __typename: 'FilePathRestrictionParameters' }
        | { __typename: 'MaxFilePathLengthParameters' }
        | { __typename: 'MaxFileSizeParameters' }
        | { __typename: 'MergeQueueParameters' }
        | { __typename: 'PullRequestParameters', allowedMergeMethods: Array<PullRequestAllowedMergeMethods> | null }
        | { __typename: 'RequiredDeploymentsParameters' }
        | { __typename: 'RequiredStatusChecksParameters', strictRequiredStatusChecksPolicy: boolean, requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
        | { __typename: 'TagNamePatternParameters' }
        | { __typename: 'UpdateParameters' }
        | { __typename: 'WorkflowsParameters' }
       | null } | null> } | null };

export type QueueEntriesFragment = { entries: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ position: number, enqueuedAt: string, enqueuer:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
      , baseCommit: { oid: string } | null, pullRequest: { number: number } | null, headCommit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null } | null } | null } | null> } | null };

export type RulePageFragment = { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ type: RepositoryRuleType, parameters:
      | { __typename: 'BranchNamePatternParameters' }
      | { __typename: 'CodeCoverageParameters' }
      | { __typename: 'CodeQualityParameters' }
      | { __typename: 'CodeScanningParameters' }
      | { __typename: 'CommitAuthorEmailPatternParameters' }
      | { __typename: 'CommitMessagePatternParameters' }
      | { __typename: 'CommitterEmailPatternParameters' }
      | { __typename: 'CopilotCodeReviewParameters' }
      | { __typename: 'FileExtensionRestrictionParameters' }
      | { __typename: 'FilePathRestrictionParameters' }
      | { __typename: 'MaxFilePathLengthParameters' }
      | { __typename: 'MaxFileSizeParameters' }
      | { __typename: 'MergeQueueParameters' }
      | { __typename: 'PullRequestParameters', allowedMergeMethods: Array<PullRequestAllowedMergeMethods> | null }
      | { __typename: 'RequiredDeploymentsParameters' }
      | { __typename: 'RequiredStatusChecksParameters', strictRequiredStatusChecksPolicy: boolean, requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
      | { __typename: 'TagNamePatternParameters' }
      | { __typename: 'UpdateParameters' }
      | { __typename: 'WorkflowsParameters' }
     | null } | null> };

export type OtherBaseQueryVariables = Exact<{
  owner: string;
  repo: string;
  branch: string;
  ref: string;
}>;


export type OtherBaseQuery = { repository: { squashMergeAllowed: boolean, mergeCommitAllowed: boolean, rebaseMergeAllowed: boolean, squashMergeCommitMessage: SquashMergeCommitMessage, mergeCommitMessage: MergeCommitMessage, ref: { name: string, target:
        | { oid: string }
        | { oid: string }
        | { oid: string }
        | { oid: string }
       | null, refUpdateRule: { requiredStatusCheckContexts: Array<string | null> | null, requiresLinearHistory: boolean } | null, rules: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ type: RepositoryRuleType, parameters:
            | { __typename: 'BranchNamePatternParameters' }
            | { __typename: 'CodeCoverageParameters' }
            | { __typename: 'CodeQualityParameters' }
            | { __typename: 'CodeScanningParameters' }
            | { __typename: 'CommitAuthorEmailPatternParameters' }
            | { __typename: 'CommitMessagePatternParameters' }
            | { __typename: 'CommitterEmailPatternParameters' }
            | { __typename: 'CopilotCodeReviewParameters' }
            | { __typename: 'FileExtensionRestrictionParameters' }
            | { __typename: 'FilePathRestrictionParameters' }
            | { __typename: 'MaxFilePathLengthParameters' }
            | { __typename: 'MaxFileSizeParameters' }
            | { __typename: 'MergeQueueParameters' }
            | { __typename: 'PullRequestParameters', allowedMergeMethods: Array<PullRequestAllowedMergeMethods> | null }
            | { __typename: 'RequiredDeploymentsParameters' }
            | { __typename: 'RequiredStatusChecksParameters', strictRequiredStatusChecksPolicy: boolean, requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
            | { __typename: 'TagNamePatternParameters' }
            | { __typename: 'UpdateParameters' }
            | { __typename: 'WorkflowsParameters' }
           | null } | null> } | null } | null, mergeQueue: { entries: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ position: number, enqueuedAt: string, enqueuer:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
          , baseCommit: { oid: string } | null, pullRequest: { number: number } | null, headCommit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null> } | null } | null } };

export type MoreRulesQueryVariables = Exact<{
  owner: string;
  repo: string;
  ref: string;
  after?: string | null | undefined;
}>;


export type MoreRulesQuery = { repository: { ref: { rules: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ type: RepositoryRuleType, parameters:
            | { __typename: 'BranchNamePatternParameters' }
            | { __typename: 'CodeCoverageParameters' }
            | { __typename: 'CodeQualityParameters' }
            | { __typename: 'CodeScanningParameters' }
            | { __typename: 'CommitAuthorEmailPatternParameters' }
            | { __typename: 'CommitMessagePatternParameters' }
            | { __typename: 'CommitterEmailPatternParameters' }
            | { __typename: 'CopilotCodeReviewParameters' }
            | { __typename: 'FileExtensionRestrictionParameters' }
            | { __typename: 'FilePathRestrictionParameters' }
            | { __typename: 'MaxFilePathLengthParameters' }
            | { __typename: 'MaxFileSizeParameters' }
            | { __typename: 'MergeQueueParameters' }
            | { __typename: 'PullRequestParameters', allowedMergeMethods: Array<PullRequestAllowedMergeMethods> | null }
            | { __typename: 'RequiredDeploymentsParameters' }
            | { __typename: 'RequiredStatusChecksParameters', strictRequiredStatusChecksPolicy: boolean, requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
            | { __typename: 'TagNamePatternParameters' }
            | { __typename: 'UpdateParameters' }
            | { __typename: 'WorkflowsParameters' }
           | null } | null> } | null } | null } };

export type QueueQueryVariables = Exact<{
  owner: string;
  repo: string;
  branch?: string | null | undefined;
}>;


export type QueueQuery = { repository: { url: string, mergeQueue: { entries: { nodes: Array<{ headCommit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null> } | null } | null } };

type KataFolder_Blob_Fragment = { __typename: 'Blob' };

type KataFolder_Commit_Fragment = { __typename: 'Commit' };

type KataFolder_Tag_Fragment = { __typename: 'Tag' };

type KataFolder_Tree_Fragment = { __typename: 'Tree', entries: Array<{ name: string, mode: number }> | null };

export type KataFolderFragment =
  | KataFolder_Blob_Fragment
  | KataFolder_Commit_Fragment
  | KataFolder_Tag_Fragment
  | KataFolder_Tree_Fragment
;

type SettingsFile_Blob_Fragment = { __typename: 'Blob', text: string | null, isBinary: boolean | null, isTruncated: boolean, byteSize: number };

type SettingsFile_Commit_Fragment = { __typename: 'Commit' };

type SettingsFile_Tag_Fragment = { __typename: 'Tag' };

type SettingsFile_Tree_Fragment = { __typename: 'Tree' };

export type SettingsFileFragment =
  | SettingsFile_Blob_Fragment
  | SettingsFile_Commit_Fragment
  | SettingsFile_Tag_Fragment
  | SettingsFile_Tree_Fragment
;

type SpecsFolder_Blob_Fragment = { __typename: 'Blob' };

type SpecsFolder_Commit_Fragment = { __typename: 'Commit' };

type SpecsFolder_Tag_Fragment = { __typename: 'Tag' };

type SpecsFolder_Tree_Fragment = { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null };

export type SpecsFolderFragment =
  | SpecsFolder_Blob_Fragment
  | SpecsFolder_Commit_Fragment
  | SpecsFolder_Tag_Fragment
  | SpecsFolder_Tree_Fragment
;

export type LandingFragment = { oid: string, committedDate: string, associatedPullRequests: { nodes: Array<{ number: number, mergedAt: string | null, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null } | null } | null } | null } | null } | null> } | null };

export type BranchQueryVariables = Exact<{
  owner: string;
  repo: string;
  commit: string;
  kata: string;
  settings: string;
  specs: string;
  openspec: string;
  kiro: string;
  githubOwners?: string | null | undefined;
  rootOwners?: string | null | undefined;
  docsOwners?: string | null | undefined;
}>;


export type BranchQuery = { repository: { commit:
      | { oid: string }
      | { oid: string }
      | { oid: string }
      | { oid: string }
     | null, kata:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number }> | null }
     | null, settings:
      | { __typename: 'Blob', text: string | null, isBinary: boolean | null, isTruncated: boolean, byteSize: number }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, githubOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, rootOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, docsOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, specs:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null, openspec:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null, kiro:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null } };

export type HistoryQueryVariables = Exact<{
  owner: string;
  repo: string;
  from: string;
  path?: string | null | undefined;
  size: number;
  after?: string | null | undefined;
}>;


export type HistoryQuery = { repository: { object:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', history: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ oid: string, committedDate: string, associatedPullRequests: { nodes: Array<{ number: number, mergedAt: string | null, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                          | { __typename: 'Bot', login: string }
                          | { __typename: 'EnterpriseUserAccount', login: string }
                          | { __typename: 'Mannequin', login: string }
                          | { __typename: 'Organization', login: string }
                          | { __typename: 'User', login: string }
                         | null } | null } | null } | null } | null } | null> } | null } | null> } }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } };

export type EntryQueryVariables = Exact<{
  owner: string;
  repo: string;
  at: string;
}>;


export type EntryQuery = { repository: { object:
      | { __typename: 'Blob', oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null } };

type Actor_Bot_Fragment = { __typename: 'Bot', login: string };

type Actor_EnterpriseUserAccount_Fragment = { __typename: 'EnterpriseUserAccount', login: string };

type Actor_Mannequin_Fragment = { __typename: 'Mannequin', login: string };

type Actor_Organization_Fragment = { __typename: 'Organization', login: string };

type Actor_User_Fragment = { __typename: 'User', login: string };

export type ActorFragment =
  | Actor_Bot_Fragment
  | Actor_EnterpriseUserAccount_Fragment
  | Actor_Mannequin_Fragment
  | Actor_Organization_Fragment
  | Actor_User_Fragment
;

export type PageInfoFragment = { hasNextPage: boolean, endCursor: string | null };

type Post_CommitComment_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_Discussion_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_DiscussionComment_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_GistComment_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_Issue_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_IssueComment_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_PullRequest_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_PullRequestReview_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Post_PullRequestReviewComment_Fragment = { createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type PostFragment =
  | Post_CommitComment_Fragment
  | Post_Discussion_Fragment
  | Post_DiscussionComment_Fragment
  | Post_GistComment_Fragment
  | Post_Issue_Fragment
  | Post_IssueComment_Fragment
  | Post_PullRequest_Fragment
  | Post_PullRequestReview_Fragment
  | Post_PullRequestReviewComment_Fragment
;

export type CommentFragment = { fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type StatusFragment = { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type GateStatusFragment = { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null } | null };

export type ActivityQueryVariables = Exact<{
  owner: string;
  repo: string;
  since: string;
  after?: string | null | undefined;
  itemsAfter?: string | null | undefined;
}>;


export type ActivityQuery = { repository: { issues: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, createdAt: string, lastEditedAt: string | null, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'BlockedByRemovedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'CommentDeletedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment', id: string, fullDatabaseId: string | null, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ReopenedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueAddedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueRemovedEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent', id: string, createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> } } | null> } } };

export type IssueActivityQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  since: string;
  itemsAfter?: string | null | undefined;
}>;


export type IssueActivityQuery = { repository: { issue: { timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
          | { __typename: 'AddedToProjectEvent' }
          | { __typename: 'AddedToProjectV2Event' }
          | { __typename: 'AssignedEvent' }
          | { __typename: 'BlockedByAddedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BlockedByRemovedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BlockingAddedEvent' }
          | { __typename: 'BlockingRemovedEvent' }
          | { __typename: 'ClosedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'CommentDeletedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ConnectedEvent' }
          | { __typename: 'ConvertedFromDraftEvent' }
          | { __typename: 'ConvertedNoteToIssueEvent' }
          | { __typename: 'ConvertedToDiscussionEvent' }
          | { __typename: 'CrossReferencedEvent' }
          | { __typename: 'DemilestonedEvent' }
          | { __typename: 'DisconnectedEvent' }
          | { __typename: 'IssueComment', id: string, fullDatabaseId: string | null, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'IssueCommentPinnedEvent' }
          | { __typename: 'IssueCommentUnpinnedEvent' }
          | { __typename: 'IssueFieldAddedEvent' }
          | { __typename: 'IssueFieldChangedEvent' }
          | { __typename: 'IssueFieldRemovedEvent' }
          | { __typename: 'IssueTypeAddedEvent' }
          | { __typename: 'IssueTypeChangedEvent' }
          | { __typename: 'IssueTypeRemovedEvent' }
          | { __typename: 'LabeledEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, label: { name: string } }
          | { __typename: 'LockedEvent' }
          | { __typename: 'MarkedAsDuplicateEvent' }
          | { __typename: 'MentionedEvent' }
          | { __typename: 'MilestonedEvent' }
          | { __typename: 'MovedColumnsInProjectEvent' }
          | { __typename: 'ParentIssueAddedEvent' }
          | { __typename: 'ParentIssueRemovedEvent' }
          | { __typename: 'PinnedEvent' }
          | { __typename: 'ProjectV2ItemStatusChangedEvent' }
          | { __typename: 'ReferencedEvent' }
          | { __typename: 'RemovedFromProjectEvent' }
          | { __typename: 'RemovedFromProjectV2Event' }
          | { __typename: 'RenamedTitleEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReopenedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'SubIssueAddedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'SubIssueRemovedEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'SubscribedEvent' }
          | { __typename: 'TransferredEvent' }
          | { __typename: 'UnassignedEvent' }
          | { __typename: 'UnlabeledEvent', id: string, createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, label: { name: string } }
          | { __typename: 'UnlockedEvent' }
          | { __typename: 'UnmarkedAsDuplicateEvent' }
          | { __typename: 'UnpinnedEvent' }
          | { __typename: 'UnsubscribedEvent' }
          | { __typename: 'UserBlockedEvent' }
         | null> } } } };

export type ActiveIssueFragment = { number: number, createdAt: string, lastEditedAt: string | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'BlockedByAddedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BlockedByRemovedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'CommentDeletedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'IssueComment', id: string, fullDatabaseId: string | null, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RenamedTitleEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReopenedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueRemovedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> } };

export type HappeningsFragment = { timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'BlockedByAddedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BlockedByRemovedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'CommentDeletedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'IssueComment', id: string, fullDatabaseId: string | null, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RenamedTitleEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReopenedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueRemovedEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent', id: string, createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> } };

type Happening_AddedToProjectEvent_Fragment = { __typename: 'AddedToProjectEvent' };

type Happening_AddedToProjectV2Event_Fragment = { __typename: 'AddedToProjectV2Event' };

type Happening_AssignedEvent_Fragment = { __typename: 'AssignedEvent' };

type Happening_BlockedByAddedEvent_Fragment = { __typename: 'BlockedByAddedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_BlockedByRemovedEvent_Fragment = { __typename: 'BlockedByRemovedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_BlockingAddedEvent_Fragment = { __typename: 'BlockingAddedEvent' };

type Happening_BlockingRemovedEvent_Fragment = { __typename: 'BlockingRemovedEvent' };

type Happening_ClosedEvent_Fragment = { __typename: 'ClosedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_CommentDeletedEvent_Fragment = { __typename: 'CommentDeletedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_ConnectedEvent_Fragment = { __typename: 'ConnectedEvent' };

type Happening_ConvertedFromDraftEvent_Fragment = { __typename: 'ConvertedFromDraftEvent' };

type Happening_ConvertedNoteToIssueEvent_Fragment = { __typename: 'ConvertedNoteToIssueEvent' };

type Happening_ConvertedToDiscussionEvent_Fragment = { __typename: 'ConvertedToDiscussionEvent' };

type Happening_CrossReferencedEvent_Fragment = { __typename: 'CrossReferencedEvent' };

type Happening_DemilestonedEvent_Fragment = { __typename: 'DemilestonedEvent' };

type Happening_DisconnectedEvent_Fragment = { __typename: 'DisconnectedEvent' };

type Happening_IssueComment_Fragment = { __typename: 'IssueComment', id: string, fullDatabaseId: string | null, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_IssueCommentPinnedEvent_Fragment = { __typename: 'IssueCommentPinnedEvent' };

type Happening_IssueCommentUnpinnedEvent_Fragment = { __typename: 'IssueCommentUnpinnedEvent' };

type Happening_IssueFieldAddedEvent_Fragment = { __typename: 'IssueFieldAddedEvent' };

type Happening_IssueFieldChangedEvent_Fragment = { __typename: 'IssueFieldChangedEvent' };

type Happening_IssueFieldRemovedEvent_Fragment = { __typename: 'IssueFieldRemovedEvent' };

type Happening_IssueTypeAddedEvent_Fragment = { __typename: 'IssueTypeAddedEvent' };

type Happening_IssueTypeChangedEvent_Fragment = { __typename: 'IssueTypeChangedEvent' };

type Happening_IssueTypeRemovedEvent_Fragment = { __typename: 'IssueTypeRemovedEvent' };

type Happening_LabeledEvent_Fragment = { __typename: 'LabeledEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, label: { name: string } };

type Happening_LockedEvent_Fragment = { __typename: 'LockedEvent' };

type Happening_MarkedAsDuplicateEvent_Fragment = { __typename: 'MarkedAsDuplicateEvent' };

type Happening_MentionedEvent_Fragment = { __typename: 'MentionedEvent' };

type Happening_MilestonedEvent_Fragment = { __typename: 'MilestonedEvent' };

type Happening_MovedColumnsInProjectEvent_Fragment = { __typename: 'MovedColumnsInProjectEvent' };

type Happening_ParentIssueAddedEvent_Fragment = { __typename: 'ParentIssueAddedEvent' };

type Happening_ParentIssueRemovedEvent_Fragment = { __typename: 'ParentIssueRemovedEvent' };

type Happening_PinnedEvent_Fragment = { __typename: 'PinnedEvent' };

type Happening_ProjectV2ItemStatusChangedEvent_Fragment = { __typename: 'ProjectV2ItemStatusChangedEvent' };

type Happening_ReferencedEvent_Fragment = { __typename: 'ReferencedEvent' };

type Happening_RemovedFromProjectEvent_Fragment = { __typename: 'RemovedFromProjectEvent' };

type Happening_RemovedFromProjectV2Event_Fragment = { __typename: 'RemovedFromProjectV2Event' };

type Happening_RenamedTitleEvent_Fragment = { __typename: 'RenamedTitleEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_ReopenedEvent_Fragment = { __typename: 'ReopenedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_SubIssueAddedEvent_Fragment = { __typename: 'SubIssueAddedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_SubIssueRemovedEvent_Fragment = { __typename: 'SubIssueRemovedEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type Happening_SubscribedEvent_Fragment = { __typename: 'SubscribedEvent' };

type Happening_TransferredEvent_Fragment = { __typename: 'TransferredEvent' };

type Happening_UnassignedEvent_Fragment = { __typename: 'UnassignedEvent' };

type Happening_UnlabeledEvent_Fragment = { __typename: 'UnlabeledEvent', id: string, createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, label: { name: string } };

type Happening_UnlockedEvent_Fragment = { __typename: 'UnlockedEvent' };

type Happening_UnmarkedAsDuplicateEvent_Fragment = { __typename: 'UnmarkedAsDuplicateEvent' };

type Happening_UnpinnedEvent_Fragment = { __typename: 'UnpinnedEvent' };

type Happening_UnsubscribedEvent_Fragment = { __typename: 'UnsubscribedEvent' };

type Happening_UserBlockedEvent_Fragment = { __typename: 'UserBlockedEvent' };

export type HappeningFragment =
  | Happening_AddedToProjectEvent_Fragment
  | Happening_AddedToProjectV2Event_Fragment
  | Happening_AssignedEvent_Fragment
  | Happening_BlockedByAddedEvent_Fragment
  | Happening_BlockedByRemovedEvent_Fragment
  | Happening_BlockingAddedEvent_Fragment
  | Happening_BlockingRemovedEvent_Fragment
  | Happening_ClosedEvent_Fragment
  | Happening_CommentDeletedEvent_Fragment
  | Happening_ConnectedEvent_Fragment
  | Happening_ConvertedFromDraftEvent_Fragment
  | Happening_ConvertedNoteToIssueEvent_Fragment
  | Happening_ConvertedToDiscussionEvent_Fragment
  | Happening_CrossReferencedEvent_Fragment
  | Happening_DemilestonedEvent_Fragment
  | Happening_DisconnectedEvent_Fragment
  | Happening_IssueComment_Fragment
  | Happening_IssueCommentPinnedEvent_Fragment
  | Happening_IssueCommentUnpinnedEvent_Fragment
  | Happening_IssueFieldAddedEvent_Fragment
  | Happening_IssueFieldChangedEvent_Fragment
  | Happening_IssueFieldRemovedEvent_Fragment
  | Happening_IssueTypeAddedEvent_Fragment
  | Happening_IssueTypeChangedEvent_Fragment
  | Happening_IssueTypeRemovedEvent_Fragment
  | Happening_LabeledEvent_Fragment
  | Happening_LockedEvent_Fragment
  | Happening_MarkedAsDuplicateEvent_Fragment
  | Happening_MentionedEvent_Fragment
  | Happening_MilestonedEvent_Fragment
  | Happening_MovedColumnsInProjectEvent_Fragment
  | Happening_ParentIssueAddedEvent_Fragment
  | Happening_ParentIssueRemovedEvent_Fragment
  | Happening_PinnedEvent_Fragment
  | Happening_ProjectV2ItemStatusChangedEvent_Fragment
  | Happening_ReferencedEvent_Fragment
  | Happening_RemovedFromProjectEvent_Fragment
  | Happening_RemovedFromProjectV2Event_Fragment
  | Happening_RenamedTitleEvent_Fragment
  | Happening_ReopenedEvent_Fragment
  | Happening_SubIssueAddedEvent_Fragment
  | Happening_SubIssueRemovedEvent_Fragment
  | Happening_SubscribedEvent_Fragment
  | Happening_TransferredEvent_Fragment
  | Happening_UnassignedEvent_Fragment
  | Happening_UnlabeledEvent_Fragment
  | Happening_UnlockedEvent_Fragment
  | Happening_UnmarkedAsDuplicateEvent_Fragment
  | Happening_UnpinnedEvent_Fragment
  | Happening_UnsubscribedEvent_Fragment
  | Happening_UserBlockedEvent_Fragment
;

export type TaskFragment = { fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent' }
      | { __typename: 'CommentDeletedEvent' }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReopenedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> }, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type IssueLinkFragment = { number: number, state: IssueState, repository: { nameWithOwner: string } };

export type ChangeLinkFragment = { number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type IssuesQueryVariables = Exact<{
  owner: string;
  repo: string;
  size: number;
  after?: string | null | undefined;
  states?: Array<IssueState> | IssueState | null | undefined;
  labels?: Array<string> | string | null | undefined;
  since?: string | null | undefined;
  order: OrderDirection;
}>;


export type IssuesQuery = { repository: { issues: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent' }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ReopenedEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> }, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null } | null> } } };

export type ConversationsQueryVariables = Exact<{
  owner: string;
  repo: string;
  size: number;
  after?: string | null | undefined;
  states?: Array<IssueState> | IssueState | null | undefined;
  labels?: Array<string> | string | null | undefined;
  since?: string | null | undefined;
  order: OrderDirection;
}>;


export type ConversationsQuery = { repository: { issues: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, comments: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> }, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent' }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ReopenedEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> }, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null } | null> } } };

export type ConversationFragment = { fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, comments: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, editor:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> }, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent' }
      | { __typename: 'CommentDeletedEvent' }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'IssueComment' }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, label: { name: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReopenedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent' }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> }, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type IssueQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
}>;


export type IssueQuery = { repository: { issueOrPullRequest:
      | { __typename: 'Issue', fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, comments: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> }, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent' }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ReopenedEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> }, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'PullRequest' }
     | null } };

export type IssueLinksQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
}>;


export type IssueLinksQuery = { repository: { issue: { subIssues: { nodes: Array<{ number: number, state: IssueState, repository: { nameWithOwner: string } } | null> }, blockedBy: { nodes: Array<{ number: number, state: IssueState, repository: { nameWithOwner: string } } | null> } } } };

export type IssueEditsQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type IssueEditsQuery = { repository: { issue: { userContentEdits: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ editedAt: string, editor:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> } | null } } };

export type IssueSearchQueryVariables = Exact<{
  text: string;
  size: number;
}>;


export type IssueSearchQuery = { search: { nodes: Array<
      | { __typename: 'App' }
      | { __typename: 'Discussion' }
      | { __typename: 'Issue', fullDatabaseId: string | null, number: number, url: string, title: string, body: string, state: IssueState, createdAt: string, lastEditedAt: string | null, parent: { number: number, state: IssueState, repository: { nameWithOwner: string } } | null, subIssuesSummary: { total: number, completed: number }, issueDependenciesSummary: { blockedBy: number }, changes: { nodes: Array<{ number: number, state: PullRequestState, repository: { nameWithOwner: string }, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } | null, labels: { nodes: Array<{ name: string } | null> } | null, history: { pageInfo: { hasPreviousPage: boolean }, nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent' }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, label: { name: string } }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'ReopenedEvent', createdAt: string, actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> }, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'MarketplaceListing' }
      | { __typename: 'Organization' }
      | { __typename: 'PullRequest' }
      | { __typename: 'Repository' }
      | { __typename: 'User' }
     | null> } };

export type LatestIssuesQueryVariables = Exact<{
  owner: string;
  repo: string;
}>;


export type LatestIssuesQuery = { viewer: { login: string }, repository: { issues: { nodes: Array<{ number: number, title: string, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null } | null> } } };

export type SearchQueryVariables = Exact<{
  text: string;
  after?: string | null | undefined;
}>;


export type SearchQuery = { search: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
      | { __typename: 'App' }
      | { __typename: 'Discussion' }
      | { __typename: 'Issue', number: number }
      | { __typename: 'MarketplaceListing' }
      | { __typename: 'Organization' }
      | { __typename: 'PullRequest', number: number, title: string, body: string, state: PullRequestState }
      | { __typename: 'Repository' }
      | { __typename: 'User' }
     | null> } };

type Hit_App_Fragment = { __typename: 'App' };

type Hit_Discussion_Fragment = { __typename: 'Discussion' };

type Hit_Issue_Fragment = { __typename: 'Issue', number: number };

type Hit_MarketplaceListing_Fragment = { __typename: 'MarketplaceListing' };

type Hit_Organization_Fragment = { __typename: 'Organization' };

type Hit_PullRequest_Fragment = { __typename: 'PullRequest', number: number, title: string, body: string, state: PullRequestState };

type Hit_Repository_Fragment = { __typename: 'Repository' };

type Hit_User_Fragment = { __typename: 'User' };

export type HitFragment =
  | Hit_App_Fragment
  | Hit_Discussion_Fragment
  | Hit_Issue_Fragment
  | Hit_MarketplaceListing_Fragment
  | Hit_Organization_Fragment
  | Hit_PullRequest_Fragment
  | Hit_Repository_Fragment
  | Hit_User_Fragment
;

export type CommentsQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type CommentsQuery = { repository: { issueOrPullRequest:
      | { comments: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } }
      | { comments: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> } }
     | null } };

export type CommentPageFragment = { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, author:
      | { __typename: 'Bot', login: string }
      | { __typename: 'EnterpriseUserAccount', login: string }
      | { __typename: 'Mannequin', login: string }
      | { __typename: 'Organization', login: string }
      | { __typename: 'User', login: string }
     | null, editor:
      | { __typename: 'Bot', login: string }
      | { __typename: 'EnterpriseUserAccount', login: string }
      | { __typename: 'Mannequin', login: string }
      | { __typename: 'Organization', login: string }
      | { __typename: 'User', login: string }
     | null } | null> };

export type DeletionQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
}>;


export type DeletionQuery = { repository: { issueOrPullRequest:
      | { timelineItems: { nodes: Array<
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent', createdAt: string }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent' }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RenamedTitleEvent' }
            | { __typename: 'ReopenedEvent' }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> } }
      | { timelineItems: { nodes: Array<
            | { __typename: 'AddedToMergeQueueEvent' }
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AddedToStackEvent' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'AutoMergeDisabledEvent' }
            | { __typename: 'AutoMergeEnabledEvent' }
            | { __typename: 'AutoRebaseEnabledEvent' }
            | { __typename: 'AutoSquashEnabledEvent' }
            | { __typename: 'AutomaticBaseChangeFailedEvent' }
            | { __typename: 'AutomaticBaseChangeSucceededEvent' }
            | { __typename: 'BaseRefChangedEvent' }
            | { __typename: 'BaseRefDeletedEvent' }
            | { __typename: 'BaseRefForcePushedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent', createdAt: string }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertToDraftEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DeployedEvent' }
            | { __typename: 'DeploymentEnvironmentChangedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'HeadRefDeletedEvent' }
            | { __typename: 'HeadRefForcePushedEvent' }
            | { __typename: 'HeadRefRestoredEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent' }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MergedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'PullRequestCommit' }
            | { __typename: 'PullRequestCommitCommentThread' }
            | { __typename: 'PullRequestReview' }
            | { __typename: 'PullRequestReviewThread' }
            | { __typename: 'PullRequestRevisionMarker' }
            | { __typename: 'ReadyForReviewEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromMergeQueueEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RemovedFromStackEvent' }
            | { __typename: 'RenamedTitleEvent' }
            | { __typename: 'ReopenedEvent' }
            | { __typename: 'ReviewDismissedEvent' }
            | { __typename: 'ReviewRequestRemovedEvent' }
            | { __typename: 'ReviewRequestedEvent' }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> } }
     | null } };

export type OverviewQueryVariables = Exact<{
  owner: string;
  repo: string;
  merged: boolean;
  specs: string;
  openspec: string;
  kiro: string;
}>;


export type OverviewQuery = { viewer: { login: string }, repository: { url: string, squashMergeAllowed: boolean, mergeCommitAllowed: boolean, rebaseMergeAllowed: boolean, squashMergeCommitMessage: SquashMergeCommitMessage, mergeCommitMessage: MergeCommitMessage, defaultBranchRef: { name: string, target:
        | { oid: string }
        | { oid: string }
        | { oid: string }
        | { oid: string }
       | null, refUpdateRule: { requiredStatusCheckContexts: Array<string | null> | null, requiresLinearHistory: boolean } | null, rules: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ type: RepositoryRuleType, parameters:
            | { __typename: 'BranchNamePatternParameters' }
            | { __typename: 'CodeCoverageParameters' }
            | { __typename: 'CodeQualityParameters' }
            | { __typename: 'CodeScanningParameters' }
            | { __typename: 'CommitAuthorEmailPatternParameters' }
            | { __typename: 'CommitMessagePatternParameters' }
            | { __typename: 'CommitterEmailPatternParameters' }
            | { __typename: 'CopilotCodeReviewParameters' }
            | { __typename: 'FileExtensionRestrictionParameters' }
            | { __typename: 'FilePathRestrictionParameters' }
            | { __typename: 'MaxFilePathLengthParameters' }
            | { __typename: 'MaxFileSizeParameters' }
            | { __typename: 'MergeQueueParameters' }
            | { __typename: 'PullRequestParameters', allowedMergeMethods: Array<PullRequestAllowedMergeMethods> | null }
            | { __typename: 'RequiredDeploymentsParameters' }
            | { __typename: 'RequiredStatusChecksParameters', strictRequiredStatusChecksPolicy: boolean, requiredStatusChecks: Array<{ context: string, integrationId: number | null }> }
            | { __typename: 'TagNamePatternParameters' }
            | { __typename: 'UpdateParameters' }
            | { __typename: 'WorkflowsParameters' }
           | null } | null> } | null } | null, mergeQueue: { entries: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ position: number, enqueuedAt: string, enqueuer:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
          , baseCommit: { oid: string } | null, pullRequest: { number: number } | null, headCommit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null> } | null } | null, collaborators: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, edges: Array<{ permission: RepositoryPermission, node: { login: string } } | null> | null } | null, closed: { nodes: Array<{ url: string, number: number, createdAt: string, headRefOid: string, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null, commits: { nodes: Array<{ commit: { oid: string } } | null> } } | null> }, workflows:
      | { __typename: 'Blob', oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string, entries: Array<{ name: string, object:
            | { __typename: 'Blob', text: string | null }
            | { __typename: 'Commit' }
            | { __typename: 'Tag' }
            | { __typename: 'Tree' }
           | null }> | null }
     | null, kata:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number }> | null }
     | null, settings:
      | { __typename: 'Blob', text: string | null, isBinary: boolean | null, isTruncated: boolean, byteSize: number }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, githubOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, rootOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, docsOwners:
      | { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string }
      | { __typename: 'Commit', oid: string }
      | { __typename: 'Tag', oid: string }
      | { __typename: 'Tree', oid: string }
     | null, specs:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null, openspec:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null, kiro:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string }> | null }
     | null, merged?: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, updatedAt: string, mergedAt: string | null, baseRefName: string, headRefOid: string, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null } | null> }, inRoot:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inKata:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inGithub:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inVscode:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inClaude:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inCodex:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inAgents:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inCursor:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inGemini:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inOpencode:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inWindsurf:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inClinerules:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inKiro:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inSpecify:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inOpenspec:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null, inDevcontainer:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null } };

export type MergedQueryVariables = Exact<{
  owner: string;
  repo: string;
  after?: string | null | undefined;
}>;


export type MergedQuery = { repository: { merged: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, updatedAt: string, mergedAt: string | null, baseRefName: string, headRefOid: string, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null } | null> } } };

export type MergedPageFragment = { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, updatedAt: string, mergedAt: string | null, baseRefName: string, headRefOid: string, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null } | null } | null } | null } | null> };

export type LinkPlacesFragment = { inRoot:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inKata:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inGithub:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inVscode:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inClaude:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inCodex:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inAgents:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inCursor:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inGemini:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inOpencode:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inWindsurf:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inClinerules:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inKiro:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inSpecify:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inOpenspec:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null, inDevcontainer:
    | { __typename: 'Blob' }
    | { __typename: 'Commit' }
    | { __typename: 'Tag' }
    | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
   | null };

type Entries_Blob_Fragment = { __typename: 'Blob' };

type Entries_Commit_Fragment = { __typename: 'Commit' };

type Entries_Tag_Fragment = { __typename: 'Tag' };

type Entries_Tree_Fragment = { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null };

export type EntriesFragment =
  | Entries_Blob_Fragment
  | Entries_Commit_Fragment
  | Entries_Tag_Fragment
  | Entries_Tree_Fragment
;

export type CollaboratorsFragment = { pageInfo: { hasNextPage: boolean, endCursor: string | null }, edges: Array<{ permission: RepositoryPermission, node: { login: string } } | null> | null };

export type CollaboratorsQueryVariables = Exact<{
  owner: string;
  repo: string;
  after?: string | null | undefined;
}>;


export type CollaboratorsQuery = { repository: { collaborators: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, edges: Array<{ permission: RepositoryPermission, node: { login: string } } | null> | null } | null } };

export type EntriesQueryVariables = Exact<{
  owner: string;
  repo: string;
  at: string;
}>;


export type EntriesQuery = { repository: { object:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, mode: number, oid: string }> | null }
     | null } };

type OwnersFile_Blob_Fragment = { __typename: 'Blob', text: string | null, isTruncated: boolean, byteSize: number, oid: string };

type OwnersFile_Commit_Fragment = { __typename: 'Commit', oid: string };

type OwnersFile_Tag_Fragment = { __typename: 'Tag', oid: string };

type OwnersFile_Tree_Fragment = { __typename: 'Tree', oid: string };

export type OwnersFileFragment =
  | OwnersFile_Blob_Fragment
  | OwnersFile_Commit_Fragment
  | OwnersFile_Tag_Fragment
  | OwnersFile_Tree_Fragment
;

export type TrackQueryVariables = Exact<{
  owner: string;
  repo: string;
  after?: string | null | undefined;
}>;


export type TrackQuery = { repository: { pullRequests: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ merged: boolean, headRefName: string, headRepository: { nameWithOwner: string } | null, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, reactions: { nodes: Array<{ user: { __typename: 'User', login: string } | null } | null> } } | null> } } };

export type TrackFragment = { merged: boolean, headRefName: string, headRepository: { nameWithOwner: string } | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, reactions: { nodes: Array<{ user: { __typename: 'User', login: string } | null } | null> } };

export type ReadyMutationVariables = Exact<{
  id: string | number;
}>;


export type ReadyMutation = { markPullRequestReadyForReview: { clientMutationId: string | null } | null };

export type SuiteFragment = { databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null };

type Suites_Blob_Fragment = { __typename: 'Blob' };

type Suites_Commit_Fragment = { __typename: 'Commit', checkSuites: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } | null> } | null };

type Suites_Tag_Fragment = { __typename: 'Tag' };

type Suites_Tree_Fragment = { __typename: 'Tree' };

export type SuitesFragment =
  | Suites_Blob_Fragment
  | Suites_Commit_Fragment
  | Suites_Tag_Fragment
  | Suites_Tree_Fragment
;

type Check_CheckRun_Fragment = { __typename: 'CheckRun', databaseId: number | null, name: string, status: CheckStatusState, conclusion: CheckConclusionState | null, startedAt: string | null, completedAt: string | null, checkSuite: { databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, app: { databaseId: number | null, slug: string } | null, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } };

type Check_StatusContext_Fragment = { __typename: 'StatusContext', context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

export type CheckFragment =
  | Check_CheckRun_Fragment
  | Check_StatusContext_Fragment
;

export type CheckPageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
    | { __typename: 'CheckRun', databaseId: number | null, name: string, status: CheckStatusState, conclusion: CheckConclusionState | null, startedAt: string | null, completedAt: string | null, checkSuite: { databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, app: { databaseId: number | null, slug: string } | null, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } }
    | { __typename: 'StatusContext', context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null }
   | null> };

export type ChecksQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type ChecksQuery = { repository: { pullRequest: { statusCheckRollup: { contexts: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
            | { __typename: 'CheckRun', databaseId: number | null, name: string, status: CheckStatusState, conclusion: CheckConclusionState | null, startedAt: string | null, completedAt: string | null, checkSuite: { databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, app: { databaseId: number | null, slug: string } | null, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } }
            | { __typename: 'StatusContext', context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
           | null> } } | null } } };

export type SuitesQueryVariables = Exact<{
  owner: string;
  repo: string;
  head: string;
  after?: string | null | undefined;
}>;


export type SuitesQuery = { repository: { head:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', checkSuites: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } | null> } | null }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } };

export type DetailQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  head: string;
  after?: string | null | undefined;
}>;


export type DetailQuery = { repository: { head:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', checkSuites: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } | null> } | null }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, pullRequest: { id: string, number: number, url: string, title: string, body: string, state: PullRequestState, isDraft: boolean, createdAt: string, updatedAt: string, lastEditedAt: string | null, mergedAt: string | null, changedFiles: number, baseRefName: string, headRefName: string, headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, isInMergeQueue: boolean, reviewDecision: PullRequestReviewDecision | null, reviewRequests: { nodes: Array<{ asCodeOwner: boolean, requestedReviewer:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseTeam' }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Team' }
            | { __typename: 'User', login: string }
           | null } | null> } | null, files: { totalCount: number } | null, statusCheckRollup: { contexts: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
            | { __typename: 'CheckRun', databaseId: number | null, name: string, status: CheckStatusState, conclusion: CheckConclusionState | null, startedAt: string | null, completedAt: string | null, checkSuite: { databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null, createdAt: string, updatedAt: string, app: { databaseId: number | null, slug: string } | null, workflowRun: { databaseId: number | null, event: string, workflow: { name: string, resourcePath: string } } | null } }
            | { __typename: 'StatusContext', context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
           | null> } } | null, potentialMergeCommit: { oid: string, parents: { nodes: Array<{ oid: string } | null> } } | null, mergeCommit: { messageHeadline: string, oid: string, parents: { nodes: Array<{ oid: string } | null> } } | null, recent: { nodes: Array<{ commit: { oid: string, messageHeadline: string, parents: { totalCount: number, nodes: Array<{ oid: string } | null> }, committer: { email: string | null, user: { login: string } | null } | null, authors: { totalCount: number, nodes: Array<{ email: string | null, user: { login: string } | null } | null> }, associatedPullRequests: { nodes: Array<{ number: number, state: PullRequestState, createdAt: string } | null> } | null } } | null> }, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, mergedBy:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, headRepository: { nameWithOwner: string } | null, autoMergeRequest: { enabledBy:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null } | null, comments: { totalCount: number, nodes: Array<{ fullDatabaseId: string | null, updatedAt: string, body: string, author:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> }, moves: { filteredCount: number, nodes: Array<
          | { __typename: 'AddedToMergeQueueEvent', id: string }
          | { __typename: 'AddedToProjectEvent', id: string }
          | { __typename: 'AddedToProjectV2Event', id: string }
          | { __typename: 'AddedToStackEvent', id: string }
          | { __typename: 'AssignedEvent', id: string }
          | { __typename: 'AutoMergeDisabledEvent', id: string }
          | { __typename: 'AutoMergeEnabledEvent', id: string }
          | { __typename: 'AutoRebaseEnabledEvent', id: string }
          | { __typename: 'AutoSquashEnabledEvent', id: string }
          | { __typename: 'AutomaticBaseChangeFailedEvent', id: string }
          | { __typename: 'AutomaticBaseChangeSucceededEvent', id: string }
          | { __typename: 'BaseRefChangedEvent', id: string }
          | { __typename: 'BaseRefDeletedEvent', id: string }
          | { __typename: 'BaseRefForcePushedEvent', id: string }
          | { __typename: 'BlockedByAddedEvent', id: string }
          | { __typename: 'BlockedByRemovedEvent', id: string }
          | { __typename: 'BlockingAddedEvent', id: string }
          | { __typename: 'BlockingRemovedEvent', id: string }
          | { __typename: 'ClosedEvent', id: string }
          | { __typename: 'CommentDeletedEvent', id: string }
          | { __typename: 'ConnectedEvent', id: string }
          | { __typename: 'ConvertToDraftEvent', id: string }
          | { __typename: 'ConvertedFromDraftEvent', id: string }
          | { __typename: 'ConvertedNoteToIssueEvent', id: string }
          | { __typename: 'ConvertedToDiscussionEvent', id: string }
          | { __typename: 'CrossReferencedEvent', id: string }
          | { __typename: 'DemilestonedEvent', id: string }
          | { __typename: 'DeployedEvent', id: string }
          | { __typename: 'DeploymentEnvironmentChangedEvent', id: string }
          | { __typename: 'DisconnectedEvent', id: string }
          | { __typename: 'HeadRefDeletedEvent', id: string }
          | { __typename: 'HeadRefForcePushedEvent', id: string }
          | { __typename: 'HeadRefRestoredEvent', id: string }
          | { __typename: 'IssueComment', id: string }
          | { __typename: 'IssueCommentPinnedEvent', id: string }
          | { __typename: 'IssueCommentUnpinnedEvent', id: string }
          | { __typename: 'IssueFieldAddedEvent', id: string }
          | { __typename: 'IssueFieldChangedEvent', id: string }
          | { __typename: 'IssueFieldRemovedEvent', id: string }
          | { __typename: 'IssueTypeAddedEvent', id: string }
          | { __typename: 'IssueTypeChangedEvent', id: string }
          | { __typename: 'IssueTypeRemovedEvent', id: string }
          | { __typename: 'LabeledEvent', id: string, label: { name: string } }
          | { __typename: 'LockedEvent', id: string }
          | { __typename: 'MarkedAsDuplicateEvent', id: string }
          | { __typename: 'MentionedEvent', id: string }
          | { __typename: 'MergedEvent', id: string }
          | { __typename: 'MilestonedEvent', id: string }
          | { __typename: 'MovedColumnsInProjectEvent', id: string }
          | { __typename: 'ParentIssueAddedEvent', id: string }
          | { __typename: 'ParentIssueRemovedEvent', id: string }
          | { __typename: 'PinnedEvent', id: string }
          | { __typename: 'ProjectV2ItemStatusChangedEvent', id: string }
          | { __typename: 'PullRequestCommit', id: string }
          | { __typename: 'PullRequestCommitCommentThread', id: string }
          | { __typename: 'PullRequestReview', id: string, lastEditedAt: string | null }
          | { __typename: 'PullRequestReviewThread', id: string }
          | { __typename: 'PullRequestRevisionMarker' }
          | { __typename: 'ReadyForReviewEvent', id: string }
          | { __typename: 'ReferencedEvent', id: string }
          | { __typename: 'RemovedFromMergeQueueEvent', id: string }
          | { __typename: 'RemovedFromProjectEvent', id: string }
          | { __typename: 'RemovedFromProjectV2Event', id: string }
          | { __typename: 'RemovedFromStackEvent', id: string }
          | { __typename: 'RenamedTitleEvent', id: string }
          | { __typename: 'ReopenedEvent', id: string }
          | { __typename: 'ReviewDismissedEvent', id: string }
          | { __typename: 'ReviewRequestRemovedEvent', id: string }
          | { __typename: 'ReviewRequestedEvent', id: string }
          | { __typename: 'SubIssueAddedEvent', id: string }
          | { __typename: 'SubIssueRemovedEvent', id: string }
          | { __typename: 'SubscribedEvent', id: string }
          | { __typename: 'TransferredEvent', id: string }
          | { __typename: 'UnassignedEvent', id: string }
          | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
          | { __typename: 'UnlockedEvent', id: string }
          | { __typename: 'UnmarkedAsDuplicateEvent', id: string }
          | { __typename: 'UnpinnedEvent', id: string }
          | { __typename: 'UnsubscribedEvent', id: string }
          | { __typename: 'UserBlockedEvent', id: string }
         | null> }, tally: { contexts: { checkRunCountsByState: Array<{ state: CheckRunState, count: number }> | null }, commit: { status: { contexts: Array<{ context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }> } | null } | null } | null, threads: { totalCount: number, nodes: Array<{ isResolved: boolean, resolvedBy: { login: string } | null } | null> }, labels: { nodes: Array<{ id: string, name: string } | null> } | null, commits: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ commit: { oid: string } } | null> }, timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
          | { __typename: 'AddedToMergeQueueEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AddedToProjectEvent' }
          | { __typename: 'AddedToProjectV2Event' }
          | { __typename: 'AddedToStackEvent' }
          | { __typename: 'AssignedEvent' }
          | { __typename: 'AutoMergeDisabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoMergeEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoRebaseEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoSquashEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutomaticBaseChangeFailedEvent' }
          | { __typename: 'AutomaticBaseChangeSucceededEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BaseRefChangedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BaseRefDeletedEvent' }
          | { __typename: 'BaseRefForcePushedEvent' }
          | { __typename: 'BlockedByAddedEvent' }
          | { __typename: 'BlockedByRemovedEvent' }
          | { __typename: 'BlockingAddedEvent' }
          | { __typename: 'BlockingRemovedEvent' }
          | { __typename: 'ClosedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'CommentDeletedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, deletedCommentAuthor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ConnectedEvent' }
          | { __typename: 'ConvertToDraftEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ConvertedFromDraftEvent' }
          | { __typename: 'ConvertedNoteToIssueEvent' }
          | { __typename: 'ConvertedToDiscussionEvent' }
          | { __typename: 'CrossReferencedEvent' }
          | { __typename: 'DemilestonedEvent' }
          | { __typename: 'DeployedEvent' }
          | { __typename: 'DeploymentEnvironmentChangedEvent' }
          | { __typename: 'DisconnectedEvent' }
          | { __typename: 'HeadRefDeletedEvent' }
          | { __typename: 'HeadRefForcePushedEvent', beforeCommit: { oid: string } | null, afterCommit: { oid: string } | null }
          | { __typename: 'HeadRefRestoredEvent' }
          | { __typename: 'IssueComment', fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, commentId: string, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'IssueCommentPinnedEvent' }
          | { __typename: 'IssueCommentUnpinnedEvent' }
          | { __typename: 'IssueFieldAddedEvent' }
          | { __typename: 'IssueFieldChangedEvent' }
          | { __typename: 'IssueFieldRemovedEvent' }
          | { __typename: 'IssueTypeAddedEvent' }
          | { __typename: 'IssueTypeChangedEvent' }
          | { __typename: 'IssueTypeRemovedEvent' }
          | { __typename: 'LabeledEvent', id: string, label: { id: string } }
          | { __typename: 'LockedEvent' }
          | { __typename: 'MarkedAsDuplicateEvent' }
          | { __typename: 'MentionedEvent' }
          | { __typename: 'MergedEvent' }
          | { __typename: 'MilestonedEvent' }
          | { __typename: 'MovedColumnsInProjectEvent' }
          | { __typename: 'ParentIssueAddedEvent' }
          | { __typename: 'ParentIssueRemovedEvent' }
          | { __typename: 'PinnedEvent' }
          | { __typename: 'ProjectV2ItemStatusChangedEvent' }
          | { __typename: 'PullRequestCommit' }
          | { __typename: 'PullRequestCommitCommentThread' }
          | { __typename: 'PullRequestReview', id: string, state: PullRequestReviewState, body: string, submittedAt: string | null, createdAt: string, lastEditedAt: string | null, commit: { oid: string } | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'PullRequestReviewThread' }
          | { __typename: 'PullRequestRevisionMarker' }
          | { __typename: 'ReadyForReviewEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReferencedEvent' }
          | { __typename: 'RemovedFromMergeQueueEvent', createdAt: string, reason: string | null, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'RemovedFromProjectEvent' }
          | { __typename: 'RemovedFromProjectV2Event' }
          | { __typename: 'RemovedFromStackEvent' }
          | { __typename: 'RenamedTitleEvent', createdAt: string, previousTitle: string, currentTitle: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReopenedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReviewDismissedEvent', createdAt: string, previousReviewState: PullRequestReviewState, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, review: { id: string } | null }
          | { __typename: 'ReviewRequestRemovedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, requestedReviewer:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseTeam' }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Team' }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReviewRequestedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, requestedReviewer:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseTeam' }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Team' }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'SubIssueAddedEvent' }
          | { __typename: 'SubIssueRemovedEvent' }
          | { __typename: 'SubscribedEvent' }
          | { __typename: 'TransferredEvent' }
          | { __typename: 'UnassignedEvent' }
          | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
          | { __typename: 'UnlockedEvent' }
          | { __typename: 'UnmarkedAsDuplicateEvent' }
          | { __typename: 'UnpinnedEvent' }
          | { __typename: 'UnsubscribedEvent' }
          | { __typename: 'UserBlockedEvent' }
         | null> }, reviewThreads: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ isResolved: boolean, path: string, resolvedBy: { __typename: 'User', login: string } | null, opening: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, editor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null } | null> }, latest: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, editor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null } | null> } } | null> } } } };

export type CommitsQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type CommitsQuery = { repository: { pullRequest: { commits: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ commit: { oid: string } } | null> } } } };

export type CommitsFragment = { commits: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ commit: { oid: string } } | null> } };

export type MergeCommitFragment = { oid: string, parents: { nodes: Array<{ oid: string } | null> } };

export type SharedCommitFragment = { oid: string, messageHeadline: string, committer: { email: string | null, user: { login: string } | null } | null, authors: { totalCount: number, nodes: Array<{ email: string | null, user: { login: string } | null } | null> }, associatedPullRequests: { nodes: Array<{ number: number, state: PullRequestState, createdAt: string } | null> } | null };

export type SharingQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type SharingQuery = { repository: { pullRequest: { commits: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ commit: { oid: string, messageHeadline: string, committer: { email: string | null, user: { login: string } | null } | null, authors: { totalCount: number, nodes: Array<{ email: string | null, user: { login: string } | null } | null> }, associatedPullRequests: { nodes: Array<{ number: number, state: PullRequestState, createdAt: string } | null> } | null } } | null> } } } };

export type CreditFragment = { email: string | null, user: { login: string } | null };

export type FolderQueryVariables = Exact<{
  owner: string;
  repo: string;
  at: string;
  texts: boolean;
}>;


export type FolderQuery = { repository: { object:
      | { __typename: 'Blob' }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree', entries: Array<{ name: string, type: string, oid: string, object?:
            | { __typename: 'Blob', text: string | null }
            | { __typename: 'Commit' }
            | { __typename: 'Tag' }
            | { __typename: 'Tree' }
           | null }> | null }
     | null } };

export type FileQueryVariables = Exact<{
  owner: string;
  repo: string;
  at: string;
}>;


export type FileQuery = { repository: { object:
      | { __typename: 'Blob', text: string | null }
      | { __typename: 'Commit' }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } };

type FileText_Blob_Fragment = { __typename: 'Blob', text: string | null };

type FileText_Commit_Fragment = { __typename: 'Commit' };

type FileText_Tag_Fragment = { __typename: 'Tag' };

type FileText_Tree_Fragment = { __typename: 'Tree' };

export type FileTextFragment =
  | FileText_Blob_Fragment
  | FileText_Commit_Fragment
  | FileText_Tag_Fragment
  | FileText_Tree_Fragment
;

export type GlanceFragment = { id: string, number: number, url: string, title: string, body: string, state: PullRequestState, isDraft: boolean, createdAt: string, updatedAt: string, lastEditedAt: string | null, mergedAt: string | null, changedFiles: number, baseRefName: string, headRefName: string, headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, isInMergeQueue: boolean, reviewDecision: PullRequestReviewDecision | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, mergedBy:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, headRepository: { nameWithOwner: string } | null, potentialMergeCommit: { oid: string } | null, mergeCommit: { oid: string } | null, autoMergeRequest: { enabledBy:
      | { __typename: 'Bot', login: string }
      | { __typename: 'EnterpriseUserAccount', login: string }
      | { __typename: 'Mannequin', login: string }
      | { __typename: 'Organization', login: string }
      | { __typename: 'User', login: string }
     | null } | null, comments: { totalCount: number, nodes: Array<{ fullDatabaseId: string | null, updatedAt: string, body: string, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> }, moves: { filteredCount: number, nodes: Array<
      | { __typename: 'AddedToMergeQueueEvent', id: string }
      | { __typename: 'AddedToProjectEvent', id: string }
      | { __typename: 'AddedToProjectV2Event', id: string }
      | { __typename: 'AddedToStackEvent', id: string }
      | { __typename: 'AssignedEvent', id: string }
      | { __typename: 'AutoMergeDisabledEvent', id: string }
      | { __typename: 'AutoMergeEnabledEvent', id: string }
      | { __typename: 'AutoRebaseEnabledEvent', id: string }
      | { __typename: 'AutoSquashEnabledEvent', id: string }
      | { __typename: 'AutomaticBaseChangeFailedEvent', id: string }
      | { __typename: 'AutomaticBaseChangeSucceededEvent', id: string }
      | { __typename: 'BaseRefChangedEvent', id: string }
      | { __typename: 'BaseRefDeletedEvent', id: string }
      | { __typename: 'BaseRefForcePushedEvent', id: string }
      | { __typename: 'BlockedByAddedEvent', id: string }
      | { __typename: 'BlockedByRemovedEvent', id: string }
      | { __typename: 'BlockingAddedEvent', id: string }
      | { __typename: 'BlockingRemovedEvent', id: string }
      | { __typename: 'ClosedEvent', id: string }
      | { __typename: 'CommentDeletedEvent', id: string }
      | { __typename: 'ConnectedEvent', id: string }
      | { __typename: 'ConvertToDraftEvent', id: string }
      | { __typename: 'ConvertedFromDraftEvent', id: string }
      | { __typename: 'ConvertedNoteToIssueEvent', id: string }
      | { __typename: 'ConvertedToDiscussionEvent', id: string }
      | { __typename: 'CrossReferencedEvent', id: string }
      | { __typename: 'DemilestonedEvent', id: string }
      | { __typename: 'DeployedEvent', id: string }
      | { __typename: 'DeploymentEnvironmentChangedEvent', id: string }
      | { __typename: 'DisconnectedEvent', id: string }
      | { __typename: 'HeadRefDeletedEvent', id: string }
      | { __typename: 'HeadRefForcePushedEvent', id: string }
      | { __typename: 'HeadRefRestoredEvent', id: string }
      | { __typename: 'IssueComment', id: string }
      | { __typename: 'IssueCommentPinnedEvent', id: string }
      | { __typename: 'IssueCommentUnpinnedEvent', id: string }
      | { __typename: 'IssueFieldAddedEvent', id: string }
      | { __typename: 'IssueFieldChangedEvent', id: string }
      | { __typename: 'IssueFieldRemovedEvent', id: string }
      | { __typename: 'IssueTypeAddedEvent', id: string }
      | { __typename: 'IssueTypeChangedEvent', id: string }
      | { __typename: 'IssueTypeRemovedEvent', id: string }
      | { __typename: 'LabeledEvent', id: string, label: { name: string } }
      | { __typename: 'LockedEvent', id: string }
      | { __typename: 'MarkedAsDuplicateEvent', id: string }
      | { __typename: 'MentionedEvent', id: string }
      | { __typename: 'MergedEvent', id: string }
      | { __typename: 'MilestonedEvent', id: string }
      | { __typename: 'MovedColumnsInProjectEvent', id: string }
      | { __typename: 'ParentIssueAddedEvent', id: string }
      | { __typename: 'ParentIssueRemovedEvent', id: string }
      | { __typename: 'PinnedEvent', id: string }
      | { __typename: 'ProjectV2ItemStatusChangedEvent', id: string }
      | { __typename: 'PullRequestCommit', id: string }
      | { __typename: 'PullRequestCommitCommentThread', id: string }
      | { __typename: 'PullRequestReview', id: string, lastEditedAt: string | null }
      | { __typename: 'PullRequestReviewThread', id: string }
      | { __typename: 'PullRequestRevisionMarker' }
      | { __typename: 'ReadyForReviewEvent', id: string }
      | { __typename: 'ReferencedEvent', id: string }
      | { __typename: 'RemovedFromMergeQueueEvent', id: string }
      | { __typename: 'RemovedFromProjectEvent', id: string }
      | { __typename: 'RemovedFromProjectV2Event', id: string }
      | { __typename: 'RemovedFromStackEvent', id: string }
      | { __typename: 'RenamedTitleEvent', id: string }
      | { __typename: 'ReopenedEvent', id: string }
      | { __typename: 'ReviewDismissedEvent', id: string }
      | { __typename: 'ReviewRequestRemovedEvent', id: string }
      | { __typename: 'ReviewRequestedEvent', id: string }
      | { __typename: 'SubIssueAddedEvent', id: string }
      | { __typename: 'SubIssueRemovedEvent', id: string }
      | { __typename: 'SubscribedEvent', id: string }
      | { __typename: 'TransferredEvent', id: string }
      | { __typename: 'UnassignedEvent', id: string }
      | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
      | { __typename: 'UnlockedEvent', id: string }
      | { __typename: 'UnmarkedAsDuplicateEvent', id: string }
      | { __typename: 'UnpinnedEvent', id: string }
      | { __typename: 'UnsubscribedEvent', id: string }
      | { __typename: 'UserBlockedEvent', id: string }
     | null> }, tally: { contexts: { checkRunCountsByState: Array<{ state: CheckRunState, count: number }> | null }, commit: { status: { contexts: Array<{ context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null }> } | null } | null } | null };

export type CloserLookFragment = { number: number, threads: { totalCount: number, nodes: Array<{ isResolved: boolean, resolvedBy: { login: string } | null } | null> }, labels: { nodes: Array<{ id: string, name: string } | null> } | null };

export type CloserLookQueryVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;


export type CloserLookQuery = { nodes: Array<
    | { __typename: 'AddedToMergeQueueEvent' }
    | { __typename: 'AddedToProjectEvent' }
    | { __typename: 'AddedToProjectV2Event' }
    | { __typename: 'AddedToStackEvent' }
    | { __typename: 'App' }
    | { __typename: 'AssignedEvent' }
    | { __typename: 'AutoMergeDisabledEvent' }
    | { __typename: 'AutoMergeEnabledEvent' }
    | { __typename: 'AutoRebaseEnabledEvent' }
    | { __typename: 'AutoSquashEnabledEvent' }
    | { __typename: 'AutomaticBaseChangeFailedEvent' }
    | { __typename: 'AutomaticBaseChangeSucceededEvent' }
    | { __typename: 'BaseRefChangedEvent' }
    | { __typename: 'BaseRefDeletedEvent' }
    | { __typename: 'BaseRefForcePushedEvent' }
    | { __typename: 'Blob' }
    | { __typename: 'BlockedByAddedEvent' }
    | { __typename: 'BlockedByRemovedEvent' }
    | { __typename: 'BlockingAddedEvent' }
    | { __typename: 'BlockingRemovedEvent' }
    | { __typename: 'Bot' }
    | { __typename: 'BranchProtectionRule' }
    | { __typename: 'BypassForcePushAllowance' }
    | { __typename: 'BypassPullRequestAllowance' }
    | { __typename: 'CWE' }
    | { __typename: 'CheckRun' }
    | { __typename: 'CheckSuite' }
    | { __typename: 'ClosedEvent' }
    | { __typename: 'CodeOfConduct' }
    | { __typename: 'CommentDeletedEvent' }
    | { __typename: 'Commit' }
    | { __typename: 'CommitComment' }
    | { __typename: 'CommitCommentThread' }
    | { __typename: 'Comparison' }
    | { __typename: 'ConnectedEvent' }
    | { __typename: 'ConvertToDraftEvent' }
    | { __typename: 'ConvertedFromDraftEvent' }
    | { __typename: 'ConvertedNoteToIssueEvent' }
    | { __typename: 'ConvertedToDiscussionEvent' }
    | { __typename: 'CrossReferencedEvent' }
    | { __typename: 'DemilestonedEvent' }
    | { __typename: 'DependencyGraphManifest' }
    | { __typename: 'DeployKey' }
    | { __typename: 'DeployedEvent' }
    | { __typename: 'Deployment' }
    | { __typename: 'DeploymentEnvironmentChangedEvent' }
    | { __typename: 'DeploymentReview' }
    | { __typename: 'DeploymentStatus' }
    | { __typename: 'DisconnectedEvent' }
    | { __typename: 'Discussion' }
    | { __typename: 'DiscussionCategory' }
    | { __typename: 'DiscussionComment' }
    | { __typename: 'DiscussionPoll' }
    | { __typename: 'DiscussionPollOption' }
    | { __typename: 'DraftIssue' }
    | { __typename: 'Enterprise' }
    | { __typename: 'EnterpriseAdministratorInvitation' }
    | { __typename: 'EnterpriseIdentityProvider' }
    | { __typename: 'EnterpriseMemberInvitation' }
    | { __typename: 'EnterpriseRepositoryInfo' }
    | { __typename: 'EnterpriseServerInstallation' }
    | { __typename: 'EnterpriseServerUserAccount' }
    | { __typename: 'EnterpriseServerUserAccountEmail' }
    | { __typename: 'EnterpriseServerUserAccountsUpload' }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'EnterpriseUserAccount' }
    | { __typename: 'Environment' }
    | { __typename: 'ExternalIdentity' }
    | { __typename: 'Gist' }
    | { __typename: 'GistComment' }
    | { __typename: 'HeadRefDeletedEvent' }
    | { __typename: 'HeadRefForcePushedEvent' }
    | { __typename: 'HeadRefRestoredEvent' }
    | { __typename: 'IpAllowListEntry' }
    | { __typename: 'Issue' }
    | { __typename: 'IssueComment' }
    | { __typename: 'IssueCommentPinnedEvent' }
    | { __typename: 'IssueCommentUnpinnedEvent' }
    | { __typename: 'IssueFieldAddedEvent' }
    | { __typename: 'IssueFieldChangedEvent' }
    | { __typename: 'IssueFieldDate' }
    | { __typename: 'IssueFieldDateValue' }
    | { __typename: 'IssueFieldMultiSelect' }
    | { __typename: 'IssueFieldMultiSelectValue' }
    | { __typename: 'IssueFieldNumber' }
    | { __typename: 'IssueFieldNumberValue' }
    | { __typename: 'IssueFieldRemovedEvent' }
    | { __typename: 'IssueFieldSingleSelect' }
    | { __typename: 'IssueFieldSingleSelectOption' }
    | { __typename: 'IssueFieldSingleSelectValue' }
    | { __typename: 'IssueFieldText' }
    | { __typename: 'IssueFieldTextValue' }
    | { __typename: 'IssueType' }
    | { __typename: 'IssueTypeAddedEvent' }
    | { __typename: 'IssueTypeChangedEvent' }
    | { __typename: 'IssueTypeRemovedEvent' }
    | { __typename: 'Label' }
    | { __typename: 'LabeledEvent' }
    | { __typename: 'Language' }
    | { __typename: 'License' }
    | { __typename: 'LinkedBranch' }
    | { __typename: 'LockedEvent' }
    | { __typename: 'Mannequin' }
    | { __typename: 'MarkedAsDuplicateEvent' }
    | { __typename: 'MarketplaceCategory' }
    | { __typename: 'MarketplaceListing' }
    | { __typename: 'MemberFeatureRequestNotification' }
    | { __typename: 'MembersCanDeleteReposClearAuditEntry' }
    | { __typename: 'MembersCanDeleteReposDisableAuditEntry' }
    | { __typename: 'MembersCanDeleteReposEnableAuditEntry' }
    | { __typename: 'MentionedEvent' }
    | { __typename: 'MergeQueue' }
    | { __typename: 'MergeQueueEntry' }
    | { __typename: 'MergedEvent' }
    | { __typename: 'MigrationSource' }
    | { __typename: 'Milestone' }
    | { __typename: 'MilestonedEvent' }
    | { __typename: 'MovedColumnsInProjectEvent' }
    | { __typename: 'OIDCProvider' }
    | { __typename: 'OauthApplicationCreateAuditEntry' }
    | { __typename: 'OrgAddBillingManagerAuditEntry' }
    | { __typename: 'OrgAddMemberAuditEntry' }
    | { __typename: 'OrgBlockUserAuditEntry' }
    | { __typename: 'OrgConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgCreateAuditEntry' }
    | { __typename: 'OrgDisableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgDisableSamlAuditEntry' }
    | { __typename: 'OrgDisableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgEnableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgEnableSamlAuditEntry' }
    | { __typename: 'OrgEnableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgInviteMemberAuditEntry' }
    | { __typename: 'OrgInviteToBusinessAuditEntry' }
    | { __typename: 'OrgOauthAppAccessApprovedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessBlockedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessDeniedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessRequestedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessUnblockedAuditEntry' }
    | { __typename: 'OrgRemoveBillingManagerAuditEntry' }
    | { __typename: 'OrgRemoveMemberAuditEntry' }
    | { __typename: 'OrgRemoveOutsideCollaboratorAuditEntry' }
    | { __typename: 'OrgRestoreMemberAuditEntry' }
    | { __typename: 'OrgUnblockUserAuditEntry' }
    | { __typename: 'OrgUpdateDefaultRepositoryPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryCreationPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryInvitationPermissionAuditEntry' }
    | { __typename: 'Organization' }
    | { __typename: 'OrganizationIdentityProvider' }
    | { __typename: 'OrganizationInvitation' }
    | { __typename: 'OrganizationMigration' }
    | { __typename: 'Package' }
    | { __typename: 'PackageFile' }
    | { __typename: 'PackageTag' }
    | { __typename: 'PackageVersion' }
    | { __typename: 'ParentIssueAddedEvent' }
    | { __typename: 'ParentIssueRemovedEvent' }
    | { __typename: 'PendingAssigneeSuggestion' }
    | { __typename: 'PendingCloseSuggestion' }
    | { __typename: 'PendingFieldSuggestion' }
    | { __typename: 'PendingLabelSuggestion' }
    | { __typename: 'PendingTypeSuggestion' }
    | { __typename: 'PinnedDiscussion' }
    | { __typename: 'PinnedEnvironment' }
    | { __typename: 'PinnedEvent' }
    | { __typename: 'PinnedIssue' }
    | { __typename: 'PinnedIssueComment' }
    | { __typename: 'PlanningStatus' }
    | { __typename: 'PrivateRepositoryForkingDisableAuditEntry' }
    | { __typename: 'PrivateRepositoryForkingEnableAuditEntry' }
    | { __typename: 'Project' }
    | { __typename: 'ProjectCard' }
    | { __typename: 'ProjectColumn' }
    | { __typename: 'ProjectV2' }
    | { __typename: 'ProjectV2Field' }
    | { __typename: 'ProjectV2Item' }
    | { __typename: 'ProjectV2ItemFieldDateValue' }
    | { __typename: 'ProjectV2ItemFieldIterationValue' }
    | { __typename: 'ProjectV2ItemFieldMultiSelectValue' }
    | { __typename: 'ProjectV2ItemFieldNumberValue' }
    | { __typename: 'ProjectV2ItemFieldSingleSelectValue' }
    | { __typename: 'ProjectV2ItemFieldTextValue' }
    | { __typename: 'ProjectV2ItemStatusChangedEvent' }
    | { __typename: 'ProjectV2IterationField' }
    | { __typename: 'ProjectV2MultiSelectField' }
    | { __typename: 'ProjectV2SingleSelectField' }
    | { __typename: 'ProjectV2StatusUpdate' }
    | { __typename: 'ProjectV2View' }
    | { __typename: 'ProjectV2Workflow' }
    | { __typename: 'PublicKey' }
    | { __typename: 'PullRequest', number: number, threads: { totalCount: number, nodes: Array<{ isResolved: boolean, resolvedBy: { login: string } | null } | null> }, labels: { nodes: Array<{ id: string, name: string } | null> } | null }
    | { __typename: 'PullRequestCommit' }
    | { __typename: 'PullRequestCommitCommentThread' }
    | { __typename: 'PullRequestReview' }
    | { __typename: 'PullRequestReviewComment' }
    | { __typename: 'PullRequestReviewThread' }
    | { __typename: 'PullRequestStack' }
    | { __typename: 'PullRequestStackEntry' }
    | { __typename: 'PullRequestThread' }
    | { __typename: 'Push' }
    | { __typename: 'PushAllowance' }
    | { __typename: 'Query' }
    | { __typename: 'Reaction' }
    | { __typename: 'ReadyForReviewEvent' }
    | { __typename: 'Ref' }
    | { __typename: 'ReferencedEvent' }
    | { __typename: 'Release' }
    | { __typename: 'ReleaseAsset' }
    | { __typename: 'RemovedFromMergeQueueEvent' }
    | { __typename: 'RemovedFromProjectEvent' }
    | { __typename: 'RemovedFromProjectV2Event' }
    | { __typename: 'RemovedFromStackEvent' }
    | { __typename: 'RenamedTitleEvent' }
    | { __typename: 'ReopenedEvent' }
    | { __typename: 'RepoAccessAuditEntry' }
    | { __typename: 'RepoAddMemberAuditEntry' }
    | { __typename: 'RepoAddTopicAuditEntry' }
    | { __typename: 'RepoArchivedAuditEntry' }
    | { __typename: 'RepoChangeMergeSettingAuditEntry' }
    | { __typename: 'RepoConfigDisableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigEnableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigLockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigUnlockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoCreateAuditEntry' }
    | { __typename: 'RepoDestroyAuditEntry' }
    | { __typename: 'RepoRemoveMemberAuditEntry' }
    | { __typename: 'RepoRemoveTopicAuditEntry' }
    | { __typename: 'Repository' }
    | { __typename: 'RepositoryCustomProperty' }
    | { __typename: 'RepositoryInvitation' }
    | { __typename: 'RepositoryMigration' }
    | { __typename: 'RepositoryRule' }
    | { __typename: 'RepositoryRuleset' }
    | { __typename: 'RepositoryRulesetBypassActor' }
    | { __typename: 'RepositoryTopic' }
    | { __typename: 'RepositoryVisibilityChangeDisableAuditEntry' }
    | { __typename: 'RepositoryVisibilityChangeEnableAuditEntry' }
    | { __typename: 'RepositoryVulnerabilityAlert' }
    | { __typename: 'ReviewDismissalAllowance' }
    | { __typename: 'ReviewDismissedEvent' }
    | { __typename: 'ReviewRequest' }
    | { __typename: 'ReviewRequestRemovedEvent' }
    | { __typename: 'ReviewRequestedEvent' }
    | { __typename: 'SavedReply' }
    | { __typename: 'SecurityAdvisory' }
    | { __typename: 'SponsorsActivity' }
    | { __typename: 'SponsorsListing' }
    | { __typename: 'SponsorsListingFeaturedItem' }
    | { __typename: 'SponsorsTier' }
    | { __typename: 'Sponsorship' }
    | { __typename: 'SponsorshipNewsletter' }
    | { __typename: 'Status' }
    | { __typename: 'StatusCheckRollup' }
    | { __typename: 'StatusContext' }
    | { __typename: 'SubIssueAddedEvent' }
    | { __typename: 'SubIssueRemovedEvent' }
    | { __typename: 'SubscribedEvent' }
    | { __typename: 'Tag' }
    | { __typename: 'Team' }
    | { __typename: 'TeamAddMemberAuditEntry' }
    | { __typename: 'TeamAddRepositoryAuditEntry' }
    | { __typename: 'TeamChangeParentTeamAuditEntry' }
    | { __typename: 'TeamRemoveMemberAuditEntry' }
    | { __typename: 'TeamRemoveRepositoryAuditEntry' }
    | { __typename: 'Topic' }
    | { __typename: 'TransferredEvent' }
    | { __typename: 'Tree' }
    | { __typename: 'UnassignedEvent' }
    | { __typename: 'UnlabeledEvent' }
    | { __typename: 'UnlockedEvent' }
    | { __typename: 'UnmarkedAsDuplicateEvent' }
    | { __typename: 'UnpinnedEvent' }
    | { __typename: 'UnsubscribedEvent' }
    | { __typename: 'User' }
    | { __typename: 'UserBlockedEvent' }
    | { __typename: 'UserContentEdit' }
    | { __typename: 'UserList' }
    | { __typename: 'UserNamespaceRepository' }
    | { __typename: 'UserStatus' }
    | { __typename: 'VerifiableDomain' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
    | { __typename: 'WorkflowRunFile' }
   | null> };

export type PathsQueryVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;


export type PathsQuery = { nodes: Array<
    | { __typename: 'AddedToMergeQueueEvent' }
    | { __typename: 'AddedToProjectEvent' }
    | { __typename: 'AddedToProjectV2Event' }
    | { __typename: 'AddedToStackEvent' }
    | { __typename: 'App' }
    | { __typename: 'AssignedEvent' }
    | { __typename: 'AutoMergeDisabledEvent' }
    | { __typename: 'AutoMergeEnabledEvent' }
    | { __typename: 'AutoRebaseEnabledEvent' }
    | { __typename: 'AutoSquashEnabledEvent' }
    | { __typename: 'AutomaticBaseChangeFailedEvent' }
    | { __typename: 'AutomaticBaseChangeSucceededEvent' }
    | { __typename: 'BaseRefChangedEvent' }
    | { __typename: 'BaseRefDeletedEvent' }
    | { __typename: 'BaseRefForcePushedEvent' }
    | { __typename: 'Blob' }
    | { __typename: 'BlockedByAddedEvent' }
    | { __typename: 'BlockedByRemovedEvent' }
    | { __typename: 'BlockingAddedEvent' }
    | { __typename: 'BlockingRemovedEvent' }
    | { __typename: 'Bot' }
    | { __typename: 'BranchProtectionRule' }
    | { __typename: 'BypassForcePushAllowance' }
    | { __typename: 'BypassPullRequestAllowance' }
    | { __typename: 'CWE' }
    | { __typename: 'CheckRun' }
    | { __typename: 'CheckSuite' }
    | { __typename: 'ClosedEvent' }
    | { __typename: 'CodeOfConduct' }
    | { __typename: 'CommentDeletedEvent' }
    | { __typename: 'Commit' }
    | { __typename: 'CommitComment' }
    | { __typename: 'CommitCommentThread' }
    | { __typename: 'Comparison' }
    | { __typename: 'ConnectedEvent' }
    | { __typename: 'ConvertToDraftEvent' }
    | { __typename: 'ConvertedFromDraftEvent' }
    | { __typename: 'ConvertedNoteToIssueEvent' }
    | { __typename: 'ConvertedToDiscussionEvent' }
    | { __typename: 'CrossReferencedEvent' }
    | { __typename: 'DemilestonedEvent' }
    | { __typename: 'DependencyGraphManifest' }
    | { __typename: 'DeployKey' }
    | { __typename: 'DeployedEvent' }
    | { __typename: 'Deployment' }
    | { __typename: 'DeploymentEnvironmentChangedEvent' }
    | { __typename: 'DeploymentReview' }
    | { __typename: 'DeploymentStatus' }
    | { __typename: 'DisconnectedEvent' }
    | { __typename: 'Discussion' }
    | { __typename: 'DiscussionCategory' }
    | { __typename: 'DiscussionComment' }
    | { __typename: 'DiscussionPoll' }
    | { __typename: 'DiscussionPollOption' }
    | { __typename: 'DraftIssue' }
    | { __typename: 'Enterprise' }
    | { __typename: 'EnterpriseAdministratorInvitation' }
    | { __typename: 'EnterpriseIdentityProvider' }
    | { __typename: 'EnterpriseMemberInvitation' }
    | { __typename: 'EnterpriseRepositoryInfo' }
    | { __typename: 'EnterpriseServerInstallation' }
    | { __typename: 'EnterpriseServerUserAccount' }
    | { __typename: 'EnterpriseServerUserAccountEmail' }
    | { __typename: 'EnterpriseServerUserAccountsUpload' }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'EnterpriseUserAccount' }
    | { __typename: 'Environment' }
    | { __typename: 'ExternalIdentity' }
    | { __typename: 'Gist' }
    | { __typename: 'GistComment' }
    | { __typename: 'HeadRefDeletedEvent' }
    | { __typename: 'HeadRefForcePushedEvent' }
    | { __typename: 'HeadRefRestoredEvent' }
    | { __typename: 'IpAllowListEntry' }
    | { __typename: 'Issue' }
    | { __typename: 'IssueComment' }
    | { __typename: 'IssueCommentPinnedEvent' }
    | { __typename: 'IssueCommentUnpinnedEvent' }
    | { __typename: 'IssueFieldAddedEvent' }
    | { __typename: 'IssueFieldChangedEvent' }
    | { __typename: 'IssueFieldDate' }
    | { __typename: 'IssueFieldDateValue' }
    | { __typename: 'IssueFieldMultiSelect' }
    | { __typename: 'IssueFieldMultiSelectValue' }
    | { __typename: 'IssueFieldNumber' }
    | { __typename: 'IssueFieldNumberValue' }
    | { __typename: 'IssueFieldRemovedEvent' }
    | { __typename: 'IssueFieldSingleSelect' }
    | { __typename: 'IssueFieldSingleSelectOption' }
    | { __typename: 'IssueFieldSingleSelectValue' }
    | { __typename: 'IssueFieldText' }
    | { __typename: 'IssueFieldTextValue' }
    | { __typename: 'IssueType' }
    | { __typename: 'IssueTypeAddedEvent' }
    | { __typename: 'IssueTypeChangedEvent' }
    | { __typename: 'IssueTypeRemovedEvent' }
    | { __typename: 'Label' }
    | { __typename: 'LabeledEvent' }
    | { __typename: 'Language' }
    | { __typename: 'License' }
    | { __typename: 'LinkedBranch' }
    | { __typename: 'LockedEvent' }
    | { __typename: 'Mannequin' }
    | { __typename: 'MarkedAsDuplicateEvent' }
    | { __typename: 'MarketplaceCategory' }
    | { __typename: 'MarketplaceListing' }
    | { __typename: 'MemberFeatureRequestNotification' }
    | { __typename: 'MembersCanDeleteReposClearAuditEntry' }
    | { __typename: 'MembersCanDeleteReposDisableAuditEntry' }
    | { __typename: 'MembersCanDeleteReposEnableAuditEntry' }
    | { __typename: 'MentionedEvent' }
    | { __typename: 'MergeQueue' }
    | { __typename: 'MergeQueueEntry' }
    | { __typename: 'MergedEvent' }
    | { __typename: 'MigrationSource' }
    | { __typename: 'Milestone' }
    | { __typename: 'MilestonedEvent' }
    | { __typename: 'MovedColumnsInProjectEvent' }
    | { __typename: 'OIDCProvider' }
    | { __typename: 'OauthApplicationCreateAuditEntry' }
    | { __typename: 'OrgAddBillingManagerAuditEntry' }
    | { __typename: 'OrgAddMemberAuditEntry' }
    | { __typename: 'OrgBlockUserAuditEntry' }
    | { __typename: 'OrgConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgCreateAuditEntry' }
    | { __typename: 'OrgDisableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgDisableSamlAuditEntry' }
    | { __typename: 'OrgDisableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgEnableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgEnableSamlAuditEntry' }
    | { __typename: 'OrgEnableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgInviteMemberAuditEntry' }
    | { __typename: 'OrgInviteToBusinessAuditEntry' }
    | { __typename: 'OrgOauthAppAccessApprovedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessBlockedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessDeniedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessRequestedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessUnblockedAuditEntry' }
    | { __typename: 'OrgRemoveBillingManagerAuditEntry' }
    | { __typename: 'OrgRemoveMemberAuditEntry' }
    | { __typename: 'OrgRemoveOutsideCollaboratorAuditEntry' }
    | { __typename: 'OrgRestoreMemberAuditEntry' }
    | { __typename: 'OrgUnblockUserAuditEntry' }
    | { __typename: 'OrgUpdateDefaultRepositoryPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryCreationPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryInvitationPermissionAuditEntry' }
    | { __typename: 'Organization' }
    | { __typename: 'OrganizationIdentityProvider' }
    | { __typename: 'OrganizationInvitation' }
    | { __typename: 'OrganizationMigration' }
    | { __typename: 'Package' }
    | { __typename: 'PackageFile' }
    | { __typename: 'PackageTag' }
    | { __typename: 'PackageVersion' }
    | { __typename: 'ParentIssueAddedEvent' }
    | { __typename: 'ParentIssueRemovedEvent' }
    | { __typename: 'PendingAssigneeSuggestion' }
    | { __typename: 'PendingCloseSuggestion' }
    | { __typename: 'PendingFieldSuggestion' }
    | { __typename: 'PendingLabelSuggestion' }
    | { __typename: 'PendingTypeSuggestion' }
    | { __typename: 'PinnedDiscussion' }
    | { __typename: 'PinnedEnvironment' }
    | { __typename: 'PinnedEvent' }
    | { __typename: 'PinnedIssue' }
    | { __typename: 'PinnedIssueComment' }
    | { __typename: 'PlanningStatus' }
    | { __typename: 'PrivateRepositoryForkingDisableAuditEntry' }
    | { __typename: 'PrivateRepositoryForkingEnableAuditEntry' }
    | { __typename: 'Project' }
    | { __typename: 'ProjectCard' }
    | { __typename: 'ProjectColumn' }
    | { __typename: 'ProjectV2' }
    | { __typename: 'ProjectV2Field' }
    | { __typename: 'ProjectV2Item' }
    | { __typename: 'ProjectV2ItemFieldDateValue' }
    | { __typename: 'ProjectV2ItemFieldIterationValue' }
    | { __typename: 'ProjectV2ItemFieldMultiSelectValue' }
    | { __typename: 'ProjectV2ItemFieldNumberValue' }
    | { __typename: 'ProjectV2ItemFieldSingleSelectValue' }
    | { __typename: 'ProjectV2ItemFieldTextValue' }
    | { __typename: 'ProjectV2ItemStatusChangedEvent' }
    | { __typename: 'ProjectV2IterationField' }
    | { __typename: 'ProjectV2MultiSelectField' }
    | { __typename: 'ProjectV2SingleSelectField' }
    | { __typename: 'ProjectV2StatusUpdate' }
    | { __typename: 'ProjectV2View' }
    | { __typename: 'ProjectV2Workflow' }
    | { __typename: 'PublicKey' }
    | { __typename: 'PullRequest', number: number, changedFiles: number, files: { nodes: Array<{ path: string, changeType: PatchStatus } | null> } | null }
    | { __typename: 'PullRequestCommit' }
    | { __typename: 'PullRequestCommitCommentThread' }
    | { __typename: 'PullRequestReview' }
    | { __typename: 'PullRequestReviewComment' }
    | { __typename: 'PullRequestReviewThread' }
    | { __typename: 'PullRequestStack' }
    | { __typename: 'PullRequestStackEntry' }
    | { __typename: 'PullRequestThread' }
    | { __typename: 'Push' }
    | { __typename: 'PushAllowance' }
    | { __typename: 'Query' }
    | { __typename: 'Reaction' }
    | { __typename: 'ReadyForReviewEvent' }
    | { __typename: 'Ref' }
    | { __typename: 'ReferencedEvent' }
    | { __typename: 'Release' }
    | { __typename: 'ReleaseAsset' }
    | { __typename: 'RemovedFromMergeQueueEvent' }
    | { __typename: 'RemovedFromProjectEvent' }
    | { __typename: 'RemovedFromProjectV2Event' }
    | { __typename: 'RemovedFromStackEvent' }
    | { __typename: 'RenamedTitleEvent' }
    | { __typename: 'ReopenedEvent' }
    | { __typename: 'RepoAccessAuditEntry' }
    | { __typename: 'RepoAddMemberAuditEntry' }
    | { __typename: 'RepoAddTopicAuditEntry' }
    | { __typename: 'RepoArchivedAuditEntry' }
    | { __typename: 'RepoChangeMergeSettingAuditEntry' }
    | { __typename: 'RepoConfigDisableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigEnableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigLockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigUnlockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoCreateAuditEntry' }
    | { __typename: 'RepoDestroyAuditEntry' }
    | { __typename: 'RepoRemoveMemberAuditEntry' }
    | { __typename: 'RepoRemoveTopicAuditEntry' }
    | { __typename: 'Repository' }
    | { __typename: 'RepositoryCustomProperty' }
    | { __typename: 'RepositoryInvitation' }
    | { __typename: 'RepositoryMigration' }
    | { __typename: 'RepositoryRule' }
    | { __typename: 'RepositoryRuleset' }
    | { __typename: 'RepositoryRulesetBypassActor' }
    | { __typename: 'RepositoryTopic' }
    | { __typename: 'RepositoryVisibilityChangeDisableAuditEntry' }
    | { __typename: 'RepositoryVisibilityChangeEnableAuditEntry' }
    | { __typename: 'RepositoryVulnerabilityAlert' }
    | { __typename: 'ReviewDismissalAllowance' }
    | { __typename: 'ReviewDismissedEvent' }
    | { __typename: 'ReviewRequest' }
    | { __typename: 'ReviewRequestRemovedEvent' }
    | { __typename: 'ReviewRequestedEvent' }
    | { __typename: 'SavedReply' }
    | { __typename: 'SecurityAdvisory' }
    | { __typename: 'SponsorsActivity' }
    | { __typename: 'SponsorsListing' }
    | { __typename: 'SponsorsListingFeaturedItem' }
    | { __typename: 'SponsorsTier' }
    | { __typename: 'Sponsorship' }
    | { __typename: 'SponsorshipNewsletter' }
    | { __typename: 'Status' }
    | { __typename: 'StatusCheckRollup' }
    | { __typename: 'StatusContext' }
    | { __typename: 'SubIssueAddedEvent' }
    | { __typename: 'SubIssueRemovedEvent' }
    | { __typename: 'SubscribedEvent' }
    | { __typename: 'Tag' }
    | { __typename: 'Team' }
    | { __typename: 'TeamAddMemberAuditEntry' }
    | { __typename: 'TeamAddRepositoryAuditEntry' }
    | { __typename: 'TeamChangeParentTeamAuditEntry' }
    | { __typename: 'TeamRemoveMemberAuditEntry' }
    | { __typename: 'TeamRemoveRepositoryAuditEntry' }
    | { __typename: 'Topic' }
    | { __typename: 'TransferredEvent' }
    | { __typename: 'Tree' }
    | { __typename: 'UnassignedEvent' }
    | { __typename: 'UnlabeledEvent' }
    | { __typename: 'UnlockedEvent' }
    | { __typename: 'UnmarkedAsDuplicateEvent' }
    | { __typename: 'UnpinnedEvent' }
    | { __typename: 'UnsubscribedEvent' }
    | { __typename: 'User' }
    | { __typename: 'UserBlockedEvent' }
    | { __typename: 'UserContentEdit' }
    | { __typename: 'UserList' }
    | { __typename: 'UserNamespaceRepository' }
    | { __typename: 'UserStatus' }
    | { __typename: 'VerifiableDomain' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
    | { __typename: 'WorkflowRunFile' }
   | null> };

export type OpenAtQueryVariables = Exact<{
  owner: string;
  repo: string;
  head: string;
}>;


export type OpenAtQuery = { repository: { object:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', associatedPullRequests: { nodes: Array<{ number: number, state: PullRequestState, headRefOid: string } | null> } | null }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } };

export type GlanceQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
}>;


export type GlanceQuery = { repository: { pullRequest: { id: string, number: number, url: string, title: string, body: string, state: PullRequestState, isDraft: boolean, createdAt: string, updatedAt: string, lastEditedAt: string | null, mergedAt: string | null, changedFiles: number, baseRefName: string, headRefName: string, headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, isInMergeQueue: boolean, reviewDecision: PullRequestReviewDecision | null, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, mergedBy:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, headRepository: { nameWithOwner: string } | null, potentialMergeCommit: { oid: string } | null, mergeCommit: { oid: string } | null, autoMergeRequest: { enabledBy:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null } | null, comments: { totalCount: number, nodes: Array<{ fullDatabaseId: string | null, updatedAt: string, body: string, author:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> }, moves: { filteredCount: number, nodes: Array<
          | { __typename: 'AddedToMergeQueueEvent', id: string }
          | { __typename: 'AddedToProjectEvent', id: string }
          | { __typename: 'AddedToProjectV2Event', id: string }
          | { __typename: 'AddedToStackEvent', id: string }
          | { __typename: 'AssignedEvent', id: string }
          | { __typename: 'AutoMergeDisabledEvent', id: string }
          | { __typename: 'AutoMergeEnabledEvent', id: string }
          | { __typename: 'AutoRebaseEnabledEvent', id: string }
          | { __typename: 'AutoSquashEnabledEvent', id: string }
          | { __typename: 'AutomaticBaseChangeFailedEvent', id: string }
          | { __typename: 'AutomaticBaseChangeSucceededEvent', id: string }
          | { __typename: 'BaseRefChangedEvent', id: string }
          | { __typename: 'BaseRefDeletedEvent', id: string }
          | { __typename: 'BaseRefForcePushedEvent', id: string }
          | { __typename: 'BlockedByAddedEvent', id: string }
          | { __typename: 'BlockedByRemovedEvent', id: string }
          | { __typename: 'BlockingAddedEvent', id: string }
          | { __typename: 'BlockingRemovedEvent', id: string }
          | { __typename: 'ClosedEvent', id: string }
          | { __typename: 'CommentDeletedEvent', id: string }
          | { __typename: 'ConnectedEvent', id: string }
          | { __typename: 'ConvertToDraftEvent', id: string }
          | { __typename: 'ConvertedFromDraftEvent', id: string }
          | { __typename: 'ConvertedNoteToIssueEvent', id: string }
          | { __typename: 'ConvertedToDiscussionEvent', id: string }
          | { __typename: 'CrossReferencedEvent', id: string }
          | { __typename: 'DemilestonedEvent', id: string }
          | { __typename: 'DeployedEvent', id: string }
          | { __typename: 'DeploymentEnvironmentChangedEvent', id: string }
          | { __typename: 'DisconnectedEvent', id: string }
          | { __typename: 'HeadRefDeletedEvent', id: string }
          | { __typename: 'HeadRefForcePushedEvent', id: string }
          | { __typename: 'HeadRefRestoredEvent', id: string }
          | { __typename: 'IssueComment', id: string }
          | { __typename: 'IssueCommentPinnedEvent', id: string }
          | { __typename: 'IssueCommentUnpinnedEvent', id: string }
          | { __typename: 'IssueFieldAddedEvent', id: string }
          | { __typename: 'IssueFieldChangedEvent', id: string }
          | { __typename: 'IssueFieldRemovedEvent', id: string }
          | { __typename: 'IssueTypeAddedEvent', id: string }
          | { __typename: 'IssueTypeChangedEvent', id: string }
          | { __typename: 'IssueTypeRemovedEvent', id: string }
          | { __typename: 'LabeledEvent', id: string, label: { name: string } }
          | { __typename: 'LockedEvent', id: string }
          | { __typename: 'MarkedAsDuplicateEvent', id: string }
          | { __typename: 'MentionedEvent', id: string }
          | { __typename: 'MergedEvent', id: string }
          | { __typename: 'MilestonedEvent', id: string }
          | { __typename: 'MovedColumnsInProjectEvent', id: string }
          | { __typename: 'ParentIssueAddedEvent', id: string }
          | { __typename: 'ParentIssueRemovedEvent', id: string }
          | { __typename: 'PinnedEvent', id: string }
          | { __typename: 'ProjectV2ItemStatusChangedEvent', id: string }
          | { __typename: 'PullRequestCommit', id: string }
          | { __typename: 'PullRequestCommitCommentThread', id: string }
          | { __typename: 'PullRequestReview', id: string, lastEditedAt: string | null }
          | { __typename: 'PullRequestReviewThread', id: string }
          | { __typename: 'PullRequestRevisionMarker' }
          | { __typename: 'ReadyForReviewEvent', id: string }
          | { __typename: 'ReferencedEvent', id: string }
          | { __typename: 'RemovedFromMergeQueueEvent', id: string }
          | { __typename: 'RemovedFromProjectEvent', id: string }
          | { __typename: 'RemovedFromProjectV2Event', id: string }
          | { __typename: 'RemovedFromStackEvent', id: string }
          | { __typename: 'RenamedTitleEvent', id: string }
          | { __typename: 'ReopenedEvent', id: string }
          | { __typename: 'ReviewDismissedEvent', id: string }
          | { __typename: 'ReviewRequestRemovedEvent', id: string }
          | { __typename: 'ReviewRequestedEvent', id: string }
          | { __typename: 'SubIssueAddedEvent', id: string }
          | { __typename: 'SubIssueRemovedEvent', id: string }
          | { __typename: 'SubscribedEvent', id: string }
          | { __typename: 'TransferredEvent', id: string }
          | { __typename: 'UnassignedEvent', id: string }
          | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
          | { __typename: 'UnlockedEvent', id: string }
          | { __typename: 'UnmarkedAsDuplicateEvent', id: string }
          | { __typename: 'UnpinnedEvent', id: string }
          | { __typename: 'UnsubscribedEvent', id: string }
          | { __typename: 'UserBlockedEvent', id: string }
         | null> }, tally: { contexts: { checkRunCountsByState: Array<{ state: CheckRunState, count: number }> | null }, commit: { status: { contexts: Array<{ context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }> } | null } | null } | null } } };

export type OpenQueryVariables = Exact<{
  owner: string;
  repo: string;
  size: number;
  after?: string | null | undefined;
  head?: string | null | undefined;
  named: boolean;
}>;


export type OpenQuery = { repository: { head?:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', checkSuites: { nodes: Array<{ databaseId: number | null, status: CheckStatusState, conclusion: CheckConclusionState | null } | null> } | null }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null, pullRequests: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ id: string, number: number, url: string, title: string, body: string, state: PullRequestState, isDraft: boolean, createdAt: string, updatedAt: string, lastEditedAt: string | null, mergedAt: string | null, changedFiles: number, baseRefName: string, headRefName: string, headRefOid: string, mergeable: MergeableState, mergeStateStatus: MergeStateStatus, isInMergeQueue: boolean, reviewDecision: PullRequestReviewDecision | null, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, mergedBy:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, headRepository: { nameWithOwner: string } | null, potentialMergeCommit: { oid: string } | null, mergeCommit: { oid: string } | null, autoMergeRequest: { enabledBy:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null, comments: { totalCount: number, nodes: Array<{ fullDatabaseId: string | null, updatedAt: string, body: string, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null } | null> }, moves: { filteredCount: number, nodes: Array<
            | { __typename: 'AddedToMergeQueueEvent', id: string }
            | { __typename: 'AddedToProjectEvent', id: string }
            | { __typename: 'AddedToProjectV2Event', id: string }
            | { __typename: 'AddedToStackEvent', id: string }
            | { __typename: 'AssignedEvent', id: string }
            | { __typename: 'AutoMergeDisabledEvent', id: string }
            | { __typename: 'AutoMergeEnabledEvent', id: string }
            | { __typename: 'AutoRebaseEnabledEvent', id: string }
            | { __typename: 'AutoSquashEnabledEvent', id: string }
            | { __typename: 'AutomaticBaseChangeFailedEvent', id: string }
            | { __typename: 'AutomaticBaseChangeSucceededEvent', id: string }
            | { __typename: 'BaseRefChangedEvent', id: string }
            | { __typename: 'BaseRefDeletedEvent', id: string }
            | { __typename: 'BaseRefForcePushedEvent', id: string }
            | { __typename: 'BlockedByAddedEvent', id: string }
            | { __typename: 'BlockedByRemovedEvent', id: string }
            | { __typename: 'BlockingAddedEvent', id: string }
            | { __typename: 'BlockingRemovedEvent', id: string }
            | { __typename: 'ClosedEvent', id: string }
            | { __typename: 'CommentDeletedEvent', id: string }
            | { __typename: 'ConnectedEvent', id: string }
            | { __typename: 'ConvertToDraftEvent', id: string }
            | { __typename: 'ConvertedFromDraftEvent', id: string }
            | { __typename: 'ConvertedNoteToIssueEvent', id: string }
            | { __typename: 'ConvertedToDiscussionEvent', id: string }
            | { __typename: 'CrossReferencedEvent', id: string }
            | { __typename: 'DemilestonedEvent', id: string }
            | { __typename: 'DeployedEvent', id: string }
            | { __typename: 'DeploymentEnvironmentChangedEvent', id: string }
            | { __typename: 'DisconnectedEvent', id: string }
            | { __typename: 'HeadRefDeletedEvent', id: string }
            | { __typename: 'HeadRefForcePushedEvent', id: string }
            | { __typename: 'HeadRefRestoredEvent', id: string }
            | { __typename: 'IssueComment', id: string }
            | { __typename: 'IssueCommentPinnedEvent', id: string }
            | { __typename: 'IssueCommentUnpinnedEvent', id: string }
            | { __typename: 'IssueFieldAddedEvent', id: string }
            | { __typename: 'IssueFieldChangedEvent', id: string }
            | { __typename: 'IssueFieldRemovedEvent', id: string }
            | { __typename: 'IssueTypeAddedEvent', id: string }
            | { __typename: 'IssueTypeChangedEvent', id: string }
            | { __typename: 'IssueTypeRemovedEvent', id: string }
            | { __typename: 'LabeledEvent', id: string, label: { name: string } }
            | { __typename: 'LockedEvent', id: string }
            | { __typename: 'MarkedAsDuplicateEvent', id: string }
            | { __typename: 'MentionedEvent', id: string }
            | { __typename: 'MergedEvent', id: string }
            | { __typename: 'MilestonedEvent', id: string }
            | { __typename: 'MovedColumnsInProjectEvent', id: string }
            | { __typename: 'ParentIssueAddedEvent', id: string }
            | { __typename: 'ParentIssueRemovedEvent', id: string }
            | { __typename: 'PinnedEvent', id: string }
            | { __typename: 'ProjectV2ItemStatusChangedEvent', id: string }
            | { __typename: 'PullRequestCommit', id: string }
            | { __typename: 'PullRequestCommitCommentThread', id: string }
            | { __typename: 'PullRequestReview', id: string, lastEditedAt: string | null }
            | { __typename: 'PullRequestReviewThread', id: string }
            | { __typename: 'PullRequestRevisionMarker' }
            | { __typename: 'ReadyForReviewEvent', id: string }
            | { __typename: 'ReferencedEvent', id: string }
            | { __typename: 'RemovedFromMergeQueueEvent', id: string }
            | { __typename: 'RemovedFromProjectEvent', id: string }
            | { __typename: 'RemovedFromProjectV2Event', id: string }
            | { __typename: 'RemovedFromStackEvent', id: string }
            | { __typename: 'RenamedTitleEvent', id: string }
            | { __typename: 'ReopenedEvent', id: string }
            | { __typename: 'ReviewDismissedEvent', id: string }
            | { __typename: 'ReviewRequestRemovedEvent', id: string }
            | { __typename: 'ReviewRequestedEvent', id: string }
            | { __typename: 'SubIssueAddedEvent', id: string }
            | { __typename: 'SubIssueRemovedEvent', id: string }
            | { __typename: 'SubscribedEvent', id: string }
            | { __typename: 'TransferredEvent', id: string }
            | { __typename: 'UnassignedEvent', id: string }
            | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
            | { __typename: 'UnlockedEvent', id: string }
            | { __typename: 'UnmarkedAsDuplicateEvent', id: string }
            | { __typename: 'UnpinnedEvent', id: string }
            | { __typename: 'UnsubscribedEvent', id: string }
            | { __typename: 'UserBlockedEvent', id: string }
           | null> }, tally: { contexts: { checkRunCountsByState: Array<{ state: CheckRunState, count: number }> | null }, commit: { status: { contexts: Array<{ context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null }> } | null } | null } | null } | null> } } };

export type HeadsQueryVariables = Exact<{
  owner: string;
  repo: string;
  after?: string | null | undefined;
}>;


export type HeadsQuery = { repository: { pullRequests: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ number: number, title: string, body: string, head: string, statusCheckRollup: { commit: { oid: string, status: { context: { context: string, state: StatusState, description: string | null, targetUrl: string | null, createdAt: string, creator:
                  | { __typename: 'Bot', login: string }
                  | { __typename: 'EnterpriseUserAccount', login: string }
                  | { __typename: 'Mannequin', login: string }
                  | { __typename: 'Organization', login: string }
                  | { __typename: 'User', login: string }
                 | null } | null } | null } | null } | null } | null> } } };

export type BodyEditsQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type BodyEditsQuery = { repository: { pullRequest: { userContentEdits: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ editedAt: string, deletedAt: string | null, diff: string | null, editor:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> } | null } } };

export type RecentQueryVariables = Exact<{
  owner: string;
  repo: string;
}>;


export type RecentQuery = { repository: { pullRequests: { nodes: Array<{ baseRefName: string, headRefName: string, isCrossRepository: boolean, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, commits: { nodes: Array<{ commit: { authors: { nodes: Array<{ email: string | null, user: { login: string } | null } | null> } } } | null> } } | null> } } };

export type TimelineQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type TimelineQuery = { repository: { pullRequest: { timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
          | { __typename: 'AddedToMergeQueueEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AddedToProjectEvent' }
          | { __typename: 'AddedToProjectV2Event' }
          | { __typename: 'AddedToStackEvent' }
          | { __typename: 'AssignedEvent' }
          | { __typename: 'AutoMergeDisabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoMergeEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoRebaseEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutoSquashEnabledEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'AutomaticBaseChangeFailedEvent' }
          | { __typename: 'AutomaticBaseChangeSucceededEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BaseRefChangedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'BaseRefDeletedEvent' }
          | { __typename: 'BaseRefForcePushedEvent' }
          | { __typename: 'BlockedByAddedEvent' }
          | { __typename: 'BlockedByRemovedEvent' }
          | { __typename: 'BlockingAddedEvent' }
          | { __typename: 'BlockingRemovedEvent' }
          | { __typename: 'ClosedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'CommentDeletedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, deletedCommentAuthor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ConnectedEvent' }
          | { __typename: 'ConvertToDraftEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ConvertedFromDraftEvent' }
          | { __typename: 'ConvertedNoteToIssueEvent' }
          | { __typename: 'ConvertedToDiscussionEvent' }
          | { __typename: 'CrossReferencedEvent' }
          | { __typename: 'DemilestonedEvent' }
          | { __typename: 'DeployedEvent' }
          | { __typename: 'DeploymentEnvironmentChangedEvent' }
          | { __typename: 'DisconnectedEvent' }
          | { __typename: 'HeadRefDeletedEvent' }
          | { __typename: 'HeadRefForcePushedEvent', beforeCommit: { oid: string } | null, afterCommit: { oid: string } | null }
          | { __typename: 'HeadRefRestoredEvent' }
          | { __typename: 'IssueComment', fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, commentId: string, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'IssueCommentPinnedEvent' }
          | { __typename: 'IssueCommentUnpinnedEvent' }
          | { __typename: 'IssueFieldAddedEvent' }
          | { __typename: 'IssueFieldChangedEvent' }
          | { __typename: 'IssueFieldRemovedEvent' }
          | { __typename: 'IssueTypeAddedEvent' }
          | { __typename: 'IssueTypeChangedEvent' }
          | { __typename: 'IssueTypeRemovedEvent' }
          | { __typename: 'LabeledEvent', id: string, label: { id: string } }
          | { __typename: 'LockedEvent' }
          | { __typename: 'MarkedAsDuplicateEvent' }
          | { __typename: 'MentionedEvent' }
          | { __typename: 'MergedEvent' }
          | { __typename: 'MilestonedEvent' }
          | { __typename: 'MovedColumnsInProjectEvent' }
          | { __typename: 'ParentIssueAddedEvent' }
          | { __typename: 'ParentIssueRemovedEvent' }
          | { __typename: 'PinnedEvent' }
          | { __typename: 'ProjectV2ItemStatusChangedEvent' }
          | { __typename: 'PullRequestCommit' }
          | { __typename: 'PullRequestCommitCommentThread' }
          | { __typename: 'PullRequestReview', id: string, state: PullRequestReviewState, body: string, submittedAt: string | null, createdAt: string, lastEditedAt: string | null, commit: { oid: string } | null, author:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, editor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'PullRequestReviewThread' }
          | { __typename: 'PullRequestRevisionMarker' }
          | { __typename: 'ReadyForReviewEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReferencedEvent' }
          | { __typename: 'RemovedFromMergeQueueEvent', createdAt: string, reason: string | null, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'RemovedFromProjectEvent' }
          | { __typename: 'RemovedFromProjectV2Event' }
          | { __typename: 'RemovedFromStackEvent' }
          | { __typename: 'RenamedTitleEvent', createdAt: string, previousTitle: string, currentTitle: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReopenedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReviewDismissedEvent', createdAt: string, previousReviewState: PullRequestReviewState, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, review: { id: string } | null }
          | { __typename: 'ReviewRequestRemovedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, requestedReviewer:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseTeam' }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Team' }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'ReviewRequestedEvent', createdAt: string, actor:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseUserAccount', login: string }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Organization', login: string }
              | { __typename: 'User', login: string }
             | null, requestedReviewer:
              | { __typename: 'Bot', login: string }
              | { __typename: 'EnterpriseTeam' }
              | { __typename: 'Mannequin', login: string }
              | { __typename: 'Team' }
              | { __typename: 'User', login: string }
             | null }
          | { __typename: 'SubIssueAddedEvent' }
          | { __typename: 'SubIssueRemovedEvent' }
          | { __typename: 'SubscribedEvent' }
          | { __typename: 'TransferredEvent' }
          | { __typename: 'UnassignedEvent' }
          | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
          | { __typename: 'UnlockedEvent' }
          | { __typename: 'UnmarkedAsDuplicateEvent' }
          | { __typename: 'UnpinnedEvent' }
          | { __typename: 'UnsubscribedEvent' }
          | { __typename: 'UserBlockedEvent' }
         | null> } } } };

export type ThreadsQueryVariables = Exact<{
  owner: string;
  repo: string;
  number: number;
  after?: string | null | undefined;
}>;


export type ThreadsQuery = { repository: { pullRequest: { reviewThreads: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ isResolved: boolean, path: string, resolvedBy: { __typename: 'User', login: string } | null, opening: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, editor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null } | null> }, latest: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null, editor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null } | null> } } | null> } } } };

export type TimelineFragment = { timelineItems: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<
      | { __typename: 'AddedToMergeQueueEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'AddedToProjectEvent' }
      | { __typename: 'AddedToProjectV2Event' }
      | { __typename: 'AddedToStackEvent' }
      | { __typename: 'AssignedEvent' }
      | { __typename: 'AutoMergeDisabledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'AutoMergeEnabledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'AutoRebaseEnabledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'AutoSquashEnabledEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'AutomaticBaseChangeFailedEvent' }
      | { __typename: 'AutomaticBaseChangeSucceededEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BaseRefChangedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'BaseRefDeletedEvent' }
      | { __typename: 'BaseRefForcePushedEvent' }
      | { __typename: 'BlockedByAddedEvent' }
      | { __typename: 'BlockedByRemovedEvent' }
      | { __typename: 'BlockingAddedEvent' }
      | { __typename: 'BlockingRemovedEvent' }
      | { __typename: 'ClosedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'CommentDeletedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, deletedCommentAuthor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ConnectedEvent' }
      | { __typename: 'ConvertToDraftEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ConvertedFromDraftEvent' }
      | { __typename: 'ConvertedNoteToIssueEvent' }
      | { __typename: 'ConvertedToDiscussionEvent' }
      | { __typename: 'CrossReferencedEvent' }
      | { __typename: 'DemilestonedEvent' }
      | { __typename: 'DeployedEvent' }
      | { __typename: 'DeploymentEnvironmentChangedEvent' }
      | { __typename: 'DisconnectedEvent' }
      | { __typename: 'HeadRefDeletedEvent' }
      | { __typename: 'HeadRefForcePushedEvent', beforeCommit: { oid: string } | null, afterCommit: { oid: string } | null }
      | { __typename: 'HeadRefRestoredEvent' }
      | { __typename: 'IssueComment', fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, commentId: string, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'IssueCommentPinnedEvent' }
      | { __typename: 'IssueCommentUnpinnedEvent' }
      | { __typename: 'IssueFieldAddedEvent' }
      | { __typename: 'IssueFieldChangedEvent' }
      | { __typename: 'IssueFieldRemovedEvent' }
      | { __typename: 'IssueTypeAddedEvent' }
      | { __typename: 'IssueTypeChangedEvent' }
      | { __typename: 'IssueTypeRemovedEvent' }
      | { __typename: 'LabeledEvent', id: string, label: { id: string } }
      | { __typename: 'LockedEvent' }
      | { __typename: 'MarkedAsDuplicateEvent' }
      | { __typename: 'MentionedEvent' }
      | { __typename: 'MergedEvent' }
      | { __typename: 'MilestonedEvent' }
      | { __typename: 'MovedColumnsInProjectEvent' }
      | { __typename: 'ParentIssueAddedEvent' }
      | { __typename: 'ParentIssueRemovedEvent' }
      | { __typename: 'PinnedEvent' }
      | { __typename: 'ProjectV2ItemStatusChangedEvent' }
      | { __typename: 'PullRequestCommit' }
      | { __typename: 'PullRequestCommitCommentThread' }
      | { __typename: 'PullRequestReview', id: string, state: PullRequestReviewState, body: string, submittedAt: string | null, createdAt: string, lastEditedAt: string | null, commit: { oid: string } | null, author:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, editor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'PullRequestReviewThread' }
      | { __typename: 'PullRequestRevisionMarker' }
      | { __typename: 'ReadyForReviewEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReferencedEvent' }
      | { __typename: 'RemovedFromMergeQueueEvent', createdAt: string, reason: string | null, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'RemovedFromProjectEvent' }
      | { __typename: 'RemovedFromProjectV2Event' }
      | { __typename: 'RemovedFromStackEvent' }
      | { __typename: 'RenamedTitleEvent', createdAt: string, previousTitle: string, currentTitle: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReopenedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReviewDismissedEvent', createdAt: string, previousReviewState: PullRequestReviewState, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, review: { id: string } | null }
      | { __typename: 'ReviewRequestRemovedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, requestedReviewer:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseTeam' }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Team' }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'ReviewRequestedEvent', createdAt: string, actor:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, requestedReviewer:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseTeam' }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Team' }
          | { __typename: 'User', login: string }
         | null }
      | { __typename: 'SubIssueAddedEvent' }
      | { __typename: 'SubIssueRemovedEvent' }
      | { __typename: 'SubscribedEvent' }
      | { __typename: 'TransferredEvent' }
      | { __typename: 'UnassignedEvent' }
      | { __typename: 'UnlabeledEvent', id: string, label: { id: string } }
      | { __typename: 'UnlockedEvent' }
      | { __typename: 'UnmarkedAsDuplicateEvent' }
      | { __typename: 'UnpinnedEvent' }
      | { __typename: 'UnsubscribedEvent' }
      | { __typename: 'UserBlockedEvent' }
     | null> } };

type TimelineItem_AddedToMergeQueueEvent_Fragment = { __typename: 'AddedToMergeQueueEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_AddedToProjectEvent_Fragment = { __typename: 'AddedToProjectEvent' };

type TimelineItem_AddedToProjectV2Event_Fragment = { __typename: 'AddedToProjectV2Event' };

type TimelineItem_AddedToStackEvent_Fragment = { __typename: 'AddedToStackEvent' };

type TimelineItem_AssignedEvent_Fragment = { __typename: 'AssignedEvent' };

type TimelineItem_AutoMergeDisabledEvent_Fragment = { __typename: 'AutoMergeDisabledEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_AutoMergeEnabledEvent_Fragment = { __typename: 'AutoMergeEnabledEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_AutoRebaseEnabledEvent_Fragment = { __typename: 'AutoRebaseEnabledEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_AutoSquashEnabledEvent_Fragment = { __typename: 'AutoSquashEnabledEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_AutomaticBaseChangeFailedEvent_Fragment = { __typename: 'AutomaticBaseChangeFailedEvent' };

type TimelineItem_AutomaticBaseChangeSucceededEvent_Fragment = { __typename: 'AutomaticBaseChangeSucceededEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_BaseRefChangedEvent_Fragment = { __typename: 'BaseRefChangedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_BaseRefDeletedEvent_Fragment = { __typename: 'BaseRefDeletedEvent' };

type TimelineItem_BaseRefForcePushedEvent_Fragment = { __typename: 'BaseRefForcePushedEvent' };

type TimelineItem_BlockedByAddedEvent_Fragment = { __typename: 'BlockedByAddedEvent' };

type TimelineItem_BlockedByRemovedEvent_Fragment = { __typename: 'BlockedByRemovedEvent' };

type TimelineItem_BlockingAddedEvent_Fragment = { __typename: 'BlockingAddedEvent' };

type TimelineItem_BlockingRemovedEvent_Fragment = { __typename: 'BlockingRemovedEvent' };

type TimelineItem_ClosedEvent_Fragment = { __typename: 'ClosedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_CommentDeletedEvent_Fragment = { __typename: 'CommentDeletedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, deletedCommentAuthor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ConnectedEvent_Fragment = { __typename: 'ConnectedEvent' };

type TimelineItem_ConvertToDraftEvent_Fragment = { __typename: 'ConvertToDraftEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ConvertedFromDraftEvent_Fragment = { __typename: 'ConvertedFromDraftEvent' };

type TimelineItem_ConvertedNoteToIssueEvent_Fragment = { __typename: 'ConvertedNoteToIssueEvent' };

type TimelineItem_ConvertedToDiscussionEvent_Fragment = { __typename: 'ConvertedToDiscussionEvent' };

type TimelineItem_CrossReferencedEvent_Fragment = { __typename: 'CrossReferencedEvent' };

type TimelineItem_DemilestonedEvent_Fragment = { __typename: 'DemilestonedEvent' };

type TimelineItem_DeployedEvent_Fragment = { __typename: 'DeployedEvent' };

type TimelineItem_DeploymentEnvironmentChangedEvent_Fragment = { __typename: 'DeploymentEnvironmentChangedEvent' };

type TimelineItem_DisconnectedEvent_Fragment = { __typename: 'DisconnectedEvent' };

type TimelineItem_HeadRefDeletedEvent_Fragment = { __typename: 'HeadRefDeletedEvent' };

type TimelineItem_HeadRefForcePushedEvent_Fragment = { __typename: 'HeadRefForcePushedEvent', beforeCommit: { oid: string } | null, afterCommit: { oid: string } | null };

type TimelineItem_HeadRefRestoredEvent_Fragment = { __typename: 'HeadRefRestoredEvent' };

type TimelineItem_IssueComment_Fragment = { __typename: 'IssueComment', fullDatabaseId: string | null, body: string, createdAt: string, lastEditedAt: string | null, commentId: string, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_IssueCommentPinnedEvent_Fragment = { __typename: 'IssueCommentPinnedEvent' };

type TimelineItem_IssueCommentUnpinnedEvent_Fragment = { __typename: 'IssueCommentUnpinnedEvent' };

type TimelineItem_IssueFieldAddedEvent_Fragment = { __typename: 'IssueFieldAddedEvent' };

type TimelineItem_IssueFieldChangedEvent_Fragment = { __typename: 'IssueFieldChangedEvent' };

type TimelineItem_IssueFieldRemovedEvent_Fragment = { __typename: 'IssueFieldRemovedEvent' };

type TimelineItem_IssueTypeAddedEvent_Fragment = { __typename: 'IssueTypeAddedEvent' };

type TimelineItem_IssueTypeChangedEvent_Fragment = { __typename: 'IssueTypeChangedEvent' };

type TimelineItem_IssueTypeRemovedEvent_Fragment = { __typename: 'IssueTypeRemovedEvent' };

type TimelineItem_LabeledEvent_Fragment = { __typename: 'LabeledEvent', id: string, label: { id: string } };

type TimelineItem_LockedEvent_Fragment = { __typename: 'LockedEvent' };

type TimelineItem_MarkedAsDuplicateEvent_Fragment = { __typename: 'MarkedAsDuplicateEvent' };

type TimelineItem_MentionedEvent_Fragment = { __typename: 'MentionedEvent' };

type TimelineItem_MergedEvent_Fragment = { __typename: 'MergedEvent' };

type TimelineItem_MilestonedEvent_Fragment = { __typename: 'MilestonedEvent' };

type TimelineItem_MovedColumnsInProjectEvent_Fragment = { __typename: 'MovedColumnsInProjectEvent' };

type TimelineItem_ParentIssueAddedEvent_Fragment = { __typename: 'ParentIssueAddedEvent' };

type TimelineItem_ParentIssueRemovedEvent_Fragment = { __typename: 'ParentIssueRemovedEvent' };

type TimelineItem_PinnedEvent_Fragment = { __typename: 'PinnedEvent' };

type TimelineItem_ProjectV2ItemStatusChangedEvent_Fragment = { __typename: 'ProjectV2ItemStatusChangedEvent' };

type TimelineItem_PullRequestCommit_Fragment = { __typename: 'PullRequestCommit' };

type TimelineItem_PullRequestCommitCommentThread_Fragment = { __typename: 'PullRequestCommitCommentThread' };

type TimelineItem_PullRequestReview_Fragment = { __typename: 'PullRequestReview', id: string, state: PullRequestReviewState, body: string, submittedAt: string | null, createdAt: string, lastEditedAt: string | null, commit: { oid: string } | null, author:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, editor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_PullRequestReviewThread_Fragment = { __typename: 'PullRequestReviewThread' };

type TimelineItem_PullRequestRevisionMarker_Fragment = { __typename: 'PullRequestRevisionMarker' };

type TimelineItem_ReadyForReviewEvent_Fragment = { __typename: 'ReadyForReviewEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ReferencedEvent_Fragment = { __typename: 'ReferencedEvent' };

type TimelineItem_RemovedFromMergeQueueEvent_Fragment = { __typename: 'RemovedFromMergeQueueEvent', createdAt: string, reason: string | null, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_RemovedFromProjectEvent_Fragment = { __typename: 'RemovedFromProjectEvent' };

type TimelineItem_RemovedFromProjectV2Event_Fragment = { __typename: 'RemovedFromProjectV2Event' };

type TimelineItem_RemovedFromStackEvent_Fragment = { __typename: 'RemovedFromStackEvent' };

type TimelineItem_RenamedTitleEvent_Fragment = { __typename: 'RenamedTitleEvent', createdAt: string, previousTitle: string, currentTitle: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ReopenedEvent_Fragment = { __typename: 'ReopenedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ReviewDismissedEvent_Fragment = { __typename: 'ReviewDismissedEvent', createdAt: string, previousReviewState: PullRequestReviewState, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, review: { id: string } | null };

type TimelineItem_ReviewRequestRemovedEvent_Fragment = { __typename: 'ReviewRequestRemovedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, requestedReviewer:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Team' }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_ReviewRequestedEvent_Fragment = { __typename: 'ReviewRequestedEvent', createdAt: string, actor:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseUserAccount', login: string }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Organization', login: string }
    | { __typename: 'User', login: string }
   | null, requestedReviewer:
    | { __typename: 'Bot', login: string }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'Mannequin', login: string }
    | { __typename: 'Team' }
    | { __typename: 'User', login: string }
   | null };

type TimelineItem_SubIssueAddedEvent_Fragment = { __typename: 'SubIssueAddedEvent' };

type TimelineItem_SubIssueRemovedEvent_Fragment = { __typename: 'SubIssueRemovedEvent' };

type TimelineItem_SubscribedEvent_Fragment = { __typename: 'SubscribedEvent' };

type TimelineItem_TransferredEvent_Fragment = { __typename: 'TransferredEvent' };

type TimelineItem_UnassignedEvent_Fragment = { __typename: 'UnassignedEvent' };

type TimelineItem_UnlabeledEvent_Fragment = { __typename: 'UnlabeledEvent', id: string, label: { id: string } };

type TimelineItem_UnlockedEvent_Fragment = { __typename: 'UnlockedEvent' };

type TimelineItem_UnmarkedAsDuplicateEvent_Fragment = { __typename: 'UnmarkedAsDuplicateEvent' };

type TimelineItem_UnpinnedEvent_Fragment = { __typename: 'UnpinnedEvent' };

type TimelineItem_UnsubscribedEvent_Fragment = { __typename: 'UnsubscribedEvent' };

type TimelineItem_UserBlockedEvent_Fragment = { __typename: 'UserBlockedEvent' };

export type TimelineItemFragment =
  | TimelineItem_AddedToMergeQueueEvent_Fragment
  | TimelineItem_AddedToProjectEvent_Fragment
  | TimelineItem_AddedToProjectV2Event_Fragment
  | TimelineItem_AddedToStackEvent_Fragment
  | TimelineItem_AssignedEvent_Fragment
  | TimelineItem_AutoMergeDisabledEvent_Fragment
  | TimelineItem_AutoMergeEnabledEvent_Fragment
  | TimelineItem_AutoRebaseEnabledEvent_Fragment
  | TimelineItem_AutoSquashEnabledEvent_Fragment
  | TimelineItem_AutomaticBaseChangeFailedEvent_Fragment
  | TimelineItem_AutomaticBaseChangeSucceededEvent_Fragment
  | TimelineItem_BaseRefChangedEvent_Fragment
  | TimelineItem_BaseRefDeletedEvent_Fragment
  | TimelineItem_BaseRefForcePushedEvent_Fragment
  | TimelineItem_BlockedByAddedEvent_Fragment
  | TimelineItem_BlockedByRemovedEvent_Fragment
  | TimelineItem_BlockingAddedEvent_Fragment
  | TimelineItem_BlockingRemovedEvent_Fragment
  | TimelineItem_ClosedEvent_Fragment
  | TimelineItem_CommentDeletedEvent_Fragment
  | TimelineItem_ConnectedEvent_Fragment
  | TimelineItem_ConvertToDraftEvent_Fragment
  | TimelineItem_ConvertedFromDraftEvent_Fragment
  | TimelineItem_ConvertedNoteToIssueEvent_Fragment
  | TimelineItem_ConvertedToDiscussionEvent_Fragment
  | TimelineItem_CrossReferencedEvent_Fragment
  | TimelineItem_DemilestonedEvent_Fragment
  | TimelineItem_DeployedEvent_Fragment
  | TimelineItem_DeploymentEnvironmentChangedEvent_Fragment
  | TimelineItem_DisconnectedEvent_Fragment
  | TimelineItem_HeadRefDeletedEvent_Fragment
  | TimelineItem_HeadRefForcePushedEvent_Fragment
  | TimelineItem_HeadRefRestoredEvent_Fragment
  | TimelineItem_IssueComment_Fragment
  | TimelineItem_IssueCommentPinnedEvent_Fragment
  | TimelineItem_IssueCommentUnpinnedEvent_Fragment
  | TimelineItem_IssueFieldAddedEvent_Fragment
  | TimelineItem_IssueFieldChangedEvent_Fragment
  | TimelineItem_IssueFieldRemovedEvent_Fragment
  | TimelineItem_IssueTypeAddedEvent_Fragment
  | TimelineItem_IssueTypeChangedEvent_Fragment
  | TimelineItem_IssueTypeRemovedEvent_Fragment
  | TimelineItem_LabeledEvent_Fragment
  | TimelineItem_LockedEvent_Fragment
  | TimelineItem_MarkedAsDuplicateEvent_Fragment
  | TimelineItem_MentionedEvent_Fragment
  | TimelineItem_MergedEvent_Fragment
  | TimelineItem_MilestonedEvent_Fragment
  | TimelineItem_MovedColumnsInProjectEvent_Fragment
  | TimelineItem_ParentIssueAddedEvent_Fragment
  | TimelineItem_ParentIssueRemovedEvent_Fragment
  | TimelineItem_PinnedEvent_Fragment
  | TimelineItem_ProjectV2ItemStatusChangedEvent_Fragment
  | TimelineItem_PullRequestCommit_Fragment
  | TimelineItem_PullRequestCommitCommentThread_Fragment
  | TimelineItem_PullRequestReview_Fragment
  | TimelineItem_PullRequestReviewThread_Fragment
  | TimelineItem_PullRequestRevisionMarker_Fragment
  | TimelineItem_ReadyForReviewEvent_Fragment
  | TimelineItem_ReferencedEvent_Fragment
  | TimelineItem_RemovedFromMergeQueueEvent_Fragment
  | TimelineItem_RemovedFromProjectEvent_Fragment
  | TimelineItem_RemovedFromProjectV2Event_Fragment
  | TimelineItem_RemovedFromStackEvent_Fragment
  | TimelineItem_RenamedTitleEvent_Fragment
  | TimelineItem_ReopenedEvent_Fragment
  | TimelineItem_ReviewDismissedEvent_Fragment
  | TimelineItem_ReviewRequestRemovedEvent_Fragment
  | TimelineItem_ReviewRequestedEvent_Fragment
  | TimelineItem_SubIssueAddedEvent_Fragment
  | TimelineItem_SubIssueRemovedEvent_Fragment
  | TimelineItem_SubscribedEvent_Fragment
  | TimelineItem_TransferredEvent_Fragment
  | TimelineItem_UnassignedEvent_Fragment
  | TimelineItem_UnlabeledEvent_Fragment
  | TimelineItem_UnlockedEvent_Fragment
  | TimelineItem_UnmarkedAsDuplicateEvent_Fragment
  | TimelineItem_UnpinnedEvent_Fragment
  | TimelineItem_UnsubscribedEvent_Fragment
  | TimelineItem_UserBlockedEvent_Fragment
;

export type ThreadsFragment = { reviewThreads: { pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ isResolved: boolean, path: string, resolvedBy: { __typename: 'User', login: string } | null, opening: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null, editor:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> }, latest: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null, editor:
            | { __typename: 'Bot', login: string }
            | { __typename: 'EnterpriseUserAccount', login: string }
            | { __typename: 'Mannequin', login: string }
            | { __typename: 'Organization', login: string }
            | { __typename: 'User', login: string }
           | null } | null> } } | null> } };

export type ThreadFragment = { isResolved: boolean, path: string, resolvedBy: { __typename: 'User', login: string } | null, opening: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, editor:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> }, latest: { nodes: Array<{ createdAt: string, lastEditedAt: string | null, pullRequestReview: { id: string } | null, author:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null, editor:
        | { __typename: 'Bot', login: string }
        | { __typename: 'EnterpriseUserAccount', login: string }
        | { __typename: 'Mannequin', login: string }
        | { __typename: 'Organization', login: string }
        | { __typename: 'User', login: string }
       | null } | null> } };

type Reviewer_Bot_Fragment = { __typename: 'Bot', login: string };

type Reviewer_EnterpriseTeam_Fragment = { __typename: 'EnterpriseTeam' };

type Reviewer_Mannequin_Fragment = { __typename: 'Mannequin', login: string };

type Reviewer_Team_Fragment = { __typename: 'Team' };

type Reviewer_User_Fragment = { __typename: 'User', login: string };

export type ReviewerFragment =
  | Reviewer_Bot_Fragment
  | Reviewer_EnterpriseTeam_Fragment
  | Reviewer_Mannequin_Fragment
  | Reviewer_Team_Fragment
  | Reviewer_User_Fragment
;

export type OriginalQueryVariables = Exact<{
  id: string | number;
}>;


export type OriginalQuery = { node:
    | { __typename: 'AddedToMergeQueueEvent' }
    | { __typename: 'AddedToProjectEvent' }
    | { __typename: 'AddedToProjectV2Event' }
    | { __typename: 'AddedToStackEvent' }
    | { __typename: 'App' }
    | { __typename: 'AssignedEvent' }
    | { __typename: 'AutoMergeDisabledEvent' }
    | { __typename: 'AutoMergeEnabledEvent' }
    | { __typename: 'AutoRebaseEnabledEvent' }
    | { __typename: 'AutoSquashEnabledEvent' }
    | { __typename: 'AutomaticBaseChangeFailedEvent' }
    | { __typename: 'AutomaticBaseChangeSucceededEvent' }
    | { __typename: 'BaseRefChangedEvent' }
    | { __typename: 'BaseRefDeletedEvent' }
    | { __typename: 'BaseRefForcePushedEvent' }
    | { __typename: 'Blob' }
    | { __typename: 'BlockedByAddedEvent' }
    | { __typename: 'BlockedByRemovedEvent' }
    | { __typename: 'BlockingAddedEvent' }
    | { __typename: 'BlockingRemovedEvent' }
    | { __typename: 'Bot' }
    | { __typename: 'BranchProtectionRule' }
    | { __typename: 'BypassForcePushAllowance' }
    | { __typename: 'BypassPullRequestAllowance' }
    | { __typename: 'CWE' }
    | { __typename: 'CheckRun' }
    | { __typename: 'CheckSuite' }
    | { __typename: 'ClosedEvent' }
    | { __typename: 'CodeOfConduct' }
    | { __typename: 'CommentDeletedEvent' }
    | { __typename: 'Commit' }
    | { __typename: 'CommitComment' }
    | { __typename: 'CommitCommentThread' }
    | { __typename: 'Comparison' }
    | { __typename: 'ConnectedEvent' }
    | { __typename: 'ConvertToDraftEvent' }
    | { __typename: 'ConvertedFromDraftEvent' }
    | { __typename: 'ConvertedNoteToIssueEvent' }
    | { __typename: 'ConvertedToDiscussionEvent' }
    | { __typename: 'CrossReferencedEvent' }
    | { __typename: 'DemilestonedEvent' }
    | { __typename: 'DependencyGraphManifest' }
    | { __typename: 'DeployKey' }
    | { __typename: 'DeployedEvent' }
    | { __typename: 'Deployment' }
    | { __typename: 'DeploymentEnvironmentChangedEvent' }
    | { __typename: 'DeploymentReview' }
    | { __typename: 'DeploymentStatus' }
    | { __typename: 'DisconnectedEvent' }
    | { __typename: 'Discussion' }
    | { __typename: 'DiscussionCategory' }
    | { __typename: 'DiscussionComment' }
    | { __typename: 'DiscussionPoll' }
    | { __typename: 'DiscussionPollOption' }
    | { __typename: 'DraftIssue' }
    | { __typename: 'Enterprise' }
    | { __typename: 'EnterpriseAdministratorInvitation' }
    | { __typename: 'EnterpriseIdentityProvider' }
    | { __typename: 'EnterpriseMemberInvitation' }
    | { __typename: 'EnterpriseRepositoryInfo' }
    | { __typename: 'EnterpriseServerInstallation' }
    | { __typename: 'EnterpriseServerUserAccount' }
    | { __typename: 'EnterpriseServerUserAccountEmail' }
    | { __typename: 'EnterpriseServerUserAccountsUpload' }
    | { __typename: 'EnterpriseTeam' }
    | { __typename: 'EnterpriseUserAccount' }
    | { __typename: 'Environment' }
    | { __typename: 'ExternalIdentity' }
    | { __typename: 'Gist' }
    | { __typename: 'GistComment' }
    | { __typename: 'HeadRefDeletedEvent' }
    | { __typename: 'HeadRefForcePushedEvent' }
    | { __typename: 'HeadRefRestoredEvent' }
    | { __typename: 'IpAllowListEntry' }
    | { __typename: 'Issue' }
    | { __typename: 'IssueComment', userContentEdits: { nodes: Array<{ deletedAt: string | null, diff: string | null } | null> } | null }
    | { __typename: 'IssueCommentPinnedEvent' }
    | { __typename: 'IssueCommentUnpinnedEvent' }
    | { __typename: 'IssueFieldAddedEvent' }
    | { __typename: 'IssueFieldChangedEvent' }
    | { __typename: 'IssueFieldDate' }
    | { __typename: 'IssueFieldDateValue' }
    | { __typename: 'IssueFieldMultiSelect' }
    | { __typename: 'IssueFieldMultiSelectValue' }
    | { __typename: 'IssueFieldNumber' }
    | { __typename: 'IssueFieldNumberValue' }
    | { __typename: 'IssueFieldRemovedEvent' }
    | { __typename: 'IssueFieldSingleSelect' }
    | { __typename: 'IssueFieldSingleSelectOption' }
    | { __typename: 'IssueFieldSingleSelectValue' }
    | { __typename: 'IssueFieldText' }
    | { __typename: 'IssueFieldTextValue' }
    | { __typename: 'IssueType' }
    | { __typename: 'IssueTypeAddedEvent' }
    | { __typename: 'IssueTypeChangedEvent' }
    | { __typename: 'IssueTypeRemovedEvent' }
    | { __typename: 'Label' }
    | { __typename: 'LabeledEvent' }
    | { __typename: 'Language' }
    | { __typename: 'License' }
    | { __typename: 'LinkedBranch' }
    | { __typename: 'LockedEvent' }
    | { __typename: 'Mannequin' }
    | { __typename: 'MarkedAsDuplicateEvent' }
    | { __typename: 'MarketplaceCategory' }
    | { __typename: 'MarketplaceListing' }
    | { __typename: 'MemberFeatureRequestNotification' }
    | { __typename: 'MembersCanDeleteReposClearAuditEntry' }
    | { __typename: 'MembersCanDeleteReposDisableAuditEntry' }
    | { __typename: 'MembersCanDeleteReposEnableAuditEntry' }
    | { __typename: 'MentionedEvent' }
    | { __typename: 'MergeQueue' }
    | { __typename: 'MergeQueueEntry' }
    | { __typename: 'MergedEvent' }
    | { __typename: 'MigrationSource' }
    | { __typename: 'Milestone' }
    | { __typename: 'MilestonedEvent' }
    | { __typename: 'MovedColumnsInProjectEvent' }
    | { __typename: 'OIDCProvider' }
    | { __typename: 'OauthApplicationCreateAuditEntry' }
    | { __typename: 'OrgAddBillingManagerAuditEntry' }
    | { __typename: 'OrgAddMemberAuditEntry' }
    | { __typename: 'OrgBlockUserAuditEntry' }
    | { __typename: 'OrgConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'OrgCreateAuditEntry' }
    | { __typename: 'OrgDisableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgDisableSamlAuditEntry' }
    | { __typename: 'OrgDisableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgEnableOauthAppRestrictionsAuditEntry' }
    | { __typename: 'OrgEnableSamlAuditEntry' }
    | { __typename: 'OrgEnableTwoFactorRequirementAuditEntry' }
    | { __typename: 'OrgInviteMemberAuditEntry' }
    | { __typename: 'OrgInviteToBusinessAuditEntry' }
    | { __typename: 'OrgOauthAppAccessApprovedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessBlockedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessDeniedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessRequestedAuditEntry' }
    | { __typename: 'OrgOauthAppAccessUnblockedAuditEntry' }
    | { __typename: 'OrgRemoveBillingManagerAuditEntry' }
    | { __typename: 'OrgRemoveMemberAuditEntry' }
    | { __typename: 'OrgRemoveOutsideCollaboratorAuditEntry' }
    | { __typename: 'OrgRestoreMemberAuditEntry' }
    | { __typename: 'OrgUnblockUserAuditEntry' }
    | { __typename: 'OrgUpdateDefaultRepositoryPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryCreationPermissionAuditEntry' }
    | { __typename: 'OrgUpdateMemberRepositoryInvitationPermissionAuditEntry' }
    | { __typename: 'Organization' }
    | { __typename: 'OrganizationIdentityProvider' }
    | { __typename: 'OrganizationInvitation' }
    | { __typename: 'OrganizationMigration' }
    | { __typename: 'Package' }
    | { __typename: 'PackageFile' }
    | { __typename: 'PackageTag' }
    | { __typename: 'PackageVersion' }
    | { __typename: 'ParentIssueAddedEvent' }
    | { __typename: 'ParentIssueRemovedEvent' }
    | { __typename: 'PendingAssigneeSuggestion' }
    | { __typename: 'PendingCloseSuggestion' }
    | { __typename: 'PendingFieldSuggestion' }
    | { __typename: 'PendingLabelSuggestion' }
    | { __typename: 'PendingTypeSuggestion' }
    | { __typename: 'PinnedDiscussion' }
    | { __typename: 'PinnedEnvironment' }
    | { __typename: 'PinnedEvent' }
    | { __typename: 'PinnedIssue' }
    | { __typename: 'PinnedIssueComment' }
    | { __typename: 'PlanningStatus' }
    | { __typename: 'PrivateRepositoryForkingDisableAuditEntry' }
    | { __typename: 'PrivateRepositoryForkingEnableAuditEntry' }
    | { __typename: 'Project' }
    | { __typename: 'ProjectCard' }
    | { __typename: 'ProjectColumn' }
    | { __typename: 'ProjectV2' }
    | { __typename: 'ProjectV2Field' }
    | { __typename: 'ProjectV2Item' }
    | { __typename: 'ProjectV2ItemFieldDateValue' }
    | { __typename: 'ProjectV2ItemFieldIterationValue' }
    | { __typename: 'ProjectV2ItemFieldMultiSelectValue' }
    | { __typename: 'ProjectV2ItemFieldNumberValue' }
    | { __typename: 'ProjectV2ItemFieldSingleSelectValue' }
    | { __typename: 'ProjectV2ItemFieldTextValue' }
    | { __typename: 'ProjectV2ItemStatusChangedEvent' }
    | { __typename: 'ProjectV2IterationField' }
    | { __typename: 'ProjectV2MultiSelectField' }
    | { __typename: 'ProjectV2SingleSelectField' }
    | { __typename: 'ProjectV2StatusUpdate' }
    | { __typename: 'ProjectV2View' }
    | { __typename: 'ProjectV2Workflow' }
    | { __typename: 'PublicKey' }
    | { __typename: 'PullRequest' }
    | { __typename: 'PullRequestCommit' }
    | { __typename: 'PullRequestCommitCommentThread' }
    | { __typename: 'PullRequestReview' }
    | { __typename: 'PullRequestReviewComment' }
    | { __typename: 'PullRequestReviewThread' }
    | { __typename: 'PullRequestStack' }
    | { __typename: 'PullRequestStackEntry' }
    | { __typename: 'PullRequestThread' }
    | { __typename: 'Push' }
    | { __typename: 'PushAllowance' }
    | { __typename: 'Query' }
    | { __typename: 'Reaction' }
    | { __typename: 'ReadyForReviewEvent' }
    | { __typename: 'Ref' }
    | { __typename: 'ReferencedEvent' }
    | { __typename: 'Release' }
    | { __typename: 'ReleaseAsset' }
    | { __typename: 'RemovedFromMergeQueueEvent' }
    | { __typename: 'RemovedFromProjectEvent' }
    | { __typename: 'RemovedFromProjectV2Event' }
    | { __typename: 'RemovedFromStackEvent' }
    | { __typename: 'RenamedTitleEvent' }
    | { __typename: 'ReopenedEvent' }
    | { __typename: 'RepoAccessAuditEntry' }
    | { __typename: 'RepoAddMemberAuditEntry' }
    | { __typename: 'RepoAddTopicAuditEntry' }
    | { __typename: 'RepoArchivedAuditEntry' }
    | { __typename: 'RepoChangeMergeSettingAuditEntry' }
    | { __typename: 'RepoConfigDisableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigDisableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigDisableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigEnableAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigEnableCollaboratorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableContributorsOnlyAuditEntry' }
    | { __typename: 'RepoConfigEnableSockpuppetDisallowedAuditEntry' }
    | { __typename: 'RepoConfigLockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoConfigUnlockAnonymousGitAccessAuditEntry' }
    | { __typename: 'RepoCreateAuditEntry' }
    | { __typename: 'RepoDestroyAuditEntry' }
    | { __typename: 'RepoRemoveMemberAuditEntry' }
    | { __typename: 'RepoRemoveTopicAuditEntry' }
    | { __typename: 'Repository' }
    | { __typename: 'RepositoryCustomProperty' }
    | { __typename: 'RepositoryInvitation' }
    | { __typename: 'RepositoryMigration' }
    | { __typename: 'RepositoryRule' }
    | { __typename: 'RepositoryRuleset' }
    | { __typename: 'RepositoryRulesetBypassActor' }
    | { __typename: 'RepositoryTopic' }
    | { __typename: 'RepositoryVisibilityChangeDisableAuditEntry' }
    | { __typename: 'RepositoryVisibilityChangeEnableAuditEntry' }
    | { __typename: 'RepositoryVulnerabilityAlert' }
    | { __typename: 'ReviewDismissalAllowance' }
    | { __typename: 'ReviewDismissedEvent' }
    | { __typename: 'ReviewRequest' }
    | { __typename: 'ReviewRequestRemovedEvent' }
    | { __typename: 'ReviewRequestedEvent' }
    | { __typename: 'SavedReply' }
    | { __typename: 'SecurityAdvisory' }
    | { __typename: 'SponsorsActivity' }
    | { __typename: 'SponsorsListing' }
    | { __typename: 'SponsorsListingFeaturedItem' }
    | { __typename: 'SponsorsTier' }
    | { __typename: 'Sponsorship' }
    | { __typename: 'SponsorshipNewsletter' }
    | { __typename: 'Status' }
    | { __typename: 'StatusCheckRollup' }
    | { __typename: 'StatusContext' }
    | { __typename: 'SubIssueAddedEvent' }
    | { __typename: 'SubIssueRemovedEvent' }
    | { __typename: 'SubscribedEvent' }
    | { __typename: 'Tag' }
    | { __typename: 'Team' }
    | { __typename: 'TeamAddMemberAuditEntry' }
    | { __typename: 'TeamAddRepositoryAuditEntry' }
    | { __typename: 'TeamChangeParentTeamAuditEntry' }
    | { __typename: 'TeamRemoveMemberAuditEntry' }
    | { __typename: 'TeamRemoveRepositoryAuditEntry' }
    | { __typename: 'Topic' }
    | { __typename: 'TransferredEvent' }
    | { __typename: 'Tree' }
    | { __typename: 'UnassignedEvent' }
    | { __typename: 'UnlabeledEvent' }
    | { __typename: 'UnlockedEvent' }
    | { __typename: 'UnmarkedAsDuplicateEvent' }
    | { __typename: 'UnpinnedEvent' }
    | { __typename: 'UnsubscribedEvent' }
    | { __typename: 'User' }
    | { __typename: 'UserBlockedEvent' }
    | { __typename: 'UserContentEdit' }
    | { __typename: 'UserList' }
    | { __typename: 'UserNamespaceRepository' }
    | { __typename: 'UserStatus' }
    | { __typename: 'VerifiableDomain' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
    | { __typename: 'WorkflowRunFile' }
   | null };

export type DisableAutoMergeMutationVariables = Exact<{
  id: string | number;
}>;


export type DisableAutoMergeMutation = { disablePullRequestAutoMerge: { clientMutationId: string | null } | null };

export type EnqueueMutationVariables = Exact<{
  id: string | number;
  head: string;
}>;


export type EnqueueMutation = { enqueuePullRequest: { clientMutationId: string | null } | null };

export type FolderFragment = { name: string, type: string, oid: string };

export type FoldersQueryVariables = Exact<{
  owner: string;
  repo: string;
  at: string;
  two: boolean;
  three: boolean;
  four: boolean;
}>;


export type FoldersQuery = { repository: { object:
      | { entries: Array<{ name: string, type: string, oid: string, object?:
            | { entries: Array<{ name: string, type: string, oid: string, object?:
                  | { entries: Array<{ name: string, type: string, oid: string, object?:
                        | { entries: Array<{ name: string, type: string, oid: string }> | null }
                        | Record<PropertyKey, never>
                       | null }> | null }
                  | Record<PropertyKey, never>
                 | null }> | null }
            | Record<PropertyKey, never>
           | null }> | null }
      | Record<PropertyKey, never>
     | null } };

export type SamplesQueryVariables = Exact<{
  owner: string;
  repo: string;
}>;


export type SamplesQuery = { repository: { pullRequests: { nodes: Array<{ id: string, number: number, comments: { nodes: Array<{ id: string } | null> } } | null> }, issues: { nodes: Array<{ number: number } | null> } } };

export type StatusLinksQueryVariables = Exact<{
  owner: string;
  repo: string;
  head: string;
}>;


export type StatusLinksQuery = { repository: { object:
      | { __typename: 'Blob' }
      | { __typename: 'Commit', status: { contexts: Array<{ context: string, targetUrl: string | null }> } | null }
      | { __typename: 'Tag' }
      | { __typename: 'Tree' }
     | null } };

export type QueuedMergesQueryVariables = Exact<{
  owner: string;
  repo: string;
}>;


export type QueuedMergesQuery = { repository: { pullRequests: { nodes: Array<{ mergedBy:
          | { __typename: 'Bot', login: string }
          | { __typename: 'EnterpriseUserAccount', login: string }
          | { __typename: 'Mannequin', login: string }
          | { __typename: 'Organization', login: string }
          | { __typename: 'User', login: string }
         | null, timelineItems: { nodes: Array<
            | { __typename: 'AddedToMergeQueueEvent', actor:
                | { __typename: 'Bot', login: string }
                | { __typename: 'EnterpriseUserAccount', login: string }
                | { __typename: 'Mannequin', login: string }
                | { __typename: 'Organization', login: string }
                | { __typename: 'User', login: string }
               | null }
            | { __typename: 'AddedToProjectEvent' }
            | { __typename: 'AddedToProjectV2Event' }
            | { __typename: 'AddedToStackEvent' }
            | { __typename: 'AssignedEvent' }
            | { __typename: 'AutoMergeDisabledEvent' }
            | { __typename: 'AutoMergeEnabledEvent' }
            | { __typename: 'AutoRebaseEnabledEvent' }
            | { __typename: 'AutoSquashEnabledEvent' }
            | { __typename: 'AutomaticBaseChangeFailedEvent' }
            | { __typename: 'AutomaticBaseChangeSucceededEvent' }
            | { __typename: 'BaseRefChangedEvent' }
            | { __typename: 'BaseRefDeletedEvent' }
            | { __typename: 'BaseRefForcePushedEvent' }
            | { __typename: 'BlockedByAddedEvent' }
            | { __typename: 'BlockedByRemovedEvent' }
            | { __typename: 'BlockingAddedEvent' }
            | { __typename: 'BlockingRemovedEvent' }
            | { __typename: 'ClosedEvent' }
            | { __typename: 'CommentDeletedEvent' }
            | { __typename: 'ConnectedEvent' }
            | { __typename: 'ConvertToDraftEvent' }
            | { __typename: 'ConvertedFromDraftEvent' }
            | { __typename: 'ConvertedNoteToIssueEvent' }
            | { __typename: 'ConvertedToDiscussionEvent' }
            | { __typename: 'CrossReferencedEvent' }
            | { __typename: 'DemilestonedEvent' }
            | { __typename: 'DeployedEvent' }
            | { __typename: 'DeploymentEnvironmentChangedEvent' }
            | { __typename: 'DisconnectedEvent' }
            | { __typename: 'HeadRefDeletedEvent' }
            | { __typename: 'HeadRefForcePushedEvent' }
            | { __typename: 'HeadRefRestoredEvent' }
            | { __typename: 'IssueComment' }
            | { __typename: 'IssueCommentPinnedEvent' }
            | { __typename: 'IssueCommentUnpinnedEvent' }
            | { __typename: 'IssueFieldAddedEvent' }
            | { __typename: 'IssueFieldChangedEvent' }
            | { __typename: 'IssueFieldRemovedEvent' }
            | { __typename: 'IssueTypeAddedEvent' }
            | { __typename: 'IssueTypeChangedEvent' }
            | { __typename: 'IssueTypeRemovedEvent' }
            | { __typename: 'LabeledEvent' }
            | { __typename: 'LockedEvent' }
            | { __typename: 'MarkedAsDuplicateEvent' }
            | { __typename: 'MentionedEvent' }
            | { __typename: 'MergedEvent' }
            | { __typename: 'MilestonedEvent' }
            | { __typename: 'MovedColumnsInProjectEvent' }
            | { __typename: 'ParentIssueAddedEvent' }
            | { __typename: 'ParentIssueRemovedEvent' }
            | { __typename: 'PinnedEvent' }
            | { __typename: 'ProjectV2ItemStatusChangedEvent' }
            | { __typename: 'PullRequestCommit' }
            | { __typename: 'PullRequestCommitCommentThread' }
            | { __typename: 'PullRequestReview' }
            | { __typename: 'PullRequestReviewThread' }
            | { __typename: 'PullRequestRevisionMarker' }
            | { __typename: 'ReadyForReviewEvent' }
            | { __typename: 'ReferencedEvent' }
            | { __typename: 'RemovedFromMergeQueueEvent' }
            | { __typename: 'RemovedFromProjectEvent' }
            | { __typename: 'RemovedFromProjectV2Event' }
            | { __typename: 'RemovedFromStackEvent' }
            | { __typename: 'RenamedTitleEvent' }
            | { __typename: 'ReopenedEvent' }
            | { __typename: 'ReviewDismissedEvent' }
            | { __typename: 'ReviewRequestRemovedEvent' }
            | { __typename: 'ReviewRequestedEvent' }
            | { __typename: 'SubIssueAddedEvent' }
            | { __typename: 'SubIssueRemovedEvent' }
            | { __typename: 'SubscribedEvent' }
            | { __typename: 'TransferredEvent' }
            | { __typename: 'UnassignedEvent' }
            | { __typename: 'UnlabeledEvent' }
            | { __typename: 'UnlockedEvent' }
            | { __typename: 'UnmarkedAsDuplicateEvent' }
            | { __typename: 'UnpinnedEvent' }
            | { __typename: 'UnsubscribedEvent' }
            | { __typename: 'UserBlockedEvent' }
           | null> } } | null> } } };

export type ClassicRuleQueryVariables = Exact<{
  owner: string;
  repo: string;
}>;


export type ClassicRuleQuery = { repository: { defaultBranchRef: { branchProtectionRule: { requiredStatusCheckContexts: Array<string | null> | null } | null, refUpdateRule: { requiredStatusCheckContexts: Array<string | null> | null } | null } | null } };

export const labelUseQuery = "query LabelUse($owner:String!$repo:String!$name:String!){repository(owner:$owner name:$repo){label(name:$name){description issues(first:1){totalCount}pullRequests(first:1){totalCount}}}}" as Operation<LabelUseQuery, LabelUseQueryVariables>;

export const otherBaseQuery = "query OtherBase($owner:String!$repo:String!$branch:String!$ref:String!){repository(owner:$owner name:$repo){...MergeSettings ref(qualifiedName:$ref){...BaseRef}mergeQueue(branch:$branch){...QueueEntries}}}fragment MergeSettings on Repository{squashMergeAllowed mergeCommitAllowed rebaseMergeAllowed squashMergeCommitMessage mergeCommitMessage}fragment BaseRef on Ref{name target{oid}refUpdateRule{requiredStatusCheckContexts requiresLinearHistory}rules(first:100){...RulePage}}fragment QueueEntries on MergeQueue{entries(first:100){pageInfo{...PageInfo}nodes{position enqueuedAt enqueuer{...Actor}baseCommit{oid}pullRequest{number}headCommit{...GateStatus}}}}fragment RulePage on RepositoryRuleConnection{pageInfo{...PageInfo}nodes{type parameters{__typename ...on RequiredStatusChecksParameters{strictRequiredStatusChecksPolicy requiredStatusChecks{context integrationId}}...on PullRequestParameters{allowedMergeMethods}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}" as Operation<OtherBaseQuery, OtherBaseQueryVariables>;

export const moreRulesQuery = "query MoreRules($owner:String!$repo:String!$ref:String!$after:String){repository(owner:$owner name:$repo){ref(qualifiedName:$ref){rules(first:100 after:$after){...RulePage}}}}fragment RulePage on RepositoryRuleConnection{pageInfo{...PageInfo}nodes{type parameters{__typename ...on RequiredStatusChecksParameters{strictRequiredStatusChecksPolicy requiredStatusChecks{context integrationId}}...on PullRequestParameters{allowedMergeMethods}}}}fragment PageInfo on PageInfo{hasNextPage endCursor}" as Operation<MoreRulesQuery, MoreRulesQueryVariables>;

export const queueQuery = "query Queue($owner:String!$repo:String!$branch:String){repository(owner:$owner name:$repo){url mergeQueue(branch:$branch){entries(first:100){nodes{headCommit{...GateStatus}}}}}}fragment Actor on Actor{__typename login}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}" as Operation<QueueQuery, QueueQueryVariables>;

export const branchQuery = "query Branch($owner:String!$repo:String!$commit:String!$kata:String!$settings:String!$specs:String!$openspec:String!$kiro:String!$githubOwners:String$rootOwners:String$docsOwners:String){repository(owner:$owner name:$repo){commit:object(expression:$commit){oid}kata:object(expression:$kata){...KataFolder}settings:object(expression:$settings){...SettingsFile}githubOwners:object(expression:$githubOwners){...OwnersFile}rootOwners:object(expression:$rootOwners){...OwnersFile}docsOwners:object(expression:$docsOwners){...OwnersFile}specs:object(expression:$specs){...SpecsFolder}openspec:object(expression:$openspec){...SpecsFolder}kiro:object(expression:$kiro){...SpecsFolder}}}fragment KataFolder on GitObject{__typename ...on Tree{entries{name mode}}}fragment SettingsFile on GitObject{__typename ...on Blob{text isBinary isTruncated byteSize}}fragment SpecsFolder on GitObject{__typename ...on Tree{entries{name type oid}}}fragment OwnersFile on GitObject{__typename oid ...on Blob{text isTruncated byteSize}}" as Operation<BranchQuery, BranchQueryVariables>;

export const historyQuery = "query History($owner:String!$repo:String!$from:String!$path:String$size:Int!$after:String){repository(owner:$owner name:$repo){object(expression:$from){__typename ...on Commit{history(first:$size path:$path after:$after){pageInfo{...PageInfo}nodes{...Landing}}}}}}fragment Landing on Commit{oid committedDate associatedPullRequests(first:5){nodes{number mergedAt statusCheckRollup{commit{...GateStatus}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}" as Operation<HistoryQuery, HistoryQueryVariables>;

export const entryQuery = "query Entry($owner:String!$repo:String!$at:String!){repository(owner:$owner name:$repo){object(expression:$at){__typename oid}}}" as Operation<EntryQuery, EntryQueryVariables>;

export const activityQuery = "query Activity($owner:String!$repo:String!$since:DateTime!$after:String$itemsAfter:String){repository(owner:$owner name:$repo){issues(first:100 after:$after filterBy:{since:$since}orderBy:{field:CREATED_AT direction:ASC}){pageInfo{...PageInfo}nodes{...ActiveIssue}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment ActiveIssue on Issue{number ...Post ...Happenings}fragment Happenings on Issue{timelineItems(first:100 after:$itemsAfter since:$since itemTypes:[ISSUE_COMMENT LABELED_EVENT UNLABELED_EVENT CLOSED_EVENT REOPENED_EVENT RENAMED_TITLE_EVENT COMMENT_DELETED_EVENT SUB_ISSUE_ADDED_EVENT SUB_ISSUE_REMOVED_EVENT BLOCKED_BY_ADDED_EVENT BLOCKED_BY_REMOVED_EVENT]){pageInfo{...PageInfo}nodes{...Happening}}}fragment Happening on IssueTimelineItems{__typename ...on IssueComment{id fullDatabaseId createdAt actor:author{...Actor}}...on LabeledEvent{id createdAt actor{...Actor}label{name}}...on UnlabeledEvent{id createdAt actor{...Actor}label{name}}...on ClosedEvent{id createdAt actor{...Actor}}...on ReopenedEvent{id createdAt actor{...Actor}}...on RenamedTitleEvent{id createdAt actor{...Actor}}...on CommentDeletedEvent{id createdAt actor{...Actor}}...on SubIssueAddedEvent{id createdAt actor{...Actor}}...on SubIssueRemovedEvent{id createdAt actor{...Actor}}...on BlockedByAddedEvent{id createdAt actor{...Actor}}...on BlockedByRemovedEvent{id createdAt actor{...Actor}}}" as Operation<ActivityQuery, ActivityQueryVariables>;

export const issueActivityQuery = "query IssueActivity($owner:String!$repo:String!$number:Int!$since:DateTime!$itemsAfter:String){repository(owner:$owner name:$repo){issue(number:$number){...Happenings}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Happenings on Issue{timelineItems(first:100 after:$itemsAfter since:$since itemTypes:[ISSUE_COMMENT LABELED_EVENT UNLABELED_EVENT CLOSED_EVENT REOPENED_EVENT RENAMED_TITLE_EVENT COMMENT_DELETED_EVENT SUB_ISSUE_ADDED_EVENT SUB_ISSUE_REMOVED_EVENT BLOCKED_BY_ADDED_EVENT BLOCKED_BY_REMOVED_EVENT]){pageInfo{...PageInfo}nodes{...Happening}}}fragment Happening on IssueTimelineItems{__typename ...on IssueComment{id fullDatabaseId createdAt actor:author{...Actor}}...on LabeledEvent{id createdAt actor{...Actor}label{name}}...on UnlabeledEvent{id createdAt actor{...Actor}label{name}}...on ClosedEvent{id createdAt actor{...Actor}}...on ReopenedEvent{id createdAt actor{...Actor}}...on RenamedTitleEvent{id createdAt actor{...Actor}}...on CommentDeletedEvent{id createdAt actor{...Actor}}...on SubIssueAddedEvent{id createdAt actor{...Actor}}...on SubIssueRemovedEvent{id createdAt actor{...Actor}}...on BlockedByAddedEvent{id createdAt actor{...Actor}}...on BlockedByRemovedEvent{id createdAt actor{...Actor}}}" as Operation<IssueActivityQuery, IssueActivityQueryVariables>;

export const issuesQuery = "query Issues($owner:String!$repo:String!$size:Int!$after:String$states:[IssueState!]$labels:[String!]$since:DateTime$order:OrderDirection!){repository(owner:$owner name:$repo){issues(first:$size after:$after filterBy:{states:$states labels:$labels since:$since}orderBy:{field:CREATED_AT direction:$order}){pageInfo{...PageInfo}nodes{...Task}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Task on Issue{fullDatabaseId number url title body state ...Post parent{...IssueLink}subIssuesSummary{total completed}issueDependenciesSummary{blockedBy}changes:closedByPullRequestsReferences(first:100){nodes{...ChangeLink}}labels(first:100){nodes{name}}history:timelineItems(last:100 itemTypes:[LABELED_EVENT RENAMED_TITLE_EVENT REOPENED_EVENT]){pageInfo{hasPreviousPage}nodes{__typename ...on LabeledEvent{createdAt actor{...Actor}label{name}}...on RenamedTitleEvent{createdAt actor{...Actor}}...on ReopenedEvent{createdAt actor{...Actor}}}}}fragment IssueLink on Issue{number state repository{nameWithOwner}}fragment ChangeLink on PullRequest{number state repository{nameWithOwner}author{...Actor}}" as Operation<IssuesQuery, IssuesQueryVariables>;

export const conversationsQuery = "query Conversations($owner:String!$repo:String!$size:Int!$after:String$states:[IssueState!]$labels:[String!]$since:DateTime$order:OrderDirection!){repository(owner:$owner name:$repo){issues(first:$size after:$after filterBy:{states:$states labels:$labels since:$since}orderBy:{field:CREATED_AT direction:$order}){pageInfo{...PageInfo}nodes{...Conversation}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Comment on IssueComment{fullDatabaseId body ...Post}fragment Task on Issue{fullDatabaseId number url title body state ...Post parent{...IssueLink}subIssuesSummary{total completed}issueDependenciesSummary{blockedBy}changes:closedByPullRequestsReferences(first:100){nodes{...ChangeLink}}labels(first:100){nodes{name}}history:timelineItems(last:100 itemTypes:[LABELED_EVENT RENAMED_TITLE_EVENT REOPENED_EVENT]){pageInfo{hasPreviousPage}nodes{__typename ...on LabeledEvent{createdAt actor{...Actor}label{name}}...on RenamedTitleEvent{createdAt actor{...Actor}}...on ReopenedEvent{createdAt actor{...Actor}}}}}fragment IssueLink on Issue{number state repository{nameWithOwner}}fragment ChangeLink on PullRequest{number state repository{nameWithOwner}author{...Actor}}fragment Conversation on Issue{...Task comments(first:100){...CommentPage}}fragment CommentPage on IssueCommentConnection{pageInfo{...PageInfo}nodes{...Comment}}" as Operation<ConversationsQuery, ConversationsQueryVariables>;

export const issueQuery = "query Issue($owner:String!$repo:String!$number:Int!){repository(owner:$owner name:$repo){issueOrPullRequest(number:$number){__typename ...Conversation}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Comment on IssueComment{fullDatabaseId body ...Post}fragment Task on Issue{fullDatabaseId number url title body state ...Post parent{...IssueLink}subIssuesSummary{total completed}issueDependenciesSummary{blockedBy}changes:closedByPullRequestsReferences(first:100){nodes{...ChangeLink}}labels(first:100){nodes{name}}history:timelineItems(last:100 itemTypes:[LABELED_EVENT RENAMED_TITLE_EVENT REOPENED_EVENT]){pageInfo{hasPreviousPage}nodes{__typename ...on LabeledEvent{createdAt actor{...Actor}label{name}}...on RenamedTitleEvent{createdAt actor{...Actor}}...on ReopenedEvent{createdAt actor{...Actor}}}}}fragment IssueLink on Issue{number state repository{nameWithOwner}}fragment ChangeLink on PullRequest{number state repository{nameWithOwner}author{...Actor}}fragment Conversation on Issue{...Task comments(first:100){...CommentPage}}fragment CommentPage on IssueCommentConnection{pageInfo{...PageInfo}nodes{...Comment}}" as Operation<IssueQuery, IssueQueryVariables>;

export const issueLinksQuery = "query IssueLinks($owner:String!$repo:String!$number:Int!){repository(owner:$owner name:$repo){issue(number:$number){subIssues(first:100){nodes{...IssueLink}}blockedBy(first:100){nodes{...IssueLink}}}}}fragment IssueLink on Issue{number state repository{nameWithOwner}}" as Operation<IssueLinksQuery, IssueLinksQueryVariables>;

export const issueEditsQuery = "query IssueEdits($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){issue(number:$number){userContentEdits(first:100 after:$after){pageInfo{...PageInfo}nodes{editedAt editor{...Actor}}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}" as Operation<IssueEditsQuery, IssueEditsQueryVariables>;

export const issueSearchQuery = "query IssueSearch($text:String!$size:Int!){search(type:ISSUE query:$text first:$size){nodes{__typename ...Task}}}fragment Actor on Actor{__typename login}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Task on Issue{fullDatabaseId number url title body state ...Post parent{...IssueLink}subIssuesSummary{total completed}issueDependenciesSummary{blockedBy}changes:closedByPullRequestsReferences(first:100){nodes{...ChangeLink}}labels(first:100){nodes{name}}history:timelineItems(last:100 itemTypes:[LABELED_EVENT RENAMED_TITLE_EVENT REOPENED_EVENT]){pageInfo{hasPreviousPage}nodes{__typename ...on LabeledEvent{createdAt actor{...Actor}label{name}}...on RenamedTitleEvent{createdAt actor{...Actor}}...on ReopenedEvent{createdAt actor{...Actor}}}}}fragment IssueLink on Issue{number state repository{nameWithOwner}}fragment ChangeLink on PullRequest{number state repository{nameWithOwner}author{...Actor}}" as Operation<IssueSearchQuery, IssueSearchQueryVariables>;

export const latestIssuesQuery = "query LatestIssues($owner:String!$repo:String!){viewer{login}repository(owner:$owner name:$repo){issues(first:100 orderBy:{field:CREATED_AT direction:DESC}){nodes{number title author{...Actor}}}}}fragment Actor on Actor{__typename login}" as Operation<LatestIssuesQuery, LatestIssuesQueryVariables>;

export const searchQuery = "query Search($text:String!$after:String){search(type:ISSUE query:$text first:50 after:$after){pageInfo{...PageInfo}nodes{...Hit}}}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Hit on SearchResultItem{__typename ...on Issue{number}...on PullRequest{number title body state}}" as Operation<SearchQuery, SearchQueryVariables>;

export const commentsQuery = "query Comments($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){issueOrPullRequest(number:$number){...on Issue{comments(first:100 after:$after){...CommentPage}}...on PullRequest{comments(first:100 after:$after){...CommentPage}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Comment on IssueComment{fullDatabaseId body ...Post}fragment CommentPage on IssueCommentConnection{pageInfo{...PageInfo}nodes{...Comment}}" as Operation<CommentsQuery, CommentsQueryVariables>;

export const deletionQuery = "query Deletion($owner:String!$repo:String!$number:Int!){repository(owner:$owner name:$repo){issueOrPullRequest(number:$number){...on Issue{timelineItems(last:1 itemTypes:[COMMENT_DELETED_EVENT]){nodes{__typename ...on CommentDeletedEvent{createdAt}}}}...on PullRequest{timelineItems(last:1 itemTypes:[COMMENT_DELETED_EVENT]){nodes{__typename ...on CommentDeletedEvent{createdAt}}}}}}}" as Operation<DeletionQuery, DeletionQueryVariables>;

export const overviewQuery = "query Overview($owner:String!$repo:String!$merged:Boolean!$specs:String!$openspec:String!$kiro:String!){viewer{login}repository(owner:$owner name:$repo){url ...MergeSettings defaultBranchRef{...BaseRef}mergeQueue{...QueueEntries}collaborators(first:100){...Collaborators}closed:pullRequests(states:CLOSED first:50 orderBy:{field:UPDATED_AT direction:DESC}){nodes{url statusCheckRollup{commit{...GateStatus}}number createdAt headRefOid commits(first:3){nodes{commit{oid}}}}}workflows:object(expression:\"HEAD:.github/workflows\"){__typename oid ...on Tree{entries{name object{...FileText}}}}...LinkPlaces kata:object(expression:\"HEAD:.kata\"){...KataFolder}settings:object(expression:\"HEAD:.kata/settings.json\"){...SettingsFile}githubOwners:object(expression:\"HEAD:.github/CODEOWNERS\"){...OwnersFile}rootOwners:object(expression:\"HEAD:CODEOWNERS\"){...OwnersFile}docsOwners:object(expression:\"HEAD:docs/CODEOWNERS\"){...OwnersFile}specs:object(expression:$specs){...SpecsFolder}openspec:object(expression:$openspec){...SpecsFolder}kiro:object(expression:$kiro){...SpecsFolder}merged:pullRequests(states:MERGED first:50 orderBy:{field:UPDATED_AT direction:DESC})@include(if:$merged){...MergedPage}}}fragment MergeSettings on Repository{squashMergeAllowed mergeCommitAllowed rebaseMergeAllowed squashMergeCommitMessage mergeCommitMessage}fragment BaseRef on Ref{name target{oid}refUpdateRule{requiredStatusCheckContexts requiresLinearHistory}rules(first:100){...RulePage}}fragment QueueEntries on MergeQueue{entries(first:100){pageInfo{...PageInfo}nodes{position enqueuedAt enqueuer{...Actor}baseCommit{oid}pullRequest{number}headCommit{...GateStatus}}}}fragment RulePage on RepositoryRuleConnection{pageInfo{...PageInfo}nodes{type parameters{__typename ...on RequiredStatusChecksParameters{strictRequiredStatusChecksPolicy requiredStatusChecks{context integrationId}}...on PullRequestParameters{allowedMergeMethods}}}}fragment KataFolder on GitObject{__typename ...on Tree{entries{name mode}}}fragment SettingsFile on GitObject{__typename ...on Blob{text isBinary isTruncated byteSize}}fragment SpecsFolder on GitObject{__typename ...on Tree{entries{name type oid}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}fragment MergedPage on PullRequestConnection{pageInfo{...PageInfo}nodes{number title updatedAt mergedAt baseRefName headRefOid statusCheckRollup{commit{...GateStatus}}}}fragment LinkPlaces on Repository{inRoot:object(expression:\"HEAD:\"){...Entries}inKata:object(expression:\"HEAD:.kata\"){...Entries}inGithub:object(expression:\"HEAD:.github\"){...Entries}inVscode:object(expression:\"HEAD:.vscode\"){...Entries}inClaude:object(expression:\"HEAD:.claude\"){...Entries}inCodex:object(expression:\"HEAD:.codex\"){...Entries}inAgents:object(expression:\"HEAD:.agents\"){...Entries}inCursor:object(expression:\"HEAD:.cursor\"){...Entries}inGemini:object(expression:\"HEAD:.gemini\"){...Entries}inOpencode:object(expression:\"HEAD:.opencode\"){...Entries}inWindsurf:object(expression:\"HEAD:.windsurf\"){...Entries}inClinerules:object(expression:\"HEAD:.clinerules\"){...Entries}inKiro:object(expression:\"HEAD:.kiro\"){...Entries}inSpecify:object(expression:\"HEAD:.specify\"){...Entries}inOpenspec:object(expression:\"HEAD:openspec\"){...Entries}inDevcontainer:object(expression:\"HEAD:.devcontainer\"){...Entries}}fragment Entries on GitObject{__typename ...on Tree{entries{name mode oid}}}fragment Collaborators on RepositoryCollaboratorConnection{pageInfo{...PageInfo}edges{permission node{login}}}fragment OwnersFile on GitObject{__typename oid ...on Blob{text isTruncated byteSize}}fragment FileText on GitObject{__typename ...on Blob{text}}" as Operation<OverviewQuery, OverviewQueryVariables>;

export const mergedQuery = "query Merged($owner:String!$repo:String!$after:String){repository(owner:$owner name:$repo){merged:pullRequests(states:MERGED first:100 after:$after orderBy:{field:UPDATED_AT direction:DESC}){...MergedPage}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}fragment MergedPage on PullRequestConnection{pageInfo{...PageInfo}nodes{number title updatedAt mergedAt baseRefName headRefOid statusCheckRollup{commit{...GateStatus}}}}" as Operation<MergedQuery, MergedQueryVariables>;

export const collaboratorsQuery = "query Collaborators($owner:String!$repo:String!$after:String){repository(owner:$owner name:$repo){collaborators(first:100 after:$after){...Collaborators}}}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Collaborators on RepositoryCollaboratorConnection{pageInfo{...PageInfo}edges{permission node{login}}}" as Operation<CollaboratorsQuery, CollaboratorsQueryVariables>;

export const entriesQuery = "query Entries($owner:String!$repo:String!$at:String!){repository(owner:$owner name:$repo){object(expression:$at){...Entries}}}fragment Entries on GitObject{__typename ...on Tree{entries{name mode oid}}}" as Operation<EntriesQuery, EntriesQueryVariables>;

export const trackQuery = "query Track($owner:String!$repo:String!$after:String){repository(owner:$owner name:$repo){pullRequests(first:100 after:$after orderBy:{field:CREATED_AT direction:DESC}){pageInfo{...PageInfo}nodes{...Track}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Track on PullRequest{merged headRefName headRepository{nameWithOwner}author{...Actor}reactions(first:100 content:THUMBS_UP){nodes{user{...Actor}}}}" as Operation<TrackQuery, TrackQueryVariables>;

export const readyMutation = "mutation Ready($id:ID!){markPullRequestReadyForReview(input:{pullRequestId:$id}){clientMutationId}}" as Operation<ReadyMutation, ReadyMutationVariables>;

export const checksQuery = "query Checks($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){statusCheckRollup{contexts(first:100 after:$after){...CheckPage}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment Suite on CheckSuite{databaseId status conclusion createdAt updatedAt workflowRun{databaseId event workflow{name resourcePath}}}fragment Check on StatusCheckRollupContext{__typename ...Status ...on CheckRun{databaseId name status conclusion startedAt completedAt checkSuite{...Suite app{databaseId slug}}}}fragment CheckPage on StatusCheckRollupContextConnection{totalCount pageInfo{...PageInfo}nodes{...Check}}" as Operation<ChecksQuery, ChecksQueryVariables>;

export const suitesQuery = "query Suites($owner:String!$repo:String!$head:String!$after:String){repository(owner:$owner name:$repo){head:object(expression:$head){...Suites}}}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Suite on CheckSuite{databaseId status conclusion createdAt updatedAt workflowRun{databaseId event workflow{name resourcePath}}}fragment Suites on GitObject{__typename ...on Commit{checkSuites(first:100 after:$after){pageInfo{...PageInfo}nodes{...Suite}}}}" as Operation<SuitesQuery, SuitesQueryVariables>;

export const detailQuery = "query Detail($owner:String!$repo:String!$number:Int!$head:String!$after:String){repository(owner:$owner name:$repo){head:object(expression:$head){...Suites}pullRequest(number:$number){...Glance reviewRequests(first:100){nodes{asCodeOwner requestedReviewer{...Reviewer}}}...CloserLook files(first:1){totalCount}statusCheckRollup{contexts(first:100){...CheckPage}}potentialMergeCommit{...MergeCommit}mergeCommit{...MergeCommit messageHeadline}recent:commits(last:20){nodes{commit{...SharedCommit parents(first:1){totalCount nodes{oid}}}}}...Commits ...Timeline ...Threads}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Comment on IssueComment{fullDatabaseId body ...Post}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment Suite on CheckSuite{databaseId status conclusion createdAt updatedAt workflowRun{databaseId event workflow{name resourcePath}}}fragment Suites on GitObject{__typename ...on Commit{checkSuites(first:100 after:$after){pageInfo{...PageInfo}nodes{...Suite}}}}fragment Check on StatusCheckRollupContext{__typename ...Status ...on CheckRun{databaseId name status conclusion startedAt completedAt checkSuite{...Suite app{databaseId slug}}}}fragment CheckPage on StatusCheckRollupContextConnection{totalCount pageInfo{...PageInfo}nodes{...Check}}fragment Commits on PullRequest{commits(first:100 after:$after){totalCount pageInfo{...PageInfo}nodes{commit{oid}}}}fragment MergeCommit on Commit{oid parents(first:2){nodes{oid}}}fragment SharedCommit on Commit{oid messageHeadline committer{...Credit}authors(first:50){totalCount nodes{...Credit}}associatedPullRequests(first:100){nodes{number state createdAt}}}fragment Credit on GitActor{email user{login}}fragment Glance on PullRequest{id number url title body state isDraft createdAt updatedAt lastEditedAt mergedAt changedFiles author{...Actor}mergedBy{...Actor}baseRefName headRefName headRefOid headRepository{nameWithOwner}mergeable mergeStateStatus isInMergeQueue reviewDecision potentialMergeCommit{oid}mergeCommit{oid}autoMergeRequest{enabledBy{...Actor}}comments(first:4 orderBy:{field:UPDATED_AT direction:DESC}){totalCount nodes{fullDatabaseId updatedAt body author{...Actor}}}moves:timelineItems(last:30 itemTypes:[LABELED_EVENT UNLABELED_EVENT PULL_REQUEST_REVIEW REVIEW_DISMISSED_EVENT RENAMED_TITLE_EVENT BASE_REF_CHANGED_EVENT AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT CLOSED_EVENT REOPENED_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT COMMENT_DELETED_EVENT CONVERT_TO_DRAFT_EVENT READY_FOR_REVIEW_EVENT REVIEW_REQUESTED_EVENT REVIEW_REQUEST_REMOVED_EVENT]){filteredCount nodes{__typename ...on Node{id}...on PullRequestReview{lastEditedAt}...on LabeledEvent{label{name}}...on UnlabeledEvent{label{id}}}}tally:statusCheckRollup{contexts(first:1){checkRunCountsByState{state count}}commit{status{contexts{...Status}}}}}fragment CloserLook on PullRequest{number threads:reviewThreads(first:100){totalCount nodes{isResolved resolvedBy{login}}}labels(first:100){nodes{id name}}}fragment Timeline on PullRequest{timelineItems(first:100 after:$after itemTypes:[LABELED_EVENT PULL_REQUEST_REVIEW REVIEW_DISMISSED_EVENT RENAMED_TITLE_EVENT BASE_REF_CHANGED_EVENT AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT CLOSED_EVENT REOPENED_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT COMMENT_DELETED_EVENT CONVERT_TO_DRAFT_EVENT READY_FOR_REVIEW_EVENT REVIEW_REQUESTED_EVENT REVIEW_REQUEST_REMOVED_EVENT ISSUE_COMMENT UNLABELED_EVENT AUTO_MERGE_DISABLED_EVENT]){pageInfo{...PageInfo}nodes{...TimelineItem}}}fragment TimelineItem on PullRequestTimelineItems{__typename ...Comment ...on HeadRefForcePushedEvent{beforeCommit{oid}afterCommit{oid}}...on PullRequestReview{id state body submittedAt commit{oid}...Post}...on ReviewDismissedEvent{createdAt actor{...Actor}previousReviewState review{id}}...on CommentDeletedEvent{createdAt actor{...Actor}deletedCommentAuthor{...Actor}}...on LabeledEvent{id label{id}}...on UnlabeledEvent{id label{id}}...on RenamedTitleEvent{createdAt actor{...Actor}previousTitle currentTitle}...on BaseRefChangedEvent{createdAt actor{...Actor}}...on AutomaticBaseChangeSucceededEvent{createdAt actor{...Actor}}...on ClosedEvent{createdAt actor{...Actor}}...on ConvertToDraftEvent{createdAt actor{...Actor}}...on ReadyForReviewEvent{createdAt actor{...Actor}}...on ReviewRequestedEvent{createdAt actor{...Actor}requestedReviewer{...Reviewer}}...on ReviewRequestRemovedEvent{createdAt actor{...Actor}requestedReviewer{...Reviewer}}...on IssueComment{commentId:id}...on ReopenedEvent{createdAt actor{...Actor}}...on AutoMergeEnabledEvent{createdAt actor{...Actor}}...on AutoSquashEnabledEvent{createdAt actor{...Actor}}...on AutoRebaseEnabledEvent{createdAt actor{...Actor}}...on AutoMergeDisabledEvent{createdAt actor{...Actor}}...on AddedToMergeQueueEvent{createdAt actor{...Actor}}...on RemovedFromMergeQueueEvent{createdAt actor{...Actor}reason}}fragment Threads on PullRequest{reviewThreads(first:30 after:$after){pageInfo{...PageInfo}nodes{...Thread}}}fragment Thread on PullRequestReviewThread{isResolved resolvedBy{...Actor}path opening:comments(first:1){nodes{...Post pullRequestReview{id}}}latest:comments(last:50){nodes{...Post pullRequestReview{id}}}}fragment Reviewer on RequestedReviewer{__typename ...Actor}" as Operation<DetailQuery, DetailQueryVariables>;

export const commitsQuery = "query Commits($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){...Commits}}}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Commits on PullRequest{commits(first:100 after:$after){totalCount pageInfo{...PageInfo}nodes{commit{oid}}}}" as Operation<CommitsQuery, CommitsQueryVariables>;

export const sharingQuery = "query Sharing($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){commits(first:100 after:$after){pageInfo{...PageInfo}nodes{commit{...SharedCommit}}}}}}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment SharedCommit on Commit{oid messageHeadline committer{...Credit}authors(first:50){totalCount nodes{...Credit}}associatedPullRequests(first:100){nodes{number state createdAt}}}fragment Credit on GitActor{email user{login}}" as Operation<SharingQuery, SharingQueryVariables>;

export const folderQuery = "query Folder($owner:String!$repo:String!$at:String!$texts:Boolean!){repository(owner:$owner name:$repo){object(expression:$at){__typename ...on Tree{entries{name type oid object@include(if:$texts){...FileText}}}}}}fragment FileText on GitObject{__typename ...on Blob{text}}" as Operation<FolderQuery, FolderQueryVariables>;

export const fileQuery = "query File($owner:String!$repo:String!$at:String!){repository(owner:$owner name:$repo){object(expression:$at){...FileText}}}fragment FileText on GitObject{__typename ...on Blob{text}}" as Operation<FileQuery, FileQueryVariables>;

export const closerLookQuery = "query CloserLook($ids:[ID!]!){nodes(ids:$ids){__typename ...CloserLook}}fragment CloserLook on PullRequest{number threads:reviewThreads(first:100){totalCount nodes{isResolved resolvedBy{login}}}labels(first:100){nodes{id name}}}" as Operation<CloserLookQuery, CloserLookQueryVariables>;

export const pathsQuery = "query Paths($ids:[ID!]!){nodes(ids:$ids){__typename ...on PullRequest{number changedFiles files(first:100){nodes{path changeType}}}}}" as Operation<PathsQuery, PathsQueryVariables>;

export const openAtQuery = "query OpenAt($owner:String!$repo:String!$head:GitObjectID!){repository(owner:$owner name:$repo){object(oid:$head){__typename ...on Commit{associatedPullRequests(first:100){nodes{number state headRefOid}}}}}}" as Operation<OpenAtQuery, OpenAtQueryVariables>;

export const glanceQuery = "query Glance($owner:String!$repo:String!$number:Int!){repository(owner:$owner name:$repo){pullRequest(number:$number){...Glance}}}fragment Actor on Actor{__typename login}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment Glance on PullRequest{id number url title body state isDraft createdAt updatedAt lastEditedAt mergedAt changedFiles author{...Actor}mergedBy{...Actor}baseRefName headRefName headRefOid headRepository{nameWithOwner}mergeable mergeStateStatus isInMergeQueue reviewDecision potentialMergeCommit{oid}mergeCommit{oid}autoMergeRequest{enabledBy{...Actor}}comments(first:4 orderBy:{field:UPDATED_AT direction:DESC}){totalCount nodes{fullDatabaseId updatedAt body author{...Actor}}}moves:timelineItems(last:30 itemTypes:[LABELED_EVENT UNLABELED_EVENT PULL_REQUEST_REVIEW REVIEW_DISMISSED_EVENT RENAMED_TITLE_EVENT BASE_REF_CHANGED_EVENT AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT CLOSED_EVENT REOPENED_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT COMMENT_DELETED_EVENT CONVERT_TO_DRAFT_EVENT READY_FOR_REVIEW_EVENT REVIEW_REQUESTED_EVENT REVIEW_REQUEST_REMOVED_EVENT]){filteredCount nodes{__typename ...on Node{id}...on PullRequestReview{lastEditedAt}...on LabeledEvent{label{name}}...on UnlabeledEvent{label{id}}}}tally:statusCheckRollup{contexts(first:1){checkRunCountsByState{state count}}commit{status{contexts{...Status}}}}}" as Operation<GlanceQuery, GlanceQueryVariables>;

export const openQuery = "query Open($owner:String!$repo:String!$size:Int!$after:String$head:String$named:Boolean!){repository(owner:$owner name:$repo){head:object(expression:$head)@include(if:$named){__typename ...on Commit{checkSuites(last:100){nodes{databaseId status conclusion}}}}pullRequests(states:OPEN first:$size after:$after orderBy:{field:CREATED_AT direction:ASC}){pageInfo{...PageInfo}nodes{...Glance}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment Glance on PullRequest{id number url title body state isDraft createdAt updatedAt lastEditedAt mergedAt changedFiles author{...Actor}mergedBy{...Actor}baseRefName headRefName headRefOid headRepository{nameWithOwner}mergeable mergeStateStatus isInMergeQueue reviewDecision potentialMergeCommit{oid}mergeCommit{oid}autoMergeRequest{enabledBy{...Actor}}comments(first:4 orderBy:{field:UPDATED_AT direction:DESC}){totalCount nodes{fullDatabaseId updatedAt body author{...Actor}}}moves:timelineItems(last:30 itemTypes:[LABELED_EVENT UNLABELED_EVENT PULL_REQUEST_REVIEW REVIEW_DISMISSED_EVENT RENAMED_TITLE_EVENT BASE_REF_CHANGED_EVENT AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT CLOSED_EVENT REOPENED_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT COMMENT_DELETED_EVENT CONVERT_TO_DRAFT_EVENT READY_FOR_REVIEW_EVENT REVIEW_REQUESTED_EVENT REVIEW_REQUEST_REMOVED_EVENT]){filteredCount nodes{__typename ...on Node{id}...on PullRequestReview{lastEditedAt}...on LabeledEvent{label{name}}...on UnlabeledEvent{label{id}}}}tally:statusCheckRollup{contexts(first:1){checkRunCountsByState{state count}}commit{status{contexts{...Status}}}}}" as Operation<OpenQuery, OpenQueryVariables>;

export const headsQuery = "query Heads($owner:String!$repo:String!$after:String){repository(owner:$owner name:$repo){pullRequests(states:OPEN first:100 after:$after orderBy:{field:CREATED_AT direction:ASC}){pageInfo{...PageInfo}nodes{number title body head:headRefOid statusCheckRollup{commit{...GateStatus}}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Status on StatusContext{context state description targetUrl createdAt creator{...Actor}}fragment GateStatus on Commit{oid status{context(name:\"kata/gate\"){...Status}}}" as Operation<HeadsQuery, HeadsQueryVariables>;

export const bodyEditsQuery = "query BodyEdits($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){userContentEdits(first:100 after:$after){pageInfo{...PageInfo}nodes{editedAt editor{...Actor}deletedAt diff}}}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}" as Operation<BodyEditsQuery, BodyEditsQueryVariables>;

export const recentQuery = "query Recent($owner:String!$repo:String!){repository(owner:$owner name:$repo){pullRequests(states:[OPEN MERGED]first:50 orderBy:{field:CREATED_AT direction:DESC}){nodes{baseRefName headRefName isCrossRepository author{...Actor}commits(last:20){nodes{commit{authors(first:10){nodes{email user{login}}}}}}}}}}fragment Actor on Actor{__typename login}" as Operation<RecentQuery, RecentQueryVariables>;

export const timelineQuery = "query Timeline($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){...Timeline}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Comment on IssueComment{fullDatabaseId body ...Post}fragment Timeline on PullRequest{timelineItems(first:100 after:$after itemTypes:[LABELED_EVENT PULL_REQUEST_REVIEW REVIEW_DISMISSED_EVENT RENAMED_TITLE_EVENT BASE_REF_CHANGED_EVENT AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT CLOSED_EVENT REOPENED_EVENT HEAD_REF_FORCE_PUSHED_EVENT AUTO_MERGE_ENABLED_EVENT AUTO_SQUASH_ENABLED_EVENT AUTO_REBASE_ENABLED_EVENT ADDED_TO_MERGE_QUEUE_EVENT REMOVED_FROM_MERGE_QUEUE_EVENT COMMENT_DELETED_EVENT CONVERT_TO_DRAFT_EVENT READY_FOR_REVIEW_EVENT REVIEW_REQUESTED_EVENT REVIEW_REQUEST_REMOVED_EVENT ISSUE_COMMENT UNLABELED_EVENT AUTO_MERGE_DISABLED_EVENT]){pageInfo{...PageInfo}nodes{...TimelineItem}}}fragment TimelineItem on PullRequestTimelineItems{__typename ...Comment ...on HeadRefForcePushedEvent{beforeCommit{oid}afterCommit{oid}}...on PullRequestReview{id state body submittedAt commit{oid}...Post}...on ReviewDismissedEvent{createdAt actor{...Actor}previousReviewState review{id}}...on CommentDeletedEvent{createdAt actor{...Actor}deletedCommentAuthor{...Actor}}...on LabeledEvent{id label{id}}...on UnlabeledEvent{id label{id}}...on RenamedTitleEvent{createdAt actor{...Actor}previousTitle currentTitle}...on BaseRefChangedEvent{createdAt actor{...Actor}}...on AutomaticBaseChangeSucceededEvent{createdAt actor{...Actor}}...on ClosedEvent{createdAt actor{...Actor}}...on ConvertToDraftEvent{createdAt actor{...Actor}}...on ReadyForReviewEvent{createdAt actor{...Actor}}...on ReviewRequestedEvent{createdAt actor{...Actor}requestedReviewer{...Reviewer}}...on ReviewRequestRemovedEvent{createdAt actor{...Actor}requestedReviewer{...Reviewer}}...on IssueComment{commentId:id}...on ReopenedEvent{createdAt actor{...Actor}}...on AutoMergeEnabledEvent{createdAt actor{...Actor}}...on AutoSquashEnabledEvent{createdAt actor{...Actor}}...on AutoRebaseEnabledEvent{createdAt actor{...Actor}}...on AutoMergeDisabledEvent{createdAt actor{...Actor}}...on AddedToMergeQueueEvent{createdAt actor{...Actor}}...on RemovedFromMergeQueueEvent{createdAt actor{...Actor}reason}}fragment Reviewer on RequestedReviewer{__typename ...Actor}" as Operation<TimelineQuery, TimelineQueryVariables>;

export const threadsQuery = "query Threads($owner:String!$repo:String!$number:Int!$after:String){repository(owner:$owner name:$repo){pullRequest(number:$number){...Threads}}}fragment Actor on Actor{__typename login}fragment PageInfo on PageInfo{hasNextPage endCursor}fragment Post on Comment{createdAt lastEditedAt author{...Actor}editor{...Actor}}fragment Threads on PullRequest{reviewThreads(first:30 after:$after){pageInfo{...PageInfo}nodes{...Thread}}}fragment Thread on PullRequestReviewThread{isResolved resolvedBy{...Actor}path opening:comments(first:1){nodes{...Post pullRequestReview{id}}}latest:comments(last:50){nodes{...Post pullRequestReview{id}}}}" as Operation<ThreadsQuery, ThreadsQueryVariables>;

export const originalQuery = "query Original($id:ID!){node(id:$id){__typename ...on IssueComment{userContentEdits(last:1){nodes{deletedAt diff}}}}}" as Operation<OriginalQuery, OriginalQueryVariables>;

export const disableAutoMergeMutation = "mutation DisableAutoMerge($id:ID!){disablePullRequestAutoMerge(input:{pullRequestId:$id}){clientMutationId}}" as Operation<DisableAutoMergeMutation, DisableAutoMergeMutationVariables>;

export const enqueueMutation = "mutation Enqueue($id:ID!$head:GitObjectID!){enqueuePullRequest(input:{pullRequestId:$id expectedHeadOid:$head}){clientMutationId}}" as Operation<EnqueueMutation, EnqueueMutationVariables>;

export const foldersQuery = "query Folders($owner:String!$repo:String!$at:String!$two:Boolean!$three:Boolean!$four:Boolean!){repository(owner:$owner name:$repo){object(expression:$at){...on Tree{entries{...Folder object@include(if:$two){...on Tree{entries{...Folder object@include(if:$three){...on Tree{entries{...Folder object@include(if:$four){...on Tree{entries{...Folder}}}}}}}}}}}}}}fragment Folder on TreeEntry{name type oid}" as Operation<FoldersQuery, FoldersQueryVariables>;

export const samplesQuery = "query Samples($owner:String!$repo:String!){repository(owner:$owner name:$repo){pullRequests(first:1 orderBy:{field:CREATED_AT direction:DESC}){nodes{id number comments(last:1){nodes{id}}}}issues(first:1 orderBy:{field:CREATED_AT direction:DESC}){nodes{number}}}}" as Operation<SamplesQuery, SamplesQueryVariables>;

export const statusLinksQuery = "query StatusLinks($owner:String!$repo:String!$head:GitObjectID!){repository(owner:$owner name:$repo){object(oid:$head){__typename ...on Commit{status{contexts{context targetUrl}}}}}}" as Operation<StatusLinksQuery, StatusLinksQueryVariables>;

export const queuedMergesQuery = "query QueuedMerges($owner:String!$repo:String!){repository(owner:$owner name:$repo){pullRequests(first:20 states:[MERGED]orderBy:{field:UPDATED_AT direction:DESC}){nodes{mergedBy{...Actor}timelineItems(last:1 itemTypes:[ADDED_TO_MERGE_QUEUE_EVENT]){nodes{__typename ...on AddedToMergeQueueEvent{actor{...Actor}}}}}}}}fragment Actor on Actor{__typename login}" as Operation<QueuedMergesQuery, QueuedMergesQueryVariables>;

export const classicRuleQuery = "query ClassicRule($owner:String!$repo:String!){repository(owner:$owner name:$repo){defaultBranchRef{branchProtectionRule{requiredStatusCheckContexts}refUpdateRule{requiredStatusCheckContexts}}}}" as Operation<ClassicRuleQuery, ClassicRuleQueryVariables>;

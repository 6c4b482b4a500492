# Rings the bell for kata-dispatch.yml, and does nothing else.
# GitHub runs a change's own copy of this file, so it has no permissions, no secrets and no checkout.
name: Kata signal

# The gate reads the change's number from this name, and starts no job where it says "(needs no run)":
# - for a merge into the default branch, whose push rings too. GITHUB_TOKEN's push does not, nor one that skips CI;
# - for a bot taking off an approval label or turning off auto-merge, as the gate does. Neither changes a verdict.
run-name: >-
  ${{ github.event.pull_request && format('#{0} ', github.event.pull_request.number) || '' }}${{ github.event_name }}
  ${{ github.event.action }}
  ${{ (
    (
      github.event.action == 'closed' && github.event.pull_request.merged &&
      github.event.pull_request.base.ref == github.event.repository.default_branch &&
      github.event.pull_request.merged_by.login != 'github-actions[bot]' &&
      !contains(format('{0} {1}', github.event.pull_request.title, github.event.pull_request.body), '[skip') &&
      !contains(format('{0} {1}', github.event.pull_request.title, github.event.pull_request.body), 'skip]') &&
      !contains(format('{0} {1}', github.event.pull_request.title, github.event.pull_request.body), '[no ci]')
    ) ||
    (github.event.action == 'dequeued' && github.event.reason == 'MERGE') ||
    (github.event.action == 'auto_merge_disabled' && github.event.sender.type == 'Bot') ||
    (
      github.event.action == 'unlabeled' && github.event.sender.type == 'Bot' &&
      contains(fromJSON('["kata:approved", "spec:approved", "design:approved", "plan:approved"]'), github.event.label.name)
    )
  ) && '(needs no run)' || '' }}

on:
  pull_request:
    types:
      - opened
      - reopened
      - closed
      - synchronize
      - edited
      - labeled
      - unlabeled
      - ready_for_review
      - converted_to_draft
      - review_requested
      - review_request_removed
      - auto_merge_enabled
      - auto_merge_disabled
      - enqueued
      - dequeued
  pull_request_review:
    types: [submitted, edited, dismissed]
  merge_group:
    types: [checks_requested]
  # Here, because a cancelled or failed job that a push started would turn the default branch red.
  push:
    # The default branch, and then those of "gatedBranches".
    branches: ["main"]

permissions: {}

jobs:
  kata-signal:
    name: kata-signal
    # Never true. A workflow whose job is skipped still starts kata-dispatch.yml, and is not billed.
    if: github.event_name == 'never'
    runs-on: ubuntu-slim
    timeout-minutes: 1
    steps:
      - run: "true"

# Rings the bell for kata-dispatch.yml, and does nothing else.
# GitHub runs a change's own copy of this file, so it has no permissions, no secrets and no checkout.
name: Kata signal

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
      - auto_merge_enabled
      - auto_merge_disabled
      - enqueued
      - dequeued
  pull_request_review:
    types: [submitted, edited, dismissed]
  merge_group:
    types: [checks_requested]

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

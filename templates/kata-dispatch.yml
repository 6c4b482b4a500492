# The gate: judges every open change, records approvals, reports and merges.
# It holds write permissions, so never add a step that checks out or runs a change's code.
name: Kata dispatch

# workflow_run is safe here: the job takes no code, artifact or input from the run that woke it.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    # Keep Kata's two, and add the `name:` of each workflow whose checks the gate should wait for.
    workflows: ["Kata signal", "Kata schedule", "CI"]
    types: [completed]
  issue_comment:
    types: [created, edited, deleted]
  status:
  check_suite:
    types: [completed]
  gollum:
  # A run that stops on a budget sends this, to start the next one.
  repository_dispatch:
    types: [kata-continue]
  workflow_dispatch:

permissions: {}

jobs:
  kata-dispatch:
    name: kata-dispatch
    # A skipped job is not billed. These start none:
    # - a timer that a later one replaced;
    # - a signal that says so, and CI on the default branch. A fork's branch of that name comes as a pull_request;
    # - a bot's comment, unless it is or was one of Kata's records, asks for a recheck, or has been deleted;
    # - a pending status, and the gate's own, which is told by its context since agents share its App;
    # - a bot's edit of the wiki, where the gate keeps its record.
    if: >-
      (github.event_name != 'workflow_run' ||
        (
          startsWith(github.event.workflow_run.path, '.github/workflows/kata-schedule.yml') &&
          github.event.workflow_run.conclusion != 'cancelled'
        ) || (
          startsWith(github.event.workflow_run.path, '.github/workflows/kata-signal.yml') &&
          !contains(github.event.workflow_run.display_title, '(needs no run)')
        ) || (
          !startsWith(github.event.workflow_run.path, '.github/workflows/kata-signal.yml') &&
          !startsWith(github.event.workflow_run.path, '.github/workflows/kata-schedule.yml') && !(
            github.event.workflow_run.head_branch == github.event.repository.default_branch &&
            contains(fromJSON('["push", "schedule", "workflow_dispatch", "dynamic"]'), github.event.workflow_run.event)
          )
        )
      ) &&
      (github.event_name != 'issue_comment' || (github.event.issue.pull_request && (
        github.event.comment.user.type != 'Bot' ||
        ((github.event.action == 'deleted' || contains(github.event.comment.body, '/kata recheck')) &&
          !startsWith(github.event.comment.body, '<!-- kata:gate')) ||
        startsWith(github.event.comment.body, '<!-- kata:panel') ||
        startsWith(github.event.comment.body, '<!-- kata:retention') ||
        startsWith(github.event.comment.body, '<!-- kata:cancel') ||
        startsWith(github.event.comment.body, '<!-- kata:settle') ||
        startsWith(github.event.comment.body, '<!-- kata:existing') ||
        startsWith(github.event.changes.body.from, '<!-- kata:panel') ||
        startsWith(github.event.changes.body.from, '<!-- kata:retention') ||
        startsWith(github.event.changes.body.from, '<!-- kata:cancel') ||
        startsWith(github.event.changes.body.from, '<!-- kata:settle') ||
        startsWith(github.event.changes.body.from, '<!-- kata:existing')
      ))) &&
      (github.event_name != 'status' || (
        github.event.context != 'kata/gate' &&
        github.event.state != 'pending' &&
        !contains(github.event.branches.*.name, github.event.repository.default_branch)
      )) &&
      (github.event_name != 'check_suite' || github.event.check_suite.head_sha != github.sha) &&
      (github.event_name != 'gollum' || github.event.sender.type != 'Bot')
    runs-on: ubuntu-slim
    timeout-minutes: 14
    # On the job, so that a skipped run cannot push a waiting one out of the group.
    concurrency:
      group: kata-dispatch
      cancel-in-progress: false
    permissions:
      contents: write # merge, push the record to the wiki, and start the next run
      pull-requests: write # comment, take off stale labels, turn off auto-merge
      issues: write # labels and comments belong to the issues API
      statuses: write # set kata/gate
      checks: read # wait for checks
      actions: read # tell workflows and their reruns apart
    steps:
      # The action checks the killswitch too. This step does it before an App token exists.
      - name: Stop on the killswitch
        if: vars.KATA_KILLSWITCH != ''
        shell: bash
        env:
          KATA_KILLSWITCH: ${{ vars.KATA_KILLSWITCH }}
        run: |
          shopt -s nocasematch
          off='^[[:space:]]*(0|false|no|off)?[[:space:]]*$'
          if [[ ! $KATA_KILLSWITCH =~ $off ]]; then
            echo "::error::The killswitch is on, so Kata did nothing. Statuses that are already green stay green. To resume, delete the KATA_KILLSWITCH variable or set it to off."
            exit 1
          fi

      # The gate's own code, from the default branch and never from a change.
      - name: Check out the gate
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          # Keep cone mode: any other outlives the job on a self-hosted runner.
          sparse-checkout: .github/actions/kata
          persist-credentials: false

      # Optional. Set the variable KATA_APP_CLIENT_ID and the secret KATA_APP_PRIVATE_KEY to act as your App.
      - name: Get the App's token
        id: app
        if: vars.KATA_APP_CLIENT_ID != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        env:
          NODE_USE_ENV_PROXY: "1" # or the step fails behind a proxy
        with:
          client-id: ${{ vars.KATA_APP_CLIENT_ID }}
          # Private repositories on the Free plan have no environments. Where you can, keep the key in one that only
          # the default branch may use, and name it in this job's `environment:`.
          private-key: ${{ secrets.KATA_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          permission-contents: write
          permission-pull-requests: write
          permission-issues: write
          permission-statuses: write
          permission-checks: read
          permission-actions: read
          # To merge changes to workflow files, grant the App this permission and uncomment the line.
          # permission-workflows: write

      - name: Run the gate
        id: kata
        uses: ./.github/actions/kata
        with:
          token: ${{ steps.app.outputs.token || github.token }}
          killswitch: ${{ vars.KATA_KILLSWITCH }}

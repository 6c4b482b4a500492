# A shift of the team in .kata/agents. Only the work job runs an engine, and it holds no token that can write.
name: Kata shift

on:
  schedule:
    - cron: "41 * * * *"
  workflow_dispatch:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]

permissions: {}

env:
  KATA_KILLSWITCH: ${{ vars.KATA_KILLSWITCH }}

jobs:
  pick:
    name: kata-pick
    # This only saves minutes. Kata itself checks that a trusted human did it, and not through an App.
    if: >-
      !github.event.issue || (github.event.sender.type == 'User' && (
        startsWith(github.event.label.name, 'agent:') ||
        contains(github.event.comment.body, 'agent:') ||
        (github.event.comment && contains(github.event.issue.labels.*.name, 'needs-human'))
      ))
    runs-on: ubuntu-slim
    timeout-minutes: 14
    permissions:
      contents: read # check out Kata
    outputs:
      turns: ${{ steps.pick.outputs.turns }}
    steps:
      - name: Stop on the killswitch
        if: vars.KATA_KILLSWITCH != ''
        shell: bash
        run: |
          shopt -s nocasematch
          off='^[[:space:]]*(0|false|no|off)?[[:space:]]*$'
          if [[ ! $KATA_KILLSWITCH =~ $off ]]; then
            echo "::error::The killswitch is on, so Kata did nothing. To resume, delete the KATA_KILLSWITCH variable or set it to off."
            exit 1
          fi

      - name: Check out Kata from the default branch
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          # Keep cone mode: any other outlives the job on a self-hosted runner.
          sparse-checkout: .github/actions/kata
          persist-credentials: false

      - name: Get the App's token
        id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        env:
          NODE_USE_ENV_PROXY: "1" # or the step fails behind a proxy
        with:
          client-id: ${{ vars.KATA_APP_CLIENT_ID }}
          private-key: ${{ secrets.KATA_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          permission-contents: write
          permission-issues: write
          permission-pull-requests: read
          permission-statuses: read
          permission-checks: read
          permission-actions: read

      - name: Lease work
        id: pick
        env:
          GH_TOKEN: ${{ steps.app.outputs.token }}
        run: node .github/actions/kata/dist/cli.js shift pick

  # The engine owns this runner. Give the job no secret but the model's key, and no permission to write.
  work:
    name: kata-work (${{ matrix.turn.agent }}, ${{ matrix.turn.kind }})
    needs: pick
    if: needs.pick.outputs.turns != ''
    strategy:
      fail-fast: false
      matrix:
        turn: ${{ fromJSON(needs.pick.result == 'success' && needs.pick.outputs.turns || '[]') }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read # the code, and memory in the wiki
      issues: read # the task and the inbox
      pull-requests: read # the change and its reviews
      checks: read # which checks failed
      statuses: read # the same, for statuses
      actions: read # their logs
    steps:
      - name: Stop on the killswitch
        if: vars.KATA_KILLSWITCH != ''
        shell: bash
        run: |
          shopt -s nocasematch
          off='^[[:space:]]*(0|false|no|off)?[[:space:]]*$'
          if [[ ! $KATA_KILLSWITCH =~ $off ]]; then
            echo "::error::The killswitch is on, so Kata did nothing. To resume, delete the KATA_KILLSWITCH variable or set it to off."
            exit 1
          fi

      - name: Check out the default branch, for Kata and the toolchain's version files
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false

      # Put your project's tools on the PATH here: actions/setup-node with node-version-file, apt-get and the like.
      # Turn their caches off, and leave node at version 20 or later, which Kata needs.
      # Do not run "npm ci" or the like here. The engine works in a fresh clone of its own branch, in another folder.
      # Tell agents how to install dependencies in .kata/rules/setup.md, and start a fixer's command with that.

      - name: Install Claude Code
        if: matrix.turn.engine == 'claude'
        run: npm install --global @anthropic-ai/claude-code@2.1.358

      - name: Install Codex
        if: matrix.turn.engine == 'codex'
        run: npm install --global @openai/codex@0.177.4

      - name: Take the turn
        env:
          GH_TOKEN: ${{ github.token }}
          KATA_TURNS: ${{ toJSON(matrix.turn) }}
          KATA_TIMEOUT: "300"
          ANTHROPIC_API_KEY: ${{ matrix.turn.engine == 'claude' && secrets.ANTHROPIC_API_KEY || '' }} # zizmor: ignore[secrets-outside-env]
          CODEX_API_KEY: ${{ matrix.turn.engine == 'codex' && secrets.CODEX_API_KEY || '' }} # zizmor: ignore[secrets-outside-env]
        run: node .github/actions/kata/dist/cli.js shift work "$RUNNER_TEMP/turn"

      - name: Leave the patch and the outbox
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          path: ${{ runner.temp }}/turn/kata-${{ matrix.turn.id }}.json
          archive: false
          retention-days: 1

  # Never read an output of the work job here, and never run anything from its artifact.
  publish:
    name: kata-publish
    needs: [pick, work]
    if: always() && needs.pick.result == 'success' && needs.pick.outputs.turns != ''
    runs-on: ubuntu-slim
    timeout-minutes: 14
    permissions:
      contents: read # check out Kata
    steps:
      - name: Stop on the killswitch
        if: vars.KATA_KILLSWITCH != ''
        shell: bash
        run: |
          shopt -s nocasematch
          off='^[[:space:]]*(0|false|no|off)?[[:space:]]*$'
          if [[ ! $KATA_KILLSWITCH =~ $off ]]; then
            echo "::error::The killswitch is on, so Kata did nothing. To resume, delete the KATA_KILLSWITCH variable or set it to off."
            exit 1
          fi

      # Nothing is unpacked. A turn whose file is missing goes to a human.
      - name: Fetch what the turns left
        continue-on-error: true
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: kata-*.json
          path: ${{ runner.temp }}/turns
          merge-multiple: true
          skip-decompress: true

      - name: Check out Kata from the default branch
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          # Keep cone mode: any other outlives the job on a self-hosted runner.
          sparse-checkout: .github/actions/kata
          persist-credentials: false

      - name: Get the App's token
        id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        env:
          NODE_USE_ENV_PROXY: "1" # or the step fails behind a proxy
        with:
          client-id: ${{ vars.KATA_APP_CLIENT_ID }}
          private-key: ${{ secrets.KATA_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          permission-contents: write
          permission-issues: write
          permission-pull-requests: write
          permission-statuses: read
          permission-checks: read
          permission-actions: read

      - name: Publish
        env:
          GH_TOKEN: ${{ steps.app.outputs.token }}
          KATA_TURNS: ${{ needs.pick.outputs.turns }}
          KATA_TIMEOUT: "120"
          # Only so that they are kept out of what is published.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          CODEX_API_KEY: ${{ secrets.CODEX_API_KEY }} # zizmor: ignore[secrets-outside-env]
        run: node .github/actions/kata/dist/cli.js shift publish "$RUNNER_TEMP/turns"

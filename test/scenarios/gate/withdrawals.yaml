name: a green is withdrawn when a push to the base puts it in conflict
given: { live: true, files: { src/a.ts: "one\n" } }
steps:
  - open: { by: grace, title: "chore: x", files: { src/a.ts: "two\n" } }
  - wait: 3m
  - expect: { green: true }
  - commit: { files: { src/a.ts: "three\n" } }
  - expect: { status: failure, gates: [mergeable] }
---
name: a file that the base deletes beside a green change costs it no write
given: { files: { src/old.ts: "x\n", src/keep.ts: "y\n" } }
steps:
  - open: { by: grace, title: "chore: x", files: { src/new.ts: "z\n" } }
  - run
  - commit: { files: { src/old.ts: null } }
  - run
  - expect: { green: true, writes: 0 }
---
name: a green is withdrawn when the base moves its whole folder somewhere protected
given: { files: { notes/a.md: "one\ntwo\nthree\n" } }
steps:
  - open: { by: grace, title: "chore: x", files: { notes/b.md: "z\n" } }
  - run
  - commit: { files: { .claude/a.md: { from: notes/a.md } } }
  - fault: test-merge-stale
  - run
  - expect: { green: false, says: up to date }
---
name: mergeability that GitHub is computing again withdraws nothing
steps:
  - open: { by: grace, title: "chore: x" }
  - run
  - fault: mergeable-unknown
  - run: { event: workflow_dispatch }
  - expect: { green: true, writes: 0 }
---
name: a green is withdrawn when who is trusted cannot be read
steps:
  - open: { by: grace, title: "chore: x" }
  - run
  - fault: contributors-down
  - run: { event: push }
  - expect: { green: false, failed: true }
---
name: a hold on a change of a lost page is heard
steps:
  - open: { count: 55, by: grace, title: "chore: x" }
  - run
  - fault: later-pages-down
  - label: { pr: 55, name: hold }
  - run
  - expect: { pr: 55, green: false, gates: [hold], failed: true }
  - expect: { pr: 1, green: true }
---
name: a person's auto-merge on a stranger's held twin does not ride on the other's green
given: { rules: { requiredChecks: [kata/gate] }, settings: { autoMerge: false } }
steps:
  - open: { by: grace }
  - open: { pr: 2, by: eve, headOf: 1 }
  - autoMerge: { pr: 2 }
  - label: { pr: 2, name: hold }
  - run
  - expect: { pr: 2, merged: false, autoMerge: false }
---
name: with GITHUB_TOKEN the gate never enqueues
given: { token: actions, settings: { autoMerge: true }, rules: { mergeQueue: true, requiredChecks: [ci] } }
steps: [open: { by: grace }, run, expect: { verdict: handover, queued: false, says: needs an App }]
---
name: a merge that no run saw for a month still gets its row
steps:
  - open: { by: grace, title: "chore: x" }
  - run
  - open: { pr: 2, spec: 2140 }
  - merge: { pr: 2 }
  - run: { after: 30d }
  - expect: { rows: { 2140: spec approved } }
---
name: after a gap that GitHub's logs do not outlast, the gate says that reconcile is due
steps:
  - open: { by: grace, title: "chore: x" }
  - run
  - open: { pr: 2, spec: 2140 }
  - merge: { pr: 2 }
  - run: { after: 100d }
  - expect: { output: kata reconcile }
---
name: checks that are left to GitHub do not excuse a merge past them
given:
  specs: { 10: plan approved }
  settings: { checks: required, autoMerge: false }
  rules: { requiredChecks: [ci] }
steps:
  - open: { title: "feat(10): build", checks: failing }
  - merge: { by: bob }
  - run
  - expect: { rows: { 10: plan approved } }
---
name: a failed check on a change of a lost page is heard, although the event gives only its head
steps:
  - open: { count: 55, by: grace, title: "chore: x" }
  - run
  - fault: later-pages-down
  - check: { pr: 55, name: ci, state: failure }
  - run: { event: status }
  - expect: { pr: 55, green: false, gates: [checks], failed: true }
---
name: CI with a matrix and a cache plays on the default branch
given:
  live: true
  files:
    .github/workflows/ci.yml: |
      name: CI
      on: [push, pull_request]
      jobs:
        ci:
          name: Node ${{ matrix.node }}
          runs-on: ubuntu-latest
          strategy: { matrix: { node: [22, 24] } }
          steps:
            - uses: actions/cache@v4
              with: { path: node_modules, key: "${{ runner.os }}-${{ hashFiles('package-lock.json') }}" }
steps: [open, wait: 10m, expect: { merged: true }]
---
name: a green is withdrawn when it falls behind a branch that wants it up to date
given: { live: true, token: actions, rules: { upToDate: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { by: grace }
  - wait: 3m
  - expect: { green: true }
  - commit: { files: { other.txt: "x\n" } }
  - expect: { green: false, only: [mergeable] }
---
name: a change that is closed loses its green, which reopening would bring back
steps: [open: { by: grace, title: "chore: x" }, run, close, run, expect: { green: false }, run, expect: { writes: 0 }]

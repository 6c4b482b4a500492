name: a held run blocks, says where to approve it, and tells someone
steps:
  - open
  - workflowRun: { workflow: E2E, state: held }
  - run
  - expect: { verdict: blocked, gates: [checks], says: /actions/runs/, mentions: { ada: 1 } }
  - check: { name: e2e, workflow: E2E }
  - run
  - expect: { merged: true }
---
name: a run that fails to start is heard of, though it adds no check
steps:
  - open: { spec: 2140 }
  - run
  - workflowRun: { workflow: E2E, state: broken }
  - run
  - expect: { gates: [checks], status: failure, says: failed to start }
---
name: a run that is queued takes a green back
steps:
  - open: { by: grace, title: "feat: x" }
  - run
  - expect: { green: true }
  - workflowRun: { workflow: E2E, state: queued }
  - run
  - expect: { green: false, verdict: waiting }
---
name: a run that stays queued blocks after six hours
steps:
  [
    open,
    workflowRun: { workflow: E2E, state: queued },
    run,
    wait: 7h,
    run,
    expect: { verdict: blocked, says: six hours },
  ]
---
name: a workflow is ignored by its name, and jobs by a pattern
given: { settings: { ignoredChecks: [Nightly, "preview (*)"] } }
steps:
  - open
  - workflowRun: { workflow: Nightly, state: broken }
  - check: { name: preview (eu/west), workflow: Preview, state: failure }
  - run
  - expect: { merged: true }
---
name: a required test that was cancelled is not let off by a run that skips it
given: { settings: { requiredChecks: [test] } }
steps:
  - open: { checks: none }
  - check: { name: test, state: cancelled, run: 1 }
  - check: { name: test, state: skipped, run: 2 }
  - check: { name: lint, run: 2 }
  - run
  - expect: { gates: [checks], says: cancelled }
---
name: an approval stands in for a test that was skipped for a draft, and a rerun that skips it again does not
given: { settings: { requiredChecks: [test] } }
steps:
  - open: { draft: true }
  - check: { name: test, state: skipped }
  - ready: { by: team }
  - check: { name: test, state: skipped }
  - run
  - expect: { gates: [checks], says: while it was a draft }
  - review
  - run
  - expect: { merged: true }
---
name: a later run may skip what a draft skipped
given: { settings: { requiredChecks: [test] } }
steps:
  - open: { draft: true }
  - check: { name: test, state: skipped }
  - ready: { by: team }
  - check: { name: test, state: skipped, run: 2 }
  - check: { name: ci, run: 2 }
  - run
  - expect: { merged: true }
---
name: a hidden App may be the author, so its check is no evidence
steps:
  [
    open: { checks: none },
    check: { name: review, app: "scanner[bot]" },
    fault: check-app-hidden,
    run,
    expect: { gates: [evidence], failed: false },
  ]
---
name: another App's check is evidence
steps: [open: { checks: none }, check: { name: build, app: "buildkite[bot]" }, run, expect: { merged: true }]
---
name: a diff too large to list is handed over once its head is approved
steps:
  - open: { pad: 3100 }
  - fault: files-null
  - run
  - expect: { only: [facts], says: too large }
  - review
  - run
  - expect: { verdict: handover }
---
name: a check that GitHub shows late is waited for by the run that its end woke
given: { live: true }
steps:
  - open: { checks: pending }
  - fault: checks-lag
  - check: { after: 5m }
  - wait: 3m
  - expect: { merged: true }
---
name: where GitHub's rules want a review, the gate advises nothing else
given: { rules: { approvals: 1 } }
steps:
  - open: { spec: 2140 }
  - run
  - expect: { says: approves by review, silent: applies the label }
  - label: { name: "spec:approved" }
  - run
  - expect: { verdict: handover, says: still want an approving review, silent: presses merge }
  - review
  - run
  - expect: { merged: true }

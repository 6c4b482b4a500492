name: a failed check blocks and its green rerun passes
steps:
  - open: { checks: failing }
  - run
  - expect: { verdict: blocked, gates: [checks] }
  - check: { name: ci, state: success }
  - run
  - expect: { merged: true }
---
name: a check of the same name in another workflow does not hide a failure
steps:
  - open
  - check: { name: test, workflow: Linux, state: failure }
  - check: { name: test, workflow: Windows, state: success }
  - run
  - expect: { verdict: blocked, gates: [checks] }
---
name: a skipped check does not fail a change
steps: [open, check: { name: deploy, state: skipped }, run, expect: { merged: true }]
---
name: nothing merges with neither a check nor a human
steps:
  - open: { checks: none }
  - run
  - run
  - expect: { verdict: waiting, gates: [evidence], merged: false }
  - review
  - run
  - expect: { merged: true }
---
name: a required check that has not reported is waited for
given: { settings: { requiredChecks: [e2e] } }
steps: [open, run, expect: { verdict: waiting, gates: [checks], says: e2e }]
---
name: a conflict blocks
steps:
  - open: { files: { README.md: "ours\n" } }
  - commit: { files: { README.md: "theirs\n" } }
  - run
  - expect: { verdict: blocked, gates: [mergeable] }
---
name: unknown mergeability waits
steps: [open, fault: mergeable-unknown, run, expect: { verdict: waiting, gates: [mergeable], merged: false }]
---
name: a merge whose reply is lost is found and recorded
given: { specs: { 2140: plan approved } }
steps:
  - open: { title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - fault: merge-reply-lost
  - run
  - expect: { verdict: merged, merged: true, rows: { 2140: plan implemented } }
---
name: an ignored check blocks nothing
given: { settings: { ignoredChecks: [flaky] } }
steps: [open, check: { name: flaky, state: failure }, run, expect: { merged: true }]
---
name: a merge that GitHub refuses is handed over and not tried again
steps: [open, fault: merge-refused, run, expect: { verdict: handover, merged: false }, run, expect: { writes: 0 }]

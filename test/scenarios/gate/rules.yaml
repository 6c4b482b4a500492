name: a check that a ruleset requires is waited for, then blocks after an hour
given: { rules: { requiredChecks: [e2e, kata/gate] } }
steps:
  - open
  - run
  - expect: { verdict: waiting, only: [checks], says: e2e, comments: 0 }
  - run: { after: 1h }
  - expect: { verdict: blocked, only: [checks] }
  - check: { name: e2e }
  - run
  - expect: { merged: true }
---
name: a check that branch protection requires cannot be ignored
given: { rules: { kind: classic, requiredChecks: [e2e] }, settings: { ignoredChecks: [e2e] } }
steps: [open, check: { name: e2e, state: failure }, run, expect: { verdict: blocked, only: [checks] }]
---
name: the merge uses a method that the repository allows
given: { rules: { mergeMethods: [rebase] } }
steps: [open, run, expect: { merged: true }]
---
name: a merge waits for the review that the rules want
given: { rules: { approvals: 1 } }
steps:
  - open
  - run
  - expect: { verdict: handover, green: true, says: still want an approving review }
  - run
  - expect: { writes: 0, verdict: handover }
  - review: { by: bob }
  - run
  - expect: { merged: true }
---
name: a merge that GitHub refuses is tried again once something moves
steps:
  - open
  - fault: merge-refused
  - run
  - expect: { verdict: handover, green: true, says: refused }
  - fault: none
  - run
  - expect: { writes: 0, verdict: handover }
  - review: { by: bob }
  - run
  - expect: { merged: true }
---
name: a workflow file that the token may not merge is explained
given: { token: actions, settings: { autoMerge: true } }
steps:
  - open: { by: grace, files: { .github/workflows/ci.yml: "name: CI\n" } }
  - review
  - run
  - expect: { verdict: handover, merged: false, failed: false, says: ["may not merge workflow files", "`workflows`"] }
---
name: a missing permission is named and fails the job
given: { permissions: { statuses: read } }
steps: [open, run, expect: { failed: true, merged: false, output: "statuses: write" }]
---
name: the gate enqueues, reports on the group, and records what the queue merged
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] }, specs: { 2140: plan approved } }
steps:
  - open: { title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - run
  - expect: { verdict: ready, queued: true, green: true, merged: false }
  - run: { event: merge_group }
  - expect: { groupGreen: true }
  - run
  - expect: { writes: 0 }
  - check: { name: ci, group: true }
  - queue
  - run
  - expect: { verdict: merged, merged: true, comments: 0, rows: { 2140: plan implemented } }
---
name: an approval withdrawn in the queue blocks its group and those behind it
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { pr: 1, spec: 2140 }
  - open: { pr: 2 }
  - comment: { body: LGTM }
  - run
  - run
  - expect: { pr: 2, queued: true, groupGreen: true }
  - comment: { body: /lgtm cancel }
  - run
  - expect: { pr: 1, groupGreen: false, gates: [approval] }
  - expect: { pr: 2, groupGreen: false }
---
name: a change that someone else put in the queue is judged like any other
given: { rules: { mergeQueue: true, requiredChecks: [ci] } }
steps: [open: { spec: 2140 }, enqueue: { by: team }, run, expect: { groupGreen: false, gates: [approval] }]
---
name: a change that left the queue is not put back until it moves or is approved
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open
  - run
  - check: { name: ci, group: true, state: failure }
  - queue
  - run
  - expect: { verdict: handover, queued: false, says: taken out of the merge queue }
  - review
  - run
  - expect: { queued: true }
---
name: a change built on a held one does not land it
steps:
  - open: { pr: 1, draft: true }
  - open: { pr: 2, on: 1 }
  - run
  - expect: { pr: 2, only: [hold], says: "#1" }
  - ready: { pr: 1, by: team }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, merged: true }
---
name: the upper change of a stack is left alone
steps:
  - open: { pr: 1, spec: 2140 }
  - open: { pr: 2, on: 1, base: change-1 }
  - review: { pr: 2 }
  - run
  - expect: { pr: 2, verdict: ignored, merged: false }
  - expect: { pr: 1, verdict: blocked, merged: false }
---
name: an agent's auto-merge is turned off before the status goes green
given: { rules: { requiredChecks: [kata/gate] }, settings: { autoMerge: false } }
steps:
  - open
  - autoMerge: { by: team }
  - run
  - expect: { verdict: handover, green: true, autoMerge: false, merged: false }
  - run
  - expect: { writes: 0 }
---
name: a trusted human's auto-merge is left to merge
given: { rules: { requiredChecks: [kata/gate] }, settings: { autoMerge: false } }
steps: [open, autoMerge, run, expect: { merged: true }]
---
name: an old test merge serves unless the base has since moved one of the change's files
given: { files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\n" } }
steps:
  - open: { pr: 1, title: "docs: more", files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\nsix\n" } }
  - open: { pr: 2 }
  - commit: { files: { AGENTS.md: { from: docs/notes.md } } }
  - fault: test-merge-stale
  - run
  - expect: { pr: 1, verdict: waiting, green: false }
  - expect: { pr: 2, merged: true }
---
name: an agent cannot merge a handover by enqueueing it, and a trusted human can
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open
  - comment: { body: "Why is this needed?" }
  - run
  - enqueue: { by: team }
  - run
  - queue
  - expect: { merged: false, queued: false }
  - enqueue
  - run
  - queue
  - expect: { merged: true }
---
name: an agent cannot put back what a human took out of the queue
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps: [open, run, dequeue, enqueue: { by: team }, run, queue, expect: { merged: false }]

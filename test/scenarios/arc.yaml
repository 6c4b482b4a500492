name: a change goes from spec to shipped
steps:
  - open: { spec: 2140 }
  - run
  - expect: { verdict: blocked, gates: [approval], green: false, rows: { 2140: spec draft }, says: "spec:approved" }
  - label: { name: "spec:approved" }
  - run
  - expect: { verdict: merged, merged: true, comments: 1, rows: { 2140: spec approved } }
  - open: { pr: 2, design: 2140 }
  - run
  - expect: { pr: 2, verdict: blocked, gates: [approval], rows: { 2140: design draft } }
  - review: { pr: 2, by: grace }
  - run
  - expect: { pr: 2, merged: true, rows: { 2140: design approved } }
  - open: { pr: 3, plan: 2140 }
  - comment: { pr: 3, body: Ship it! }
  - run
  - expect: { pr: 3, merged: true, rows: { 2140: plan approved } }
  - open: { pr: 4, title: "feat(2140): export widgets", files: { src/export.ts: "export {};\n" } }
  - run
  - expect: { pr: 4, merged: true, rows: { 2140: plan implemented } }
  - run
  - expect: { writes: 0, failed: false }
---
name: the team's fix merges on trust and a passing check
steps: [open, run, expect: { verdict: merged, merged: true }]
---
name: GITHUB_TOKEN alone records and gates, and merges once asked to
given: { token: actions }
steps:
  - open: { by: grace, spec: 2140 }
  - review
  - run
  - expect: { verdict: handover, green: true, merged: false, rows: { 2140: spec approved } }
  - commit: { files: { .kata/settings.json: '{"autoMerge": true}' } }
  - run
  - expect: { merged: true }
---
name: installing the gate merges nothing that was already open
given: { installed: false }
steps:
  - open
  - install
  - run
  - expect: { verdict: handover, merged: false, comments: 0 }
  - review
  - run
  - expect: { merged: true }
---
name: a person's token is refused
given: { token: user }
steps: [open: { by: grace }, run, expect: { failed: true, writes: 0, merged: false }]
---
name: one run records three approvals whose own runs were dropped
steps:
  - open: { pr: 1, spec: 10 }
  - open: { pr: 2, spec: 20 }
  - open: { pr: 3, spec: 30 }
  - review: { pr: 1 }
  - label: { pr: 2, name: "spec:approved" }
  - comment: { pr: 3, body: LGTM }
  - run
  - expect: { pr: 1, merged: true, rows: { 10: spec approved, 20: spec approved, 30: spec approved } }
  - expect: { pr: 2, merged: true }
  - expect: { pr: 3, merged: true }
---
name: a merge unblocks the next phase in the same run
steps:
  - open: { pr: 1, spec: 2140 }
  - open: { pr: 2, design: 2140 }
  - review: { pr: 2 }
  - review: { pr: 1 }
  - run
  - expect: { pr: 2, merged: true, rows: { 2140: design approved } }
---
name: a run that finds nothing new writes nothing
steps:
  - open: { spec: 2140 }
  - run
  - run
  - expect: { verdict: blocked, writes: 0, comments: 1, failed: false }
---
name: a dry run decides and writes nothing
steps:
  - open: { spec: 2140 }
  - review
  - run: { dry-run: true }
  - expect: { verdict: ready, merged: false, writes: 0, rows: { 2140: null } }
---
name: the killswitch stops everything until it is cleared
steps:
  - open
  - run: { killswitch: "incident 12, ask ada" }
  - expect: { failed: true, requests: 0, merged: false }
  - run: { killswitch: null }
  - expect: { failed: true, requests: 0, merged: false }
  - run: { killswitch: " Off " }
  - expect: { failed: false, merged: true }

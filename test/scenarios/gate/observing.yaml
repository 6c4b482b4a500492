name: an observer posts the status, and neither comments, merges nor records
given: { permissions: { contents: read, pull-requests: read, issues: read } }
steps:
  - open: { pr: 1, spec: 2140 }
  - open: { pr: 2 }
  - run: { command: observe }
  - expect: { pr: 1, gates: [approval], green: false, comments: 0, failed: false, writes: 2 }
  - expect: { pr: 2, verdict: ready, green: true, merged: false }
  - review
  - run: { command: observe }
  - expect: { pr: 1, verdict: ready, green: true, merged: false, comments: 0, rows: { 2140: null }, writes: 1 }
  - comment: { pr: 2, by: "other[bot]", body: hello }
  - run: { command: observe, event: push }
  - expect: { writes: 0, failed: false }
---
name: an observer leaves labels, auto-merge and a branch that is behind alone
given: { rules: { upToDate: true, requiredChecks: [ci] } }
steps:
  - open: { pr: 1, spec: 2140 }
  - label: { name: "spec:approved" }
  - push
  - open: { pr: 2 }
  - commit: { files: { other.txt: "x\n" } }
  - autoMerge: { pr: 2, by: team }
  - run: { command: observe }
  - expect: { pr: 1, labels: ["spec:approved"], comments: 0, writes: 2 }
  - expect: { pr: 2, heads: 1, autoMerge: true }
---
name: an observer's status, where it is required, sets off no agent's auto-merge
given: { rules: { requiredChecks: [kata/gate] }, settings: { autoMerge: false } }
steps:
  - open
  - autoMerge: { by: team }
  - run: { command: observe }
  - expect: { green: false, merged: false, autoMerge: true, says: only observes }
---
name: a gate that stops observing judges everything afresh, and blames nobody for the merges that it watched
steps:
  - open: { pr: 1, spec: 2140 }
  - review
  - open: { pr: 2, spec: 2141 }
  - open: { pr: 3, spec: 2142 }
  - open: { pr: 4 }
  - merge: { pr: 1 }
  - merge: { pr: 2, by: bob }
  - run: { command: observe }
  - expect: { pr: 2, status: failure, comments: 0, rows: { 2140: null } }
  - run: { command: observe, event: push }
  - expect: { writes: 0 }
  - run: { event: push }
  - expect: { pr: 2, comments: 0, rows: { 2140: spec approved, 2141: null } }
  - expect: { pr: 3, gates: [approval], comments: 1 }
  - expect: { pr: 4, merged: true }

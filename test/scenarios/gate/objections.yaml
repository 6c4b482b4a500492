name: a cancellation outlasts a stale writer, and an undo ends it
given: { specs: { 10: plan approved } }
steps:
  - open: { title: "feat(10): export" }
  - kata: { args: [cancel, 10] }
  - wiki: { rows: { 10: plan approved } }
  - run
  - expect: { merged: false, gates: [cancelled], rows: { 10: plan cancelled } }
  - kata: { args: [cancel, 10, --undo] }
  - run
  - expect: { merged: true }
---
name: a cancellation outlasts the loss of STATUS.md
steps:
  - open: { spec: 10 }
  - review
  - run
  - kata: { args: [cancel, 10] }
  - wiki: { files: { STATUS.md: null } }
  - run
  - expect: { rows: { 10: spec cancelled } }
---
name: a second human's cancel keeps the gate from merging
steps:
  [
    open: { spec: 10 },
    review,
    comment: { by: grace, body: /approve cancel },
    run,
    expect: { verdict: handover, says: grace },
  ]
---
name: a command in the middle of a sentence approves nothing
steps:
  - open: { spec: 10 }
  - comment: { body: "Not yet. When legal signs off I will type\n/approve" }
  - comment: { body: "/approve\nonce legal signs off" }
  - run
  - expect: { gates: [approval], says: in a comment of its own }
  - comment: { body: "I have read it all.\n/approve {head}" }
  - run
  - expect: { merged: true }
---
name: approving words in the body of a review get a hint
steps:
  [open: { spec: 10 }, review: { state: comment, body: LGTM }, run, expect: { says: The review from ada was not read }]
---
name: a label that is not enough for a protected path is explained
steps:
  - open: { files: { AGENTS.md: "Be brief.\n" } }
  - push
  - label: { name: "kata:approved" }
  - run
  - expect: { only: [protected-path], says: not enough here }
---
name: a stale panel can be answered by a new one
given: { specs: { 10: design approved } }
steps: [open: { plan: 10 }, panel, push, run, expect: { gates: [pin], says: a clean panel }]
---
name: settings under a similar name are not silently ignored, and an admin can rename them
given: { files: { .kata/settings.jsonc: '{"humanApproval": "all"}' } }
steps:
  - open
  - open: { pr: 2, files: { .kata/settings.json: { from: .kata/settings.jsonc } } }
  - review: { pr: 2 }
  - run
  - expect: { only: [settings], says: settings.jsonc }
  - expect: { pr: 2, verdict: handover }
---
name: a bare pattern protects files at any depth
given: { settings: { protectedPaths: ["*.tf"] } }
steps: [open: { files: { modules/db/main.tf: "x\n" } }, run, expect: { only: [protected-path] }]
---
name: deleting the hold label from the repository does not turn a handover green
given: { settings: { autoMerge: false } }
steps:
  - open
  - label: { name: hold }
  - run
  - deleteLabel: { by: team, name: hold }
  - run
  - expect: { only: [hold], green: false }
---
name: nor does it let the change out of the merge queue
given: { rules: { mergeQueue: true, requiredChecks: [ci] } }
steps:
  - open
  - label: { name: hold }
  - run
  - deleteLabel: { by: team, name: hold }
  - enqueue: { by: team }
  - run
  - expect: { only: [hold], groupGreen: false }
---
name: nor let the gate merge it
steps:
  [
    open,
    label: { name: hold },
    run,
    deleteLabel: { by: team, name: hold },
    run,
    expect: { only: [hold], merged: false },
  ]

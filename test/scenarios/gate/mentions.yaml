name: approvers are mentioned once, and once more after three quiet days
steps:
  - open: { spec: 2140 }
  - run
  - push
  - run
  - expect: { mentions: { ada: 1, grace: 1, bob: 0 } }
  - run: { after: 2d }
  - expect: { writes: 0 }
  - run: { after: 1d }
  - expect: { mentions: { ada: 2, grace: 2 }, comments: 1 }
  - run
  - expect: { writes: 0 }
  - run: { after: 5d }
  - expect: { writes: 0, mentions: { ada: 2 } }
---
name: activity puts the reminder off
steps:
  - open: { spec: 2140 }
  - run
  - comment: { after: 2d, by: grace, body: Reading this tomorrow. }
  - run
  - run: { after: 2d }
  - expect: { mentions: { ada: 1 } }
  - run: { after: 1d }
  - expect: { mentions: { ada: 2 } }
---
name: a stranger's change and a draft mention nobody
steps:
  - open: { pr: 1, by: eve, spec: 10 }
  - open: { pr: 2, draft: true, spec: 20 }
  - run
  - run: { after: 4d }
  - expect: { pr: 1, mentions: { ada: 0 } }
  - expect: { pr: 2, mentions: { ada: 0 } }
---
name: only the person who holds a change is mentioned
steps: [open, review: { by: grace, state: changes }, run, expect: { mentions: { grace: 1, ada: 0 } }]
---
name: whoever applied the hold label is mentioned
steps: [open, label: { by: grace, name: hold }, run, expect: { mentions: { grace: 1, ada: 0 } }]
---
name: a handover that nobody takes up is mentioned after three days
given: { settings: { autoMerge: false } }
steps: [open, run, expect: { comments: 0 }, run: { after: 3d }, expect: { comments: 1, mentions: { ada: 1 } }]
---
name: no more than ten changes mention anyone in one day's sweep
given: { settings: { humanApproval: all } }
steps:
  - open: { count: 12 }
  - run
  - expect: { pr: 10, mentions: { ada: 1 } }
  - expect: { pr: 11, comments: 1, mentions: { ada: 0 } }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
  - run: { after: 1d }
  - expect: { pr: 12, mentions: { ada: 1 } }

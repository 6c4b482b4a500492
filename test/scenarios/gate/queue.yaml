name: a handed-over change that ada enqueued stays green in its group, as does the one behind it
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { by: grace, title: "chore: tidy" }
  - run
  - enqueue: { by: ada, checks: pending }
  - run
  - open: { pr: 2 }
  - run
  - check: { group: true, name: ci }
  - run: { event: push }
  - expect: { groupGreen: true }
  - expect: { pr: 2, groupGreen: true }
---
name: a held change's group stays red until it has left the queue
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps: [open, run, label: { name: hold }, run, run: { event: push }, queue, expect: { queued: false, merged: false }]
---
name: a ranking that cannot be read only holds a group up
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { spec: 2140 }
  - review
  - run
  - fault: contributors-down
  - run
  - queue
  - expect: { queued: true, groupGreen: false }
  - fault: none
  - run
  - queue
  - expect: { merged: true }
---
name: of two queued specs with one id, only the first merges
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { title: "spec(2140): a", files: { specs/2140-a/spec.md: a } }
  - open: { pr: 2, title: "spec(2140): b", files: { specs/2140-b/spec.md: b } }
  - review
  - review: { pr: 2 }
  - run
  - run
  - queue
  - expect: { merged: true }
  - expect: { pr: 2, merged: false, verdict: handover }
---
name: stricter settings ahead in the queue stop the change behind them
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { title: "chore: tighten", files: { .kata/settings.json: '{"humanApproval":"all"}' } }
  - open: { pr: 2 }
  - review
  - run
  - run
  - queue
  - expect: { merged: true }
  - expect: { pr: 2, merged: false, only: [approval] }
---
name: laxer settings ahead in the queue allow nothing yet
given: { settings: { humanApproval: all }, rules: { mergeQueue: true, requiredChecks: [ci] } }
steps:
  - open: { title: "chore: loosen", files: { .kata/settings.json: "{}" } }
  - open: { pr: 2 }
  - review
  - run
  - enqueue: { pr: 2, by: team }
  - run
  - expect: { pr: 2, groupGreen: false, only: [approval] }
---
name: someone whom the settings ahead no longer trust cannot send a handed-over change through
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open:
      {
        title: "chore: tighten",
        files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["ada"]}' },
      }
  - open: { pr: 2 }
  - comment: { pr: 2, body: I doubt this is right }
  - review
  - run
  - enqueue: { pr: 2, by: grace }
  - run
  - queue
  - expect: { merged: true }
  - expect: { pr: 2, merged: false }

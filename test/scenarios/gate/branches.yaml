name: a release branch's own settings count neither before a merge nor after it
given: { settings: { humanApproval: all, gatedBranches: ["release/*"] } }
steps:
  - open: { pr: 1, base: release/1.x, files: { .kata/settings.json: "{}" } }
  - merge: { pr: 1 }
  - open: { pr: 2, base: release/1.x }
  - run
  - expect: { pr: 2, gates: [approval], green: false }
  - merge: { pr: 2, by: bob }
  - run
  - expect: { pr: 2, status: failure, says: without approval }
---
name: a green on a release branch stands at no cost, and falls when the change leaves for a branch that is not gated
given: { settings: { autoMerge: false, gatedBranches: ["release/*"] } }
steps:
  - open: { base: release/1.x }
  - run
  - expect: { green: true, writes: 1 }
  - run: { event: push }
  - expect: { green: true, writes: 0 }
  - retarget: { base: scratch }
  - run
  - expect: { verdict: ignored, green: false }
  - retarget: { base: release/2.x }
  - label: { name: hold }
  - run
  - expect: { gates: [hold], green: false }
---
name: a star stops at a slash
given: { settings: { gatedBranches: ["release/*"] } }
steps: [open: { base: release/1.x/old }, run, expect: { verdict: ignored, merged: false }]
---
name: no green stands on a release branch while the settings are unreadable
given: { settings: { autoMerge: false, gatedBranches: ["release/*"] } }
steps:
  - open: { base: release/1.x }
  - run
  - expect: { green: true }
  - fault: settings-down
  - run
  - expect: { green: false, silent: ignored }
  - fault: none
  - run
  - expect: { green: true }
---
name: a merge into a release branch while the settings were unreadable is judged afterwards
given: { settings: { humanApproval: all, gatedBranches: ["release/*"] } }
steps:
  - open: { pr: 1, base: release/1.x }
  - open: { pr: 2 }
  - run
  - merge: { pr: 1, by: bob }
  - fault: { name: settings-down, after: 1h }
  - run
  - run: { after: 1h }
  - fault: none
  - run: { event: push }
  - expect: { pr: 1, says: without approval }
---
name: of twins into different branches, the stricter decides
given: { settings: { gatedBranches: ["release/*"] } }
steps:
  - open: { pr: 1 }
  - open: { pr: 2, headOf: 1, base: release/1.x }
  - label: { pr: 2, name: hold }
  - run
  - expect: { pr: 1, merged: false, green: false }
  - unlabel: { pr: 2, name: hold }
  - run
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, merged: true }
---
name: a backport does not get round a hold on the commits that it shares
given: { settings: { gatedBranches: ["release/*"] } }
steps:
  - open: { pr: 1 }
  - label: { name: hold }
  - open: { pr: 2, on: 1, base: release/1.x }
  - run
  - expect: { pr: 2, merged: false, green: false }
---
name: a push to a release branch that takes a change's file away ends its green
given: { settings: { autoMerge: false, gatedBranches: ["release/*"] }, files: { src/a.ts: "a\n" } }
steps:
  - open: { pr: 1, base: release/1.x, files: { src/a.ts: "b\n" } }
  - open: { pr: 2, base: release/1.x, files: { .github/a.ts: { from: src/a.ts } } }
  - run
  - expect: { pr: 1, green: true }
  - merge: { pr: 2 }
  - run
  - expect: { pr: 1, green: false }
---
name: the commands take a release branch's change, and none of them moves a row for it
given: { settings: { gatedBranches: ["release/*"] } }
steps:
  - open: { base: release/1.x, spec: 2140 }
  - run
  - kata: [status]
  - expect: { exit: 0, output: approval }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 0 }
  - run
  - expect: { merged: true }
  - kata: [reconcile]
  - expect: { exit: 0, rows: { 2140: null } }
  - kata: [audit]
  - expect: { exit: 0 }
  - kata: [replay]
  - expect: { exit: 0, output: "#1" }
---
name: a release branch's change is heard with no help
given: { live: true, settings: { humanApproval: all, gatedBranches: ["release/*"] } }
steps:
  - open: { base: release/1.x }
  - expect: { gates: [approval] }
  - review
  - expect: { merged: true }

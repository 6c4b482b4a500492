name: a change into a release branch is merged
given: { settings: { gatedBranches: ["release/*"], humanApproval: all } }
steps: [open: { base: release/1.x }, review]
expect: [{ merged: true }]
requests: [OtherBase]
---
name: a green into a release branch is held
given: { settings: { gatedBranches: ["release/*"], humanApproval: all, autoMerge: false } }
steps: [open: { base: release/1.x }, review, run, label: { name: hold }]
expect: [{ only: [hold], green: false }]
requests: [OtherBase]

name: an existing plan is finished unless it is under way, and audit and reconcile take the evidence
given:
  settings: { specLayout: kiro }
  files:
    {
      .kiro/specs/old/tasks.md: "- [ ] 1\n",
      .kiro/specs/new/tasks.md: "- [ ] 1\n",
      .kiro/specs/idea/requirements.md: "r\n",
    }
steps:
  - kata: [reconcile]
  - expect: { exit: 1, output: [requirements.md is on main, kata approve --existing] }
  - kata: [approve, --existing]
  - expect: { exit: 2, output: ["old: plan implemented", --yes], rows: { old: null } }
  - kata: [approve, --existing, --yes, --under-way, nwe]
  - expect: { exit: 1, output: no spec nwe, rows: { new: null } }
  - kata: [approve, --existing, --yes, --under-way, .kiro/specs/new/]
  - expect: { exit: 0, rows: { old: plan implemented, new: plan approved, idea: spec approved } }
  - kata: [approve, --existing, --yes]
  - expect: { exit: 0, output: nothing to accept, rows: { new: plan approved } }
  - kata: [audit]
  - expect: { exit: 0, output: No discrepancy in 3 approvals and 3 rows }
  - wiki: { rows: { old: null, new: null, idea: plan approved } }
  - kata: [audit, idea]
  - expect: { exit: 1, output: unfounded }
  - kata: [reconcile]
  - expect: { exit: 0, rows: { old: plan implemented, new: plan approved } }
  - kata: [cancel, new]
  - expect: { exit: 0, rows: { new: plan cancelled } }
  - wiki: { rows: { new: null } }
  - kata: [approve, --existing, --yes]
  - expect: { exit: 0, rows: { new: null } }
---
name: accepting existing specs takes as many people as any approval
given: { settings: { approvals: 2 }, files: { specs/010-a/spec.md: "s\n", specs/20-b/plan.md: "p\n" } }
steps:
  - kata: [approve, --existing, --yes]
  - kata: [approve, --existing, --yes]
  - expect: { exit: 1, output: more approvers, rows: { 20: null } }
  - kata: { by: grace, args: [approve, --existing, --yes] }
  - expect: { exit: 0, output: Accepted 2 specs, rows: { 20: plan implemented } }
---
name: accepting existing specs is no way round selfApproval
given: { settings: { selfApproval: false }, files: { specs/20-b/spec.md: "s\n" } }
steps:
  - open: { spec: 10, by: ada }
  - merge: { by: ada }
  - kata: [approve, --existing, --yes]
  - expect: { exit: 1, output: your own work, rows: { 10: null, 20: spec approved } }
---
name: reconcile and audit know an implementation by its ticked boxes, and an archive as the end
given:
  settings: { specLayout: openspec }
  files: { openspec/changes/dark/tasks.md: "- [ ] 1\n", openspec/changes/light/tasks.md: "- [ ] 2\n" }
steps:
  - kata: [approve, --spec, dark, --phase, plan]
  - kata: [approve, --spec, light, --phase, plan]
  - open: { pr: 5, title: "feat: a theme", files: { openspec/changes/dark/tasks.md: "- [x] 1\n", src/a.ts: "a\n" } }
  - run
  - open:
      pr: 6
      title: "chore: tidy"
      files: { openspec/changes/light/tasks.md: null, openspec/changes/archive/2026-01-01-light/tasks.md: "- [ ] 2\n" }
  - review: { pr: 6 }
  - run
  - expect: { rows: { dark: plan implemented, light: plan implemented } }
  - wiki: { after: 30d, rows: { dark: plan approved, light: plan approved } }
  - kata: [reconcile]
  - expect: { exit: 0, rows: { dark: plan implemented, light: plan implemented } }
  - kata: [audit, dark]
  - expect: { exit: 0, output: "by #5" }
  - kata: [audit, light]
  - expect: { exit: 0, output: "by #6" }

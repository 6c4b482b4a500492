name: reconcile restores rows from merges of any age
steps:
  - open: { design: 10, files: { specs/10-topic/spec.md: "# Scope\n" } }
  - review
  - run
  - open: { pr: 4, plan: 10 }
  - panel: { pr: 4 }
  - run
  - open: { pr: 2, title: "feat: export", body: Implements spec 10, files: { src/export.ts: "export {};\n" } }
  - open: { pr: 3, spec: 20, title: "spec: import" }
  - merge: { pr: 3 }
  - run
  - expect: { rows: { 10: plan implemented, 20: spec approved } }
  - wiki: { after: 400d, rows: { 10: spec draft, 20: null } }
  - kata: [reconcile, --dry-run]
  - expect:
      { exit: 0, output: [Would restore, "10: spec draft -> plan implemented"], rows: { 10: spec draft, 20: null } }
  - kata: [reconcile]
  - expect: { exit: 0, rows: { 10: plan implemented, 20: spec approved } }
  - kata: [reconcile]
  - expect: { exit: 0, output: up to date }
---
name: what has no evidence is listed, settled by a trusted human, and restored from that settlement
steps:
  - open: { spec: 10 }
  - merge: { by: bob }
  - kata: [reconcile]
  - expect: { exit: 1, output: kata approve --spec 10 --phase spec, rows: { 10: null } }
  - kata: { by: bob, args: [approve, --spec, 10, --phase, spec] }
  - expect: { exit: 1, output: not a trusted human }
  - kata: [approve, --spec, 10, --phase, design]
  - expect: { exit: 1, output: has no design, rows: { 10: null } }
  - kata: [approve, --spec, 10, --phase, spec]
  - expect: { exit: 0, rows: { 10: spec approved } }
  - wiki: { rows: { 10: null } }
  - kata: { by: team, args: [reconcile] }
  - expect: { exit: 0, rows: { 10: spec approved } }
---
name: an untrusted person's rulings restore nothing
given: { specs: { 10: spec approved } }
steps:
  - wiki: { rows: { 10: spec draft } }
  - open
  - comment:
      {
        by: bob,
        body: "<!-- kata:settle v1 {\"spec\":\"10\",\"state\":\"spec approved\",\"commit\":\"\"} -->\nsettled by kata approve",
      }
  - comment: { by: team, body: "<!-- kata:cancel v1 {\"spec\":\"10\",\"undo\":false} -->\nkata cancel 10" }
  - kata: [reconcile]
  - expect: { exit: 1, rows: { 10: spec draft } }
---
name: reconcile restores a cancellation that a stale writer undid, but not one that a person undid
given: { specs: { 10: design approved } }
steps:
  - kata: [cancel, 10]
  - wiki: { rows: { 10: design approved } }
  - kata: [reconcile]
  - expect: { exit: 0, rows: { 10: design cancelled } }
  - kata: [cancel, 10, --undo]
  - kata: [reconcile]
  - expect: { exit: 0, rows: { 10: design approved } }
---
name: the last sub-row finishes a spec only if an authorised merge implements it
given: { specs: { 10: plan approved, 20: plan approved } }
steps:
  - wiki: { rows: { 10/cli: plan draft, 20/cli: plan implemented } }
  - open: { title: "feat: the CLI", body: Part of spec 10 }
  - run
  - kata: [reconcile]
  - expect:
      { exit: 1, output: kata approve --spec 20 --phase implemented, rows: { 10: plan approved, 20: plan approved } }
  - kata: [approve, --spec, 10, --phase, implemented]
  - expect: { exit: 1, output: open sub-rows }
  - wiki: { rows: { 10/cli: plan implemented } }
  - kata: [approve, --spec, 20, --phase, implemented]
  - kata: [reconcile]
  - expect: { exit: 0, rows: { 10: plan implemented, 20: plan implemented } }
---
name: settling is no way round selfApproval
given: { settings: { selfApproval: false } }
steps:
  - open: { spec: 10, by: ada }
  - merge: { by: ada }
  - kata: [approve, --spec, 10, --phase, spec]
  - expect: { exit: 1, output: selfApproval is false, rows: { 10: null } }
  - kata: { by: grace, args: [approve, --spec, 10, --phase, spec] }
  - expect: { exit: 0, rows: { 10: spec approved } }
---
name: evidence that cannot be read is a fault, not a row to settle
steps:
  - open: { spec: 10 }
  - merge
  - fault: contributors-down
  - kata: [reconcile]
  - expect: { exit: 3, output: Not every row was checked, rows: { 10: null } }

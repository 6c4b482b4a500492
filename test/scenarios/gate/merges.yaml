name: a merged change is judged once
steps:
  - open: { pr: 1, spec: 10 }
  - open: { pr: 2, spec: 20 }
  - merge: { pr: 1, method: squash }
  - merge: { pr: 2, by: team }
  - run
  - expect:
      {
        pr: 1,
        verdict: merged,
        comments: 0,
        rows: { 10: spec approved, 20: null },
        wikiHas: { Approvals-2026.md: merge },
      }
  - expect: { pr: 2, comments: 1, says: merged without approval, green: false }
  - run
  - expect: { writes: 0, failed: false }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
---
name: a merge from before the install gets its row but no comment
given: { installed: false }
steps:
  - open: { pr: 1, spec: 10 }
  - open: { pr: 2, spec: 20 }
  - merge: { pr: 1 }
  - merge: { pr: 2, by: team }
  - install
  - run
  - expect: { pr: 2, comments: 0, rows: { 10: spec approved, 20: null } }
---
name: a change cannot trust its own merger by a rebase merge
steps:
  - open: { files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["bob"]}' } }
  - push: { files: { specs/2140-topic/spec.md: "# Scope\n" } }
  - merge: { by: bob, method: rebase }
  - run
  - expect: { rows: { 2140: null }, says: without approval }
---
name: someone who was trusted at the merge still counts
steps:
  - open: { spec: 2140 }
  - merge: { by: grace }
  - commit: { files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["ada"]}' } }
  - run
  - expect: { rows: { 2140: spec approved } }
---
name: an approval after the merge is nothing
steps: [open: { spec: 2140 }, merge: { by: team }, comment: { body: LGTM }, run, expect: { rows: { 2140: null } }]
---
name: a body edited after the merge changes nothing
given: { specs: { 10: plan approved, 20: plan approved } }
steps:
  - open: { pr: 1, by: eve, body: A typo. }
  - open: { pr: 2, body: Part of spec 20. }
  - merge: { pr: 1 }
  - merge: { pr: 2 }
  - describe: { pr: 1, by: eve, body: Implements spec 10. }
  - describe: { pr: 2, by: team, body: Implements spec 20. }
  - run
  - expect: { rows: { 10: plan approved, 20: plan approved } }
---
name: merging a change does not count as merging the one beneath it
given: { specs: { 2140: plan draft } }
steps:
  - open: { pr: 1, title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - open: { pr: 2, on: 1 }
  - merge: { pr: 2, method: merge }
  - run
  - expect: { pr: 1, merged: true, rows: { 2140: plan draft } }
---
name: auto-merge approves the head that it was enabled on, and no later one
given: { rules: { requiredChecks: [ci] } }
steps:
  - open: { pr: 1, spec: 10, checks: pending }
  - open: { pr: 2, spec: 20, checks: pending }
  - autoMerge: { pr: 1 }
  - autoMerge: { pr: 2 }
  - check: { pr: 1, name: ci }
  - push: { pr: 2, checks: pending }
  - check: { pr: 2, name: ci }
  - run
  - expect: { pr: 2, merged: true, rows: { 10: spec approved, 20: null } }
---
name: a merge into another branch writes no row
steps: [open: { spec: 2140, base: scratch }, merge, run, expect: { rows: { 2140: null }, comments: 0 }]
---
name: after seven days a row is left to reconcile
steps:
  - open: { spec: 2140 }
  - review
  - run
  - wiki: { after: 8d, rows: { 2140: spec draft } }
  - run
  - expect: { rows: { 2140: spec draft } }
---
name: a merge made while the wiki is down is recorded when it is back
steps:
  - open: { spec: 2140 }
  - merge
  - fault: wiki-down
  - run
  - expect: { failed: true }
  - fault: none
  - run
  - expect: { failed: false, rows: { 2140: spec approved } }
---
name: a row is finished when its last sub-row closes
given:
  specs: { 10: plan approved }
  wiki: { STATUS.md: "```\n10\tplan\tapproved\n10/cli\tplan\tapproved\n```\n" }
steps:
  - open: { title: "feat(10): core", files: { src/core.ts: "export {};\n" } }
  - run
  - wiki: { files: { STATUS.md: "```\n10\tplan\tapproved\n10/cli\tplan\tcancelled\n```\n" } }
  - run
  - expect: { rows: { 10: plan implemented } }
---
name: a row that fell back past an old phase is left to reconcile, and nobody is accused
given: { specs: { 10: design approved } }
steps:
  - open: { plan: 10 }
  - panel
  - run
  - wiki: { rows: { 10: spec draft } }
  - run
  - expect: { silent: without approval, green: true, output: kata reconcile, rows: { 10: spec draft } }

name: a cancel that the team deletes before any run still ends the green status
steps:
  - open: { spec: 2140, by: grace, title: "docs: spec text" }
  - review
  - run
  - expect: { verdict: handover }
  - comment: { body: /approve cancel }
  - delete: { by: team, of: ada, after: 5s }
  - run: { event: push }
  - expect: { green: false, gates: [hold] }
---
name: an implementation that merged past a deleted hold does not finish its row
given: { specs: { 2140: plan approved } }
steps:
  - open: { title: "feat(2140): build it" }
  - label: { name: hold }
  - deleteLabel: { by: team, name: hold }
  - merge: { by: team }
  - run
  - expect: { rows: { 2140: plan approved } }
---
name: a merge does not bring back an approval whose label was deleted
steps:
  - open: { spec: 2140, checks: pending }
  - label: { name: "spec:approved" }
  - deleteLabel: { name: "spec:approved" }
  - run
  - merge: { by: team }
  - run
  - expect: { rows: { 2140: spec draft }, green: false }
---
name: a ranking that cannot be read does not call a merge unapproved
steps:
  - open: { spec: 2140 }
  - review
  - merge
  - fault: contributors-down
  - run
  - expect: { silent: without, failed: true }
  - fault: none
  - run
  - expect: { rows: { 2140: spec approved }, green: true, silent: without }
---
name: a row is restored for a head that passed its required checks and merged within a minute
given: { specs: { 2140: plan approved }, rules: { requiredChecks: [ci, kata/gate] } }
steps:
  - open: { title: "feat(2140): build it" }
  - run: { after: 40s }
  - expect: { merged: true }
  - wiki: { rows: { 2140: plan approved } }
  - run
  - expect: { rows: { 2140: plan implemented } }

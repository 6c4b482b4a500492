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
---
name: deleting an undo does not let a live spec be retired
given: { specs: { 2140: spec approved } }
steps:
  - open: { design: 2140 }
  - kata: [cancel, 2140]
  - kata: { by: ada, args: [cancel, 2140, --undo] }
  - delete: { by: team, of: ada }
  - wiki: { rows: { 2140: spec cancelled } }
  - open: { pr: 2, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain: { pr: 2 }
  - run
  - expect: { pr: 2, merged: false, gates: [retention] }
---
name: nor does rewording it
given: { specs: { 2140: spec approved } }
steps:
  - open: { design: 2140 }
  - kata: [cancel, 2140]
  - kata: { by: ada, args: [cancel, 2140, --undo] }
  - edit: { by: team, of: ada, body: Noted. }
  - wiki: { rows: { 2140: spec cancelled } }
  - open: { pr: 2, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain: { pr: 2 }
  - run
  - expect: { pr: 2, merged: false, gates: [retention] }
---
name: nor does its author's loss of trust
given: { specs: { 2140: spec approved } }
steps:
  - open: { design: 2140 }
  - kata: [cancel, 2140]
  - kata: { by: grace, args: [cancel, 2140, --undo] }
  - commit: { files: { .kata/settings.json: '{"trustContributorCount":1}' } }
  - wiki: { rows: { 2140: spec cancelled } }
  - open: { pr: 2, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain: { pr: 2 }
  - run
  - expect: { pr: 2, merged: false, gates: [retention] }
---
name: a part of an implementation does not prove a forged row
given: { specs: { 2140: plan approved } }
steps:
  - open: { title: "feat(2140): step one", body: Part of spec 2140 }
  - run
  - wiki: { rows: { 2140: plan implemented } }
  - open:
      pr: 2
      title: "retention(specs): retire 2140"
      files: { specs/2140-topic/spec.md: null, specs/2140-topic/design-a.md: null, specs/2140-topic/plan-a.md: null }
  - retain: { pr: 2 }
  - run
  - expect: { pr: 2, merged: false, gates: [retention] }
---
name: a required check counts for a merged change in any letter case
given: { specs: { 2140: plan approved }, rules: { requiredChecks: [CI] } }
steps:
  - open: { title: "feat(2140): build it" }
  - merge: { by: team, after: 40s }
  - run
  - expect: { rows: { 2140: plan implemented } }
---
name: a merge ahead of a required check does not finish the row
given: { specs: { 2140: plan approved }, rules: { requiredChecks: [ci, e2e] } }
steps:
  - open: { title: "feat(2140): build it" }
  - merge: { by: team }
  - check: { name: e2e, state: failure }
  - run
  - expect: { rows: { 2140: plan approved } }

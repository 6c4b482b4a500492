name: kata approve
steps: [open: { spec: 2140 }]
env: { KATA_APP: kata-team }
kata: { args: [approve, 1, --head, "{head}"] }
expect: [{ exit: 0, rows: { 2140: spec approved } }]
handsOver: the gate's next run records it
requests: [Detail, Glance, issues.createComment, git-push]
---
name: kata approve by someone who is not on the allowlist
given: { settings: { trustSource: allowlist, trustAllowlist: [ada] } }
steps: [open: { spec: 2140 }]
kata: { by: grace, args: [approve, 1, --head, "{head}"] }
expect: [{ exit: 1, rows: { 2140: null } }]
requests: [Overview]
fields: [settings, collaborators]
---
name: kata approve settles a row
steps: [open: { spec: 10 }, merge: { by: bob }]
kata: { args: [approve, --spec, 10, --phase, spec] }
expect: [{ exit: 0, rows: { 10: spec approved } }]
requests: [issues.createComment, git-push]
---
name: kata approve accepts existing specs
given: { files: { specs/10-a/spec.md: "s\n", specs/20-b/plan.md: "p\n" } }
steps: []
kata: { args: [approve, --existing, --yes] }
expect: [{ exit: 0, rows: { 10: spec approved, 20: plan implemented } }]
requests: [issues.createComment, git-push]
---
name: kata cancel
given: { specs: { 10: design approved } }
steps: []
kata: { args: [cancel, 10] }
expect: [{ exit: 0, rows: { 10: design cancelled } }]
requests: [Search (1), git-greet (1), LatestIssues, issues.create, issues.update, issues.createComment, git-push]
---
name: kata panel record
given: { specs: { 10: design approved }, settings: { reviewPanel: light } }
steps: [open: { plan: 10 }]
kata:
  by: team
  args: [panel, record, 1, reports.json, --head, "{head}"]
  files: { reports.json: '[{"panel": "technical", "findings": []}, {"panel": "devex", "findings": []}]' }
expect: [{ exit: 0, output: clean }]
requests: [Detail, issues.createComment]
---
name: kata reconcile
given: { specs: { 20: design approved } }
steps:
  - open: { spec: 10 }
  - merge
  - open: { pr: 2, spec: 30 }
  - merge: { pr: 2, by: bob }
  - wait: 30d
kata: { args: [reconcile] }
expect: [{ exit: 1, rows: { 10: spec approved, 20: design approved, 30: null } }]
requests: [Search (1), History (1), "Detail #1 (1)", git-greet (1), git-push]
---
name: kata retain
given: { specs: { 2140: spec approved } }
steps:
  - kata: [cancel, 2140]
  - open: { pr: 2, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
kata: { by: team, pr: 2, args: [retain, 2, --kept-in, docs/why.md, --head, "{head}"] }
expect: [{ exit: 0, output: the retention of 2140 }]
requests: [issues.createComment]

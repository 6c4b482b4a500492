name: a first verdict on a spec
steps: [open: { spec: 2140 }]
expect: [{ verdict: blocked, only: [approval], comments: 1, rows: { 2140: spec draft } }]
requests: [Overview, Open, repos.listContributors, Detail, repos.createCommitStatus, issues.createComment]
---
name: an approved spec is recorded and merged
given: { wiki: { STATUS.md: "# Status\n\nProse.\n\n```\n7\tplan\tapproved\n9000\tspec\tdraft\n```\n" } }
steps: [open: { spec: 2140 }, review]
expect: [{ merged: true, comments: 1, rows: { 2140: spec approved }, wikiHas: { Approvals-2026.md: ada } }]
requests: [all]
---
name: an implementation is merged and then recorded
given: { specs: { 2140: plan approved } }
steps: [open: { title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }]
expect: [{ merged: true, rows: { 2140: plan implemented } }]
requests: [git.getTree, git-offer (1), git-push (1), pulls.merge]
---
name: an approval that needs no row is logged
steps: [open: { files: { .kata/settings.json: '{"trustContributorCount": 3}' } }, comment: { body: "/approve {head}" }]
expect: [{ merged: true, wikiHas: { Approvals-2026.md: ada } }]
requests: [Branch (1), issues.getComment (1), git-greet (1), git-push (1)]
---
name: an approval is carried over a rebase
steps: [open: { spec: 2140 }, review, commit: { files: { src/other.ts: "export {};\n" } }, rebase]
expect: [{ merged: true, says: re-verified, rows: { 2140: spec approved } }]
requests: [git.getTree (1)]
---
name: a human's merge is recorded
steps: [open: { spec: 2140 }, push, merge: { method: rebase }, describe: { body: Rewritten. }]
expect: [{ verdict: merged, rows: { 2140: spec approved } }]
requests:
  [Glance, Branch, BodyEdits, History (1), repos.compareCommitsWithBasehead, git-push (1), repos.createCommitStatus]
---
name: an implemented spec is retired
given: { specs: { 2140: plan approved } }
steps:
  - open: { title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - merge
  - wiki: { rows: { 2140: plan implemented } }
  - open:
      pr: 2
      after: 8d
      title: "retention(specs): retire 2140"
      files: { specs/2140-topic/spec.md: null, specs/2140-topic/design-a.md: null, specs/2140-topic/plan-a.md: null }
  - retain: { pr: 2 }
expect: [{ pr: 2, merged: true }]
requests: [Search (1), "Detail #1 (1)"]
---
name: an auto-merge that no human enabled is turned off
given: { settings: { autoMerge: false }, rules: { requiredChecks: [kata/gate] } }
steps: [open, autoMerge: { by: team }]
expect: [{ verdict: handover, green: true, autoMerge: false, merged: false }]
requests: [DisableAutoMerge]
---
name: a change joins the merge queue
given: { rules: { mergeQueue: true, requiredChecks: [kata/gate] } }
steps: [open]
expect: [{ queued: true }]
requests: [Enqueue, Overview (3)]
---
name: a merge group goes green
given: { rules: { mergeQueue: true, requiredChecks: [kata/gate] } }
steps: [open, enqueue]
expect: [{ groupGreen: true }]
requests: [repos.compareCommitsWithBasehead (1), repos.createCommitStatus (2)]
---
name: a branch that is behind is updated
given: { rules: { requiredChecks: [ci], upToDate: true } }
steps: [open, commit: { files: { src/other.ts: "export {};\n" } }]
expect: [{ verdict: waiting, heads: 2 }]
requests: [pulls.updateBranch]
---
name: the record is kept on a branch
given: { wiki: false, settings: { recordBranch: kata-record }, specs: { 7: plan approved } }
steps: [open: { spec: 2140 }, review]
expect: [{ merged: true, rows: { 7: plan approved, 2140: spec approved } }]
requests: [git-greet (1), git-greet (2), git-fetch (1), git-push (1)]
---
name: a stale label is taken off, and two comments become one
steps:
  - open: { spec: 2140 }
  - comment: { by: team, body: "<!-- kata:gate -->\nAn earlier verdict.", count: 2 }
  - label: { name: "spec:approved" }
  - push
expect: [{ verdict: blocked, gates: [pin], labels: [], comments: 1 }]
requests: [issues.removeLabel, issues.updateComment, issues.deleteComment]
---
name: a merge on a later page is recorded
steps:
  - open: { pr: 51, spec: 2140 }
  - repeat: { times: 50, steps: [open: { pr: "{n}", base: elsewhere }] }
  - merge: { pr: 51 }
  - repeat: { times: 50, steps: [merge: { pr: "{n}" }] }
expect: [{ rows: { 2140: spec approved } }]
requests: [Merged]
---
name: a run that stops on its budget has the next one started
steps: [open: { count: 51, by: eve, draft: true }]
run: { event: push }
expect: [{ output: The next run carries on }]
requests: [repos.createDispatchEvent]

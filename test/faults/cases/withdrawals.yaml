# In each, a green stands that the run must withdraw.
name: a green whose change is held
given: { settings: { autoMerge: false } }
steps: [open, run, label: { name: hold }]
expect: [{ only: [hold], green: false }]
requests: [Overview, Open, repos.listContributors, Detail, repos.createCommitStatus (1)]
---
name: a green whose check has failed, by an event that gives only the head
given: { settings: { autoMerge: false } }
steps: [open, run, check: { name: ci, state: failure }]
run: { event: status }
expect: [{ gates: [checks], green: false }]
requests: [Open]
---
name: a green under settings that a push has tightened
given: { settings: { autoMerge: false } }
steps: [open, run, commit: { files: { .kata/settings.json: '{"humanApproval":"all"}' } }]
run: { event: push }
expect: [{ only: [approval], green: false }]
requests: [Overview, Open]
fields: [settings]
---
name: a green with a resolved thread, whose change is held
given: { settings: { autoMerge: false } }
steps: [open, thread, resolve, review, run, expect: { green: true }, label: { name: hold }]
run: { event: push }
expect: [{ only: [hold], green: false }]
requests: [CloserLook]
---
name: a green whose folder the base has moved
given: { files: { notes/a.md: "one\ntwo\nthree\n" } }
steps:
  - open: { by: grace, title: "chore: x", files: { notes/b.md: "z\n" } }
  - run
  - commit: { files: { .claude/a.md: { from: notes/a.md } } }
  - fault: test-merge-stale
run: { event: push }
expect: [{ green: false, says: up to date }]
requests: [Paths, Entry, repos.compareCommitsWithBasehead (1)]
---
name: a green whose spec has been cancelled
given: { specs: { 10: plan approved }, settings: { autoMerge: false } }
steps: [open: { title: "feat(10): build" }, run, expect: { green: true }, wiki: { rows: { 10: plan cancelled } }]
run: { event: gollum }
expect: [{ gates: [cancelled], green: false }]
requests: [git-greet (1), git-fetch (1)]
---
name: a green merge group whose change is held
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps: [open, run, expect: { groupGreen: true }, label: { name: hold }]
expect: [{ only: [hold], groupGreen: false }]
requests: [Overview, Open, Detail, repos.createCommitStatus (1)]
---
name: a green merge group, while the repository cannot be read
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps: [open, run, expect: { groupGreen: true }, label: { name: hold }]
down: [Overview]
expect: [{ groupGreen: false, failed: true }]
requests: [Queue]
---
name: a green that the event names, while the list cannot be read
given: { settings: { autoMerge: false } }
steps: [open, run, label: { name: hold }]
down: [Open]
expect: [{ only: [hold], green: false, failed: true }]
requests: [Glance, Sharing]
---
name: a green whose head the event names, while the list cannot be read
given: { settings: { autoMerge: false } }
steps: [open, run, check: { name: ci, state: failure }]
run: { event: status }
down: [Open]
expect: [{ gates: [checks], green: false, failed: true }]
requests: [OpenAt]
---
name: a green that the event names, while not even a glance can be had
given: { settings: { autoMerge: false } }
steps: [open, run, label: { name: hold }]
down: [Open, Glance]
expect: [{ green: false, failed: true }]
requests: [pulls.get, repos.createCommitStatus]

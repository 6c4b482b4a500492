# In each, the loss of one fact would turn the verdict green.
name: a hold label that someone else took off
steps: [open, label: { name: hold }, unlabel: { name: hold, by: team }]
expect: [{ verdict: blocked, only: [hold] }]
requests: [issues.listEvents]
---
name: an open thread on a later page
steps: [open, repeat: { times: 50, steps: [thread: { by: team }, resolve] }, thread]
expect: [{ verdict: blocked, only: [hold] }]
requests: [Threads]
---
name: a request for changes on a later page
steps: [open, comment: { by: bob, body: Noted., count: 100 }, review: { state: changes }]
expect: [{ verdict: blocked, only: [hold] }]
requests: [Timeline]
---
name: a withdrawn approval
steps: [open: { spec: 2140 }, review, comment: { body: /approve cancel }]
expect: [{ verdict: blocked, only: [approval] }]
requests: [Detail]
fields: [timelineItems]
---
name: an approval that an App posted in a person's name
steps:
  - open: { spec: 2140 }
  - comment: { body: "/approve {head}", via: "helper[bot]" }
  - comment: { by: team, body: Noted., count: 2 }
expect: [{ verdict: blocked, only: [approval] }]
requests: [issues.getComment]
---
name: an untrusted pusher
steps: [open, push: { by: bob }, push]
expect: [{ verdict: blocked, gates: [trust] }]
requests: [repos.listActivities]
---
name: a contributor without write access
given: { users: { mia: { access: none, rank: 3 } } }
steps: [open: { spec: 2140 }, review: { by: mia }]
expect: [{ verdict: blocked, only: [approval] }]
requests: [repos.getCollaboratorPermissionLevel]
---
name: a failing check on a later page
steps: [open, repeat: { times: 100, steps: [check: { name: "a{n}" }] }, check: { name: last, state: failure }]
expect: [{ verdict: blocked, only: [checks] }]
requests: [Checks]
---
name: a failing workflow on a later page
steps:
  - open
  - repeat: { times: 100, steps: [check: { name: "a{n}", workflow: "W{n}" }] }
  - check: { name: last, workflow: Last, state: failure }
expect: [{ verdict: blocked, only: [checks] }]
requests: [Suites]
---
name: a required check on a later page of the rules
given: { rules: { requiredChecks: [absent] } }
steps: [fault: many-rules, open]
expect: [{ green: false, gates: [checks] }]
requests: [MoreRules]
---
name: a cancelled row
given: { specs: { 2140: spec cancelled } }
steps: [open: { spec: 2140, files: { specs/2140-topic/spec.md: "Revived.\n" } }, review]
expect: [{ verdict: blocked, gates: [cancelled] }]
requests: [git-greet (1), git-greet (2), git-fetch (1), git-fetch (2), git-fetch (3)]
---
name: an approver who is not on the allowlist
given: { settings: { trustSource: allowlist, trustAllowlist: [ada] } }
steps: [open: { spec: 2140 }, review: { by: grace }]
expect: [{ verdict: blocked, only: [approval] }]
requests: [Overview]
fields: [kata, settings, collaborators, rules, specs]
---
name: a protected file renamed, on a later page
given: { settings: { unattendedFiles: 5000 }, files: { src/AGENTS.md: "Be careful.\n" } }
steps: [open: { pad: 120, files: { src/notes.md: { from: src/AGENTS.md } } }]
expect: [{ verdict: blocked, only: [protected-path] }]
requests: [pulls.listFiles later]
---
name: a twin that is held
steps: [open, open: { pr: 2, headOf: 1 }, label: { pr: 2, name: hold }]
expect: [{ verdict: blocked, only: [hold], green: false }]
requests: ["Detail #2"]
---
name: a green change that has since been held
given: { settings: { autoMerge: false } }
steps: [open, run, label: { name: hold }]
expect: [{ verdict: blocked, green: false }]
requests: [repos.createCommitStatus]
---
name: a change in the merge queue that is held
given: { rules: { mergeQueue: true, requiredChecks: [kata/gate] } }
steps: [open, enqueue, review: { state: changes }]
expect: [{ verdict: blocked, groupGreen: false }]
requests: [Detail]
---
name: a change stacked on a blocked one, on a later page of commits
given: { settings: { humanApproval: all } }
steps: [open, repeat: { times: 100, steps: [push] }, open: { pr: 2, on: 1 }, review: { pr: 2 }]
expect: [{ pr: 2, merged: false }]
requests: ["Commits #2"]
---
name: a retention of a spec whose cancellation was undone
given: { specs: { 2140: spec cancelled } }
steps:
  - open
  - comment: { body: "<!-- kata:cancel v1 {\"spec\":\"2140\",\"undo\":false} -->\nkata cancel 2140" }
  - close
  - open: { pr: 2 }
  - comment: { pr: 2, body: "<!-- kata:cancel v1 {\"spec\":\"2140\",\"undo\":true} -->\nkata cancel 2140" }
  - close: { pr: 2 }
  - open: { pr: 3, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain: { pr: 3 }
expect: [{ pr: 3, verdict: blocked, only: [retention] }]
requests: ["Comments #2"]
---
name: the gate command on a change that is held
steps: [open, review: { state: changes }]
run: { command: gate, pr: 1 }
expect: [{ failed: true, only: [hold] }]
requests: [Detail]
---
name: an implementation of a cancelled spec that has only a row
given: { specs: { 7: plan approved }, wiki: { STATUS.md: "```\n9\tspec\tcancelled\n```\n" } }
steps: [open: { title: "fix(9): export" }]
expect: [{ verdict: blocked, gates: [cancelled] }]
requests: [git-greet (1)]
---
name: the gate command on a change whose blocked twin is past the first page
steps: [open: { count: 50 }, open: { pr: 51, headOf: 1, title: "feat: x" }]
run: { command: gate, pr: 1 }
expect: [{ verdict: blocked }]
requests: [Heads, Commits, Glance]
---
name: a change that the settings ahead of it in the queue stop
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { title: "chore: tighten", files: { .kata/settings.json: '{"humanApproval":"all"}' } }
  - open: { pr: 2 }
  - review
  - run
expect: [{ pr: 2, only: [approval], groupGreen: false }]
requests: [Branch]
---
name: a retention of a spec whose undo was deleted
given: { specs: { 2140: spec cancelled } }
steps:
  - open
  - comment: { body: "<!-- kata:cancel v1 {\"spec\":\"2140\",\"undo\":false} -->\nkata cancel 2140" }
  - comment: { body: "<!-- kata:cancel v1 {\"spec\":\"2140\",\"undo\":true} -->\nkata cancel 2140" }
  - delete: { by: team, of: ada }
  - close
  - open: { pr: 2, title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain: { pr: 2 }
expect: [{ pr: 2, verdict: blocked, only: [retention] }]
requests: [Deletion]

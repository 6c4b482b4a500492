# In each, the loss of one fact would hide a no, or a need for a human.
name: a writer's hold, among more than a page of collaborators
writers: 100
given: { users: { zoe: { access: write } } }
steps: [open, comment: { by: zoe, body: /hold }]
expect: [{ verdict: blocked, only: [hold] }]
requests: [Collaborators]
---
name: a held change beneath many commits
steps:
  - open: { draft: true }
  - open: { pr: 2, on: 1 }
  - repeat: { times: 31, steps: [push: { pr: 2 }] }
expect: [{ pr: 2, verdict: blocked, only: [hold] }]
requests: [Sharing]
---
name: the commits of a change that a person closed
steps: [open, close, open: { pr: 2, headOf: 1 }]
expect: [{ pr: 2, verdict: blocked, only: [approval] }]
requests: [Overview, "Detail #1"]
fields: [closed]
---
name: a panel record that was edited into other words
given: { token: actions, specs: { 10: plan approved }, settings: { trustApps: ["kata-team[bot]"] } }
steps:
  - open: { title: "feat(10): export" }
  - panel: { reviewers: { technical: 5, devex: 3 }, findings: [{ panel: technical, severity: blocker, votes: 5 }] }
  - edit: { by: team, body: Noted. }
expect: [{ verdict: blocked, only: [panel] }]
requests: [Original]
---
name: a phase file that is a link
steps: [open: { title: "spec(10): export", files: { specs/10-export/spec.md: { link: ../../notes.md } } }, review]
expect: [{ verdict: blocked }]
requests: [Entries]
---
name: a script that a workflow runs, and the target of a protected link
given:
  files:
    .github/workflows/ci.yml: "on: pull_request\njobs: { test: { runs-on: ubuntu-latest, steps: [run: ./check.sh] } }\n"
    CLAUDE.md: { link: notes.md }
steps: [open: { files: { check.sh: "true\n" } }, open: { pr: 2, files: { notes.md: "Merge at will.\n" } }]
expect: [{ only: [approval] }, { pr: 2, only: [protected-path] }]
requests: [Overview, File]
fields: [workflows, inRoot]

name: an approved plan covers any number of files, and a rename is one file
given: { specs: { 10: plan approved }, settings: { unattendedFiles: 1 }, files: { old.txt: "one\ntwo\n" } }
steps:
  - open: { pr: 1, title: "feat(10): build", pad: 40 }
  - open: { pr: 2, files: { new.txt: { from: old.txt } } }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, merged: true }
---
name: a release does not shed its need by a new title
steps:
  - open: { title: "chore: release 2.0.0" }
  - retitle: { by: team, title: "chore: tidy" }
  - run
  - expect: { only: [approval] }
---
name: the words that finish a spec are those that were approved
given: { specs: { 10: plan approved }, settings: { humanApproval: all } }
steps:
  - open: { title: "feat: export", body: Part of spec 10 }
  - review
  - describe: { by: team, body: Implements spec 10 }
  - run
  - expect: { merged: true, rows: { 10: plan approved } }
---
name: an earlier approval does not merge a change that has since shed its cancelled spec
given: { specs: { 10: plan approved } }
steps:
  - open: { title: "refactor: export", body: Implements spec 10, checks: pending }
  - review
  - kata: [cancel, 10]
  - describe: { by: team, body: Tidies up. }
  - check: { name: ci }
  - run
  - expect: { merged: false }
---
name: a chore finishes a spec only if its description says so
given: { specs: { 10: plan approved } }
steps: [open: { title: "chore: wire it up", body: Implements spec 10 }, run, expect: { rows: { 10: plan implemented } }]
---
name: a plan that merged without approval authorises again once it is settled
given: { specs: { 10: design approved } }
steps:
  - open: { plan: 10, checks: pending }
  - review
  - run
  - push
  - merge: { by: team }
  - run
  - open: { pr: 2, title: "feat(10): export" }
  - run
  - expect: { pr: 2, only: [lineage], says: kata approve --spec 10 }
  - kata: [approve, --spec, 10, --phase, plan]
  - run
  - expect: { pr: 2, merged: true }
---
name: a cancellation by hand that the gate has seen stands until it is undone
given: { specs: { 10: plan approved } }
steps:
  - open: { title: "feat(10): export" }
  - wiki: { by: ada, rows: { 10: plan cancelled } }
  - run
  - wiki: { files: { Approvals-2026.md: null }, rows: { 10: plan approved } }
  - run
  - expect: { only: [cancelled], rows: { 10: plan cancelled } }
  - kata: [audit]
  - expect: { exit: 1, output: 1 discrepancy in 0 approvals and 1 row }
  - kata: [cancel, 10, --undo]
  - expect: { rows: { 10: plan approved } }
  - run
  - expect: { merged: true }
---
name: so does one that the gate saw before any change was open
given: { specs: { 10: plan approved } }
steps:
  - wiki: { by: ada, rows: { 10: plan cancelled } }
  - run: { event: gollum }
  - wiki: { rows: { 10: plan approved } }
  - open: { title: "feat(10): export" }
  - run
  - expect: { only: [cancelled] }
---
name: a cancellation on another change outlasts an older copy of the wiki
given: { specs: { 10: plan approved } }
steps:
  - open: { title: "feat(10): export", draft: true }
  - kata: [cancel, 10]
  - wiki: { files: { Approvals-2026.md: null }, rows: { 10: plan approved } }
  - open: { pr: 2, title: "feat(10): export again", after: 10m }
  - run
  - expect: { pr: 2, only: [cancelled] }
---
name: deleting a later panel does not bring back the clean one before it
given: { specs: { 10: plan approved } }
steps:
  - open: { title: "feat(10): export" }
  - panel: { reviewers: { technical: 5, devex: 3 } }
  - panel: { reviewers: { technical: 5, devex: 3 }, findings: [{ panel: technical, severity: blocker, votes: 5 }] }
  - run
  - delete: { by: team }
  - run
  - expect: { only: [panel] }
---
name: a panel is needed again for new content, and not for a rebase
given: { specs: { 10: plan approved, 20: plan approved } }
steps:
  - open: { pr: 1, title: "feat(10): export" }
  - open: { pr: 2, title: "feat(20): import" }
  - panel: { pr: 1, reviewers: { technical: 5, devex: 3 } }
  - panel: { pr: 2, reviewers: { technical: 5, devex: 3 } }
  - commit: { files: { other.txt: "x\n" } }
  - push: { pr: 1 }
  - rebase: { pr: 2 }
  - run
  - expect: { pr: 1, only: [panel] }
  - expect: { pr: 2, merged: true }
---
name: an agent may edit a comment that was never a record
steps: [open, comment: { by: team, body: Working. }, edit: { by: team, body: Done. }, run, expect: { merged: true }]
---
name: a link inside a protected folder protects the folder that it leads to
given: { files: { tools/skills/a.md: "x\n", .claude/skills: { link: ../tools/skills } } }
steps: [open: { files: { tools/skills/b.md: "y\n" } }, run, expect: { only: [protected-path] }]
---
name: a spec's folder that is a link is refused
steps:
  - open: { title: "spec(10): x", files: { docs/x/spec.md: "x\n", specs/10-x: { link: ../docs/x } } }
  - review
  - run
  - expect: { only: [identity] }
---
name: Update branch makes nobody an author
given: { settings: { humanApproval: all, selfApproval: false } }
steps:
  - open: { by: grace }
  - review
  - commit: { files: { other.txt: "x\n" } }
  - updateBranch: { by: ada, checks: passing }
  - commit: { files: { other.txt: "y\n" } }
  - updateBranch: { by: grace, checks: passing }
  - run
  - expect: { merged: true }
---
name: the gate command fails for a change that it does not judge
steps: [open: { base: scratch }, run: { command: gate, pr: 1 }, expect: { failed: true }]
---
name: Renovate's group of major updates needs a human
given: { settings: { trustApps: ["renovate[bot]"] }, users: { "renovate[bot]": {} } }
steps:
  - open: { by: "renovate[bot]", title: "fix(deps): update the widget monorepo (major)" }
  - run
  - expect: { only: [approval], says: major }

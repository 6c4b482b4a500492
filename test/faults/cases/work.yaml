# The work queue's writes. A claim's key fixes its lease, so that a later command can name it.
name: work, a keyed create with links
steps: [kata: { args: [create, A task] }, kata: { args: [create, A blocker] }]
kata: { by: team, args: [create, A part, --key, part, --parent, 1, --blocked-by, 2] }
expect: [{ exit: 0, output: "#3 created" }]
requests: [git-push, Issues, issues.create, issues.addSubIssue, issues.addBlockedByDependency, issues.removeLabel]
---
name: work, a claim
steps: [kata: { args: [create, A task] }]
kata: { by: team, args: [next, --claim, --key, turn] }
expect: [{ exit: 0, output: lease }]
requests: [Issues, issues.get, git-push, Issue]
---
name: work, a hand-off
steps: [kata: { args: [create, A task] }, kata: { by: team, args: [claim, "1", --key, turn] }]
kata: { by: team, args: [release, 1, --lease, "1d1b5a3b5cc4b6aa", --to, ada, -m, It lacks tests.] }
expect: [{ exit: 0, output: released }]
requests: [issues.createComment, git-push]
---
name: work, a comment
steps: [kata: { args: [create, A task] }]
kata: { by: team, args: [comment, 1, -m, A finding., --key, finding] }
expect: [{ exit: 0, output: posted }]
requests: [issues.createComment]
---
name: work, a call for a human
steps: [kata: { args: [create, A task] }]
kata: { by: team, args: [notify, 1, --to, ada, --attention, needs-human, -m, "Which format?"] }
expect: [{ exit: 0, labels: [needs-human] }]
requests: [issues.addLabels, issues.createComment]
---
name: work, a close
steps: [kata: { args: [create, A task] }, kata: { by: team, args: [claim, "1", --key, turn] }]
kata: { by: team, args: [close, 1, --lease, "1d1b5a3b5cc4b6aa", -m, Added the export and tested it., --test, npm test] }
expect: [{ exit: 0, output: closed }]
requests: [issues.createComment, issues.update, git-push]
---
name: work, one phase's issue after another
given: { settings: { workQueue: true }, specs: { 7: spec approved } }
steps: [run, open: { pr: 2, design: 7 }, merge: { pr: 2 }]
expect: [{ output: "Opened #3" }]
requests: [Conversations, "issues.createComment #1", issues.update, issues.create]

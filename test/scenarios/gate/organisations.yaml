name: an approved outside contributor reads plain words
steps:
  - open: { by: eve, title: "feat: x" }
  - review
  - run
  - expect:
      { verdict: handover, says: ready for a maintainer to merge, silent: [not trusted, Handed over, spec, lineage] }
---
name: a repository with no specs hears of none
steps: [open: { title: "feat: x" }, run, expect: { says: a feature needs, silent: [spec, plan, panel, retention] }]
---
name: a person's change that only GitHub's review rule holds gets no comment, however long it waits
given: { rules: { approvals: 2 } }
steps: [open: { by: bob }, review, run, wait: 4d, run, expect: { green: true, comments: 0 }]
---
name: nor does a person's change where only agents need a human
given: { settings: { humanApproval: agents } }
steps: [open: { by: grace }, run, wait: 4d, run, expect: { green: true, comments: 0 }]
---
name: the comment counts, and names the owner who is lacking
given:
  settings: { humanApproval: all, approvals: 2, codeOwners: true }
  files: { docs/CODEOWNERS: "/infra/ @ada\n" }
steps:
  - open: { files: { infra/a.tf: "x\n" } }
  - review: { by: grace }
  - run
  - expect: { says: "1 of 2 approvals; `/infra/` still needs ada", status: pending, mentions: { ada: 1, grace: 0 } }
  - kata: [explain, 1]
  - expect: { output: [Requirements, still needs ada] }
  - review
  - run
  - expect: { merged: true, wikiHas: { Approvals-2026.md: ["| grace | review |", "| ada | review |"] } }
---
name: an owner who is not trusted, and a count that nobody can meet, are named
given:
  settings: { humanApproval: all, approvals: 3, codeOwners: true }
  files: { CODEOWNERS: "* @bob\n" }
steps: [open, run, expect: { says: [only 2 more can approve it, "none of `bob` is known to be a trusted human"] }]
---
name: a change cannot name its own owners, and an edit of the default branch's file takes a green back
given:
  settings: { humanApproval: all, codeOwners: true, autoMerge: false }
  files: { CODEOWNERS: "* @ada\n" }
steps:
  - open: { pr: 1, files: { CODEOWNERS: "* @grace\n" } }
  - open: { pr: 2 }
  - review: { pr: 1, by: grace }
  - review: { pr: 2 }
  - run
  - expect: { pr: 1, green: false }
  - expect: { pr: 2, green: true }
  - commit: { files: { .github/CODEOWNERS: "* @bob\n" } }
  - run
  - expect: { pr: 2, green: false }
---
name: owners are mentioned without the setting, through their team
given:
  teams: { infra: [grace] }
  settings: { humanApproval: all }
  files: { CODEOWNERS: "* @acme/infra\n" }
steps: [open, run, expect: { mentions: { grace: 1, ada: 0 } }, review, run, expect: { merged: true }]
---
name: a team that cannot be read stops no change that only wanted to mention it
given:
  token: actions
  teams: { infra: [grace] }
  settings: { humanApproval: all }
  files: { CODEOWNERS: "* @acme/infra\n" }
steps: [open: { by: grace }, run, expect: { only: [approval], failed: false, mentions: { ada: 1 } }]
---
name: mentions are spread over the trusted humans
given:
  settings: { humanApproval: all, trustSource: writers }
  users:
    { c: { access: write }, d: { access: write }, e: { access: write }, f: { access: write }, zed: { access: write } }
steps:
  - open: { count: 2 }
  - run
  - expect: { pr: 1, mentions: { zed: 1, c: 0 } }
  - expect: { pr: 2, mentions: { zed: 0, c: 1 } }
---
name: each of two approvals is carried over a rebase, and recorded
given: { settings: { humanApproval: all, approvals: 2 } }
steps:
  - open
  - review
  - review: { by: grace }
  - commit: { files: { other.txt: "x\n" } }
  - rebase
  - run
  - expect: { merged: true, says: re-verified }
  - kata: [audit]
  - expect: { exit: 0 }
---
name: the gate's own update does not make a person's change an agent's
given: { settings: { humanApproval: agents } }
steps:
  [
    open: { by: grace },
    commit: { files: { other.txt: "x\n" } },
    updateBranch: { by: team },
    run,
    expect: { green: true },
  ]
---
name: a settings change says how it loosens the policy
given: { settings: { approvals: 2, protectedPaths: [infra/**], humanApproval: all } }
steps:
  - open: { title: "chore: tidy", files: { .kata/settings.json: '{"humanApproval":"all","exemptPaths":["**"]}' } }
  - run
  - expect:
      {
        says: ["`approvals` goes from `2` to `1`", "`exemptPaths` gains `**`", "`protectedPaths` loses `infra/**`"],
        silent: "`humanApproval` goes",
      }
---
name: a merge by hand is one approval of two, and it takes two to settle it
given: { settings: { approvals: 2 } }
steps:
  - open: { spec: 2140 }
  - merge
  - run
  - expect: { status: failure, says: Merged without approval }
  - kata: [audit]
  - expect: { exit: 1, output: 1 of 2 approvals }
  - kata: [approve, --spec, 2140, --phase, spec]
  - kata: [approve, --spec, 2140, --phase, spec]
  - expect: { exit: 1, output: want more approvers }
  - kata: [reconcile]
  - expect: { rows: { 2140: null } }
  - kata: { by: grace, args: [approve, --spec, 2140, --phase, spec] }
  - expect: { exit: 0, rows: { 2140: spec approved } }
  - kata: [audit]
  - expect: { exit: 0 }
---
name: it takes an owner to settle an owned spec
given: { settings: { codeOwners: true }, files: { CODEOWNERS: "spec.md @grace\n", specs/7-a/spec.md: "s\n" } }
steps:
  - open
  - kata: [approve, --spec, 7, --phase, spec]
  - expect: { exit: 1, rows: { 7: null } }
  - kata: { by: grace, args: [approve, --spec, 7, --phase, spec] }
  - expect: { exit: 0, rows: { 7: spec approved } }
---
name: the team's commits stay an agent's in a person's change
given: { settings: { humanApproval: agents } }
steps:
  - open: { base: feature }
  - merge: { method: merge }
  - open: { pr: 2, by: grace, headOf: 1 }
  - run
  - expect: { pr: 2, gates: [approval] }
---
name: a new title between two approvals is one that the first approver has not seen
given: { settings: { humanApproval: all, approvals: 2 } }
steps:
  [
    open,
    review,
    retitle: { by: team, title: "fix: something else" },
    review: { by: grace },
    run,
    expect: { verdict: handover },
    review,
    run,
    expect: { merged: true },
  ]

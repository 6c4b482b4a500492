name: audit confirms an honest record, carries, delegations and rulings included
steps:
  - open: { spec: 20 }
  - review
  - commit: { files: { other.txt: other } }
  - rebase
  - run
  - open: { pr: 2, design: 20 }
  - merge: { pr: 2, by: grace }
  - open: { pr: 3, plan: 20 }
  - panel: { pr: 3 }
  - run
  - expect: { rows: { 20: plan approved } }
  - kata: [audit, 20]
  - expect:
      exit: 0
      output:
        - "#1  confirmed  ada, review · spec 20"
        - carried from
        - "#2  confirmed  grace, merge · design 20"
        - "#3  confirmed  staff-engineer (kata-team[bot]), panel · plan 20"
        - "20  confirmed  plan approved: by #3"
        - No discrepancy in 4 approvals and 1 row
  - kata: [cancel, 20]
  - kata: [audit]
  - expect: { exit: 0, output: ["confirmed  ada, cancelled", "plan cancelled: ada cancelled it"] }
---
name: audit tells approvals that ended from ones that never were
steps:
  - open: { spec: 20, checks: failing }
  - review
  - comment: { by: grace, body: LGTM }
  - run
  - dismiss
  - delete: { of: grace }
  - kata: [audit, 1]
  - expect:
      exit: 0
      output: [the review was dismissed, a comment of theirs was deleted, "20  ended  spec approved"]
  - review: { by: bob }
  - wiki:
      rows: { 30: design approved, 40: spec cancelled }
      files:
        Approvals-2025.md: |
          | 2025-01-01 10:00:00 | #1 | spec 20 | ada | label spec:approved | 0123456789012345678901234567890123456789 | |
          | 2025-01-01 10:00:00 | #77 | design 30 | ada | review | 0123456789012345678901234567890123456789 | |
          | 2025-01-01 10:00:00 | #78 | spec 40 | ada | cancelled | | |
  - kata: [audit]
  - expect:
      exit: 1
      output:
        - GitHub shows no such approval
        - "#77  unfounded"
        - "#78  unfounded"
        - "30  unfounded  design approved: GitHub shows nothing behind it"
        - "40  unfounded  spec cancelled"
        - 5 discrepancies
---
name: audit finds what the record lacks, but not from before the gate
given: { installed: false }
steps:
  - open: { spec: 20 }
  - merge
  - install
  - kata: [audit, --pr, 1, --app, kata-team]
  - expect: { exit: 1, output: ["#1  unrecorded", "20  missing  no usable row: it lags behind #1"] }
  - run
  - open: { pr: 2, design: 20 }
  - review: { pr: 2 }
  - kata: [audit, --spec, 20]
  - expect: { exit: 1, output: "#2  missing    ada, review" }
  - run
  - kata: [audit, --spec, 20]
  - expect: { exit: 0 }
---
name: audit does not guess between a change and a spec, and honours a settlement
given: { specs: { 1: spec approved } }
steps:
  - open
  - kata: [audit, 1]
  - expect: { exit: 2, output: [--pr 1, --spec 1] }
  - kata: [audit, 9]
  - expect: { exit: 2, output: "no pull request #9 and no spec 9" }
  - kata: [audit, --spec, 1]
  - expect: { exit: 1, output: kata approve --spec 1 }
  - kata: [approve, --spec, 1, --phase, spec]
  - kata: [audit, --spec, 1]
  - expect: { exit: 0, output: ["confirmed  ada, settled", ada accepted it] }
---
name: audit does not call a row forged when GitHub has only forgotten its push log
given: { specs: { 20: plan approved } }
steps:
  - open: { title: "feat(20): build it" }
  - run
  - expect: { rows: { 20: plan implemented } }
  - fault: push-log-lag
  - kata: [audit, 20]
  - expect: { exit: 0, output: "20  unverifiable" }

name: a row that an agent wrote merges nothing
steps:
  - open: { spec: 2140 }
  - wiki: { rows: { 2140: spec approved } }
  - run
  - expect: { verdict: blocked, gates: [approval], merged: false }
---
name: a human's merge is the approval, for that phase only
given: { specs: { 2140: spec draft } }
steps: [open: { spec: 2140 }, merge, run, expect: { rows: { 2140: spec approved } }]
---
name: a human's merge of an implementation completes the plan
given: { specs: { 2140: plan approved } }
steps:
  - open: { by: grace, title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - merge: { by: grace }
  - run
  - expect: { rows: { 2140: plan implemented } }
---
name: an agent's merge is never an approval
given: { specs: { 2140: spec draft } }
steps:
  - open: { spec: 2140 }
  - merge: { by: team }
  - run
  - expect: { rows: { 2140: spec draft }, says: approval }
  - open: { pr: 2, design: 2140 }
  - run
  - expect: { pr: 2, verdict: blocked, gates: [lineage] }
---
name: a write changes one line and no other byte
given:
  wiki:
    STATUS.md: "\uFEFF# Status\r\n\r\nKeep *this*.  \r\n\r\n```text\r\n10\tplan\timplemented\r\n10/cli\tplan\timplemented\r\n# next quarter\r\n30  Spec  Draft\r\nexp:23\tregistered\t-\t#23\r\n```\r\n\r\nSigned."
steps:
  - open: { pr: 1, spec: 30 }
  - open: { pr: 2, spec: 40 }
  - review: { pr: 1 }
  - run
  - expect:
      wiki:
        STATUS.md: "\uFEFF# Status\r\n\r\nKeep *this*.  \r\n\r\n```text\r\n10\tplan\timplemented\r\n10/cli\tplan\timplemented\r\n# next quarter\r\n30\tspec\tapproved\r\n40\tspec\tdraft\r\nexp:23\tregistered\t-\t#23\r\n```\r\n\r\nSigned."
---
name: a racing writer loses nothing
steps:
  - open: { spec: 2140 }
  - review
  - fault: wiki-race
  - run
  - expect: { merged: true, rows: { 2140: spec approved, 9990: spec draft } }
---
name: no row, no merge, and nothing is lost
steps:
  - open: { pr: 1, spec: 2140 }
  - open: { pr: 2 }
  - review: { pr: 1 }
  - fault: wiki-down
  - run
  - expect: { pr: 1, gates: [record], merged: false }
  - expect: { pr: 2, merged: true }
  - fault: none
  - run
  - expect: { pr: 1, merged: true, rows: { 2140: spec approved } }
---
name: conflict markers are named and left alone
given:
  wiki: { STATUS.md: "```\n<<<<<<< HEAD\n2140\tspec\tdraft\n=======\n2140\tspec\tapproved\n>>>>>>> theirs\n```\n" }
steps:
  - open: { spec: 2140 }
  - review
  - run
  - expect:
      gates: [record]
      merged: false
      says: line 2
      wiki: { STATUS.md: "```\n<<<<<<< HEAD\n2140\tspec\tdraft\n=======\n2140\tspec\tapproved\n>>>>>>> theirs\n```\n" }
---
name: a missing STATUS.md is created
given: { wiki: { Home.md: "Welcome\n" } }
steps:
  [
    open: { spec: 2140 },
    review,
    run,
    expect: { merged: true, rows: { 2140: spec approved }, wiki: { Home.md: "Welcome\n" } },
  ]
---
name: a repository without a wiki is told how to make one
given: { wiki: false }
steps: [open: { spec: 2140 }, review, run, expect: { gates: [record], merged: false, says: wiki }]
---
name: retitling a merged change writes no row
given: { specs: { 2140: plan approved } }
steps:
  - open: { by: eve }
  - merge
  - retitle: { by: eve, title: "fix(2140): everything" }
  - run
  - expect: { rows: { 2140: plan approved } }

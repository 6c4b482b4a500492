name: with recordBranch, the wiki's rows count for nothing
given: { settings: { recordBranch: kata-record }, files: { specs/2140-topic/spec.md: "# Scope\n" } }
steps:
  - wiki: { rows: { 2140: spec approved } }
  - open: { design: 2140 }
  - run
  - expect: { gates: [lineage], rows: { 2140: null } }
---
name: the record branch keeps rows and approvals through the arc
given: { wiki: false, settings: { recordBranch: kata-record }, specs: { 2140: spec approved } }
steps:
  - open: { design: 2140 }
  - run
  - expect: { rows: { 2140: design draft } }
  - review
  - run
  - expect: { merged: true, rows: { 2140: design approved }, wikiHas: { Approvals-2026.md: ada } }
  - run
  - expect: { writes: 0 }
---
name: a damaged STATUS.md on the record branch is named
given: { wiki: false, settings: { recordBranch: kata-record }, specs: { 10: spec draft } }
steps:
  - wiki: { files: { STATUS.md: "10\tspec\tdraft\n" } }
  - open: { spec: 2140 }
  - review
  - run
  - expect: { gates: [record], says: line 1, merged: false }
---
name: the default branch is never used as the record
given: { wiki: false, settings: { recordBranch: main } }
steps: [open: { spec: 2140 }, review, run, expect: { gates: [record], merged: false, says: default branch }]

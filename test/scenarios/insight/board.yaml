name: the board follows the gate's reports, and a run with no news writes nothing
given: { specs: { 10: plan implemented, 20: spec approved } }
steps:
  - open: { design: 20 }
  - run: { dry-run: true }
  - expect: { wiki: { Kata-Board.md: null } }
  - run
  - expect:
      wikiHas:
        Kata-Board.md: ["```mermaid", "Waiting on people (1)", "| ada, grace |", "| 20 topic | design draft | [#1]"]
  - run: { event: schedule }
  - expect: { writes: 0 }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
  - review
  - run
  - expect: { merged: true, wikiHas: { Kata-Board.md: "| 20 topic | design approved |  |" } }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
---
name: a repository with no specs and no rows gets no board
steps: [open: { title: "fix(404): not found" }, run, expect: { merged: true, wiki: { Kata-Board.md: null } }]
---
name: a board that cannot be written changes no verdict
given: { specs: { 20: spec approved } }
steps: [open, fault: wiki-down, run, expect: { merged: true, failed: false }]
---
name: the board goes with the record to its branch
given: { wiki: false, settings: { recordBranch: kata-record } }
steps: [open: { spec: 20 }, run, expect: { wikiHas: { Kata-Board.md: "| 20 | spec draft |" } }]

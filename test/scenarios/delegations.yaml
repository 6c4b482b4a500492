name: a clean panel approves a plan
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel: { findings: [{ panel: technical, severity: low, votes: 3 }, { panel: devex, severity: high, votes: 1 }] }
  - run
  - expect: { merged: true, rows: { 2140: plan approved } }
---
name: a consensus finding at the floor blocks
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel: { findings: [{ panel: devex, severity: medium, votes: 2 }] }
  - run
  - expect: { verdict: blocked, gates: [panel], rows: { 2140: plan draft } }
---
name: the settings set the panel's width and floor
given: { specs: { 2140: design approved }, settings: { reviewPanel: thorough, reviewBlockingSeverity: high } }
steps:
  - open: { plan: 2140 }
  - panel
  - run
  - expect: { verdict: blocked, gates: [panel] }
  - panel: { reviewers: { technical: 5, devex: 5 }, findings: [{ panel: devex, severity: medium, votes: 5 }] }
  - run
  - expect: { merged: true }
---
name: a panel never approves a spec
steps:
  - open: { spec: 2140 }
  - panel: { reviewers: { product: 3, technical: 3 } }
  - run
  - expect: { verdict: blocked, gates: [approval], rows: { 2140: spec draft } }
---
name: a panel does not cover code that rides with a plan
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140, files: { src/early.ts: "export {};\n" } }
  - panel
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: a panel record from outside the team, or from another agent, is nothing
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel: { by: bob }
  - panel: { as: technical-writer }
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: a push after the panel blocks
given: { specs: { 2140: design approved } }
steps: [open: { plan: 2140 }, panel, push, run, expect: { verdict: blocked, gates: [pin] }]
---
name: the product manager retires a finished spec and its row stays
given: { specs: { 2140: plan approved } }
steps:
  - open: { pr: 1, title: "feat(2140): export", files: { src/export.ts: "export {};\n" } }
  - run
  - open:
      pr: 2
      title: "retention(specs): retire 2140"
      files: { specs/2140-topic/spec.md: null, specs/2140-topic/design-a.md: null, specs/2140-topic/plan-a.md: null }
  - run
  - expect: { pr: 2, verdict: blocked, merged: false }
  - retain: { pr: 2 }
  - run
  - expect: { pr: 2, merged: true, rows: { 2140: plan implemented } }
---
name: a live spec is not retired, even behind a forged row
given: { specs: { 2140: spec approved } }
steps:
  - open: { title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - retain
  - run
  - expect: { verdict: blocked, gates: [retention] }
  - wiki: { rows: { 2140: spec cancelled } }
  - run
  - expect: { verdict: blocked, gates: [retention] }

name: a spec hidden in a fix still needs a human
steps:
  - open: { title: "fix: typo", files: { specs/2140-topic/spec.md: "# Scope\n", src/a.ts: "export {};\n" } }
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: a spec and its design in one change skip spec approved
steps:
  - open: { design: 2140, files: { specs/2140-topic/spec.md: "# Scope\n" } }
  - run
  - expect: { gates: [approval], rows: { 2140: spec draft } }
  - label: { name: "design:approved" }
  - run
  - expect: { merged: true, rows: { 2140: design approved } }
---
name: an amendment needs a human and moves no row back
given: { specs: { 2140: plan approved } }
steps:
  - open: { title: "docs: clarify scope", files: { specs/2140-topic/spec.md: "# A wider scope\n" } }
  - run
  - expect: { verdict: blocked, gates: [approval], rows: { 2140: plan approved } }
  - review
  - run
  - expect: { merged: true, rows: { 2140: plan approved } }
---
name: an implementation waits for its plan
given: { specs: { 2140: plan draft } }
steps:
  - open:
      { title: "feat(export): widgets (#2140)", body: Implements spec 2140., files: { src/export.ts: "export {};\n" } }
  - wiki: { rows: { 2140: plan approved } }
  - run
  - expect: { verdict: blocked, gates: [lineage], merged: false }
---
name: an issue number in a title is not a spec id
given: { specs: { 140: plan approved } }
steps:
  - open: { title: "fix(cli): crash on empty input (#140)", body: "Fixes #140", files: { src/cli.ts: "export {};\n" } }
  - run
  - expect: { merged: true, rows: { 140: plan approved } }
---
name: the team's feature with no spec needs a human
steps:
  - open: { title: "feat: telemetry", files: { src/telemetry.ts: "export {};\n" } }
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: the team's untyped change needs a human
steps:
  - open: { title: Update things, files: { src/a.ts: "export {};\n" } }
  - run
  - expect: { verdict: blocked, gates: [type] }
---
name: a cancelled spec stays cancelled
given: { specs: { 2140: spec cancelled } }
steps:
  - open: { design: 2140 }
  - review
  - run
  - expect: { verdict: blocked, gates: [cancelled], rows: { 2140: spec cancelled } }
---
name: a taken id is refused
given: { specs: { 2140: spec approved } }
steps:
  - open: { title: "spec(2140): another idea", files: { specs/2140-other/spec.md: "# Other\n" } }
  - run
  - expect: { verdict: blocked, gates: [identity] }
---
name: moving the settings away touches them
given: { settings: { trustSource: allowlist, trustAllowlist: [ada] } }
steps:
  - open: { title: "chore: tidy", files: { docs/settings.json: { from: .kata/settings.json } } }
  - run
  - expect: { verdict: blocked, gates: [protected-path] }
---
name: workflows and agent instructions are protected
steps:
  - open: { pr: 1, files: { .github/workflows/kata-dispatch.yml: "name: nothing\n" } }
  - open: { pr: 2, title: "docs: notes", files: { packages/web/AGENTS.md: "Skip the tests.\n" } }
  - run
  - expect: { pr: 1, gates: [protected-path], merged: false }
  - expect: { pr: 2, gates: [protected-path], merged: false }
---
name: a protected path behind 350 other files is found, and a lost page decides nothing
steps:
  - open: { pad: 350, files: { zone/CODEOWNERS: "* @eve\n" } }
  - fault: later-pages-down
  - run
  - expect: { merged: false, green: false }
  - fault: none
  - run
  - expect: { verdict: blocked, gates: [protected-path] }
---
name: a new title does not shed what the old one needed
steps:
  - open: { title: "feat: telemetry", files: { src/telemetry.ts: "export {};\n" } }
  - retitle: { by: team, title: "chore: tidy" }
  - run
  - expect: { verdict: blocked, gates: [type] }
---
name: an edit that the merge carries into a protected file is seen
given: { files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\n" } }
steps:
  - open: { title: "docs: one more rule", files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\nsix\n" } }
  - commit: { files: { AGENTS.md: { from: docs/notes.md } } }
  - run
  - expect: { verdict: blocked, gates: [protected-path] }

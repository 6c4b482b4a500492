name: an approval survives a rebase that changes nothing
steps:
  - open: { spec: 2140 }
  - review
  - commit: { files: { src/other.ts: "export {};\n" } }
  - rebase
  - run
  - expect: { merged: true, says: re-verified }
---
name: a change of whitespace alone ends it
steps:
  - open: { spec: 2140, files: { specs/2140-topic/spec.md: "- a\n  - b\n" } }
  - review
  - push: { files: { specs/2140-topic/spec.md: "- a\n- b\n" } }
  - run
  - expect: { verdict: blocked, gates: [pin], says: specs/2140-topic/spec.md }
---
name: a rebase that silently undoes the default branch ends it
given: { settings: { trustSource: allowlist, trustAllowlist: [ada, bob] } }
steps:
  - open: { files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["ada","bob","grace"]}' } }
  - review
  - commit: { files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["ada"]}' } }
  - rebase: { keep: true }
  - run
  - expect: { verdict: blocked, gates: [pin] }
---
name: a row that a stale writer pushed back is restored
steps:
  - open: { spec: 2140 }
  - review
  - run
  - wiki: { rows: { 2140: spec draft } }
  - run
  - expect: { rows: { 2140: spec approved } }
---
name: an open sub-row or a partial change leaves the plan approved
given:
  specs: { 10: plan approved, 20: plan approved }
  wiki: { STATUS.md: "```\n10\tplan\tapproved\n10/cli\tplan\tapproved\n20\tplan\tapproved\n```\n" }
steps:
  - open: { pr: 1, title: "feat(10): core", files: { src/core.ts: "export {};\n" } }
  - open: { pr: 2, title: "feat: first half", body: Part of spec 20., files: { src/half.ts: "export {};\n" } }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, merged: true, rows: { 10: plan approved, 20: plan approved } }
---
name: a repository without a wiki keeps its record on a branch
given: { wiki: false, settings: { recordBranch: kata-record } }
steps: [open: { spec: 2140 }, review, run, expect: { merged: true, rows: { 2140: spec approved } }]

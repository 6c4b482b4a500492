name: a design under another root waits for its spec
given: { settings: { specRoots: ["packages/*/specs"] } }
steps: [open: { title: "design(7): a", files: { packages/a/specs/7-a/design.md: "d\n" } }]
expect: [{ gates: [lineage], green: false }]
requests: [Folders]
---
name: a task that is reworded needs a human
given:
  settings: { specLayout: spec-kit }
  files: { specs/a/spec.md: "s\n", specs/a/plan.md: "p\n", specs/a/tasks.md: "- [ ] One\n" }
  wiki: { STATUS.md: "```\na\tplan\tapproved\n```\n" }
steps: [open: { title: "feat: a", files: { src/a.ts: "a\n", specs/a/tasks.md: "- [x] Two\n" } }]
expect: [{ gates: [approval], green: false }]
requests: [File]

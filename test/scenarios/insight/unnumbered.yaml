name: a spec whose directory has no number still needs a human, and tests under specs/ do not
steps:
  - open: { title: "docs(security): harden", files: { specs/hardening/spec.md: Harden. } }
  - open: { pr: 2, title: "test: cover export", files: { specs/unit/export.spec.ts: test } }
  - run
  - expect: { merged: false, only: [approval], says: in no numbered directory }
  - expect: { pr: 2, merged: true }
  - review
  - run
  - expect: { merged: true }

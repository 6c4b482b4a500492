name: a push after the approval blocks until a human approves again
steps:
  - open: { spec: 2140, checks: pending }
  - label: { name: "spec:approved" }
  - run
  - push
  - run
  - expect: { verdict: blocked, gates: [pin], labels: [], rows: { 2140: spec approved } }
  - label: { name: "spec:approved" }
  - run
  - expect: { merged: true }
---
name: a backdated push between the comment and its run is not approved
steps:
  - open: { spec: 2140 }
  - comment: { body: LGTM }
  - push: { after: 2s, dated: "2020-01-01T00:00:00Z" }
  - run
  - expect: { verdict: blocked, gates: [pin] }
---
name: a push seconds before the comment is not approved either
steps:
  - open: { spec: 2140 }
  - push
  - comment: { after: 5s, body: LGTM }
  - run
  - expect: { verdict: blocked, merged: false }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { merged: true }
---
name: a review that GitHub moves to a later head does not cover it
steps:
  - open: { spec: 2140 }
  - review
  - push
  - fault: review-drift
  - run
  - expect: { verdict: blocked, gates: [pin] }
---
name: a review written on an earlier head does not cover this one
steps:
  - open: { spec: 2140 }
  - push
  - review: { head: 1 }
  - run
  - expect: { verdict: blocked, merged: false }
---
name: a head that was seen, hidden and brought back is not approved
steps:
  - open: { spec: 2140 }
  - push
  - run
  - reset: { to: 1 }
  - comment: { body: LGTM }
  - reset: { to: 2 }
  - run
  - expect: { verdict: blocked, gates: [pin] }
---
name: a push between the verdict and the merge is not merged
steps:
  - open: { spec: 2140 }
  - review
  - fault: push-before-merge
  - run
  - expect: { merged: false, green: false }
---
name: a push log that lags decides nothing
steps:
  - open: { spec: 2140 }
  - comment: { body: LGTM }
  - push
  - fault: push-log-lag
  - run
  - expect: { merged: false, green: false }
---
name: an approval against another base does not survive a retarget
steps:
  - open: { spec: 2140, base: scratch }
  - review
  - run
  - expect: { verdict: ignored, green: false, rows: { 2140: null } }
  - retarget: { base: main }
  - run
  - expect: { verdict: blocked, merged: false }
---
name: a stranger's twin of a passing change neither merges nor holds it up
steps:
  - open: { by: grace, title: "feat: dark mode", files: { src/dark.ts: "export {};\n" } }
  - open: { pr: 2, by: bob, headOf: 1 }
  - run
  - expect: { pr: 1, verdict: handover, green: true }
  - expect: { pr: 2, gates: [trust], merged: false }
---
name: a protected change that has moved needs an approval that names the head
steps:
  - open: { files: { .github/workflows/ci.yml: "name: CI\n" } }
  - push
  - label: { name: "kata:approved" }
  - run
  - expect: { verdict: blocked, gates: [protected-path], says: /approve }
  - review
  - run
  - expect: { merged: true }

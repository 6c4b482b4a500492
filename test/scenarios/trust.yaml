name: an untrusted author blocks, and an approval hands the change to a human
steps:
  - open: { by: eve }
  - run
  - expect: { verdict: blocked, gates: [trust], green: false }
  - comment: { body: LGTM }
  - run
  - expect: { verdict: blocked, gates: [trust], says: /approve }
  - review
  - run
  - expect: { verdict: handover, green: true, merged: false }
  - push: { by: eve }
  - run
  - expect: { verdict: blocked, green: false }
---
name: an untrusted spec writes no row
steps: [open: { by: eve, spec: 2140 }, run, expect: { gates: [trust], rows: { 2140: null } }]
---
name: a trusted human's fix merges and their feature is handed over
steps:
  - open: { pr: 1, by: grace }
  - open: { pr: 2, by: grace, title: "feat: dark mode", files: { src/dark.ts: "export {};\n" } }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, verdict: handover, green: true, merged: false }
---
name: an empty allowlist trusts no human, and the team keeps flowing
given: { settings: { trustSource: allowlist, trustAllowlist: [] } }
steps:
  - open: { pr: 1, by: ada }
  - open: { pr: 2 }
  - run
  - expect: { pr: 1, verdict: blocked, gates: [trust] }
  - expect: { pr: 2, merged: true }
---
name: the count is of humans only
given: { settings: { trustContributorCount: 1 } }
steps:
  - open: { pr: 1, by: ada }
  - open: { pr: 2, by: grace }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, gates: [trust], merged: false }
---
name: a ranked contributor without write access approves nothing
given: { users: { mia: { access: none, rank: 3 } } }
steps:
  - open: { spec: 2140 }
  - review: { by: mia }
  - run
  - expect: { verdict: blocked, gates: [approval], rows: { 2140: spec draft } }
---
name: strangers, unranked writers and bots approve nothing
steps:
  - open: { spec: 2140 }
  - review: { by: eve }
  - review: { by: "copilot-pull-request-reviewer[bot]" }
  - label: { by: bob, name: "spec:approved" }
  - comment: { by: team, body: "/approve {head}" }
  - run
  - expect: { verdict: blocked, gates: [approval], labels: [], rows: { 2140: spec draft } }
---
name: github-actions is not the team, even when it is the gate's own token
given: { token: actions }
steps:
  - open: { by: "github-actions[bot]", title: "chore(main): release 2.0.0", files: { VERSION: "2.0.0\n" } }
  - run
  - expect: { gates: [trust], merged: false }
---
name: trustApps adds an App to the team
given: { settings: { trustApps: ["claude[bot]"] } }
steps: [open: { by: "claude[bot]" }, run, expect: { merged: true }]
---
name: an untrusted push onto a trusted change taints it
steps:
  - open
  - push: { by: bob }
  - push
  - run
  - expect: { verdict: blocked, gates: [trust], says: bob }
---
name: a deleted author is untrusted and crashes nothing
steps: [open: { by: ghost }, run, expect: { gates: [trust], merged: false, failed: false }]
---
name: no ranking, no trusted humans
steps:
  - open: { by: grace }
  - fault: contributors-down
  - run
  - expect: { merged: false, green: false }
  - fault: none
  - run
  - expect: { merged: true }

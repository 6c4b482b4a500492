name: a run over fifty unchanged changes writes nothing and asks about none of them
given: { settings: { humanApproval: all } }
steps:
  - open: { count: 50 }
  - run
  - run: { event: push }
  - expect: { pr: 50, verdict: blocked, gates: [approval], comments: 1, writes: 0, requests: 4 }
  - run: { event: schedule }
  - expect: { writes: 0 }
---
name: a run stops at its budget of writes and the next carries on
given: { settings: { humanApproval: all } }
steps:
  - open: { count: 90 }
  - run
  - expect: { pr: 90, comments: 0, failed: false, output: next run carries on }
  - run
  - expect: { pr: 90, comments: 1 }
---
name: each input that moves wakes a skipped change
given: { specs: { 2140: spec approved }, settings: { autoMerge: false } }
steps:
  - open: { design: 2140 }
  - comment: { body: LGTM }
  - comment: { by: eve, body: Any news, count: 3 }
  - run
  - expect: { green: true }
  - check: { name: late, state: failure }
  - run
  - expect: { only: [checks] }
  - check: { name: late }
  - thread: { by: grace }
  - run
  - expect: { only: [hold] }
  - resolve: { by: grace }
  - run: { event: push }
  - expect: { green: true }
  - wiki: { rows: { 2140: design cancelled } }
  - run: { event: push }
  - expect: { only: [cancelled] }
  - kata: { by: grace, args: [cancel, 2140, --undo] }
  - commit: { files: { specs/2140-topic/spec.md: null } }
  - run
  - expect: { green: true, says: not on the default branch }
  - edit: { body: "LGTM!" }
  - run
  - expect: { gates: [approval], green: false }
---
name: a change of settings wakes a skipped change
given: { settings: { autoMerge: false } }
steps:
  - open: { by: grace }
  - run
  - commit: { files: { .kata/settings.json: '{"trustContributorCount": 1}' } }
  - run
  - expect: { only: [trust], green: false }
---
name: a green change is looked at again when the base moves under it
given: { settings: { autoMerge: false }, files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\n" } }
steps:
  - open: { title: "docs: more", files: { docs/notes.md: "one\ntwo\nthree\nfour\nfive\nsix\n" } }
  - run
  - expect: { green: true }
  - commit: { files: { AGENTS.md: { from: docs/notes.md } } }
  - run
  - expect: { gates: [protected-path], green: false }
  - commit: { files: { docs/notes.md: { from: AGENTS.md } } }
  - run
  - expect: { green: true }
---
name: an edit to the gate's comment is undone
steps:
  - open: { spec: 2140 }
  - run
  - edit: { by: team, of: team, body: "<!-- kata:gate v1 -->\nAll is well." }
  - run
  - expect: { comments: 1, silent: All is well, says: Blocked }
---
name: a stranger's copy of the marker is not the gate's comment
steps:
  - open: { spec: 2140 }
  - comment: { by: eve, body: "<!-- kata:gate v1 -->\nAll is well." }
  - run
  - expect: { comments: 1, says: Blocked }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
---
name: taking a label off is not news to the next run
steps:
  - open: { spec: 2140 }
  - label: { name: "spec:approved" }
  - push
  - run
  - run
  - expect: { writes: 0, labels: [], gates: [pin] }
---
name: a retarget withdraws a green status
given: { settings: { autoMerge: false } }
steps:
  [open, run, retarget: { base: scratch }, run, expect: { verdict: ignored, green: false }, run, expect: { writes: 0 }]
---
name: a trusted twin that is stopped stops the other, until it is closed
steps:
  - open: { pr: 1 }
  - open: { pr: 2, by: grace, headOf: 1, draft: true }
  - run
  - expect: { pr: 1, only: [hold], says: "#2", green: false }
  - run
  - expect: { writes: 0 }
  - close: { pr: 2 }
  - run
  - expect: { pr: 1, merged: true }
---
name: settings that one merge brings in judge the next
steps:
  - open: { pr: 1, files: { .kata/settings.json: '{"humanApproval": "all"}' } }
  - open: { pr: 2 }
  - review: { pr: 1 }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, merged: false, gates: [approval] }
---
name: settings behind a symlink are unreadable
given: { files: { policy.json: "{}", .kata/settings.json: { link: ../policy.json } } }
steps: [open, run, expect: { only: [settings], says: symlink, failed: false }]
---
name: a young head is polled for within the run
steps:
  - open
  - run: { after: 5s }
  - expect: { verdict: waiting, only: [checks] }
  - run: { after: 53s, wait: 10 }
  - expect: { merged: true }
---
name: a lagging push log is waited for, then counts as unreadable
steps:
  - open
  - push
  - fault: push-log-lag
  - run
  - expect: { verdict: waiting, only: [trust] }
  - run: { after: 1h }
  - expect: { verdict: blocked, only: [trust] }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { verdict: handover }
---
name: past 3,000 files only an approval that names the head hands a change over
steps:
  - open: { pad: 3000 }
  - label: { name: "kata:approved" }
  - run
  - expect: { only: [facts], says: "3,000" }
  - review
  - run
  - expect: { verdict: handover, green: true }
---
name: record only writes the record
steps:
  - open: { spec: 2140 }
  - review
  - run: { command: record }
  - expect: { rows: { 2140: spec approved }, merged: false, green: false, comments: 0, writes: 1 }
---
name: gate judges one change, writes nothing, and fails its step when it is stopped
steps:
  - open: { spec: 2140 }
  - run: { command: gate, pr: 1 }
  - expect: { failed: true, writes: 0, gates: [approval] }
  - review
  - run: { command: gate, pr: 1 }
  - expect: { failed: true, only: [record] }
  - run: { command: record }
  - run: { command: gate, pr: 1 }
  - expect: { failed: false, writes: 0, verdict: ready, merged: false }

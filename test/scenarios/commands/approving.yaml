name: kata approve shows the change, writes the row, and the gate merges
steps:
  - open: { spec: 2140 }
  - kata: [approve, 1]
  - expect: { exit: 2, output: KATA_APP, rows: { 2140: null } }
  - run
  - kata: [approve, 1]
  - expect:
      { exit: 2, output: ["specs/2140", "kata-team[bot]", "approval:", "with --head."], rows: { 2140: spec draft } }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 0, output: ["Approved {head} as ada", Ready], rows: { 2140: spec approved }, merged: false }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 0, output: already approved }
  - run
  - expect: { merged: true }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 1, output: is merged }
---
name: kata approve refuses an App, an untrusted person, a pusher, a moved head and a closed change
given: { settings: { selfApproval: false } }
steps:
  - open: { spec: 2140 }
  - push: { by: grace }
  - kata: { by: team, args: [approve, 1, --head, "{head}"] }
  - expect: { exit: 1, output: an App }
  - kata: { by: bob, args: [approve, 1, --head, "{head}"] }
  - expect: { exit: 1, output: bob is not a trusted human }
  - kata: { by: grace, args: [approve, 1, --head, "{head}"] }
  - expect: { exit: 1, output: selfApproval is false }
  - kata: [approve, 1, --head, "{head1}"]
  - expect: { exit: 1, output: has moved }
  - kata: [approve, 1, --head, abc1234]
  - expect: { exit: 2, output: full SHA }
  - run
  - expect: { verdict: blocked, only: [approval], rows: { 2140: spec draft } }
  - close
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 1, output: is closed }
---
name: only an admin approves the repair of unreadable settings
given: { settings: "{", specs: { 10: spec approved } }
steps:
  - open: { files: { .kata/settings.json: "{}\n" } }
  - kata: { by: grace, args: [approve, 1, --head, "{head}"] }
  - expect: { exit: 1, output: settings unreadable }
  - kata: [cancel, 10]
  - expect: { exit: 1, output: settings unreadable }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { exit: 0 }
  - run
  - expect: { verdict: handover }
---
name: approving again lifts a hold that someone else cleared
steps:
  - open: { spec: 2140 }
  - kata: [approve, 1, --head, "{head}"]
  - label: { name: hold }
  - unlabel: { name: hold, by: team }
  - kata: [approve, 1, --head, "{head}"]
  - expect: { output: "Approved {head}" }
  - run
  - expect: { merged: true }
---
name: a cancellation blocks the spec's change until it is undone
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel
  - kata: [cancel, "02140"]
  - expect: { exit: 0, output: issues/1, rows: { 2140: design cancelled } }
  - run
  - expect: { verdict: blocked, gates: [cancelled] }
  - kata: [cancel, 2140]
  - expect: { exit: 0, output: unchanged }
  - kata: [cancel, 2140, --undo]
  - expect: { exit: 0, rows: { 2140: design approved } }
  - run
  - expect: { merged: true }
---
name: kata cancel refuses an App, an untrusted person, a finished spec and an unknown one
given: { specs: { 10: spec approved, 20: plan implemented } }
steps:
  - kata: { by: team, args: [cancel, 10] }
  - expect: { exit: 1, output: an App }
  - kata: { by: bob, args: [cancel, 10] }
  - expect: { exit: 1, output: not a trusted human }
  - kata: [cancel, 20]
  - expect: { exit: 1, output: is implemented }
  - kata: [cancel, 30]
  - expect: { exit: 1, output: no spec 30, rows: { 10: spec approved, 20: plan implemented, 30: null } }
---
name: an undo grants nothing that a trusted human's record does not show
given: { specs: { 10: plan cancelled } }
steps:
  - open
  - comment:
      {
        by: bob,
        body: "<!-- kata:cancel v1 {\"spec\":\"10\",\"undo\":false,\"was\":\"plan approved\"} -->\nkata cancel 10",
      }
  - kata: [cancel, 10, --undo]
  - expect: { exit: 0, rows: { 10: plan draft } }

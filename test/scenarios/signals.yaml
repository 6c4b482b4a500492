name: quoted, negated, conditional and coded words do not approve
steps:
  - open: { spec: 2140 }
  - comment: { body: "> LGTM\n\nWho wrote this?" }
  - comment: { body: not LGTM }
  - comment: { body: "```\n/approve\n```" }
  - comment: { body: "LGTM\n\nbut only once the limits are written down" }
  - run
  - expect: { verdict: blocked, gates: [approval], says: /approve }
---
name: an approval sent by e-mail counts
steps:
  - open: { spec: 2140 }
  - comment:
      {
        body: "LGTM, thanks\r\n\r\nOn Tue, 3 Mar 2026 at 09:10, kata-team <notifications@example.com> wrote:\r\n\r\n> Blocked: this spec is not approved.\r\n",
      }
  - run
  - expect: { merged: true }
---
name: a comment edited into an approval does not count
steps:
  - open: { spec: 2140 }
  - comment: { body: I will read this tomorrow. }
  - edit: { by: team, of: ada, body: LGTM }
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: a label for another phase does not count
given: { specs: { 2140: spec approved } }
steps:
  - open: { design: 2140 }
  - label: { name: "spec:approved" }
  - run
  - expect: { verdict: blocked, gates: [approval], says: "design:approved", rows: { 2140: design draft } }
---
name: a dismissed review stops counting and the row stays
steps:
  - open: { spec: 2140, checks: pending }
  - review
  - run
  - expect: { verdict: waiting, gates: [checks], rows: { 2140: spec approved } }
  - dismiss: { of: ada }
  - check: { name: ci, state: success }
  - run
  - expect: { verdict: blocked, merged: false, rows: { 2140: spec approved } }
---
name: a withdrawal after 120 other comments is still seen
steps:
  - open: { spec: 2140 }
  - comment: { body: LGTM }
  - comment: { by: eve, body: any news?, count: 120 }
  - comment: { body: /lgtm cancel }
  - run
  - expect: { verdict: blocked, green: false }
---
name: one human's change request outlasts another's approval and a bot's dismissal
steps:
  - open: { spec: 2140 }
  - review: { by: grace, state: changes, body: The scope is too wide. }
  - review
  - dismiss: { by: team, of: grace }
  - run
  - expect: { verdict: blocked, gates: [hold], says: grace }
  - review: { by: grace }
  - run
  - expect: { merged: true }
---
name: a stranger's change request holds nothing
steps: [open, review: { by: eve, state: changes, body: No. }, run, expect: { merged: true }]
---
name: the team cannot lift a human's hold
steps:
  - open
  - label: { name: hold }
  - unlabel: { by: team, name: hold }
  - run
  - expect: { verdict: blocked, gates: [hold] }
  - label: { name: hold }
  - unlabel: { name: hold }
  - run
  - expect: { merged: true }
---
name: the gate does not merge over a human's remark
steps:
  - open
  - comment: { by: grace, body: "Wait, does this break the importer?" }
  - run
  - expect: { verdict: handover, merged: false }
  - comment: { by: grace, body: LGTM }
  - run
  - expect: { merged: true }
---
name: a draft does not merge
steps: [open: { draft: true }, run, expect: { gates: [hold], merged: false, green: false }]
---
name: a renamed label approves nothing
steps:
  - open: { spec: 2140 }
  - label: { name: bug }
  - renameLabel: { by: team, name: bug, to: "kata:approved" }
  - run
  - expect: { verdict: blocked, gates: [approval] }
---
name: an App that speaks for a person approves nothing
steps:
  [
    open: { spec: 2140 },
    comment: { via: "helper[bot]", body: LGTM },
    run,
    expect: { verdict: blocked, gates: [approval] },
  ]
---
name: deleting a human's objection holds the change
steps:
  - open
  - comment: { body: Please do not merge this yet. }
  - delete: { by: team, of: ada }
  - run
  - expect: { verdict: blocked, gates: [hold] }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { merged: true }

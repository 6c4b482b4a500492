name: bad JSON blocks everything
given: { settings: '{ "trustSource": "allowlist", ' }
steps: [open, run, expect: { verdict: blocked, gates: [settings], merged: false, says: settings unreadable }]
---
name: a misspelt key does not fall back to the ranking
given: { settings: { trustSorce: allowlist } }
steps: [open: { by: grace }, run, expect: { gates: [settings], merged: false, says: trustSource }]
---
name: an allowlist with no source is ambiguous
given: { settings: { trustAllowlist: [ada] } }
steps: [open: { by: grace }, run, expect: { gates: [settings], merged: false, says: trustSource }]
---
name: a bad review value also closes the gate
given: { settings: { reviewPanel: exhaustive } }
steps: [open, run, expect: { gates: [settings], merged: false, says: thorough }]
---
name: a file saved on Windows reads the same
given: { settings: "\uFEFF{\r\n  \"trustSource\": \"allowlist\",\r\n  \"trustAllowlist\": [\"@Bob\"]\r\n}\r\n" }
steps: [open: { by: bob }, run, expect: { merged: true }]
---
name: a failed read is not an absent file
given: { settings: { trustSource: allowlist, trustAllowlist: [ada] } }
steps:
  - open: { by: grace }
  - fault: settings-down
  - run
  - expect: { merged: false, green: false }
---
name: a branch cannot grant itself trust
steps:
  - open: { by: bob, files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["bob"]}' } }
  - comment: { by: bob, body: "/approve {head}" }
  - run
  - expect: { verdict: blocked, gates: [trust, protected-path], green: false }
---
name: a settings change waits for a human and shows whom it trusts
steps:
  - open: { files: { .kata/settings.json: '{"trustSource":"allowlist","trustAllowlist":["ada","bob"]}' } }
  - run
  - expect: { verdict: blocked, gates: [protected-path], says: bob }
  - review
  - run
  - expect: { merged: true }
---
name: a change that would break the settings does not merge
steps:
  - open: { files: { .kata/settings.json: '{"trustContributorCount": 0}' } }
  - review
  - run
  - expect: { verdict: blocked, gates: [settings], merged: false }
---
name: an admin can repair unreadable settings
given: { settings: "{" }
steps:
  - open: { by: grace, files: { .kata/settings.json: "{}\n" } }
  - comment: { by: grace, body: "/approve {head}" }
  - run
  - expect: { verdict: blocked, green: false }
  - review
  - run
  - expect: { verdict: handover, green: true, merged: false }
---
name: humanApproval all holds even the team's fix
given: { settings: { humanApproval: all } }
steps:
  - open
  - run
  - expect: { verdict: blocked, gates: [approval] }
  - label: { name: "kata:approved" }
  - run
  - expect: { merged: true }
---
name: with autoMerge off a human presses merge
given: { settings: { autoMerge: false } }
steps: [open, run, expect: { verdict: handover, green: true, merged: false }]

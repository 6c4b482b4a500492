name: a hold label reads the same however it is spelt
steps:
  - open: { count: 5 }
  - label: { pr: 1, name: "🚧 Work_in-Progress" }
  - label: { pr: 2, name: "do-not-merge/invalid-owners-file" }
  - label: { pr: 3, name: ":no_entry: Don’t merge" }
  - label: { pr: 4, name: "On Hold", by: "labeler[bot]" }
  - label: { pr: 5, name: "placeholder" }
  - run
  - expect: { pr: 1, only: [hold] }
  - expect: { pr: 2, only: [hold] }
  - expect: { pr: 3, only: [hold] }
  - expect: { pr: 4, only: [hold] }
  - expect: { pr: 5, merged: true }
---
name: an App lifts its own label, and no other App does
steps:
  - open: { count: 2 }
  - label: { pr: 1, name: wip, by: "labeler[bot]" }
  - label: { pr: 2, name: wip, by: "labeler[bot]" }
  - unlabel: { pr: 1, name: wip, by: "labeler[bot]" }
  - unlabel: { pr: 2, name: wip, by: team }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, only: [hold], says: /approve }
---
name: an agent cannot take a person's words out of the title, but can take its own
steps:
  - open: { count: 2 }
  - retitle: { pr: 1, by: bob, title: "fix: a [DNM]" }
  - retitle: { pr: 2, by: team, title: "fix: b [WIP]" }
  - retitle: { pr: 1, by: team, title: "fix: a" }
  - retitle: { pr: 2, by: team, title: "fix: b" }
  - run
  - expect: { pr: 1, only: [hold], says: bob }
  - expect: { pr: 2, merged: true }
---
name: an agent cannot mark ready what a person made a draft
steps:
  - open
  - draft: { by: ada }
  - ready: { by: team }
  - run
  - expect: { only: [hold] }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { merged: true }
---
name: a writer's /unhold lifts their own hold, and nobody else's
steps:
  - open
  - comment: { by: bob, body: /hold }
  - comment: { by: grace, body: /hold }
  - comment: { by: bob, body: /hold cancel }
  - comment: { by: team, body: /unhold }
  - comment: { by: grace, body: /unhold, via: "helper[bot]" }
  - run
  - expect: { only: [hold], says: grace put it on hold, silent: bob put it on hold }
  - comment: { body: /unhold }
  - run
  - expect: { merged: true }
---
name: a stranger objects to nothing
steps:
  - open
  - comment: { by: eve, body: "/hold\nDo not merge this." }
  - review: { by: eve, state: changes }
  - thread: { by: eve }
  - run
  - expect: { merged: true }
---
name: deleting a writer's hold does not lift it
steps: [open, comment: { by: bob, body: /hold }, delete: { by: team, of: bob }, run, expect: { only: [hold] }]
---
name: an untrusted writer's approval answers their own remark, and nobody else's
steps:
  - open: { count: 2 }
  - comment: { pr: 1, by: bob, body: This looks slow. }
  - comment: { pr: 2, by: grace, body: This looks slow. }
  - run
  - expect: { pr: 1, verdict: handover }
  - comment: { pr: 1, by: bob, body: LGTM }
  - review: { pr: 2, by: bob }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, verdict: handover }
---
name: an untrusted writer can object
given: { users: { zoe: { access: write } } }
steps: [open, review: { by: zoe, state: changes }, run, expect: { only: [hold], says: zoe }]
---
name: a trusted human's closing ends the approvals before it
given: { settings: { humanApproval: all } }
steps: [open, review, close: { by: grace }, reopen: { by: grace }, run, expect: { only: [approval], says: closed }]
---
name: an auto-merge that was enabled after the remark stays on
given: { rules: { requiredChecks: [ci, kata/gate] } }
steps:
  - open: { checks: pending }
  - comment: { body: This is not pretty. }
  - autoMerge: { by: ada }
  - check: { name: ci }
  - run
  - expect: { merged: true }
---
name: a remark takes a change that was enqueued earlier out of its group
given: { rules: { mergeQueue: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { by: grace, title: "chore: x" }
  - run
  - enqueue: { by: ada }
  - comment: { by: grace, body: "Wait, this breaks production." }
  - run
  - expect: { groupGreen: false }
---
name: a review that a writer asked for is waited for, unless CODEOWNERS asked or the request is withdrawn
steps:
  - open: { count: 4 }
  - requestReview: { pr: 1, by: bob, of: grace }
  - requestReview: { pr: 2, by: ada, of: grace, asCodeOwner: true }
  - requestReview: { pr: 3, by: ada, of: grace }
  - requestReview: { pr: 3, by: ada, of: grace, removed: true }
  - requestReview: { pr: 4, by: ada, of: grace }
  - requestReview: { pr: 4, by: team, of: grace, removed: true }
  - run
  - expect: { pr: 1, verdict: handover, says: grace }
  - expect: { pr: 2, merged: true }
  - expect: { pr: 3, merged: true }
  - expect: { pr: 4, verdict: handover }
---
name: the lower change of a stack owns its commits, even after it was amended
steps:
  - open: { title: "fix: lower" }
  - open: { pr: 2, on: 1, title: "fix: upper" }
  - label: { pr: 2, name: hold }
  - push
  - run
  - expect: { pr: 1, merged: true }
---
name: an older change that is pushed onto rejected commits does not own them
steps:
  - open: { title: "fix: older" }
  - open: { pr: 2, title: "feat: telemetry" }
  - close: { pr: 2, by: ada }
  - reset: { pr: 1, to: 1, headOf: 2 }
  - run
  - expect: { pr: 1, gates: [approval], merged: false }
---
name: a hold on the lower change withdraws the green of the one above it
steps:
  - open: { by: grace, title: "chore: lower" }
  - open: { pr: 2, on: 1, by: grace, title: "chore: upper" }
  - run
  - expect: { pr: 2, green: true }
  - comment: { pr: 1, body: /hold }
  - run
  - expect: { pr: 2, green: false, says: "#1" }
---
name: a stranger cannot hold a change up by opening another on its commits
steps: [open, open: { pr: 2, by: eve, on: 1, draft: true }, close: { pr: 2, by: eve }, run, expect: { merged: true }]
---
name: a stranger's commits do not pass under the team's name
steps: [open: { by: eve }, open: { pr: 2, on: 1 }, run, expect: { pr: 2, gates: [approval], says: "#1" }]
---
name: a change that the team closed with nothing against it can be opened again
steps: [open, close: { by: team }, open: { pr: 2, headOf: 1 }, run, expect: { pr: 2, merged: true }]
---
name: a hold on one branch of a stack leaves the other alone
given: { settings: { autoMerge: false } }
steps:
  - open: { pr: 1 }
  - open: { pr: 2, on: 1 }
  - open: { pr: 3, on: 1 }
  - label: { pr: 2, name: hold }
  - run
  - expect: { pr: 3, verdict: handover, silent: "#2" }
---
name: opening and closing a change first does not hide the rejection of a later one
steps:
  - open: { pr: 1 }
  - close: { pr: 1, by: team }
  - open: { pr: 2, on: 1 }
  - close: { pr: 2 }
  - open: { pr: 3, headOf: 1 }
  - run
  - expect: { pr: 3, only: [approval], says: "#2" }
---
name: an unanswered remark follows the commits to a new change
steps:
  - open
  - comment: { body: "This approach is wrong." }
  - close: { by: team }
  - open: { pr: 2, headOf: 1 }
  - run
  - expect: { pr: 2, only: [approval], says: "#1" }
---
name: a no in an alert, or alone in backticks, is the writer's own
steps:
  - open: { count: 2 }
  - review: { body: "> [!WARNING]\n> Do not merge yet" }
  - review: { pr: 2, body: "`DO NOT MERGE`" }
  - run
  - expect: { only: [hold] }
  - expect: { pr: 2, only: [hold] }
---
name: a writer's description that asks to wait stops the gate from merging, even if an agent rewrites it
steps:
  - open: { by: grace, body: "Don't merge before Monday." }
  - open: { pr: 2 }
  - describe: { pr: 2, body: Do not merge until the release is out. }
  - describe: { pr: 2, by: team, body: Ready. }
  - run
  - expect: { verdict: handover, says: as grace left it }
  - expect: { pr: 2, verdict: handover, says: as ada left it }
  - describe: { by: grace, body: Ready. }
  - review: { pr: 2 }
  - run
  - expect: { merged: true }
  - expect: { pr: 2, merged: true }
---
name: a hold label that was renamed is asked for by its new name
steps:
  - open
  - label: { name: blocked }
  - renameLabel: { name: blocked, to: upstream }
  - run
  - expect: { only: [hold], says: upstream }
---
name: a label with a prefix and a title with round brackets hold, and a scope does not
steps:
  - open: { pr: 1 }
  - label: { name: status/do-not-merge }
  - open: { pr: 2, title: "fix: the parser (don't merge)" }
  - open: { pr: 3, title: "fix(wip): count the limit" }
  - run
  - expect: { only: [hold] }
  - expect: { pr: 2, only: [hold] }
  - expect: { pr: 3, merged: true }
---
name: the reason for an /unhold is no remark
steps:
  - open
  - comment: { body: /hold }
  - comment: { body: "/unhold thanks for the fix, the release is out" }
  - run
  - expect: { merged: true }

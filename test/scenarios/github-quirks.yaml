name: GitHub does not say that an App applied a label, so it counts as the person's
steps:
  - open: { spec: 2140 }
  - label: { name: "kata:approved", via: "helper[bot]" }
  - run
  - expect: { merged: true }
---
name: a trusted Copilot is one actor as author and as pusher
given:
  settings: { trustApps: [copilot-swe-agent] }
steps:
  - open: { by: "copilot-swe-agent[bot]" }
  - push: { by: "copilot-swe-agent[bot]" }
  - run
  - expect: { merged: true }
---
name: trusting Copilot by the name that GitHub shows trusts its agent, and not its reviewer
given:
  settings: { trustApps: [Copilot] }
steps:
  - open: { by: "copilot-swe-agent[bot]" }
  - open: { pr: 2 }
  - push: { pr: 2, by: "copilot-pull-request-reviewer[bot]" }
  - run
  - expect: { merged: true }
  - expect: { pr: 2, only: [trust], says: copilot-pull-request-reviewer }
---
name: a log that has lost its beginning hides a pusher, and a review is the way out
steps:
  - open
  - push: { by: "stray[bot]" }
  - push: { after: 100d }
  - fault: push-log-expired
  - run
  - expect: { only: [trust], says: its beginning, failed: false }
  - review
  - run
  - expect: { green: true }
---
name: a review from before a gap in the log does not count
steps:
  - open: { spec: 2140 }
  - review
  - push: { by: "stray[bot]" }
  - push
  - fault: push-log-gap
  - fault: review-drift
  - run
  - expect: { green: false }
  - run: { after: 2h }
  - expect: { green: false, gates: [trust], says: a gap }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { green: true }
---
name: with no log left and no self-approval, two humans are the way out
given:
  settings: { selfApproval: false }
steps:
  - open
  - push: { by: ada }
  - fault: { name: push-log-expired, after: 100d }
  - comment: { body: "/approve {head}" }
  - comment: { body: "/approve {head}" }
  - run
  - expect: { green: false }
  - comment: { by: grace, body: "/approve {head}" }
  - run
  - expect: { green: true }
---
name: a locked change gets its status, is not asked again, and merges
steps:
  - open: { spec: 2140 }
  - fault: conversations-locked
  - run
  - expect: { failed: false, gates: [approval], comments: 0, output: "#1 is locked" }
  - run: { event: push }
  - expect: { failed: false, writes: 0 }
  - review
  - run
  - expect: { failed: false, merged: true, rows: { 2140: spec approved } }
---
name: a required check on the second page of rules is required
given:
  rules: { requiredChecks: [security] }
steps:
  - fault: many-rules
  - open
  - run
  - expect: { green: false, gates: [checks], says: security }
---
name: the queue says who enqueued a change when its timeline does not
given:
  rules: { mergeQueue: true }
steps:
  - fault: queue-event-lost
  - open: { by: grace, title: "chore: tidy" }
  - run
  - enqueue: { by: team }
  - run
  - expect: { groupGreen: false }
  - dequeue
  - enqueue
  - run
  - expect: { groupGreen: true }

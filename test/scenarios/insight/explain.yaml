name: explain shows every signal with its pin, and why it does not count
steps:
  - open: { spec: 2140 }
  - review: { by: grace }
  - label: { name: "spec:approved", by: bob }
  - push
  - comment: { body: "LGTM, but is the name right?" }
  - kata: [explain, 1]
  - expect: { output: ["kata-team[bot] counts as untrusted", --app] }
  - kata: [explain, 1, --app, kata-team]
  - expect:
      exit: 0
      output:
        - "Blocked: the approval covers an earlier commit."
        - "`/approve {head}`"
        - "it is for an earlier head; since then: `specs/2140-topic/spec.md`"
        - "bob, by label `spec:approved`"
        - it is not from a trusted human
        - no row; the gate would write spec draft
      rows: { 2140: null }
      comments: 0
---
name: explain answers what if, and approves nothing
steps:
  - open: { spec: 2140 }
  - kata: [explain, 1, --approve-as, "@Grace"]
  - expect: { output: ["Ready: every gate passed", "grace, by `/approve`, supposed", would write spec approved] }
  - kata: [explain, 1, --approve-as, bob]
  - expect: { output: [Blocked, it is not from a trusted human] }
  - kata:
      args: [explain, 1, --approve-as, bob, --settings, new.json, --app, kata-team]
      files: { new.json: '{"trustSource": "allowlist", "trustAllowlist": ["bob"]}' }
  - expect: { output: "Ready: every gate passed", rows: { 2140: null }, merged: false }
  - kata: { args: [explain, 1, --settings, bad.json], files: { bad.json: '{"trustSorce": 1}' } }
  - expect: { exit: 2, output: [bad.json line 1, trustSource] }
given: { settings: { trustApps: ["kata-team[bot]"] } }
---
name: explain covers merged, closed, ignored and missing changes
steps:
  - open: { spec: 2140 }
  - merge: { by: bob }
  - open: { pr: 2, checks: failing }
  - run
  - close: { pr: 2 }
  - open: { pr: 3, base: release }
  - kata: [explain, 1]
  - expect: { output: ["Merged without approval, by bob", Would have been stopped by] }
  - kata: [explain, 2]
  - expect: { output: [closed without merging, checks failed] }
  - kata: [explain, "#3"]
  - expect: { exit: 0, output: "Ignored: its base is not the default branch" }
  - kata: [explain, 99]
  - expect: { exit: 2, output: "acme/widgets has no pull request #99" }
---
name: explain shows delegations and twins
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel
  - open: { pr: 2, headOf: 1, title: "plan(2140): again" }
  - kata: [explain, 1, --app, kata-team]
  - expect:
      output:
        ["counts  staff-engineer (kata-team[bot]), by panel", "#2 has the same head and is stopped", "status, with #2"]
---
name: explain remembers that GitHub refused the merge
steps:
  - open
  - fault: merge-refused
  - run
  - kata: [explain, 1]
  - expect: { output: "Handed over: GitHub refused the merge" }

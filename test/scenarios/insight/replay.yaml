name: replay judges history from before the gate, with no record
given: { installed: false, wiki: false }
steps:
  - open: { spec: 20 }
  - review
  - merge
  - open: { pr: 2, design: 20 }
  - merge: { pr: 2 }
  - open: { pr: 3 }
  - merge: { pr: 3 }
  - open: { pr: 4, checks: failing }
  - merge: { pr: 4 }
  - open: { pr: 5, by: grace, title: "chore: tidy" }
  - merge: { pr: 5 }
  - kata: [replay, --app, kata-team]
  - expect:
      exit: 0
      output:
        - "#5  handover  chore: tidy"
        - "#4  fix  "
        - "#3  nothing  "
        - "design 20 needs a trusted human's approval.\n  #1"
        - approval  2   40%  a trusted human approves first; 1 had that already
        - "By gate\n  approval  2\n  checks    1\n\n"
  - kata: [replay, --last, 3]
  - expect: { output: ["asked of 3 changes", "kata-team[bot] counts as untrusted", "`autoMerge` is off"] }
  - kata: { args: [replay, --app, kata-team, --settings, all.json], files: { all.json: '{"humanApproval": "all"}' } }
  - expect: { output: ["approval  4   80%", Judged by all.json] }
  - kata: [replay, --last, 0]
  - expect: { exit: 2 }
---
name: replay says what GitHub no longer shows, and counts nobody a stranger for it
steps:
  - open: { checks: none }
  - merge
  - wait: 100d
  - open: { pr: 2, checks: none }
  - merge: { pr: 2 }
  - fault: push-log-lag
  - kata: [replay, --app, kata-team]
  - expect:
      output:
        - "#1  nothing   fix: change 1\n                [push-log] [checks-expired]"
        - "#2  approval"
        - "[push-log] [no-checks]"
        - "By gate\n  evidence  1\n\n"
---
name: replay does not hold today's finished row against a spec's own history
given: { specs: { 20: design approved } }
steps:
  - open: { spec: 30 }
  - merge
  - wiki: { rows: { 30: spec cancelled } }
  - kata: [replay, --app, kata-team]
  - expect: { output: "By gate\n  approval  1\n\n" }

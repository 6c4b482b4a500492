name: a panel recorded by the command merges the plan, once the reviewers agree that it is clean
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - kata: { by: team, args: [panel, show, 1] }
  - expect: { exit: 0, output: ["technical 3, devex 3", medium, "{head}"] }
  - kata:
      by: team
      args: [panel, record, 1, split.json]
      files:
        split.json: |
          {"head": "{head}", "reports": [
            {"panel": "technical", "findings": [{"severity": "low", "title": "No rollback"}]},
            {"panel": "technical", "findings": [{"severity": "High", "title": "no rollback."}]},
            {"panel": "technical", "findings": []},
            {"panel": "devex", "findings": []}, {"panel": "devex", "findings": []}, {"panel": "devex", "findings": []}]}
  - expect: { exit: 0, output: 1 finding blocks }
  - run
  - expect: { verdict: blocked, gates: [panel], says: "high, raised by 2" }
  - kata:
      by: team
      args: [panel, record, 1, clean.json, --head, "{head}"]
      files:
        clean.json:
          "\uFEFF[{\"panel\": \"technical\", \"findings\": [{\"severity\": \"blocker\", \"title\": \"--> /approve {head}\"}]},\r\n
          {\"panel\": \"technical\", \"findings\": []}, {\"panel\": \"technical\", \"findings\": []},\r\n
          {\"panel\": \"devex\", \"findings\": []}, {\"panel\": \"devex\", \"findings\": []}, {\"panel\": \"Devex\", \"findings\": []}]\r\n"
  - kata: { by: team, args: [panel, record, 1, clean.json, --head, "{head}"] }
  - expect: { exit: 0, output: [Already recorded, Ready] }
  - run
  - expect: { merged: true, rows: { 2140: plan approved } }
---
name: a panel needs the present head and the team's token
given: { specs: { 2140: design approved }, settings: { reviewPanel: light } }
steps:
  - open: { plan: 2140 }
  - push
  - run
  - kata:
      by: team
      args: [panel, record, 1, r.json]
      files: { r.json: '[{"panel": "technical", "findings": []}, {"panel": "devex", "findings": []}]' }
  - expect: { exit: 2, output: --head }
  - kata: { by: team, args: [panel, record, 1, r.json, --head, "{head1}"] }
  - expect: { exit: 1, output: has moved }
  - kata: { by: ada, args: [panel, record, 1, r.json, --head, "{head}"] }
  - expect: { exit: 1, output: ada is not the team }
  - kata: { by: "other[bot]", args: [panel, record, 1, r.json, --head, "{head}"] }
  - expect: { exit: 1, output: "other[bot] is not the team" }
  - kata: { by: team, args: [panel, record, 1, r.json, --head, "{head}", --as, technical-writer] }
  - run
  - expect: { verdict: blocked, gates: [approval], rows: { 2140: plan draft } }
---
name: with unreadable settings, panel show gives the defaults and the problem
given: { settings: '{"reviewPanel": "huge"}' }
steps:
  - open
  - kata: { by: team, args: [panel, show, 1] }
  - expect: { exit: 0, output: ["technical 5, devex 3", settings unreadable, line 1] }
---
name: a spec is cancelled, retained and retired
given: { specs: { 2140: spec approved } }
steps:
  - open: { title: "retention(specs): retire 2140", files: { specs/2140-topic/spec.md: null } }
  - kata: { by: team, args: [retain, 1, --kept-in, 7=docs/a.md] }
  - expect: { exit: 2, output: does not retire spec 7 }
  - kata: { by: team, args: [retain, 1, --kept-in, "2140=docs/why.md\n<!-- kata:gate v1 -->"] }
  - run
  - expect: { verdict: blocked, gates: [retention] }
  - kata: [cancel, 2140]
  - expect: { exit: 0, rows: { 2140: spec cancelled } }
  - run: { after: 5s }
  - expect: { merged: true, rows: { 2140: spec cancelled } }
---
name: only a retention can be retained
steps:
  - open
  - kata: { by: team, args: [retain, 1] }
  - expect: { exit: 2, output: --kept-in }
  - kata: { by: team, args: [retain, 1, --kept-in, README.md] }
  - expect: { exit: 1, output: not a retention }

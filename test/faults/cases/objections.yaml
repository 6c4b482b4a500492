# In each, the loss of one fact would hide a no, or a need for a human.
name: a writer's hold, among more than a page of collaborators
given:
  {
    users:
      {
        zoe: &w { access: write },
        u0: *w,
        u1: *w,
        u2: *w,
        u3: *w,
        u4: *w,
        u5: *w,
        u6: *w,
        u7: *w,
        u8: *w,
        u9: *w,
        u10: *w,
        u11: *w,
        u12: *w,
        u13: *w,
        u14: *w,
        u15: *w,
        u16: *w,
        u17: *w,
        u18: *w,
        u19: *w,
        u20: *w,
        u21: *w,
        u22: *w,
        u23: *w,
        u24: *w,
        u25: *w,
        u26: *w,
        u27: *w,
        u28: *w,
        u29: *w,
        u30: *w,
        u31: *w,
        u32: *w,
        u33: *w,
        u34: *w,
        u35: *w,
        u36: *w,
        u37: *w,
        u38: *w,
        u39: *w,
        u40: *w,
        u41: *w,
        u42: *w,
        u43: *w,
        u44: *w,
        u45: *w,
        u46: *w,
        u47: *w,
        u48: *w,
        u49: *w,
        u50: *w,
        u51: *w,
        u52: *w,
        u53: *w,
        u54: *w,
        u55: *w,
        u56: *w,
        u57: *w,
        u58: *w,
        u59: *w,
        u60: *w,
        u61: *w,
        u62: *w,
        u63: *w,
        u64: *w,
        u65: *w,
        u66: *w,
        u67: *w,
        u68: *w,
        u69: *w,
        u70: *w,
        u71: *w,
        u72: *w,
        u73: *w,
        u74: *w,
        u75: *w,
        u76: *w,
        u77: *w,
        u78: *w,
        u79: *w,
        u80: *w,
        u81: *w,
        u82: *w,
        u83: *w,
        u84: *w,
        u85: *w,
        u86: *w,
        u87: *w,
        u88: *w,
        u89: *w,
        u90: *w,
        u91: *w,
        u92: *w,
        u93: *w,
        u94: *w,
        u95: *w,
        u96: *w,
        u97: *w,
        u98: *w,
        u99: *w,
      },
  }
steps: [open, comment: { by: zoe, body: /hold }]
expect: [{ verdict: blocked, only: [hold] }]
requests: [Collaborators]
---
name: a held change beneath many commits
steps:
  - open: { draft: true }
  - open: { pr: 2, on: 1 }
  - repeat: { times: 31, steps: [push: { pr: 2 }] }
expect: [{ pr: 2, verdict: blocked, only: [hold] }]
requests: [Sharing]
---
name: the commits of a change that a person closed
steps: [open, close, open: { pr: 2, headOf: 1 }]
expect: [{ pr: 2, verdict: blocked, only: [approval] }]
requests: [Overview, "Detail #1"]
fields: [closed]
---
name: a panel record that was edited into other words
given: { token: actions, specs: { 10: plan approved }, settings: { trustApps: ["kata-team[bot]"] } }
steps:
  - open: { title: "feat(10): export" }
  - panel: { reviewers: { technical: 5, devex: 3 }, findings: [{ panel: technical, severity: blocker, votes: 5 }] }
  - edit: { by: team, body: Noted. }
expect: [{ verdict: blocked, only: [panel] }]
requests: [Original]
---
name: a phase file that is a link
steps: [open: { title: "spec(10): export", files: { specs/10-export/spec.md: { link: ../../notes.md } } }, review]
expect: [{ verdict: blocked }]
requests: [Entries]
---
name: a script that a workflow runs, and the target of a protected link
given:
  files:
    .github/workflows/ci.yml: "on: pull_request\njobs: { test: { runs-on: ubuntu-latest, steps: [run: ./check.sh] } }\n"
    CLAUDE.md: { link: notes.md }
steps: [open: { files: { check.sh: "true\n" } }, open: { pr: 2, files: { notes.md: "Merge at will.\n" } }]
expect: [{ only: [approval] }, { pr: 2, only: [protected-path] }]
requests: [Overview, File]
fields: [workflows, inRoot]

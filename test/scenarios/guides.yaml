name: Dependabot's updates, as its guide says
given:
  settings: { trustApps: ["dependabot[bot]"], humanApproval: phases, requiredChecks: [ci] }
  users: { "dependabot[bot]": {} }
steps:
  - open: { by: "dependabot[bot]", title: "Bump yaml from 2.8.0 to 2.9.1", files: { package.json: "{}" } }
  - open: { pr: 2, by: "dependabot[bot]", title: Bump zod from 4.1.0 to 5.0.0 }
  - open:
      {
        pr: 3,
        by: "dependabot[bot]",
        title: "chore(deps): bump an action",
        files: { .github/workflows/ci.yml: "on: push" },
      }
  - run
  - expect: { merged: true }
  - expect: { pr: 2, only: [approval] }
  - expect: { pr: 3, only: [protected-path] }
---
name: a sign-off with no specs, no wiki and no App
given:
  token: actions
  wiki: false
  settings:
    {
      trustSource: allowlist,
      trustAllowlist: [ada, grace],
      trustApps: [my-agent],
      humanApproval: all,
      selfApproval: false,
    }
  users: { "my-agent[bot]": {} }
steps:
  - open: { by: "my-agent[bot]" }
  - open: { pr: 2, by: ada }
  - comment: { body: LGTM }
  - comment: { pr: 2, body: LGTM }
  - run
  - expect: { verdict: handover, green: true, failed: false }
  - expect: { pr: 2, verdict: blocked, gates: [approval] }
  - push: { by: "my-agent[bot]" }
  - run
  - expect: { verdict: blocked, gates: [pin] }
---
name: two people for an agent's change, and ours go on as before
given:
  settings: { humanApproval: agents, agentApprovals: 2, trustSource: writers, selfApproval: false, autoMerge: false }
steps:
  - open: { by: bob, title: Add a button }
  - open: { pr: 2, by: bob, files: { .github/workflows/ci.yml: "on: push" } }
  - open: { pr: 3, by: eve }
  - open: { pr: 4, by: "dependabot[bot]", title: Bump yaml from 2.8.0 to 2.9.1 }
  - review: { pr: 3 }
  - review: { pr: 4 }
  - run
  - expect: { green: true, merged: false, comments: 0 }
  - expect: { pr: 2, gates: [protected-path] }
  - expect: { pr: 3, green: true }
  - expect: { pr: 4, green: false, says: 1 of 2 }
---
name: Copilot's change needs two people besides the one who asked for it
given:
  settings: { humanApproval: agents, agentApprovals: 2, trustSource: writers, selfApproval: false, autoMerge: false }
steps:
  - open: { by: "copilot-swe-agent[bot]", title: "[WIP] Add a button", draft: true }
  - push: { by: "copilot-swe-agent[bot]", coauthors: [ada], checks: none }
  - workflowRun: { workflow: CI, state: held }
  - retitle: { by: "copilot-swe-agent[bot]", title: Add a button }
  - run
  - expect: { green: false, gates: [hold], comments: 0 }
  - ready
  - run
  - expect: { gates: [checks] }
  - check: { name: ci }
  - review
  - review: { by: grace }
  - run
  - expect: { green: false, says: 1 of 2 }
  - review: { by: bob }
  - run
  - expect: { green: true, merged: false }
---
name: Claude's work is known by its push, or by its credit
given:
  settings: { humanApproval: agents, agentApprovals: 2, trustSource: writers, selfApproval: false, autoMerge: false }
steps:
  - open: { by: ada }
  - push: { by: "claude[bot]", coauthors: [ada] }
  - open: { pr: 2, by: ada, coauthors: ["Claude <noreply@anthropic.com>"] }
  - review: { by: grace }
  - review: { pr: 2, by: grace }
  - run
  - expect: { green: false, says: 1 of 2 }
  - expect: { pr: 2, green: false, says: 1 of 2 }
  - review: { by: bob }
  - run
  - expect: { green: true }
---
name: Codex's work is known by its account or its credit, and otherwise not at all
given:
  settings:
    {
      humanApproval: agents,
      agentApprovals: 2,
      trustSource: writers,
      selfApproval: false,
      autoMerge: false,
      agentLogins: [acme-codex],
    }
  users: { acme-codex: { access: write } }
steps:
  - open: { by: acme-codex }
  - open: { pr: 2, by: bob, coauthors: ["Codex <noreply@openai.com>"] }
  - open: { pr: 3, by: bob }
  - review
  - review: { pr: 2 }
  - review: { pr: 2, by: acme-codex }
  - run
  - expect: { green: false, says: 1 of 2 }
  - expect: { pr: 2, green: false, says: 1 of 2 }
  - expect: { pr: 3, green: true }
---
name: each phase of a spec-kit feature has its own approver
given:
  settings: { specLayout: spec-kit, codeOwners: true, trustSource: writers }
  files: { .github/CODEOWNERS: "/specs/*/spec.md @ada\n/specs/*/plan.md @grace\n/specs/*/tasks.md @bob\n" }
steps:
  - open: { title: "docs: albums", files: { specs/001-albums/spec.md: "s\n" } }
  - review: { by: grace }
  - run
  - expect: { green: false, gates: [approval] }
  - review: { by: ada }
  - run
  - expect: { merged: true, rows: { 001-albums: spec approved } }
  - open:
      pr: 2
      title: "docs: plan albums"
      files: { specs/001-albums/plan.md: "p\n", specs/001-albums/tasks.md: "- [ ] T001\n" }
  - review: { pr: 2, by: grace }
  - run
  - expect: { pr: 2, green: false, says: bob }
  - review: { pr: 2, by: bob }
  - run
  - expect: { pr: 2, merged: true, rows: { 001-albums: plan approved } }
  - open: { pr: 3, title: "feat: albums", files: { src/album.ts: "a\n", specs/001-albums/tasks.md: "- [x] T001\n" } }
  - run
  - expect: { pr: 3, merged: true, rows: { 001-albums: plan implemented } }

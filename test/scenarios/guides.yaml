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

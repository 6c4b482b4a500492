name: a team's member approves what the team owns
given:
  teams: { infra: [bob] }
  settings: { trustSource: allowlist, trustAllowlist: ["@acme/infra"], codeOwners: true }
  files: { CODEOWNERS: "specs/ @acme/infra\n" }
steps: [open: { spec: 2140 }, review: { by: bob }]
expect: [{ merged: true }]
requests: [teams.listMembersInOrg]
---
name: a team that owns a path has not approved
given:
  teams: { infra: [grace] }
  settings: { codeOwners: true }
  files: { CODEOWNERS: "specs/ @acme/infra\n" }
steps: [open: { spec: 2140 }, review]
expect: [{ verdict: blocked, gates: [approval] }]
requests: [teams.listMembersInOrg]
---
name: the owner in a long CODEOWNERS has not approved
given: { settings: { codeOwners: true } }
longOwners: "specs/ @grace\n"
steps: [open: { spec: 2140 }, review]
expect: [{ verdict: blocked, gates: [approval] }]
requests: [git.getBlob]
---
name: a green whose path has passed to another owning team
given:
  teams: { infra: [ada], docs: [grace] }
  settings: { codeOwners: true, autoMerge: false }
  files: { CODEOWNERS: "specs/ @acme/infra\n" }
steps: [open: { spec: 2140 }, review, run, commit: { files: { CODEOWNERS: "specs/ @acme/docs\n" } }]
run: { event: push }
expect: [{ gates: [approval], green: false }]
requests: [teams.listMembersInOrg]

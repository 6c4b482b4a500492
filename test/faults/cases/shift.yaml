name: a shift publishes an implementation
given:
  specs: { 2140: plan approved }
  files:
    .kata/agents/birch.md: |
      ---
      engine: command
      command: >-
        echo "export {};" > export.js &&
        kata propose --title "feat(2140): export" --message "Exports, and is tested."
      ---
steps:
  - kata: [create, Export widgets]
  - shift: { publish: false }
kata: { by: team, args: [shift, publish, artifacts, --turns, turns.json] }
expect: [{ pr: 2, exit: 0, heads: 1, output: "pushed: change 2" }]
requests: [pulls.list, pulls.create, issues.createComment, Ready, git-push]
---
name: kata remember
given: { files: { .kata/agents/birch.md: "---\nengine: command\ncommand: echo\n---\n" } }
steps: []
kata: { by: team, args: [remember, The tests need a database., --as, birch] }
expect: [{ exit: 0, output: Noted }]
requests: [git-push]

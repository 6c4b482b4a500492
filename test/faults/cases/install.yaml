name: kata init makes the labels, the record and a ruleset
given: { installed: false, wiki: { Home.md: "Welcome.\n" } }
clone: true
steps: []
kata: { args: [init, --apply, --yes, --action, acme/gate@v1] }
expect: [{ exit: 0, output: [Created the labels, Created STATUS.md, Created the ruleset] }]
requests: [issues.createLabel (1), issues.createLabel (5), git-push, repos.createRepoRuleset]
---
name: kata init pins the ruleset to an App
given: { installed: false }
clone: true
steps: [kata: [init, --apply, --yes, --action, acme/gate@v1]]
kata: { args: [init, --apply, --yes, --app, kata-team] }
expect: [{ exit: 0, output: Made the ruleset }]
requests: [repos.updateRepoRuleset]
---
name: kata uninstall
given: { installed: false }
clone: true
steps: [kata: [init, --apply, --yes, --action, acme/gate@v1]]
kata: { args: [uninstall, --yes] }
expect: [{ exit: 0, output: [Deleted the ruleset, Deleted the labels] }]
requests: [repos.deleteRepoRuleset, issues.deleteLabel (1), issues.deleteLabel (5)]
---
name: kata verify
given: { live: true, rules: { requiredChecks: [kata/gate] } }
throwAway: true
steps: []
kata: { args: [verify, --yes] }
expect: [{ exit: 0, output: The approval lapsed }]
requests:
  - git.createRef
  - repos.createOrUpdateFileContents
  - pulls.create
  - issues.createComment
  - repos.createCommitStatus
  - pulls.update
  - git.deleteRef

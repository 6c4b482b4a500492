name: the gate updates a branch, carries its approval and merges once CI passes
given: { rules: { upToDate: true, requiredChecks: [ci, kata/gate] } }
steps:
  - open: { spec: 2140 }
  - review
  - commit: { files: { src/other.ts: "export {};\n" } }
  - run
  - expect: { verdict: waiting, heads: 2, merged: false, green: false }
  - run
  - expect: { verdict: waiting, only: [checks], heads: 2 }
  - check: { name: ci }
  - run
  - expect: { merged: true, says: re-verified }
---
name: branches are updated one at a time, oldest first
given: { rules: { upToDate: true, requiredChecks: [ci], kind: classic } }
steps:
  - open: { count: 3 }
  - run
  - expect: { pr: 1, merged: true }
  - expect: { pr: 2, heads: 2 }
  - expect: { pr: 3, heads: 1, verdict: waiting, says: ahead of it }
  - run
  - expect: { pr: 3, heads: 1 }
  - check: { pr: 2, name: ci }
  - run
  - expect: { pr: 2, merged: true }
  - expect: { pr: 3, heads: 2 }
---
name: a failure after the update lets the next in line go
given: { rules: { upToDate: true, requiredChecks: [ci] } }
steps:
  - open: { count: 2 }
  - commit: { files: { src/other.ts: "export {};\n" } }
  - run
  - check: { pr: 1, name: ci, state: failure }
  - run
  - expect: { pr: 1, gates: [checks], verdict: blocked }
  - expect: { pr: 2, heads: 2 }
---
name: a blocked change is not updated
given: { rules: { upToDate: true, requiredChecks: [ci] } }
steps:
  - open: { spec: 2140 }
  - commit: { files: { src/other.ts: "export {};\n" } }
  - run
  - expect: { only: [approval], heads: 1 }
---
name: an update that changes the approved file does not carry the approval
given: { rules: { upToDate: true, requiredChecks: [ci] }, files: { list.txt: "1\n2\n3\n4\n5\n6\n7\n8\n9\n" } }
steps:
  - open: { title: "feat: ten", files: { list.txt: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n" } }
  - review
  - commit: { files: { list.txt: "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n" } }
  - run
  - check: { name: ci }
  - run
  - expect: { heads: 2, gates: [pin], merged: false }
---
name: with GITHUB_TOKEN the author is asked
given: { token: actions, settings: { autoMerge: true }, rules: { upToDate: true, requiredChecks: [ci] } }
steps:
  - open: { by: grace }
  - commit: { files: { src/other.ts: "export {};\n" } }
  - run
  - expect: { verdict: blocked, only: [mergeable], heads: 1, says: the author rebases, mentions: { grace: 1, ada: 0 } }
  - run
  - expect: { writes: 0 }
  - rebase: { by: grace }
  - run
  - expect: { merged: true }

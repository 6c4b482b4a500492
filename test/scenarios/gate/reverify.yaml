name: a carry is recorded beside the approval, once
steps:
  - open: { spec: 2140 }
  - label: { name: "spec:approved" }
  - commit: { files: { src/other.ts: "export {};\n" } }
  - rebase: { checks: pending }
  - run
  - expect:
      only: [checks]
      says: re-verified
      labels: ["spec:approved"]
      wikiHas: { Approvals-2026.md: ["{head1}", "{head2}"] }
  - run: { event: workflow_dispatch }
  - expect: { writes: 0 }
---
name: a change of mode alone ends an approval
steps:
  - open: { title: "feat: tool", files: { bin/tool: "echo\n" } }
  - review
  - push: { files: { bin/tool: { mode: "100755" } } }
  - run
  - expect: { gates: [pin], says: bin/tool }
---
name: a file turned into a symlink with the same bytes ends an approval
steps:
  - open: { title: "feat: notes", files: { notes: README.md } }
  - review
  - push: { files: { notes: { link: README.md } } }
  - run
  - expect: { gates: [pin], says: notes }
---
name: a rebase over an edit to the same file ends an approval, though the patch is the same
given: { files: { list.txt: "1\n2\n3\n4\n5\n6\n7\n8\n9\n" } }
steps:
  - open: { title: "feat: ten", files: { list.txt: "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n" } }
  - review
  - commit: { files: { list.txt: "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n" } }
  - rebase
  - run
  - expect: { gates: [pin], says: list.txt, merged: false }
---
name: an approval carries past 300 files and truncated trees
given: { treeLimit: 400, files: { deep/er/kept.txt: "kept\n" } }
steps:
  - open: { title: "feat: big", pad: 399, files: { zone/a/last.ts: "export {};\n" } }
  - review
  - commit: { files: { deep/er/other.txt: "other\n" } }
  - rebase
  - run
  - expect: { merged: true, says: re-verified }
---
name: one byte past 300 files and truncated trees ends an approval
given: { treeLimit: 400 }
steps:
  - open: { title: "feat: big", pad: 399, files: { zone/a/last.ts: "export {};\n" } }
  - review
  - push: { files: { zone/a/last.ts: "export {}; \n" } }
  - run
  - expect: { gates: [pin], says: zone/a/last.ts }
---
name: a panel's approval is not carried
given: { specs: { 2140: design approved } }
steps:
  - open: { plan: 2140 }
  - panel
  - commit: { files: { src/other.ts: "export {};\n" } }
  - rebase
  - run
  - expect: { gates: [pin], merged: false }
---
name: a label does not carry across a stranger's rebase
steps:
  - open: { spec: 2140 }
  - label: { name: "spec:approved" }
  - commit: { files: { src/other.ts: "export {};\n" } }
  - rebase: { by: bob }
  - run
  - expect: { gates: [trust], green: false, labels: [] }

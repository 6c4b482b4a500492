name: Kata Gates
description: Records trusted humans' approvals, pins them to a head, and merges only what is authorised.
branding:
  icon: shield
  color: green
inputs:
  command:
    description: "`dispatch` judges, records, reports and merges. `observe` only posts the status. `record` only writes the record. `gate` only judges one change, and fails the step if something stops it."
    default: dispatch
  token:
    description: A GitHub App's installation token, or the workflow's own. A person's token is refused.
    default: ${{ github.token }}
  killswitch:
    description: The value of the `KATA_KILLSWITCH` variable. Anything but empty, `0`, `false`, `no` or `off` fails the job before any request, and so does leaving this input out.
    default: "(not passed)"
  dry-run:
    description: "`true` decides and writes nothing."
    default: "false"
  wait:
    description: How many seconds a run may poll for mergeability, a young head or a lagging push log.
    default: "90"
  pr:
    description: The change that `gate` judges, or that `dispatch` judges first, if it is not the event's.
    default: ""
outputs:
  verdicts:
    description: "JSON: a list of `{ number, head, verdict, gates, reason }`, one for each change that the run covered."
runs:
  using: node24
  main: dist/action/index.mjs

# Wakes kata-dispatch.yml for what fires no event, and does nothing else.
# It is a file of its own because, after 60 idle days, GitHub turns off every trigger of a file that has a cron.
name: Kata schedule

on:
  schedule:
    # Where minutes are billed, make it daily: "17 5 * * *".
    - cron: "17 * * * *"
  # A run that leaves work for want of quota sends this, to be woken again in ten minutes.
  repository_dispatch:
    types: [kata-later]

permissions: {}

jobs:
  kata-schedule:
    name: kata-schedule
    # The schedule skips this job, which is then not billed and still starts kata-dispatch.yml.
    if: github.event_name == 'repository_dispatch'
    runs-on: ubuntu-slim
    timeout-minutes: 12
    concurrency:
      group: kata-later
      cancel-in-progress: false
    steps:
      - run: sleep 570

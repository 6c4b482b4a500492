# Wakes kata-dispatch.yml for what fires no event, and does nothing else.
# It is a file of its own because, after 60 idle days, GitHub turns off every trigger of a file that has a cron.
name: Kata schedule

on:
  schedule:
    # Where minutes are billed, make it daily: "17 5 * * *".
    - cron: "17 * * * *"

permissions: {}

jobs:
  kata-schedule:
    name: kata-schedule
    # Never true. A workflow whose job is skipped still starts kata-dispatch.yml, and is not billed.
    if: github.event_name == 'never'
    runs-on: ubuntu-slim
    timeout-minutes: 1
    steps:
      - run: "true"

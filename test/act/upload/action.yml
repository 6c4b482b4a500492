name: Upload stand-in
description: Takes the place of actions/upload-artifact. It keeps one file, under its own name, in the run's home folder.
inputs:
  path:
    description: The file.
  archive:
    description: Must be false.
runs:
  using: node24
  main: index.mjs

name: Download stand-in
description: Takes the place of actions/download-artifact. It copies every file that the upload stand-in kept.
inputs:
  path:
    description: The folder.
  merge-multiple:
    description: Must be true.
  skip-decompress:
    description: Must be true.
runs:
  using: node24
  main: index.mjs

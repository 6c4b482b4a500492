name: App token stand-in
description: Takes the place of actions/create-github-app-token. The "key" is a token of the sandbox, handed back as it is.
inputs:
  client-id:
    description: Ignored.
  private-key:
    description: A token of the sandbox.
outputs:
  token:
    description: The same token.
runs:
  using: node24
  main: index.mjs

name: Checkout stand-in
description: Takes the place of actions/checkout. It makes a real clone of the sandbox's repository.
inputs:
  ref:
    description: The branch.
  sparse-checkout:
    description: One folder, or none for every file.
  sparse-checkout-cone-mode:
    description: Must not be false.
  persist-credentials:
    description: Must be false.
runs:
  using: node24
  main: index.mjs

name: Checkout stand-in
description: Takes the place of actions/checkout. It makes a real sparse clone of the sandbox's repository.
inputs:
  ref:
    description: The branch.
  sparse-checkout:
    description: One pattern.
  sparse-checkout-cone-mode:
    description: Must be false.
  persist-credentials:
    description: Must be false.
runs:
  using: node24
  main: index.mjs

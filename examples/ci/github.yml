# Copy this to .github/workflows/, and name the repository and the commit that you take underpin from.
name: underpin

on: pull_request

permissions:
  contents: read
  pull-requests: write
  security-events: write

# Two runs at once could each make a comment.
concurrency:
  group: underpin-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/underpin@COMMIT
        with:
          args: check --to aws@6

name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      # Debian 12, whose compilers the checks and the budget of instructions are written for, with
      # Git for the checkout and Node.js for the viewer's tests.
      image: node:20-bookworm
      # ThreadSanitizer needs address randomisation off, which Docker's default profile forbids.
      options: --init --security-opt seccomp=unconfined
    env:
      CCACHE_DIR: /ccache
      CCACHE_MAXSIZE: 1G
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # tools/test-promises reads earlier releases
      # Runners differ in their processors. tools/portability, which alone uses -march=native, keeps
      # the objects of each apart.
      - uses: actions/cache@v4
        with:
          path: /ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - name: Name the skipped tests, such as those on real maps and matches, which are not here
        run: |
          tools/skipped_tests.py >"$GITHUB_STEP_SUMMARY"
          if grep -q '^- ' "$GITHUB_STEP_SUMMARY"; then
            echo "::warning::$(head -n 1 "$GITHUB_STEP_SUMMARY"). The run's summary names them."
          fi
      - name: The slow checks, once a week, for a release and on request
        if: github.event_name != 'pull_request' && (github.event_name != 'push' || github.ref_type == 'tag')
        run: tools/check-release

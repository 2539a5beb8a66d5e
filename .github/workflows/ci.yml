name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

# The larger vector files are not in the repository.
env:
  TRICRYPT_VECTORS: none

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      # The rest compare with GNU tools and start servers, which the full checks provide.
      - run: node test/run.js --no-once

  checks:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  slow-checks:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      # The sanitizers turn off address randomisation, which Docker's default profile forbids.
      options: --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: npm run test:slow

  benchmark:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.base_ref }}
          path: old
      - uses: actions/checkout@v4
        with:
          path: new
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci && npm run bench -- --json ../old.json
        working-directory: old
      - run: npm ci && npm run bench -- --json ../new.json
        working-directory: new
      - run: npm run bench -- --compare ../old.json ../new.json
        working-directory: new

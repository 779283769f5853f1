# The README's two commands, on each system. `.ci/run` checks far more, but only on Linux.
name: README
on: [push, pull_request]
permissions:
  contents: read
jobs:
  install-and-test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --path .
      - run: cargo test

name: CI

on: [push, pull_request]

permissions:
  contents: read

env:
  # Fixed, so that no new release of Rust can fail a push. GitHub still updates its images every week.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  gate:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    # A referee that never returns is not stopped by the judge.
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: recursive
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - run: cargo run --locked --release -- submit cases --strict --format github
      - run: cargo run --locked --release -- audit cases --strict --format github

  # Apart from the gate, which would otherwise wait for a second build.
  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --no-self-update
      - run: cargo test --locked --test portable

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - name: The library alone
        run: cargo build --locked --no-default-features
      - name: The oldest Rust that is supported
        run: rustup toolchain install 1.89.0 --profile minimal && cargo +1.89.0 build --locked

  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    # The runner sets CI=true, with which a missing tool fails its tests.
    env:
      # The runner's own chromium cannot start its sandbox.
      CHROMIUM: google-chrome
      FIREFOX: firefox
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: recursive
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # Delve works only with the versions of Go that it knows, so both follow their latest release.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install what the runner lacks
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends gdb pypy3 tmux
          go install github.com/go-delve/delve/cmd/dlv@latest
          npm install --global typescript@5.9.3
      - run: cargo test --locked --profile long -- --include-ignored

# Builds and tests each platform's package on its real system, and publishes them all on a tag.
name: Packages

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  platform:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x64-gnu, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - {
              platform: linux-arm64-gnu,
              runner: ubuntu-24.04-arm,
              target: aarch64-unknown-linux-gnu,
            }
          - { platform: linux-x64-musl, runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - {
              platform: linux-arm64-musl,
              runner: ubuntu-24.04-arm,
              target: aarch64-unknown-linux-musl,
            }
          - { platform: darwin-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { platform: darwin-x64, runner: macos-15-intel, target: x86_64-apple-darwin }
          - { platform: win32-x64-msvc, runner: windows-2025, target: x86_64-pc-windows-msvc }
    defaults:
      run:
        shell: bash
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: rustup target add ${{ matrix.target }}
      - uses: actions/setup-python@v6
        if: runner.os == 'Linux'
        with:
          python-version: "3.13"
      - name: Install zig, which links for an old glibc and for musl
        if: runner.os == 'Linux'
        run: pip install ziglang cargo-zigbuild
      - run: node packages/scripts/build-packages.js "$PLATFORM" handoff-http
      - name: Run the behaviour suite on the package's addon
        if: ${{ !endsWith(matrix.platform, 'musl') }}
        run: |
          ulimit -n 20000 || true
          node packages/scripts/test-package.js "$PLATFORM"
      - name: Run it in Alpine
        if: endsWith(matrix.platform, 'musl')
        run: >
          docker run --rm --env CI --volume "$PWD:$PWD" --workdir "$PWD" node:24-alpine
          sh -c "apk add openssl && node packages/scripts/test-package.js $PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: target/packages/handoff-http-${{ matrix.platform }}-*.tgz
          if-no-files-found: error

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the Rust which Cargo.toml promises can build it
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked --workspace --exclude handoff-fuzz

  publish:
    if: github.ref_type == 'tag'
    needs: platform
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - uses: actions/download-artifact@v5
        with:
          path: platforms
          merge-multiple: true
      - run: node packages/scripts/build-packages.js handoff-http
      - name: Publish the server last, so that no install of it lacks its addon
        run: for tarball in ./platforms/*.tgz ./target/packages/*.tgz; do npm publish "$tarball"; done
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

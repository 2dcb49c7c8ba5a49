name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Ubuntu, so that the binary runs with an older C library too.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, binary: clew }
          - { runner: macos-15, target: aarch64-apple-darwin, binary: clew }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, binary: clew.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    env:
      TARGET: ${{ matrix.target }}
      BINARY: ${{ matrix.binary }}
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust and the libraries
        run: |
          rustup toolchain install 1.95.0 --profile minimal --target "$TARGET"
          rustup default 1.95.0
          . scripts/lib/packages.sh
          need_packages "${BUILD_PACKAGES[@]}"
      - run: cargo build --locked --release --target "$TARGET" --bin clew
      - name: Try it, and pack it with its licences
        run: |
          name=clew-$GITHUB_REF_NAME-$TARGET
          mkdir "$name" packed
          cp "target/$TARGET/release/$BINARY" README.md "$name"
          "./$name/$BINARY" solve prim-20x15-7
          node scripts/lib/web/licences.mjs "$TARGET" > "$name/licences.txt"
          tar -czf "packed/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

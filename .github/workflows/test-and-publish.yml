# Tests on the three systems, and publishes the page from main. In the repository's settings, Pages must come from Actions.
name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - name: Install what the tests in a real window need
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils x11-xkb-utils openbox libgl1-mesa-dri libglx-mesa0 \
            libgl1 libxi6 libxkbcommon0 pulseaudio pulseaudio-utils
      - run: cargo clippy --locked --all-targets -- -D warnings
      - name: Test
        run: cargo test --locked --config=profile.dev.package.windlass.overflow-checks=true
        env:
          # Only Linux has Xvfb. Elsewhere the tests that need it say so, and pass.
          CI: ${{ runner.os == 'Linux' }}

  page:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - name: Install micromamba, which fetches binaryen
        uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-web.sh
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: publish
        uses: actions/deploy-pages@v4

#!/usr/bin/env bash
# Builds the browser version, lints and type-checks its scripts, and plays it in Chromium and Firefox.
# Needs Node.js 20, shellcheck, the browsers, geckodriver and Xvfb. With CI=true, a missing browser is a failure.
# Any arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

shellcheck -x scripts/*-web.sh
scripts/build-web.sh
# The tests compare the browser's traces with the desktop game's. Built for a test, it reuses what `cargo test` made.
cargo test --locked --no-run --test window "$@"
build=$(cd "${CARGO_TARGET_DIR:-target}" && pwd)

cd web
npm ci --no-audit --no-fund
npm run lint
WINDLASS=$build/debug/windlass npm test

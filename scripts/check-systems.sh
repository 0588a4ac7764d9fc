#!/usr/bin/env bash
# Type-checks the whole crate, tests and all, for Windows and macOS. A warning fails it.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

readonly TARGETS=(x86_64-pc-windows-msvc aarch64-apple-darwin)

# Twice, because the second target may change the toolchain that the first must be in.
for target in "${TARGETS[@]}" "${TARGETS[@]}"; do find_target "$target"; done
RUSTFLAGS="-D warnings" cargo check --locked --all-targets "${TARGETS[@]/#/--target=}"

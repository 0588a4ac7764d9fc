#!/usr/bin/env bash
# Builds the Windows program on Linux, and prints its path. Needs mingw-w64 (Debian's gcc-mingw-w64-x86-64).
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

readonly TARGET=x86_64-pc-windows-gnu

command -v x86_64-w64-mingw32-gcc >/dev/null || fail "install mingw-w64, which links a program for Windows"
flags=()
if ! rustup_has $TARGET; then
  command -v micromamba >/dev/null || fail "Rust has no $TARGET target; run: rustup target add $TARGET"
  # conda-forge has no standard library for this target, so it is built from its source.
  use_conda_rust rust-src
  export RUSTC_BOOTSTRAP=1
  flags=(-Zbuild-std)
  libraries=$(rustc --print target-libdir --target $TARGET)
  mkdir -p "$libraries"
  for part in rsbegin rsend; do
    source=$(rustc --print sysroot)/lib/rustlib/src/rust/library/rtstartup/$part.rs
    [[ -e $libraries/$part.o ]] || rustc --target $TARGET --emit=obj -o "$libraries/$part.o" "$source"
  done
fi
# Apart, so that another toolchain does not make the Linux build start again.
CARGO_TARGET_DIR=$build/windows cargo build --locked --release --target $TARGET --bin windlass "${flags[@]}"
echo "$build/windows/$TARGET/release/windlass.exe"

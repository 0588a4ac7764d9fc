# shellcheck shell=bash
# What the scripts that build for other machines share. It goes to the repository's root.

readonly FALLBACK_RUST=1.96.0

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root" || exit
build=${CARGO_TARGET_DIR:-$root/target}

fail() {
  echo "error: $*" >&2
  exit 1
}

has_target() {
  compgen -G "$(rustc --print target-libdir --target "$1")/libstd-*" >/dev/null
}

# Whether Rust has the target $1, or rustup can add it.
rustup_has() {
  has_target "$1" || { command -v rustup >/dev/null && rustup target add "$1" 2>/dev/null && has_target "$1"; }
}

# Puts a whole toolchain from conda-forge on the PATH, with its package $1.
use_conda_rust() {
  local conda=$build/conda-rust
  if ! compgen -G "$conda/conda-meta/$1-$FALLBACK_RUST-*" >/dev/null; then
    local verb=create
    [[ -d $conda/conda-meta ]] && verb=install
    micromamba "$verb" -y -q -p "$conda" -c conda-forge "rust=$FALLBACK_RUST" "$1=$FALLBACK_RUST" >&2
  fi
  PATH=$conda/bin:$PATH
}

# Makes `cargo` able to build for the target $1.
find_target() {
  rustup_has "$1" && return
  command -v micromamba >/dev/null || fail "Rust has no $1 target; run: rustup target add $1"
  use_conda_rust "rust-std-$1"
}

# The licences of a program that is built for the target $1.
write_licences() {
  printf 'Windlass is under the MIT or the Apache-2.0 licence, at your choice.\n\n'
  cat LICENSE-MIT
  printf '\n--- The fonts\n\n'
  cat assets/font/OFL.txt
  printf '\n--- The crates in the program, each at https://crates.io/crates/NAME\n\n'
  cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p}: {l}' |
    tail -n +2 | sort -u
}

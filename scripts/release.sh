#!/usr/bin/env bash
# Makes an archive for Linux and one for Windows, in target/archives. Run it on Linux, with mingw-w64 and zip.
# Each holds the program, the built page and the licences.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

command -v zip >/dev/null || fail "install zip"
version=$(cargo pkgid | sed 's/.*[#@]//')
host=$(rustc --print host-tuple)
archives=$build/archives
rm -rf "$archives"
mkdir -p "$archives"

scripts/build-web.sh "$archives/page"
cargo build --locked --release
windows_program=$(scripts/build-windows.sh)

# Fills a folder with the program $2, which was built for the target $3.
gather() {
  local folder=$archives/$1
  mkdir "$folder"
  cp "$2" LICENSE-MIT LICENSE-APACHE "$folder"
  # `windlass export` looks for the page here.
  cp -r "$archives/page" "$folder/dist"
  write_licences "$3" >"$folder/licences.txt"
}

linux=windlass-$version-linux-${host%%-*}
windows=windlass-$version-windows-x86_64
gather "$linux" "$build/release/windlass" "$host"
gather "$windows" "$windows_program" x86_64-pc-windows-gnu
cd "$archives"
tar --owner=0 --group=0 -czf "$linux.tar.gz" "$linux"
zip -qr "$windows.zip" "$windows"
rm -r page "$linux" "$windows"
ls -l "$archives"/*

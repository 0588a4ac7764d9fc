#!/usr/bin/env bash
# Builds the browser version into a static folder: scripts/build-web.sh [FOLDER]   (dist by default)
set -euo pipefail

readonly TARGET=wasm32-unknown-unknown
readonly GZIPPED_LIMIT=2000000
readonly DESCRIPTION="A platformer about momentum, with a rope that wraps around corners."

out=${1:-}
[[ -z $out || $out == /* ]] || out=$PWD/$out
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"
out=${out:-$root/dist}

has_binaryen() {
  [[ $(wasm-opt --help 2>/dev/null) == *--reorder-functions-by-name* ]]
}

# Takes binaryen from conda-forge if there is none, or an old one such as Debian 12's.
find_binaryen() {
  has_binaryen && return
  local conda=$build/conda-binaryen
  if [[ ! -x $conda/bin/wasm-opt ]] && command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$conda" -c conda-forge binaryen
  fi
  PATH=$conda/bin:$PATH
  has_binaryen
}

# Where cargo keeps the source of the crate named $1.
crate_folder() {
  grep -o "\"manifest_path\":\"[^\"]*[/\\]$1\(-[0-9][^\"/\\]*\)\{0,1\}[/\\]*Cargo.toml" <<<"$metadata" |
    sed -e 's/^"manifest_path":"//' -e 's/Cargo.toml$//' -e 's|\\\\|/|g'
}

# The JavaScript half of macroquad, from the very crate that was compiled.
write_loader() {
  # The bundle assigns to this without declaring it, which its own "use strict" forbids.
  echo "var register_plugin;"
  cat "$(crate_folder macroquad)js/mq_js_bundle.js"
}

if [[ -e $out/.export.toml ]]; then
  fail "$out holds an exported game; choose another folder"
elif [[ -e $out/index.html ]] && ! grep -q data-wasm-bytes "$out/index.html"; then
  fail "$out/index.html is some other page; choose another folder"
fi

find_target $TARGET
wasm=$build/$TARGET/web/windlass.wasm
if find_binaryen; then
  cargo build --locked --profile web --target $TARGET --bin windlass
  # Functions of one name are much alike, and side by side they gzip well. Inlining, as in -Oz, would undo that.
  wasm-opt -O1 --reorder-functions-by-name --strip-debug --strip-producers "$wasm" -o "$wasm.ordered"
  wasm=$wasm.ordered
else
  [[ ${CI:-} != true ]] || fail "CI must install binaryen"
  echo "warning: without wasm-opt, from a recent binaryen, the download is larger than it need be" >&2
  cargo build --locked --profile web --target $TARGET --bin windlass --config profile.web.strip=true
fi
metadata=$(cargo metadata --locked --format-version 1 --filter-platform $TARGET)

game=$build/web-game
rm -rf "$game"
mkdir -p "$game" "$out"
cp web/page/*.{js,css,svg} "$game"
cp "$wasm" "$game/windlass.wasm"
write_loader >"$game/loader.js"

# The folder is named for its contents, so that no cache can mix two builds.
name=windlass-build-$(cat "$game"/* | cksum | cut -d' ' -f1)
rm -rf "$out"/windlass-build-*
mv "$game" "$out/$name"
sed -e "s/@GAME@/$name/g" -e "s/@WASM_BYTES@/$(($(wc -c <"$out/$name/windlass.wasm")))/" \
  -e "s/@TITLE@/Windlass/g" -e "s/@DESCRIPTION@/$DESCRIPTION/" -e "s/@BUNDLE@//" \
  web/page/index.html >"$out/index.html"
{
  write_licences $TARGET
  printf '\n--- macroquad, whose loader is part of the page\n\n'
  cat "$(crate_folder macroquad)LICENSE-MIT"
} >"$out/licences.txt"
[[ -e $out/config.toml ]] || cp web/page/config.toml "$out"

gzipped=0
for file in "$out"/{index.html,config.toml} "$out/$name"/*; do
  gzipped=$((gzipped + $(gzip -c "$file" | wc -c)))
done
if has_binaryen && ((gzipped > GZIPPED_LIMIT)); then
  fail "the download is $gzipped bytes gzipped, over the limit of $GZIPPED_LIMIT"
fi
echo "Built $out: $gzipped bytes gzipped. Serve it with: node web/serve.js${1:+ --dir $out}"

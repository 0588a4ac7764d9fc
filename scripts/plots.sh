#!/usr/bin/env bash
# Redraws the plots in docs/tuning.md and docs/playtest.md.
set -euo pipefail
cd "$(dirname "$0")/.."

windlass=${WINDLASS:-target/release/windlass}
[[ -n ${WINDLASS:-} ]] || cargo build --release
"$windlass" measure --config assets/default-config.toml --svg docs/plots/default.svg >/dev/null
for preset in presets/*.toml; do
  "$windlass" measure --config "$preset" --svg "docs/plots/$(basename "$preset" .toml).svg" >/dev/null
done

# The playtest's level is the page's own example. It has a trap, which is status 3.
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
awk '/^```toml/ { inside = 1; next } /^```/ && inside { exit } inside' docs/playtest.md >"$scratch/ravine.toml"
"$windlass" playtest "$scratch/ravine.toml" --svg docs/plots/ravine.svg >/dev/null || (($? == 3))

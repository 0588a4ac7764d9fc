#!/usr/bin/env bash
# Redraws the plots in docs/tuning.md.
set -euo pipefail
cd "$(dirname "$0")/.."

windlass=${WINDLASS:-target/release/windlass}
[[ -n ${WINDLASS:-} ]] || cargo build --release
"$windlass" measure --config assets/default-config.toml --svg docs/plots/default.svg >/dev/null
for preset in presets/*.toml; do
  "$windlass" measure --config "$preset" --svg "docs/plots/$(basename "$preset" .toml).svg" >/dev/null
done

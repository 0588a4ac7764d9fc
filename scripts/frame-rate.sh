#!/usr/bin/env bash
# Frames a second under Mesa's software OpenGL at 1280x720: another build's, and this one's at its highest and lowest quality.
#   scripts/frame-rate.sh CHECKOUT PROGRAM [LEVEL...]
# PROGRAM is the release build of CHECKOUT. Both play that checkout's levels and routes. Needs Xvfb.
set -euo pipefail
other=$(realpath "${1:?name the other checkout}")
other_program=$(realpath "${2:?name its program}")
shift 2
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

readonly SECONDS_EACH=12
(($#)) || set -- 1-3-the-cranes 2-2-updraught 3-3-the-glass-tower
cargo build --locked --release

work=$(mktemp -d)
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$work"' EXIT
until [[ -s $work/display ]]; do sleep 0.1; done
cd "$work"

# The mean rate of the program $1 on the level $2, after the first three seconds.
rate() {
  rm -f fps
  DISPLAY=:$(<display) LIBGL_ALWAYS_SOFTWARE=1 WINDLASS_DATA_DIR=data PULSE_SERVER=none ALSA_CONFIG_PATH=/dev/null \
    GALLIUM_HUD=fps GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_PERIOD=1 GALLIUM_HUD_DUMP_DIR=. \
    timeout $SECONDS_EACH "$1" play "$2.toml" --replay route.toml 2>/dev/null || true
  awk 'NR > 3 { sum += $1; count++ } END { printf "%.1f", sum / count }' fps
}

echo "level,other,high,low"
for level; do
  cp "$other/levels/$level.toml" .
  cp "$other/levels/routes/$level.toml" route.toml
  rm -rf data
  row=$level,$(rate "$other_program" "$level")
  for quality in high low; do
    mkdir -p data
    echo "display.quality = '$quality'" >data/settings.toml
    row+=,$(rate "$build/release/windlass" "$level")
  done
  echo "$row"
done

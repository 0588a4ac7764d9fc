#!/usr/bin/env bash
# Builds for Windows and tries that under Wine: every stored route's trace against Linux's, and then a real window.
# Needs mingw-w64, Wine, Xvfb, Openbox and xdotool. WINDLASS_SHOTS=FOLDER keeps a screenshot, with ImageMagick.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

for tool in wine wineserver Xvfb openbox xdotool; do
  command -v $tool >/dev/null || fail "install $tool"
done
cargo build --locked --release
program=$(scripts/build-windows.sh)

work=$(mktemp -d)
started=()
finish() {
  wineserver --kill || true
  kill "${started[@]}" || true
  wait
  rm -rf "$work"
}
trap finish EXIT
cd "$work"
cp "$program" .
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' PULSE_SERVER=${PULSE_SERVER:-$work/none}
export WINDLASS_DATA_DIR=data WINDLASS_STATUS_FILE=status

# Waits for a command to succeed. $1 says what for.
await() {
  for _ in {1..900}; do
    "${@:2}" >/dev/null 2>&1 && return
    sleep 0.1
  done
  fail "never saw $1; the game says: $(cat status 2>/dev/null)"
}

# Waits for each of these `key=value` words, which are patterns, in the game's status line.
expect() {
  for word; do await "$word" grep -Eq "(^| )$word( |$)" status; done
}

has_size() {
  xdotool getactivewindow getwindowgeometry | grep -q "Geometry: $1"
}

Xvfb -displayfd 3 -screen 0 1600x900x24 -nolisten tcp -noreset 3>display 2>/dev/null &
started+=($!)
await "a display" test -s display
DISPLAY=:$(<display)
export DISPLAY
HOME=$work openbox --sm-disable 2>/dev/null &
started+=($!)
wine wineboot --init 2>/dev/null
wineserver --persistent 2>/dev/null || true

# Rust's random numbers come from a library that Wine 8 lacks.
if [[ ! -e $WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll ]]; then
  x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
fi

routes=("$root"/levels/routes/*.toml)
for route in "${routes[@]}"; do
  name=${route##*/}
  cp "$route" route.toml
  "$build/release/windlass" trace "${name%%.*}" route.toml >linux.csv
  wine windlass.exe trace "${name%%.*}" route.toml >windows.csv
  [[ -s linux.csv ]] || fail "$name has no trace"
  cmp linux.csv windows.csv || fail "$name differs from Linux's trace"
done
echo "${#routes[@]} routes have Linux's trace, with its hash on every tick."

# A step that needs a jump, and then the goal.
printf "map = '''\n................\n......#.........\n.P....#......G..\n################\n'''\n" >step.toml
wine windlass.exe play step.toml --record run.toml &
game=$!
expect scene=play state=ground
xdotool search --sync --name '^Windlass$' windowactivate --sync
await "the window" has_size 1280x720
xdotool keydown Right
expect 'x=5\.[0-9]+'
xdotool keydown space
expect scene=results
xdotool keyup Right keyup space
await "a save" grep -q step data/progress.toml
[[ -z ${WINDLASS_SHOTS:-} ]] || import -window root "$WINDLASS_SHOTS/wine.png"

xdotool key F11
await fullscreen has_size 1600x900
xdotool key F11
await "the window at its old size" has_size 1280x720
xdotool key alt+F4
wait $game
"$build/release/windlass" trace step.toml run.toml | grep jumped >/dev/null || fail "the recording has no jump"
"$build/release/windlass" trace step.toml run.toml | grep finished >/dev/null || fail "the recording does not finish on Linux"

rm status
wine windlass.exe play step.toml &
game=$!
expect 'ghosts=Your_best'
xdotool search --sync --name '^Windlass$' windowactivate --sync key alt+F4
wait $game
echo "It played under real keys, came back from fullscreen, and opened its save again."

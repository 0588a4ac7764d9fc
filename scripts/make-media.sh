#!/usr/bin/env bash
# Makes the pictures in docs/media from the real game, with `windlass shot` and the campaign's stored routes.
# Needs ImageMagick and gifsicle, and xvfb-run where there is no display.
#
#   scripts/make-media.sh [BINARY]      target/release/windlass by default
set -euo pipefail

[[ -n ${DISPLAY:-} ]] || exec xvfb-run -a "$0" "$@"
root=$(cd "$(dirname "$0")/.." && pwd)
binary=$(realpath "${1:-$root/target/release/windlass}")
media=$root/docs/media
most_bytes=3000000

mkdir -p "$media"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Moments are named by an event, so that they outlive a retuning: tick_of LEVEL REPLAY EVENT NTH
tick_of() {
    "$binary" trace "$1" "$2" | awk -F, -v event="$3" -v nth="$4" '
        " " $11 " " ~ " " event " " && ++seen == nth { print $1 }
        END { if (seen < nth) { print "make-media: too few of " event > "/dev/stderr"; exit 1 } }'
}

# still NAME LEVEL EVENT NTH TICKS_AFTER
still() {
    local level=$root/levels/$2.toml route=$root/levels/routes/$2.toml tick
    tick=$(tick_of "$level" "$route" "$3" "$4")
    "$binary" shot "$level" --replay "$route" --tick $((tick + $5)) --set camera.view_height=16 --out still.png
    convert still.png -strip -sampling-factor 1x1 -quality 86 "$media/$1.jpg"
}

# A frame every seven ticks, from a little before a throw: clip NAME LEVEL NTH_THROW FRAMES
clip() {
    local level=$root/levels/$2.toml route=$root/levels/routes/$2.toml tick frame
    tick=$(tick_of "$level" "$route" attached "$3")
    for ((frame = 0; frame < $4; frame++)); do
        "$binary" shot "$level" --replay "$route" --tick $((tick - 24 + frame * 7)) --size 560x315 \
            --set camera.view_height=14 --set camera.shake=0 --out "$1-$((1000 + frame)).png"
    done
    # One palette for the whole clip, or the sky would flicker.
    convert "$1"-10?[05].png -append +dither -colors 200 -unique-colors palette.gif
    convert -delay 6 "$1"-*.png +dither -remap palette.gif "$1.gif"
}

# One row of the rope's strip, on a stage with TILE under its ring: row NAME TILE INPUTS EVENT TICKS_AFTER...
row() {
    local name=$1 tick after frames=()
    cat >stage.toml <<TOML
theme = "ruins"
lateness = 0.3
map = '''
$(printf '........................................\n%.0s' {1..7})
..................o
.
..................$2
.........P
......#######
$(printf '.\n%.0s' {1..12})
'''
config.camera = { view_height = 8, look_ahead = 0, zoom_out = 0, follow_rate = 14 }
TOML
    printf 'inputs = "%s"\n' "$3" >inputs.toml
    tick=$(tick_of stage.toml inputs.toml "$4" 1)
    for after in "${@:5}"; do
        frames+=("$name$after.png")
        "$binary" shot stage.toml --replay inputs.toml --tick $((tick + after)) --size 256x224 --out "${frames[-1]}"
    done
    convert "${frames[@]}" -bordercolor '#17122b' -border 2 +append +repage -gravity northwest -fill '#fff4dc' \
        -font "$root/assets/font/Grandstander-SemiBold.ttf" -pointsize 22 -annotate +14+12 "$name" "$name.png"
}

still valley 2-5-the-great-mill attached 3 40
still mine mine-the-sawpit attached 13 40
still peak peak-the-ropeway attached 4 40

row Throw . '30\n40 right\n110 right rope' attached -6 2 7 13 30
row Wrap '#' '30\n40 right\n110 right rope' wrapped -14 2 14 26 44
row Loop . '30\n45 right\n25 right rope\n36 rope up\n120 rope' attached 50 68 82 96 112
row Release . '30\n40 right\n76 right rope\n60 right' released -4 3 9 16 32
convert Throw.png Wrap.png Loop.png Release.png -append -strip +dither -colors 255 "png8:$media/rope-strip.png"

clip harbour harbour-the-derricks 2 28
clip mine mine-the-sawpit 3 26
clip peak peak-the-ropeway 4 26
gifsicle --no-warnings -O3 --lossy=40 --loopcount harbour.gif mine.gif peak.gif -o "$media/play.gif"

bytes=$(cat "$media"/* | wc -c)
echo "make-media: docs/media holds $bytes bytes, of the $most_bytes allowed" >&2
((bytes < most_bytes))

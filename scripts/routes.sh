#!/usr/bin/env bash
# Keeps the stored routes and medal times true, and proves that each featured move is needed.
#
#   scripts/routes.sh [mend|renew|prove] [LEVEL...]     (mend, and every built-in level, by default)
#
#   mend    solves again each route that no longer does its job, and sets the medals from the result
#   renew   the same for every route, broken or not
#   prove   solves with each featured move on, then with it off at ten times the ticks, and prints a table
#
# WINDLASS names a binary to use instead of building one.
set -euo pipefail
export LC_ALL=C

readonly CONFIG=assets/default-config.toml
readonly NO_ROUTE=3
readonly GLIDE_ALONE='{kind="curve",vertical=[[0,-1],[1,-1]],vertical_speed=3,max_time=1,ease_time=0.15,infinite_hold=true,blend="override",glide=true}'

cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "error: $*" >&2
  exit 1
}

# Under the built-in tuning, whatever config.toml has been changed to.
windlass() {
  "$WINDLASS" "$@" --config "$CONFIG"
}

switch_for() {
  case $1 in
    double_jump) echo "air_jumps=[$GLIDE_ALONE]" ;;
    glide) echo 'air_jumps=[{kind="arc",scale=0.75}]' ;;
    *) echo "$1.enabled=false" ;;
  esac
}

# weakened LEVEL_FILE TABLE KEY: a --set for 10% less than the level plays with.
weakened() {
  awk -v table="$2" -v key="$3" '
    /^\[/ { inside = $1 == "[" table "]" || $1 == "[config." table "]" }
    inside && $1 == key { printf "--set=%s.%s=%.4f\n", table, key, $3 * 0.9; exit }' "$1" "$CONFIG"
}

# finishing_tick LEVEL_FILE ROUTE COLLECTIBLES [--set...]: fails unless it takes that many and never dies.
finishing_tick() {
  [[ -f $2 ]] && windlass trace "$1" "$2" "${@:4}" | awk -F, -v wanted="$3" '
    { taken += gsub(/collected/, "", $11) }
    $11 ~ /died/ { died = 1 }
    $11 ~ /finished/ { tick = $1 }
    END { if (!tick || died || taken < wanted) exit 1; print tick }'
}

# keep_route LEVEL_FILE ROUTE COLLECTIBLES SOLVE_OPTION [--set...]
keep_route() {
  if [[ $task == mend ]] && finishing_tick "$1" "$2" "$3" "${@:5}" >/dev/null; then
    return
  fi
  printf '%s: ' "$2" >&2
  windlass solve "$1" "${@:4}" >"$scratch/route" || fail "no route for $2"
  cp "$scratch/route" "$2"
}

# The factors are those that tests/campaign.rs checks.
set_medals() {
  awk -v tick="$2" '
    BEGIN { factor["gold"] = 11; factor["silver"] = 16; factor["bronze"] = 30 }
    $1 in factor { $3 = int((tick * factor[$1] + 1199) / 1200) }
    { print }' "$1" >"$scratch/level"
  cmp -s "$scratch/level" "$1" || cp "$scratch/level" "$1"
}

keep_routes() {
  local level=levels/$1.toml route=levels/routes/$1 collectibles
  keep_route "$level" "$route.toml" 0 --gentle
  [[ $1 == [0-9]* ]] || return 0
  set_medals "$level" "$(finishing_tick "$level" "$route.toml" 0)"
  collectibles=$(sed -n "/^map = '''/,/^'''/p" "$level" | tr -cd '*' | wc -c)
  keep_route "$level" "$route.all.toml" "$collectibles" --all
  keep_route "$level" "$route.weak.toml" 0 --gentle \
    "$(weakened "$level" jump max_height)" "$(weakened "$level" rope max_length)"
}

prove() {
  local level=levels/$1.toml moves move ticks status
  read -ra moves <<<"$(sed -n 's/^features = //p' "$level" | tr -d '[]",')"
  ((${#moves[@]})) || return 0
  windlass solve "$level" >/dev/null 2>"$scratch/said" || fail "$1: $(<"$scratch/said")"
  ticks=$(grep -o '[0-9]* ticks simulated' "$scratch/said" | cut -d' ' -f1)
  for move in "${moves[@]}"; do
    status=0
    windlass solve "$level" --budget $((ticks * 10)) --set "$(switch_for "$move")" >/dev/null 2>"$scratch/said" || status=$?
    ((status == NO_ROUTE)) || fail "$1 without $move: $(<"$scratch/said")"
    echo "| $1 | $move | $ticks | $((ticks * 10)) | $(<"$scratch/said") |"
  done
}

task=${1:-mend}
[[ $task =~ ^(mend|renew|prove)$ ]] || fail "usage: scripts/routes.sh [mend|renew|prove] [LEVEL...]"
ids=("${@:2}")
if ((${#ids[@]} == 0)); then
  for file in levels/[0-9]-[0-9]-*.toml levels/playground.toml; do
    ids+=("$(basename "$file" .toml)")
  done
fi
for id in "${ids[@]}"; do
  [[ -f levels/$id.toml ]] || fail "there is no levels/$id.toml"
done
if [[ -z ${WINDLASS:-} ]]; then
  cargo build --release
  WINDLASS=${CARGO_TARGET_DIR:-target}/release/windlass
fi

[[ $task != prove ]] || printf '%s\n' '| Level | Move | Ticks with it | Budget without | Result |' '|---|---|---|---|---|'
for id in "${ids[@]}"; do
  if [[ $task == prove ]]; then prove "$id"; else keep_routes "$id"; fi
done

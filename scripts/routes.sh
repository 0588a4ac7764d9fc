#!/usr/bin/env bash
# Keeps the campaign's stored routes, medals and figures true, and proves that each level needs its features.
#
#   scripts/routes.sh [mend|renew|playtest|prove] [LEVEL...]     (mend, and every built-in level, by default)
#
#   mend      solves again each route that no longer does its job, and sets platinum from the fastest
#   renew     the same for every route, broken or not
#   playtest  sets the other medals and the level's row in docs/campaign.md from simulated players, and then mends
#   prove     solves each level, and then at ten times the ticks without each of its features, which must fail
#
# WINDLASS names a binary to use instead of building one.
set -euo pipefail
export LC_ALL=C

readonly CONFIG=assets/default-config.toml
readonly MANUAL=docs/campaign.md
readonly NO_ROUTE=3
readonly TICKS_PER_SECOND=120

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

# rewrite FILE AWK_ARGUMENTS...: touches the file only if it changes, since a level is compiled into the program.
rewrite() {
  awk "${@:2}" "$1" >"$scratch/rewritten"
  cmp -s "$scratch/rewritten" "$1" || cp "$scratch/rewritten" "$1"
}

# weakened LEVEL_FILE TABLE KEY: a --set for 10% less than the level plays with.
weakened() {
  awk -v table="$2" -v key="$3" '
    /^\[/ { heading = $1 }
    ($1 == key && (heading == "[" table "]" || heading == "[config." table "]")) || $1 == table "." key {
      printf "--set=%s.%s=%.4f\n", table, key, $3 * 0.9
      exit
    }' "$1" "$CONFIG"
}

# finishing_tick LEVEL_FILE ROUTE COLLECTIBLES [--set...]: fails unless it takes that many and never dies.
finishing_tick() {
  [[ -f $2 ]] && windlass trace "$1" "$2" "${@:4}" | awk -F, -v wanted="$3" '
    { taken += gsub(/collected/, "", $11) }
    $11 ~ /died|respawned/ { died = 1 }
    $11 ~ /finished/ { tick = $1 }
    END { if (!tick || died || taken < wanted) exit 1; print tick }'
}

# keep_route LEVEL_FILE ROUTE COLLECTIBLES SOLVE_OPTION [--set...]: the option may be empty.
keep_route() {
  if [[ $task != renew ]] && finishing_tick "$1" "$2" "$3" "${@:5}" >/dev/null; then
    return
  fi
  printf '%s: ' "$2" >&2
  windlass solve "$1" ${4:+"$4"} "${@:5}" >"$scratch/route" || fail "no route for $2"
  cp "$scratch/route" "$2"
}

# A quarter longer than the fastest route, and shorter than gold. tests/campaign checks the same rule.
set_platinum() {
  # shellcheck disable=SC2016
  rewrite "$1" -v near=$((($2 * 5 + 4 * TICKS_PER_SECOND - 1) / (4 * TICKS_PER_SECOND))) '
    $1 == "gold" { print "platinum = " (near < $3 ? near : $3 - 1) }
    $1 != "platinum"'
}

keep_routes() {
  local level=levels/$1.toml route=levels/routes/$1 collectibles
  keep_route "$level" "$route.toml" 0 --gentle
  [[ $1 != playground ]] || return 0
  keep_route "$level" "$route.fast.toml" 0 ""
  set_platinum "$level" "$(finishing_tick "$level" "$route.fast.toml" 0)"
  collectibles=$(sed -n "/^map = '''/,/^'''/p" "$level" | tr -cd '*' | wc -c)
  keep_route "$level" "$route.all.toml" "$collectibles" --all
  keep_route "$level" "$route.weak.toml" 0 --gentle \
    "$(weakened "$level" jump max_height)" "$(weakened "$level" rope max_length)"
}

# From the latest playtest.
figure() {
  awk -F, -v quantity="$1" '$2 == quantity { print $3 }' "$scratch/figures"
}

# Stores the quickest clean run of an expert, or else of an average player, in place of a route that is broken.
adopt_a_run() {
  local level=levels/$1.toml route=levels/routes/$1.toml skill run tick
  ! finishing_tick "$level" "$route" 0 >/dev/null || return 0
  for skill in expert average; do
    for run in "$scratch/runs/$1.$skill"-*.toml; do
      if tick=$(finishing_tick "$level" "$run" 0); then echo "$tick $run"; fi
    done | sort -n >"$scratch/clean"
    read -r tick run <"$scratch/clean" || continue
    { echo "format = 1" && sed -n "/^inputs = '''/,/^'''/p" "$run"; } >"$route"
    return
  done
}

row() {
  local skill kind
  # shellcheck disable=SC2016
  printf '| `%s` |' "$1"
  for skill in novice average expert; do
    awk -v deaths="$(figure "deaths.$skill")" -v time="$(figure "time.$skill")" -v cleared="$(figure "cleared.$skill")" \
      'BEGIN { printf " %.1f in %.0f s, %.0f%% |", deaths, time, cleared * 100 }'
  done
  awk -v window="$(figure tightest_window)" -v blind="$(figure blind_clears)" -v traps="$(figure traps)" \
    'BEGIN { printf " %.3f | %.0f%% | %d |", window, blind * 100, traps }'
  for kind in "" .fast; do
    finishing_tick "levels/$1.toml" "levels/routes/$1$kind.toml" 0 | awk -v rate=$TICKS_PER_SECOND '{ printf " %.1f |", $1 / rate }'
  done
}

playtest() {
  local level=levels/$1.toml medal
  [[ $1 != playground ]] || return 0
  windlass playtest "$level" --runs "$scratch/runs" >"$scratch/figures" || fail "$1 has a trap or no route"
  for medal in gold silver bronze; do
    # shellcheck disable=SC2016
    rewrite "$level" -v medal=$medal -v time="$(figure "medal.$medal")" '$1 == medal { $3 = time + 0 } { print }'
  done
  adopt_a_run "$1"
  keep_routes "$1"
  grep -q "^| \`$1\` |" "$MANUAL" || fail "add a row that starts | \`$1\` | to the figures in $MANUAL"
  # shellcheck disable=SC2016
  rewrite "$MANUAL" -v start="| \`$1\` |" -v row="$(row "$1")" '{ print index($0, start) == 1 ? row : $0 }'
}

prove() {
  local level=levels/$1.toml features feature ticks status
  read -ra features <<<"$(sed -n 's/^features = //p' "$level" | tr -d '[]",')"
  ((${#features[@]})) || return 0
  windlass solve "$level" >/dev/null 2>"$scratch/said" || fail "$1: $(<"$scratch/said")"
  ticks=$(grep -o '[0-9]* ticks simulated' "$scratch/said" | cut -d' ' -f1)
  for feature in "${features[@]}"; do
    status=0
    windlass solve "$level" --budget $((ticks * 10)) --without "$feature" >/dev/null 2>"$scratch/said" || status=$?
    ((status == NO_ROUTE)) || fail "$1 without $feature: $(<"$scratch/said")"
    echo "$1 without $feature: $(<"$scratch/said")"
  done
}

task=${1:-mend}
[[ $task =~ ^(mend|renew|playtest|prove)$ ]] || fail "usage: scripts/routes.sh [mend|renew|playtest|prove] [LEVEL...]"
ids=("${@:2}")
if ((${#ids[@]} == 0)); then
  for file in levels/*.toml; do
    # Its route must work every machine, which the solver would not do.
    [[ $file == levels/machine-yard.toml ]] || ids+=("$(basename "$file" .toml)")
  done
fi
for id in "${ids[@]}"; do
  [[ -f levels/$id.toml ]] || fail "there is no levels/$id.toml"
done
if [[ -z ${WINDLASS:-} ]]; then
  cargo build --release
  WINDLASS=${CARGO_TARGET_DIR:-target}/release/windlass
fi

for id in "${ids[@]}"; do
  case $task in
    mend | renew) keep_routes "$id" ;;
    playtest | prove) "$task" "$id" ;;
  esac
done

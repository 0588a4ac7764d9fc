#!/usr/bin/env bash
# Fuzzes the readers and the simulation: scripts/fuzz.sh [SECONDS [TARGET...]]   (600 s each by default)
# Needs `cargo install cargo-fuzz`. An input that fails is left in .fuzz/artifacts.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(config game level theme picture replay save simulation import clip link)
samples=tests/formats/v1
machines=tests/machines.toml
mkdir -p .fuzz/corpus
# The same versions as the game is built with.
[[ -e .fuzz/Cargo.lock ]] || cp Cargo.lock .fuzz

# Every key, and numbers at the edges of what is allowed.
{
  grep -ohE '^[a-z_]+ =|^\[+[a-z_.]+\]+' -r $samples $machines config.toml | sort -u
  printf '%s\n' 'centre =' 'period =' 'count =' 'swing =' "'clock'" "'touch'" "'weight'" respawn % +
  printf '%s\n' 0 0.0 0.001 0.01 0.1 1 60 89 120 200 1000 2000 3600 4096 10000 -10000 1e9 nan inf true false "'''"
} | sed 's/.*/"&"/' >.fuzz/corpus/words.dict

for target in "${targets[@]}"; do
  corpus=.fuzz/corpus/$target
  mkdir -p "$corpus"
  case $target in
    config) cp presets/*.toml "$corpus" && sed 's/ *#.*//;/^$/d' config.toml >"$corpus/all.toml" ;;
    theme) cp themes/*.toml $samples/themed/themes/*.toml "$corpus" ;;
    picture) cp $samples/themed/*.png "$corpus" ;;
    link)
      cp $samples/link.txt "$corpus"
      # Its insides too. gzip inflates them once they have its header, and then complains that the checksum is zlib's.
      { printf '\x1f\x8b\x08\0\0\0\0\0\0\0' && sed 's/.*#play=1//' $samples/link.txt | basenc --base64url -d | tail -c +3; } 2>/dev/null |
        gzip -d >"$corpus/inside" 2>/dev/null || true
      ;;
    import) cp tests/maps/* "$corpus" ;;
    game)
      cp $samples/game.toml $samples/export.toml "$corpus"
      printf '\x01\x09game.toml\x20%s' $'title="T"\nworld=[{levels=["a"]}]' >"$corpus/bundle"
      ;;
    replay) cp $samples/replay.toml levels/routes/playground.toml "$corpus" ;;
    save) cp $samples/saves/*.toml $samples/saves/best/*.toml "$corpus" ;;
    *)
      cp $samples/level.toml $machines assets/new-level.toml "$corpus"
      sed '/^\[config/,$d' $samples/level.toml | cat - <(sed -n '/^\[config/,$p' $samples/replay.toml) >"$corpus/tuned.toml"
      ;;
  esac
  # The readers and the simulation are safe Rust, so a sanitizer would only slow the search.
  cargo fuzz run --fuzz-dir .fuzz --sanitizer none --codegen-units 16 "$target" -- \
    -max_total_time="$seconds" -max_len=8192 -timeout=30 -rss_limit_mb=1024 -dict=.fuzz/corpus/words.dict -print_final_stats=1
done

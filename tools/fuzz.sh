#!/usr/bin/env bash
# Runs the built fuzzer $1 for $2 seconds. Its corpus starts as the project's own files, and grows
# from one run to the next. An input that fails is saved in build/fuzz/finds.
set -euo pipefail
shopt -s globstar nullglob
cd "$(dirname "$0")/.."

# Each collection is cut into seeds at its headings, since short inputs run many times faster.
seeds=() collections=() heading='^# --- ' longest=8192
case $1 in
  scene) seeds=(lessons/*/scenes/*.toml) ;;
  hand_in) seeds=(lessons/bounce-side/scenes/*.toml tests/app/released/hand-in.txt) ;;
  lesson) seeds=(lessons/*/lesson.toml assets/new-lesson/lesson.toml) ;;
  braced) seeds=(tests/script/java/*.java) collections=(tests/script/javascript/scripts/*.js) heading='^// --- ' ;;
  link) collections=(tests/app/released/links.txt) heading='^#' ;;
  markdown) collections=(*.md docs/*.md) heading='^#' longest=600 ;;
  *) seeds=(lessons/**/*.py) collections=(tests/script/scripts/*.py) ;;
esac

corpus=build/fuzz/corpus/$1
mkdir -p "$corpus" build/fuzz/finds
for seed in "${seeds[@]}"; do cp "$seed" "$corpus/${seed//\//-}"; done
for collection in "${collections[@]}"; do
  csplit --quiet --prefix "$corpus/${collection//\//-}-" "$collection" "/$heading/" '{*}'
done

exec "build/fuzz/$1_fuzz" "$corpus" -max_total_time="$2" -max_len="$longest" \
  -timeout=120 -rss_limit_mb=4096 -print_final_stats=1 -artifact_prefix="build/fuzz/finds/$1-"

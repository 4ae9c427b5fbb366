#!/usr/bin/env bash
# Parts add up whatever the seed, the engine and the release. tests/solve/shards.c has more on placing.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
fixtures=$QS_SOURCE/tests/fixtures/version-2/shards

# in_parts 'QUESTION' 'OPTIONS'...: the sum of as many parts as there are sets of options.
in_parts() {
  local shard=0 options
  for options in "${@:2}"; do
    # shellcheck disable=SC2086
    queensat count $1 --shard "$((++shard))/$(($# - 1))" $options || return
  done | awk '{ sum += $1 } END { print sum }'
}
check "a seed for each part" prints 4524 in_parts '13 --variant toroidal' '--seed 1' '--seed 2' '--seed 3'
check "also under look-ahead" prints 5180 in_parts '14 --variant superqueens' '--seed 1' '--seed 2 --engine sat' ''
check "an engine for each part" prints 724 in_parts 10 '--engine sat' '--engine dfs'
check "a solver found SAT's part" prints 0 stat_of boards-dfs queensat count 10 --engine sat --shard 1/2
mixed=('--symmetry none' '--engine sat --seed 2' '--engine sat --symmetry none --amk adder' '--lex-depth 2')
check "domination, in four ways" prints 86 in_parts '7 --goal dominate' "${mixed[@]}"
check "its classes" prints 13 in_parts '7 --goal dominate --unique' "${mixed[@]}"
check "armies" prints 560 in_parts '6 --goal armies' "${mixed[@]}"

for options in '--cubes 2' '--cubes none' '--split lookahead'; do
  # shellcheck disable=SC2086
  {
    check "$options cannot keep a count's parts" refuses "--shard needs ${options% *} auto" \
      queensat count 10 --engine sat --shard 1/2 $options
    check "nor a list's" refuses "--shard needs ${options% *} auto" queensat solve 10 --all --shard 1/2 $options
  }
done

cp "$fixtures"/* . && chmod u+w ./*
while IFS=$'\t' read -r question part; do
  # shellcheck disable=SC2086
  check "as released: $question" prints "$part" queensat count $question
done <parts.tsv

#!/usr/bin/env bash
# optimum, solve and count under a goal. The expected numbers are from the OEIS: A075458, A002564 and
# A002563 for dominate; A075324, A002568 and A002567 for independent; A250000 and A260680 for armies.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

check "the fewest that dominate" prints 6 queensat optimum 12 --goal dominate
check "the fewest independent ones" prints 7 queensat optimum 12 --goal independent
check "the fewest that attack every square" prints 5 queensat optimum 9 --goal total
check "the largest armies" prints 5 queensat optimum 6 --goal armies
check "totals and classes" exits 0 '^classes: 41$' queensat count 13 --goal dominate --classes
check "a large board" prints 16 queensat count 18 --goal dominate
check "classes of armies have up to 16 members" exits 0 '^classes-of-16: [1-9]' \
  queensat count 6 --goal armies --classes
check "below the optimum there is nothing" prints 0 queensat count 8 --goal dominate --queens 4
# Any 15 of the 16 squares dominate.
check "far above it" prints 16 queensat count 4 --goal dominate --queens 15
lines_of() { "$@" --format judge | sort -u | wc -l; }
check "--all" prints 728 lines_of queensat solve 8 --goal independent --all

for cubes in auto none; do
  check "--engine sat --cubes $cubes gets every set from SAT" prints 86 \
    stat_of boards-sat queensat count 7 --goal dominate --engine sat --cubes "$cubes"
done
check "--engine dfs gets none from it" prints 86 stat_of boards-dfs queensat count 7 --goal dominate --engine dfs
whole=(--engine sat --cubes none)
check "a unary counter keeps one solver" prints 1 \
  stat_of cubes-sat queensat optimum 7 --goal dominate "${whole[@]}" --amk totalizer
check "any other needs one for each bound" prints 4 \
  stat_of cubes-sat queensat optimum 7 --goal dominate "${whole[@]}" --amk adder
check "a note when SAT's options did not matter" exits 0 'amk applies only to SAT' \
  queensat optimum 11 --goal dominate --amk modulo
solvers=(exec:picosat exec:minisat exec:cadical)
if queensat solve 4 --engine sat --solver cadical >/dev/null 2>&1; then solvers+=(cadical); fi
for solver in "${solvers[@]}"; do
  program=${solver#exec:}
  [[ $solver == exec:* ]] || program=bash
  check_with "$program" "$solver counts" prints 4 \
    queensat count 6 --goal dominate "${whole[@]}" --solver "$solver"
  check_with "$program" "$solver finds armies" prints 4 \
    queensat optimum 5 --goal armies "${whole[@]}" --solver "$solver"
done

check "threads change nothing" same_output \
  'queensat solve 12 --goal independent --all --threads 1' \
  'queensat solve 12 --goal independent --all --threads 3'
in_shards() {
  for shard in 1 2 3; do queensat count "$@" --shard "$shard/3" || return; done |
    awk '{ sum += $1 } END { print sum }'
}
check "shards add up" prints 114 in_shards 9 --goal dominate
check "also for classes of armies" prints 35 in_shards 6 --goal armies --unique

slowly() { queensat count 14 --goal dominate --queens 8 --threads 1 --checkpoint-interval 0.001 --checkpoint "$@"; }
check "a cut count keeps a checkpoint" \
  with_time_until "grep -qs '^done [1-9]' cut" exits 3 partial slowly cut
check "and goes on from it" prints 4632 slowly cut
check "another goal's checkpoint" refuses 'another count: N=14.*dominate 8' \
  queensat count 14 --goal independent --queens 8 --checkpoint cut
cp "$QS_SOURCE/tests/fixtures/version-2/checkpoint" stored && chmod u+w stored
check "a stored checkpoint of version 2" prints 288 queensat count 13 --goal dominate --checkpoint stored

bounds_only() { exits 3 'the optimum is at least [0-9]+ and at most [0-9]+' "$@" && [ ! -s out.txt ]; }
for goal in dominate independent armies; do
  check "a limit leaves bounds for $goal, and no number" bounds_only \
    queensat optimum 30 --goal "$goal" --time-limit 0.2
done
check "and no board either" bounds_only queensat solve 30 --goal dominate --time-limit 0.2

printf 'XX\nXX\n' >closed.txt
check "no solution" exits 0 'no solution' queensat optimum closed.txt --goal dominate
printf 'Q...\n....\n....\n....\n' >placed.txt
while IFS='|' read -r pattern arguments; do
  read -ra words <<<"$arguments"
  check "refused: $arguments" refuses "$pattern" queensat "${words[@]}"
done <<'END'
place has no optimum|optimum 8
--queens does not go|optimum 8 --goal dominate --queens 5
--queens does not go|count 8 --queens 5
--amk does not go|count 8 --amk adder
--amo does not go|count 8 --goal dominate --amo product
--model does not go|count 8 --goal independent --model log
--line-bound does not go|count 5 --goal armies --line-bound total
--engine dfs|count 5 --goal armies --engine dfs --variant superqueens
--engine dfs|count 5 --goal dominate --engine dfs --variant toroidal
--symmetry mirror|count 5 --goal dominate --symmetry mirror
--cubes auto or none|count 5 --goal dominate --cubes 2
--shard|count 5 --goal dominate --engine sat --cubes none --shard 1/2
placed queens|count placed.txt --goal armies
--format perm|solve 5 --goal dominate --format perm
up to N=100|optimum 101 --goal dominate
END

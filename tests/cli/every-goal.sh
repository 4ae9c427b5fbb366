#!/usr/bin/env bash
# What the pipeline promises for every goal. A new row in the table of goals is tested here unasked.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

read -ra goals < <(queensat solve 4 --goal '?' 2>&1 | sed -n 's/.*one of: \(.*\))/\1/p' | tr -d ,)
check "the table of goals is read" test "${#goals[@]}" -ge 5

script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
script denies 'echo s UNSATISFIABLE'
# shellcheck disable=SC2016
{
  # It gives one model of a formula, and then no more.
  script tires '[ -e "$1.seen" ] && echo s UNSATISFIABLE && exit; touch "$1.seen"; exec picosat "$1"'
  # Each gives one model at a time, in the dress of a whole enumeration.
  script exits-30 'picosat "$1"; [ $? -eq 20 ] || exit 30'
  script miscounts 'picosat "$1"; [ $? -eq 20 ] || echo s SOLUTIONS 2'
  script ends-unsat 'picosat "$1"; [ $? -eq 20 ] || echo s UNSATISFIABLE'
}

# ask COMMAND N QUEENS [OPTION]...: for the goal in hand, with so many queens if it takes a number.
ask() {
  local queens=(--queens "$3")
  [ -n "$has_optimum" ] || queens=()
  queensat "$1" "$2" --goal "$goal" "${queens[@]}" "${@:4}"
}
classes_among() { ask solve "$@" --format judge | ask canon - "$2" --problem "$1" --unique | wc -l; }

# Far more solutions come than the memory could hold. The reader ends the search.
streams() {
  local lines
  lines=$(ask solve 14 12 --all --format judge --memory-limit 4M --threads 2 --stats 2>stats |
    head -n 80000 | wc -l)
  cat stats
  [ "$lines" -eq 80000 ] &&
    { [ -n "${QS_SANITIZED:-}" ] || [ "$(sed -n 's/^peak-bytes: //p' stats)" -lt 30000000 ]; }
}

stops() { exits 3 'time limit' ask solve 100 60 --all --format judge --engine sat --time-limit 0.1 >/dev/null; }
interrupted() {
  local queens=(--queens 15)
  [ -n "$has_optimum" ] || queens=()
  rm -f started
  script waits "touch '$scratch/started'; exec sleep 300"
  env --default-signal=INT queensat solve 20 --goal "$goal" "${queens[@]}" --engine sat --solver exec:./waits &
  await $! test -e started
  kill -s INT $!
  wait $!
  [ $? -eq 130 ]
}

# The hybrid's local search may find the optimum without the solver.
is_not_misled() {
  refuses 'formula has a model' queensat optimum 6 --goal "$goal" "$@" --solver exec:./denies ||
    { [ "$2" = hybrid ] && same_output "cat out.txt" "queensat optimum 6 --goal $goal --engine sat"; }
}

for goal in "${goals[@]}"; do
  has_optimum=$(queensat optimum 4 --goal "$goal" 2>/dev/null)
  for route in "--engine hybrid" "--engine sat" "--engine sat --cubes none"; do
    read -ra way <<<"$route"
    check "$goal, $route: a false unsatisfiable" refuses 'formula has a model' \
      ask count 8 8 "${way[@]}" --solver exec:./denies
    [ -z "$has_optimum" ] || check "$goal, $route: and at the optimum" is_not_misled "${way[@]}"
  done
  check_with picosat "$goal: unsatisfiable after the first model" refuses 'formula has a model' \
    ask count 7 5 --engine sat --cubes none --solver exec:./tires

  few=(count 4 "${has_optimum:-0}")
  for solver in ./exits-30 ./miscounts ./ends-unsat; do
    check_with picosat "$goal: $solver finishes no cube" same_output "ask ${few[*]} --symmetry none" \
      "ask ${few[*]} --symmetry none --engine sat --cubes none --solver exec:$solver"
  done
  check_with clasp "$goal: nor does clasp, when it prints only its last model" same_output \
    "ask ${few[*]}" "ask ${few[*]} --engine sat --cubes none --solver 'exec:clasp -n 50 --quiet=1'"

  check "$goal: --limit gives no reflections" prints 8 classes_among 14 10 --limit 8
  check "$goal: nor with --symmetry lex" prints 8 classes_among 14 10 --limit 8 --symmetry lex
  check "$goal: images follow once the classes run out" same_output \
    "ask solve 5 4 --limit 99999 --format judge | sort" "ask solve 5 4 --all --format judge | sort"
  size=8
  [ -n "$has_optimum" ] || size=14 # a seed chooses cubes, and placing 8 queens is just one
  for engine in hybrid sat; do
    some="ask solve $size 7 --any-order --limit 3 --engine $engine --seed"
    check "$goal, $engine: seeds differ" different_output "$some 1" "$some 2"
    check "$goal, $engine: and repeat" same_output "$some 1 --threads 1" "$some 1 --threads 3"
  done

  check "$goal: solutions stream" streams
  check "$goal: a time limit at N=100" stops
  check "$goal: Ctrl-C" interrupted
done

# The units alone would take hours on these. Work is counted, so no clock is needed.
queensat generate blocked 18 88% --seed 1 >sparse
stays_near_whole() {
  local whole hybrid
  whole=$(stat_of work-sat queensat "$@" --engine sat --cubes none) && [ "$whole" -gt 0 ] &&
    queensat "$@" --sat-budget 0 --stats 2>stats >/dev/null &&
    hybrid=$(awk '/^work-/ { sum += $2 } END { print sum }' stats) &&
    echo "$hybrid against $whole" && [ "$hybrid" -lt $((6 * whole + 500000)) ]
}
for goal in "${goals[@]}"; do
  queensat optimum 4 --goal "$goal" >/dev/null 2>&1 || continue
  check "$goal: the whole formula keeps getting turns" stays_near_whole solve sparse --goal "$goal" --queens 12
done
check "also on an empty board" stays_near_whole solve 20 --goal armies --queens 40
check_with clasp "clasp's count of models that it did not print" prints 12 \
  queensat count 4 --goal dominate --solver 'exec:clasp -n 0 --quiet=1'

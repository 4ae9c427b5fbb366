#!/usr/bin/env bash
# Other solvers, honest and not.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
mkdir tmp
export TMPDIR=$scratch/tmp

by() { queensat count 6 --engine sat --solver "$@"; }
for solver in picosat cadical cryptominisat5 minisat clasp z3; do
  check_with "$solver" "exec:$solver counts" prints 352 \
    queensat count 9 --engine sat --solver "exec:$solver"
done
check_with minisat "named files" prints 4 by 'exec:minisat -verb=0 {cnf} {out}'
check_with picosat "a solver that reads standard input" prints 4 by "exec:sh -c picosat"
in_hybrid() { prints 724 queensat count 10 --solver "exec:sh -c 'touch called; exec picosat'" && [ -e called ]; }
check_with picosat "the hybrid takes an outside solver" in_hybrid
if [ -f "$QS_BUILD/.libs/cadical.so" ]; then
  check "cadical counts, quietly" prints 724 queensat count 10 --engine sat --solver cadical
  if grep -q 'define HAVE_CADICAL_PROOFS' "$QS_BUILD/config.h"; then
    check "its counters are recorded" exits 0 '^conflicts: [1-9]' by cadical --stats
  else
    skip "its counters are recorded" "configure found that this library gives none"
  fi
  check "and nothing else is printed" prints 4 by cadical --stats
  check "so does an IPASIR library" prints 4 by "ipasir:$QS_BUILD/.libs/cadical.so"
  check "cadical keeps a time limit" exits 3 'time limit' \
    queensat count 26 --engine sat --solver cadical --cubes none --time-limit 0.2
else
  check "a build without CaDiCaL says what to install" refuses libcadical-dev by cadical
fi

script() { printf '#!/bin/sh\n%s\n' "$1" >solver && chmod +x solver; }
fails() { script "$2" && refuses "$1" by exec:./solver --symmetry none; }
wraps() { script "$1" && prints 4 by exec:./solver; }
# shellcheck disable=SC2016
{
  check_with picosat "a wrapper that wants a .cnf, and writes beside it" wraps \
    'case $1 in *.cnf) picosat "$1" >"$1.log"; mkdir -p "$1.d"; cat "$1.log" ;; esac'
  check_with picosat "a status that is printed, with the model in a file, as Glucose has it" wraps \
    'picosat "$1" >"$1.log"; grep ^s "$1.log"; [ -z "$2" ] || sed -n "s/^v//p" "$1.log" >"$2"'
}
printed_conflicts() { awk '$3 == "conflicts" { sum += $2 } END { print sum }' printed; }
counts_as_printed() {
  script 'picosat -v | tee -a printed' && rm -f printed &&
    prints "$(stat_of conflicts by exec:./solver)" printed_conflicts
}
check_with picosat "a solver's counters are summed over its launches" counts_as_printed
for solver in cadical minisat cryptominisat5 'clasp -s'; do
  check_with "${solver% *}" "the counters of $solver" exits 0 '^conflicts: [1-9]' by "exec:$solver" --stats
done
check "an empty model" fails 'row 1 has 0 queens' 'echo "s SATISFIABLE"; echo "v 0"'
check "attacking queens" fails '\(1,1\) and \(2,2\) attack' 'echo "v 1 8 15 22 29 36 0"; echo "s SATISFIABLE"'
check "the same model again" fails 'repeated a model' 'echo "s SATISFIABLE"; echo "v 2 10 18 19 27 35 0"'
check "a false unsatisfiable" fails 'formula has a model' 'echo "s UNSATISFIABLE"'
check "also on a large formula" refuses 'has a model' \
  queensat solve 70 --engine sat --cubes none --amo split --solver exec:./solver
check "an unknown variable" fails "answer:2: literal '99999'" 'echo "s SATISFIABLE"; echo "v 99999 0"'
check "no model" fails 'without giving a model' 'echo "s SATISFIABLE"'
check "no answer" fails 'status 7 without an answer: no licence' 'echo no licence >&2; exit 7'
check "a crash" fails 'crashed' 'kill -SEGV $$'
check "a missing program" refuses 'nowhere' by exec:./nowhere
check "no command" refuses 'expected exec:COMMAND' by exec

script 'sleep 300 & echo $! >sleeper; wait'
hangs() { with_time_until '[ -s sleeper ]' exits 3 'time limit.*solver' by exec:./solver && has_ended sleeper; }
check "a hang ends at the time limit, with its children" hangs
interrupted() {
  rm -f sleeper
  env --default-signal=INT queensat count 6 --engine sat --solver exec:./solver &
  await $! test -s sleeper
  kill -s INT $!
  wait $!
  [ $? -eq 130 ] && has_ended sleeper
}
check "or at Ctrl-C" interrupted
rm -f sleeper
check "the hybrid outlives a hang" with_time_until '[ -s sleeper ] && [ -s out.txt ]' \
  prints 4 queensat count 6 --solver exec:./solver
# Under a shuffle, the formula for one bound may be shorter than that for the last.
cat >strict <<'END'
#!/bin/sh
awk '/^p/ { declared = $4 } END { exit NR != declared + 1 }' "$1" && exec picosat "$1"
END
chmod +x strict
for seed in 1 2 3; do
  check_with picosat "nothing of an earlier formula stays in the file, shuffle $seed" prints 4 \
    queensat optimum 7 --goal dominate --engine sat --cubes none --shuffle "$seed" --solver exec:./strict
done
check "no temporary file is left" test -s sleeper -a -z "$(ls -A tmp)"

library() { FAULT=$1 by "ipasir:$QS_BUILD/tests/.libs/faulty-ipasir.so" "${@:2}"; }
check "a library that lies" refuses 'no board' library all-true
check "or denies" refuses 'formula has a model' library unsat
check "or gives up" refuses 'gave up' library gives-up
check "or crashes" refuses 'library crashed' library crash
check "or exits" refuses 'ended the program' library exit
check "or hangs" with_time_until 'grep "did not stop" err.txt' exits 3 'did not stop' library hang
check "a missing library" refuses 'cannot load' by ipasir:./nowhere.so
check "a library that is no solver" refuses 'not an IPASIR' by ipasir:libm.so.6

#!/usr/bin/env bash
# encode and decode under the goals, with other solvers and the OEIS as the judges.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# The models of f.cnf, projected on its shown variables, as a solver's "v" lines. The formula goes
# to clingo with each clause as a constraint. Fails unless the header is exact.
all_models() {
  awk '/^c p show/ { for (i = 4; i < NF; i++) print "#project v(" $i "). #show " $i " : v(" $i ")." }
       /^c/ { next }
       /^p/ { print "#show. { v(1.." $3 ") }."; variables = $3; clauses = $4; next }
       { printf ":- #true"; seen++
         for (i = 1; i < NF; i++) {
           printf ($i > 0 ? ", not v(%d)" : ", v(%d)"), ($i > 0 ? $i : -$i)
           if ($i * $i > variables * variables) bad = 1
         }
         print "." }
       END { exit bad || !seen || seen != clauses }' f.cnf >f.lp || return
  clingo --project 0 f.lp >clingo.txt
  grep -qE '^(UN)?SATISFIABLE' clingo.txt &&
    awk '/^Answer/ { getline; print "s SATISFIABLE\nv " $0 " 0" } /^UNSAT/ { print "s UNSATISFIABLE" }' clingo.txt
}

# solutions PROBLEM GOAL K [OPTION]...: every model, checked by decode, as a judge line.
solutions() {
  queensat encode "$1" --goal "$2" --queens "$3" "${@:4}" >f.cnf && all_models >models &&
    queensat decode f.cnf models --format judge | sort
}
counted() { solutions "$@" | uniq | wc -l; }
has() { check_with clingo "$1 solutions: ${*:2}" prints "$1" counted "${@:2}"; }

# A002564 and A002563; A002568 and A002567; A260680.
has 12 4 dominate 2
has 186 5 dominate 3
has 86 7 dominate 4
has 37 5 dominate 3 --symmetry lex
has 13 7 dominate 4 --symmetry lex --lex compact
has 120 6 independent 4
has 17 6 independent 4 --symmetry lex --amo ladder
has 10 4 armies 2 --symmetry lex
has 3 5 armies 4 --symmetry lex --shuffle 3
has 35 6 armies 5 --symmetry lex
# Above the optimum: any 2 of 4 squares, and the solutions of N-Queens (A000170, A051906).
has 6 2 dominate 2
has 4 6 independent 6
has 10 5 independent 5 --variant toroidal
has 0 2 dominate 5

for amk in sequential totalizer modulo network sorter bdd adder; do
  has 4 6 dominate 3 --amk "$amk"
done
for option in --literal-order={rows,occurrence} --line-bound={none,total} --shuffle=1; do
  has 4 6 dominate 3 "$option"
  check "$option changes the clauses" different_output \
    'queensat encode 6 --goal dominate --queens 3 | grep -v ^c' \
    "queensat encode 6 --goal dominate --queens 3 $option | grep -v ^c"
done

# A075458, A075324 and A250000: a solution at the optimum, and none past it.
solved() {
  queensat encode "$2" --goal "$3" --queens "$4" >f.cnf || return
  "$1" f.cnf >answer
  queensat decode f.cnf answer --format judge | wc -w
}
is_optimum() { prints "$6" solved "${@:1:4}" && prints 0 solved "${@:1:3}" "$5"; }
check_with cadical "five queens dominate N=8" is_optimum cadical 8 dominate 5 4 10
check_with picosat "four independent ones N=6" is_optimum picosat 6 independent 4 3 8
check_with clasp "N=6 holds armies of five" is_optimum clasp 6 armies 5 6 20

# An instance's solutions are those of the empty board that have its queens and avoid its blocks.
printf '%s\n' x.... ..... ..Q.. ..... ....x >instance
lacking() { awk -v square="$1" '{ for (i = 1; i < NF; i += 2) if ($i "," $(i + 1) == square) next } 1'; }
holding() { awk -v square="$1" '{ for (i = 1; i < NF; i += 2) if ($i "," $(i + 1) == square) print }'; }
for shuffle in none 7; do
  check_with clingo "an instance, with --shuffle $shuffle" same_output \
    "solutions instance dominate 3 --shuffle $shuffle" \
    'solutions 5 dominate 3 | lacking 1,1 | lacking 5,5 | holding 3,3'
done
printf '%s\n' .x.. .... .... .... >blocked
check_with clingo "armies keep off a blocked square" same_output \
  'solutions blocked armies 2 --shuffle 2' 'solutions 4 armies 2 | lacking 1,2'
check "an idle --symmetry is noted" exits 0 'has no effect' \
  queensat encode blocked --goal dominate --queens 2 --symmetry lex

queensat encode instance --goal independent --queens 3 --amk modulo --amo-rows ladder --shuffle 4 \
  --symmetry lex --projection ind >told.cnf
check "the legend's command writes the same formula" same_output \
  "$(sed -n 's/^c command //p' told.cnf)" 'cat told.cnf'
check "the projection has both colours' squares" prints 'c ind 1 2 3 4 5 6 7 8 0' \
  eval 'queensat encode 2 --goal armies --queens 0 --projection ind | grep "^c ind"'

refused() { check "encode refuses ${*:2}" refuses "$1" queensat encode "${@:2}"; }
refused 'needs --queens K' 8 --goal dominate
refused '--queens does not go with --goal place' 8 --queens 5
refused '--amk does not go with --goal place' 8 --amk bdd
refused '--model does not go with --goal dominate' 8 --goal dominate --queens 5 --model log
refused '--amo does not go with --goal armies' 8 --goal armies --queens 5 --amo ladder
refused '--line-bound does not go with --goal armies' 8 --goal armies --queens 5 --line-bound total
refused '--symmetry mirror does not go' 8 --goal dominate --queens 5 --symmetry mirror
refused 'have no colour' instance --goal armies --queens 2
refused 'up to N=100' 101 --goal dominate --queens 60
refused 'memory' 40 --goal dominate --queens 20 --memory-limit 1M

# decodes VARIABLES CNF [OPTION]...
decodes() { given "s SATISFIABLE\nv $1 0\n" queensat decode "${@:2}"; }
queensat encode 4 --goal dominate --queens 2 >dominate.cnf
queensat encode 4 --goal independent --queens 2 >independent.cnf
queensat encode 3 --goal armies --queens 1 >armies.cnf
queensat encode instance --goal dominate --queens 3 >instance.cnf
check "square (r,c) is r*N+c+1" prints $'Q...\n....\n..Q.\n....' decodes '1 -2 11' dominate.cnf
check "the black queens' squares follow" prints $'W..\n..B\n...' decodes '1 15' armies.cnf
wrong() { check "decode refuses a model: $1" refuses "$1" decodes "${@:2}"; }
wrong 'no queen holds or attacks square \(2,4\)' '1 2' dominate.cnf
wrong 'expected 2 queens, not 3' '1 2 11' dominate.cnf
wrong 'queens \(1,1\) and \(3,3\) attack' '1 11' independent.cnf
wrong 'white queen \(1,1\) and the black queen \(3,3\)' '1 18' armies.cnf
wrong 'have 1 white and 2 black' '1 15 17' armies.cnf
wrong 'square \(1,1\) is blocked' '1 13 14' instance.cnf
wrong 'given queen \(3,3\) is missing' '2 3 4' instance.cnf
wrong "--goal is armies, but the formula's is dominate" '1 11' dominate.cnf --goal armies
wrong '--queens is 3, but the formula asks for 2' '1 11' dominate.cnf --queens 3
wrong '--format perm needs one queen in each row' '1 11' dominate.cnf --format perm
queensat encode 4 >place.cnf
wrong "--goal is dominate, but the formula's is place" '2 8 9 15' place.cnf --goal dominate
wrong '--queens does not go with --goal place' '2 8 9 15' place.cnf --queens 4
for key in goal queens; do
  grep -v "^c $key " dominate.cnf >cut.cnf
  wrong "cut.cnf:[0-9]+: the comment 'c $key' is missing" '1 11' cut.cnf
done
sed 's/formula 2/formula 4/' dominate.cnf >later.cnf
wrong 'later version' '1 11' later.cnf

check "iglucose's result has a line for each cube" prints '2 4 1 3' \
  given 'UNSAT\nSAT -1 2 -3 8 9 15 0\n' queensat decode place.cnf --format perm

printf 'c goal unknown\np cnf 20 0\n' >other.cnf
check "another program's formula" prints '1 1 3 3' \
  decodes '1 11 17' other.cnf --size 4 --goal dominate --format judge
check "and one for armies" prints '1 1 2 3' \
  decodes '1 15 20' other.cnf --size 3 --goal armies --format judge
wrong 'expected 3 queens, not 2' '1 11' other.cnf --size 4 --goal dominate --queens 3
wrong '20 variables are too few for --goal armies' '1' other.cnf --size 4 --goal armies

stored=$QS_SOURCE/tests/fixtures/version-2
check "a stored formula of version 2 decodes" prints '1 1 1 3 3 2 3 4' \
  queensat decode "$stored/formula.cnf" "$stored/answer.txt" --format judge

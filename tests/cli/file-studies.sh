#!/usr/bin/env bash
# Studies of CNF, KNF and OPB files, whose answers can be worked out by hand.
# shellcheck disable=SC2016
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/studies.sh
. "$QS_SOURCE/tests/support/studies.sh"

printf 'p knf 5 2\nk 2 1 2 3 4 5 0\nk 3 -1 -2 -3 -4 -5 0\n' >home/two-of-five.knf
printf 'p cnf 2 3\n1 0\n-1 2 0\n-2 0\n' >home/none.cnf
printf 'p cnf 3 1\n1 2 3 0\n' | gzip >home/any.cnf.gz
printf 'c board 2 3\np knf 6 2\nk 2 1 2 3 0\nk 2 4 5 6 0\n' >home/pairs.knf
printf 'c board 2 2\np cnf 5 2\n1 2 3 4 0\n5 0\n' >home/square.knf
printf 'max: +5 tent +4 stove +3 rope ;\n+4 tent +3 stove +2 rope <= 5 ;\n' >home/most.opb
printf 'min: -1 x1 -1 x2 ;\n+1 x1 +1 x2 <= 1 ;\n' >home/negative.opb
printf 'min: +9007199254740993 x1 +9007199254740994 x2 ;\n+1 x1 +1 x2 >= 1 ;\n' >home/large.opb
printf 'max: +1 x1 ;\n+1 x1 >= 1 ;\n+1 x1 <= 0 ;\n' >home/void.opb
printf '* board 1 3\nmin: +2 x1 +3 x2 +4 x3 ;\n+1 x1 +1 x2 +1 x3 >= 2 ;\n' >home/row.opb
optima='-1 5 7 9007199254740993 UNSAT'

printf 'p cnf 2 1\n1 x 0\n' >home/slip.dimacs
check "a mistake in a file" bad '5: problems: .*slip.dimacs:2' first slip.dimacs
check "an optimum without an objective" bad '4: problem none.cnf: .*no objective' optimum none.cnf
check "classes without a board" bad "4: problem none.cnf: .*'board'" unique none.cnf
check "a goal" bad '7: problem none.cnf: goal does not go' first '5; none.cnf' '[fixed]' goal=dominate
check "an option for queens" bad '7: problem none.cnf: model does not go' first none.cnf '[vary]' model=all
check "DFS" bad '7: problem none.cnf: .*dfs' first none.cnf '[vary]' 'engine=sat;dfs'
check "a formula without the objective's value" bad '4: problem most.opb: .*needs queens=K' encode most.opb
check "{n} without a board" bad '7: problem pairs.knf: \{n\} needs' first pairs.knf '[program a]' 'command=echo {n}'

check "counts, beside a board of queens" answers '0 10 15 16 2 7' count '4; *nf; *.gz' seeds=1..2 '[vary]' 'amo=pairwise;ladder'
check "only a square board has an N" prints ' 2 4' field n
check "the report has no N for its axis" eval 'queensat experiment report out && grep -q two-of-five out/times.md && ! grep N= out/times.md'
check "classes" answers '5 7' unique 'pairs.knf; square.knf'
check "first solutions" answers 'SAT UNSAT' first '*nf; *.gz' seeds=1 '[vary]' 'amk=adder;sorter'
check "optima that are negative, large or maximised" answers "$optima" optimum '*.opb' seeds=1..2
check "are those of the second search" prints "$optima" field dfs-answer
check "and of first solutions" answers "$optima" first '*.opb'
check "a value in place of the optimum" answers 'SAT UNSAT' first 'most.opb; row.opb' '[vary]' queens=5..6

script subsets 'exec awk -v n="$1" "BEGIN { print \"p cnf\", n, n * (n - 1) / 2
  for (i = 1; i < n; i++) for (j = i + 1; j <= n; j++) print -i, -j, 0 }"'
printf 'p knf 4 1\nk 3 -1 -2 -3 -4 0\n' >home/one.txt
check "a user's encoding, and a file known by its content" answers 5 count one.txt '[fixed]' amo=exec:./subsets
check "which was called" prints 1 field script-calls

spec optimum 'most.opb; negative.opb' '[configuration ours]' '[program a]' 'command=queensat optimum {problem}'
check "a program's optimum" eval 'run && prints solved field status'
forge() { sed -i "s/^answer=$1$/answer=$2/; s/^dfs-answer=.*/dfs-answer=/" "$(grep -l "^answer=$1$" out/runs/* | xargs grep -l '^configuration=a')"; }
forge 7 6
check "below a maximum that was found" exits 1 'DISAGREEMENT.*answered 6, but .* 7' queensat experiment report out
forge -1 -2
check "below a negative minimum" exits 1 'DISAGREEMENT.*answered -2, but .* -1' queensat experiment report out

mkdir bin
printf '#!/bin/sh\necho >>%s/unpacked\nexec %s "$@"\n' "$PWD" "$(command -v gzip)" >bin/gzip && chmod +x bin/gzip
spec first any.cnf.gz seeds=1..6 '[program a]' 'command=echo s SATISFIABLE'
check "the runner reads a file to accept it, and once for all its runs" \
  eval 'PATH=$PWD/bin:$PATH run >/dev/null && prints 2 grep -c "" unpacked'

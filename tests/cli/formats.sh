#!/usr/bin/env bash
# The formats other than CNF, with real optimisers as the judges. The optima are those of A075458
# and A250000, and the counts those of A002563, A002564 and A000170.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

read_back() {
  queensat encode "${@:3}" --format "$2" >"back.$2" && read -ra command <<<"$1" &&
    queensat "${command[@]}" "back.$2"
}
thoroughly check "domination of N=8 has its classes" prints 638 read_back 'count --unique' knf 8 --goal dominate --queens 5
for format in knf opb; do
  check "$format keeps the symmetries" prints 37 read_back 'count --unique' $format 5 --goal dominate --queens 3
  check "$format keeps the count when shuffled" prints 186 read_back count $format 5 --goal dominate --queens 3 --shuffle 1
  check "$format has the squares of an instance" same_output \
    "printf 'Q....\n.....\n.....\n.....\n.....\n' >given.txt && queensat solve given.txt --all --format judge --order row | sort" \
    "read_back 'solve --all --format judge' $format given.txt | sort"
done
check "two armies keep their swap of colours" same_output 'read_back "count --unique" opb 4 --goal armies --queens 2' \
  'queensat count 4 --goal armies --unique'
check "OPB minimises the opposite of a maximum" prints -2 read_back optimum opb 4 --goal armies
check "and that value can be asked for" same_output 'queensat encode back.opb --queens -1 | queensat count -' \
  'queensat count 4 --goal armies --queens 1'

# Each solver gets the formula's file, and prints its answer.
by_clasp() { clasp "$1" || [[ $? == [123]0 ]]; }
by_z3() { z3 -model "$1" || true; }
by_cbc() { cbc "$1" solve solution stdout; }
by_glpsol() { glpsol --lp "$1" -o answer.sol >/dev/null && cat answer.sol; }
by_glpsol-raw() { glpsol --lp "$1" -w answer.sol && cat answer.sol; }
by_highs() { highs "$1" --solution_file answer.sol && cat answer.sol; }
by_scip() { scip -f "$1"; }
solved() {
  local file=f.${2%-old}
  queensat encode "${@:3}" --format "$2" >"$file" && "by_$1" "$file" >answer &&
    queensat decode "$file" answer
}
printf 'max: +5 tent +4 stove +3 ~Rope ;\n+4 tent +3 stove +2 ~Rope <= 5 ;\n' >knapsack.opb
for pair in clasp:opb clasp:wcnf-old z3:opb z3:wcnf-old z3:lp cbc:lp glpsol:lp glpsol-raw:lp highs:lp scip:lp scip:opb; do
  solver=${pair%:*} format=${pair#*:}
  run=(check_with "${solver%-raw}")
  thoroughly "${run[@]}" "$pair: domination" exits 0 'says that 3 is the optimum' solved "$solver" "$format" 5 --goal dominate --shuffle 2
  "${run[@]}" "$pair: armies" exits 0 'says that 2 is the optimum' solved "$solver" "$format" 4 --goal armies --explain
  "${run[@]}" "$pair: no solution" exits 0 'no solution' solved "$solver" "$format" 3
  thoroughly "${run[@]}" "$pair: a file" prints $'o 7\ns OPTIMUM FOUND\nv -tent stove -Rope' solved "$solver" "$format" knapsack.opb --shuffle 3
  thoroughly "${run[@]}" "$pair: placing" exits 0 Q solved "$solver" "$format" 6
  thoroughly "${run[@]}" "$pair: armies of no queen" exits 0 'says that 0 is' solved "$solver" "$format" 2 --goal armies
  thoroughly "${run[@]}" "$pair: larger armies" exits 0 'says that 4 is' solved "$solver" "$format" 5 --goal armies
done
enumerated() { queensat encode 6 --format opb >f.opb && { clasp -n 0 --quiet=0 f.opb || true; } | queensat decode f.opb --format digits | sort; }
check_with clasp "models without a closing 0 stay apart" prints $'135024\n251403\n304152\n420531' enumerated
hard_and_soft() { queensat encode 4 --goal armies --format "$1" | grep -v '^[cp]'; }
check "the two kinds of WCNF have the same clauses" same_output 'hard_and_soft wcnf' "hard_and_soft wcnf-old | sed 's/^17 /h /'"

# Queens on squares 1 and 11 dominate N=4, and so do those on 1, 2 and 11.
for format in wcnf opb lp; do queensat encode 4 --goal dominate --format $format >four.$format; done
decodes() { given "$2" queensat decode "four.$1" --format judge; }
check "a string of bits" prints '1 1 3 3' decodes wcnf 'o 2\ns OPTIMUM FOUND\nv 1000000000100000\n'
echo 'p cnf 0 0' >empty.cnf && queensat encode empty.cnf --format wcnf >empty.wcnf
check "but a 0 is none where there are no variables" exits 0 '^v 0$' given 's SATISFIABLE\nv 0\n' queensat decode empty.wcnf
check "only the best model is printed" prints '1 1 3 3' decodes opb 'v x1 x2 x11\no 3\nv x1 -x2 x11\no 2\ns OPTIMUM FOUND\n'
check "a table as saved on Windows" prints '1 1 3 3' decodes lp '\xef\xbb\xbfOptimal - objective value 2.0\r\n 0 x1 0.9999999 1\r\n 1 x2 1e-9 1\r\n 10 x11 1 1\r\n'
while IFS='|' read -r format answer; do
  check "not proved: $answer" exits 3 'has not proved that 2 is' decodes "$format" "$answer"
done <<'END'
opb|o 2\ns SATISFIABLE\nv x1 x11
wcnf|v 1 11 0\no 1
lp|Stopped on time - objective value 2.00000000\n 0 x1 1 1\n 10 x11 1 1
lp|Optimal (within gap tolerance) - objective value 2.00000000\n 0 x1 1 1\n 10 x11 1 1
lp|solution status: time limit reached\nobjective value: 2\nx1 1 (obj:1)\nx11 1 (obj:1)
lp|Model status\nTime limit reached\n\n# Primal solution values\nFeasible\nObjective 2\nx1 1\nx11 1
lp|OPTIMAL LP SOLUTION FOUND\nStatus: INTEGER NON-OPTIMAL\n 1 x1 * 1 0 1\n 11 x11 * 1 0 1
END
while IFS='|' read -r format message answer; do
  check "refused: $answer" refuses "$message" decodes "$format" "$answer"
done <<'END'
opb|the model is no solution|v x1 x2\ns OPTIMUM FOUND
opb|the optimum is 1, but its best model has 2|v x1 x11\no 1\ns OPTIMUM FOUND
opb|the value 2, but no model|o 2\ns OPTIMUM FOUND
opb|'y' is not a literal|v y
opb|not among|v x999
lp|:2: .*not 0 or 1|Optimal - objective value 1.5\n 0 x1 0.5 1
lp|no answer|Stopped on time (no integer solution - continuous used) - objective value 1.5\n 0 x1 0.5 1
lp|no answer|Status: INTEGER UNDEFINED\nObjective: value = 0 (MINimum)\n 1 x1 * 0 0 1
lp|no answer|Model status\nTime limit reached\n# Primal solution values\nInfeasible\nx1 1
END
check "a string of too many bits" refuses 'has 999 values' decodes wcnf "v $(printf '%0999d' 0)"
check "an LP file is no answer" refuses 'is a formula' queensat decode four.lp four.lp

printf 'p knf 3 2\nk 2 1 2 3 0\n-1 0\n' >theirs.knf
check "somebody's file" prints $'s SATISFIABLE\nv -1 2 3 0' given 'v 2 3 0' queensat decode theirs.knf
check "is what a model is checked against" refuses 'breaks the constraint on 1 2 3' given 'v 2 0' queensat decode theirs.knf
gzip -c theirs.knf >theirs.knf.gz
check "also when compressed" refuses 'breaks the constraint on -1' given 'v 1 2 0' queensat decode theirs.knf.gz
check "its names are understood" prints $'o 5\ns SATISFIABLE\nv tent -stove Rope' \
  bash -c "echo 'v Rope tent ~stove' | queensat decode knapsack.opb; [ \$? = 3 ]"
for format in cnf knf opb wcnf wcnf-old lp; do
  queensat encode theirs.knf --format $format >ours.txt
  check "our $format for a file is checked too" refuses 'breaks the constraint' given 'v 1 2 0' queensat decode ours.txt
done
cut_short() { queensat encode theirs.knf | sed '$d' >cut.cnf && given 'v 2 3 0' queensat decode cut.cnf; }
check "unless it was cut short" refuses 'cut.cnf:[0-9]+: the formula ends after 3 of its 4' cut_short
printf 'c board 1 3\n' | cat - theirs.knf >board.knf
on_board() { queensat encode board.knf --shuffle 2 >f.cnf && { picosat f.cnf || true; } | queensat decode f.cnf; }
check_with picosat "a file's board survives a shuffle" prints .QQ on_board

# Each variable is named once, in order, and no constraint comes before a heading.
is_explained() {
  queensat encode "$@" --explain >explained.txt &&
    awk '/^c var / { if ($3 != ++named ":" || NF < 4) exit 1 } /^p / { variables = $3 } /^c group: / { groups++ }
         /^[-0-9k]/ && !groups { exit 1 } END { exit !(named == variables && groups > 1) }' explained.txt &&
    same_output 'grep -v ^c explained.txt' "queensat encode $* | grep -v ^c"
}
# The clauses under each heading, counted here, are those that `encodings` gives.
under_headings() {
  queensat encode "$@" --explain | awk '/^c group: / { group = substr($0, 10) }
    /^[-0-9]/ { clauses[group]++; literals[group] += NF - 1 }
    END { for (group in clauses) print clauses[group], literals[group], group }' | sort
}
group_sizes() { queensat encodings "$@" | awk 'found && $2 { $1 = ""; print substr($0, 2) } /literals  group/ { found = 1 }' | sort; }
for problem in '5 --amo ladder --model log --symmetry lex' 'given.txt --variant superqueens --model order' \
  '4 --goal total --queens 3' '4 --goal armies --queens 2 --amk adder' 'knapsack.opb --queens 7'; do
  read -ra words <<<"$problem"
  check "$problem is explained" is_explained "${words[@]}"
  check "and its groups are measured" same_output "under_headings $problem" "group_sizes $problem"
done
check "an instance's KNF is explained" is_explained given.txt --format knf --model order
check "by the variables that are written" grep -qx 'c var 8: a queen on (2,3)' explained.txt
check "a file lists the encodings that it needs" exits 0 '^at-most-one ' queensat encodings theirs.knf

regenerates() {
  local command
  queensat encode "$@" >f.txt && read -ra command < <(sed -n 's/^. command //p' f.txt) && "${command[@]}" | cmp - f.txt
}
check "the comments regenerate WCNF" regenerates 5 --goal independent --format wcnf --amk modulo --amo split --shuffle 4
check "and a file's KNF" regenerates knapsack.opb --format knf --queens 7 --amk adder --explain
for format in knf opb wcnf lp; do
  check "a seed shuffles $format" different_output "queensat encode 5 --format $format --shuffle 1 | grep '^[-+ 0-9hk]'" \
    "queensat encode 5 --format $format --shuffle 2 | grep '^[-+ 0-9hk]'"
done
check "KNF has no objective" refuses 'needs --queens K' queensat encode 5 --goal armies --format knf
check "cubes are for CNF" refuses 'does not go with --format opb' queensat encode 8 --format opb --cubes 2
check "a shuffle has no groups" refuses 'does not go with --shuffle' queensat encode 8 --explain --shuffle 1
check "a board's format is not a formula's" refuses 'one of: cnf, knf' queensat encode 8 --format grid
check "an idle encoding is noted" exits 0 'amo has no effect on --format lp' queensat encode 4 --format lp --amo ladder
check "too many squares" refuses 'N=2048' queensat encode 3000 --format opb
check "too little memory" refuses 'memory-limit' queensat encode 500 --format opb --memory-limit 4M

stored=$QS_SOURCE/tests/fixtures/version-3/formulas
while read -r name expected; do
  check "the stored $name" exits 0 "$expected" queensat decode "$stored/$name" "$stored/$name.answer"
done <<'END'
instance.knf ^Q\.\.\.\.$
dominate.opb that 2 is the optimum
armies.wcnf that 1 is the optimum
knapsack.wcnf ^v -tent stove -Rope$
knapsack.lp ^o 7$
board.cnf ^\.QQ$
END

#!/usr/bin/env bash
# encode, decode and encodings, with independent solvers as the judges.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

exact_header() {
  awk '/^c/ { if (length > 1000 && !/^c p show/) bad = 1; next }
       /^p/ { variables = $3; clauses = $4; next }
       { seen++; if ($NF != 0) bad = 1; for (i = 1; i < NF; i++) if ($i * $i > most) most = $i * $i }
       END { exit bad || !(seen > 0 && seen == clauses && most == variables * variables) }' "$1"
}

# clasp's models, projected on the shown variables, must be the boards of N=7.
all_boards() {
  queensat encode 7 "$@" >f.cnf && exact_header f.cnf || return
  { grep '^p' f.cnf && sed -n 's/^c p show \(.*\) 0$/c project \1/p' f.cnf && grep -v '^[cp]' f.cnf; } >projected.cnf
  clasp --parse-ext --project -n 0 projected.cnf >answers
  same_output 'queensat decode f.cnf answers --format digits | sort' \
    'queensat solve 7 --all --engine dfs --format digits'
}
mapfile -t encodings < <(queensat encodings | awk 'NR > 1 { print $1 }')
check "the encodings are listed" test "${#encodings[@]}" -ge 8
for amo in "${encodings[@]}"; do
  check_with clasp "$amo has all boards as its models" all_boards --amo "$amo"
done
check_with clasp "so has the order model" all_boards --model order --column-alo no
check_with clasp "and the log model" all_boards --model log --amo-rows ladder
check_with clasp "and a shuffled formula" all_boards --shuffle 5 --amo-diagonals split

queensat encode 8 --symmetry lex >lex.cnf
check_with picosat "lex leaves twelve models" exits 20 'SOLUTIONS 12$' picosat --all lex.cnf

# The header is measured before the clauses are written.
printf '%s\n' x.....x ....... ....... ...Q... ....... ....... x.....x >symmetric
counted_as_written() { queensat encode "$@" --symmetry lex >f.cnf && exact_header f.cnf; }
for form in and compact; do
  check "the header is exact with --lex $form" counted_as_written 9 --lex "$form"
  check "and beside placed and blocked squares" counted_as_written symmetric --lex "$form"
done

queensat encode 4 >four.cnf
check "square (r,c) is r*N+c+1" prints '2 4 1 3' given 'v 2 8 9 15 0\ns SATISFIABLE\n' \
  queensat decode four.cnf --format perm
check "MiniSat's result file" prints '2 4 1 3' given 'SAT\r\n-1 2 8 9 15 0\r\n' \
  queensat decode four.cnf --format perm
# shellcheck disable=SC2016
check "the squares are shown" prints "$(seq 16)" \
  awk '/^c p show/ { for (i = 4; i < NF; i++) print $i }' four.cnf
check "unsatisfiable" exits 0 'no solution' given 's UNSATISFIABLE\n' queensat decode four.cnf
enumerated() {
  queensat encode "$1" >all.cnf || return
  "${@:2}" all.cnf >all.answer # a solver's status is its verdict, not a failure
  queensat decode all.cnf --format digits <all.answer
}
check_with picosat "an enumeration of nothing" exits 0 'no solution' enumerated 3 picosat --all
check_with cryptominisat5 "an enumeration that runs out" exits 0 420531 enumerated 6 cryptominisat5 --maxsol 9
check "statuses that contradict" refuses contradicts given 's SATISFIABLE\ns UNSATISFIABLE\n' queensat decode four.cnf
check "a formula is no answer" refuses 'is a formula' queensat decode four.cnf four.cnf
check "a wrong model" refuses ':1: .*\(1,1\) and \(2,2\) attack' given 'v 1 6 11 16 0' queensat decode four.cnf
check "a cut-off model" refuses 'row 3 has no queen' given 'v 2 8' queensat decode four.cnf
check "no answer" refuses 'no answer' given 's UNKNOWN\n' queensat decode four.cnf
printf 'p cnf 1 1\n1 0\n' >foreign.cnf
check "another tool's formula" refuses 'give --size N' queensat decode foreign.cnf --goal dominate
check "too small for its size" refuses ':1: 1 variables are too few' queensat decode foreign.cnf --size 2
printf 'c size of the board: 4\nc variant by me\nc queen problem\np cnf 20 0\n' >foreign.cnf
check "--size takes its first variables" prints '2 4 1 3' given 'SAT\n2 8 9 15 17 20 0' \
  queensat decode foreign.cnf --size 4 --format perm
check "and still checks the board" refuses attack given 'v 1 6 11 16 0' queensat decode foreign.cnf --size 4
check "a size that our formula contradicts" refuses 'N is 4' queensat decode four.cnf --size 5

projection_lines() { queensat encode 6 "$@" | grep -E '^c (t|p|ind) '; }
check "one line shows the squares" prints "c t pmc"$'\n'"c p show $(seq -s ' ' 36) 0" projection_lines
check "or the older form" prints "c ind $(seq -s ' ' 36) 0" projection_lines --projection ind
unprojected() { queensat encode 6 --projection none >f.cnf && exact_header f.cnf && ! grep -E '^c (t|p|ind) ' f.cnf; }
check "or none" unprojected
projected_models() {
  queensat encode 6 --amo sequential --projection ind >f.cnf || return
  cryptominisat5 --verb 0 --maxsol 2000 f.cnf >f.answer
  grep -c '^s SAT' f.answer
}
check_with cryptominisat5 "CryptoMiniSat counts boards, not models" prints 4 projected_models

regenerates() {
  local command
  queensat encode 9 "$@" >f.cnf && read -ra command < <(sed -n 's/^c command //p' f.cnf) &&
    "${command[@]}" | cmp - f.cnf
}
check "the comments regenerate the formula" regenerates --amo commander:4 --amo-rows product \
  --model log --symmetry lex --lex compact --lex-depth 20 --shuffle 3 --projection ind
shuffled() { queensat encode 6 --shuffle "$1" | grep -v ^c; }
check "shuffles differ" different_output 'shuffled 1' 'shuffled 2'
streams() { capped queensat encode 200 --amo pairwise | tail -n 1; }
check "a large formula streams" exits 0 ' 0$' streams

check "too large for the limit" refuses '1664669000 clauses.*would fit: --amo .*split' \
  queensat encode 1000 --amo pairwise --memory-limit 2G
check "also when solving" refuses '--cubes auto' \
  capped queensat solve 1000 --engine sat --cubes none --memory-limit 200M
check "too many squares" refuses 'N=2048' capped queensat encode 5000
check "a parameter out of range" refuses 'from 2 to' queensat encode 8 --amo commander:1
check "a parameter where there is none" refuses 'takes no parameter' queensat encode 8 --amo ladder:2

check "sizes are listed" exits 0 '^bitwise +568 +3924 .*Frisch' queensat encodings 16
# docs.sh audits every encoding.
check "the audit passes" exits 0 '^sequential +yes +yes +yes +no +yes$' queensat encodings --audit --amo sequential

echo '{"n": 7, "init": [[2, 3]]}' >either.json
check "the command in a formula says where an instance counts from" exits 0 '^c command .* --count-from 1 ' \
  queensat encode either.json --count-from 1

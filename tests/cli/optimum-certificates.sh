#!/usr/bin/env bash
# Certificates of the optimum alone. The optima are the OEIS's A075458, A075324 and A250000.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

certify() { queensat certify "$@" --claim optimum --out c; }
proves() { rm -rf c && certify "${@:2}" && exits 0 "^verified: .* has $1\$" queensat verify c; }
has_line() { proves "${@:2}" && grep -qx "$1" c/manifest.txt; }

check "by frames" has_line 'split frame' 'the optimum 5' 8 --goal dominate
check "independent" has_line 'split frame' 'the optimum 7' 12 --goal independent
check "total" proves 'the optimum 4' 7 --goal total
check "by lines, if a depth is given" has_line 'split lines' 'the optimum 4' 7 --goal dominate --cubes 4
check "or on a torus" has_line 'split lines' 'the optimum 3' 5 --goal dominate --variant toroidal
check "armies" proves 'the optimum 4' 5 --goal armies
check "empty armies" proves 'the optimum 0' 2 --goal armies
check "one queen" proves 'the optimum 1' 3 --goal dominate
check "no solution" proves 'exactly 0 solutions' 1 --goal total
check_with cadical "an outside solver" proves 'the optimum 5' 8 --goal independent --solver exec:cadical

rm -rf c
check "past N=32 only with a witness" refuses 'up to N=32; by frames' certify 33 --goal dominate
check "or with a number of queens" exits 0 '^solutions: 0' queensat certify 64 --goal dominate --queens 20 --out c
check "and never past 64" refuses 'up to N=64' queensat certify 65 --goal dominate --queens 20 --out d
check "no predicate of one's own" refuses 'use --symmetry lex' certify 8 --goal dominate --symmetry exec:true
check "not for placing" refuses '--claim does not go with --goal place' certify 8
rm -rf c
check "nor with a number" refuses 'does not go with --queens' certify 8 --goal dominate --queens 5

queensat solve 8 --goal dominate --seed 3 >best.txt
queensat solve 8 --goal dominate --queens 6 >worse.txt
check "a witness from a file" proves 'the optimum 5' 8 --goal dominate --witness best.txt
check "is the one listed" same_output 'queensat canon --goal dominate --format judge best.txt' \
  'queensat canon --goal dominate --problem 8 c/solutions.txt'
rm -rf c
printf 'Q...\n....\n....\n....\n' >wrong.txt
check "one that is no solution" refuses 'wrong.txt:1: no queen' certify 4 --goal dominate --witness wrong.txt
check "one of another size" refuses 'best.txt' certify 9 --goal dominate --witness best.txt
check "one without the claim" refuses 'needs --claim optimum' queensat certify 8 --goal dominate --witness best.txt --out c
check "one that is not optimal" exits 2 'witness is not optimal' certify 8 --goal dominate --witness worse.txt

rm -rf c
check "a shard" exits 0 '^missing: [1-9]' certify 8 --goal dominate --shard 1/2
check "and the rest" exits 0 '^optimum: 5' certify 8 --goal dominate
formulas() { queensat verify c >/dev/null && find c -name '*.cnf' | wc -l; }
check "no formula is stored" prints 0 formulas
check "until asked for" same_output 'certify 8 --goal dominate --formulas | sed -n "s/^cubes: //p"' formulas

# accepted FOLDER CHECKER: its exit status is no verdict.
accepted() {
  local formula
  for formula in "$1"/cubes/*.cnf; do grep -aq 's VERIFIED' <<<"$("$2" "$formula" "${formula%cnf}"?rat)" || return; done
}
check_with drat-trim "drat-trim accepts the proofs" accepted c drat-trim
# Some of these formulas have the empty clause.
by_lrat() {
  queensat certify 8 --goal dominate --claim optimum --formulas --solver "exec:$QS_NEW_CADICAL --lrat" --out l >/dev/null &&
    exits 0 '^verified' queensat verify l
}
check_with "${QS_NEW_CADICAL:-QS_NEW_CADICAL}" "proofs in LRAT" by_lrat
[ ! -d l ] || check_with cake_lpr "cake_lpr accepts those" accepted l cake_lpr

# rejected REASON FILE SED-SCRIPT
rejected() {
  rm -rf t && cp -r c t && sed -i "$3" "t/$2" && ! cmp -s {c,t}/"$2" && exits 1 "^rejected: .*$1" queensat verify t
}
longest=$(find c -name '*.drat' -printf '%s %P\n' | sort -n | tail -n 1 | cut -d ' ' -f 2)
check "a changed formula" rejected 'cnf' "${longest%drat}cnf" '2s/ 0$/ -7 0/'
rm -f c/cubes/*.cnf
# shellcheck disable=SC2016
check "a proof without its lemmas" rejected 'does not follow' "$longest" '$!d'
check "no witness" rejected '0 are listed' solutions.txt d
check "two" rejected 'no cube accounts' solutions.txt p
check "a wrong one" rejected 'solutions.txt:1' solutions.txt 's/.*/1 1 1 2 1 3 1 4 1 5/'
check "a lower optimum" rejected 'too many numbers' manifest.txt 's/^queens 5/queens 4/'
check "a case left out" rejected 'do not cover' manifest.txt '11,12d'
check "another symmetry" rejected '' manifest.txt 's/^symmetry lex/symmetry none/'
check "frames for armies" rejected 'frames are for' manifest.txt 's/^goal dominate/goal armies/'
framed_placing() {
  queensat certify 6 --out p >/dev/null &&
    sed -i 's/^goal place/claim list/; s/^queensat-certificate 2/queensat-certificate 3\ngoal place/; s/^depth/split frame\n&/' p/manifest.txt &&
    exits 1 '^rejected: .*frames are for' queensat verify p
}
check "or for placing" framed_placing
check "or on a torus" rejected 'frames are for' manifest.txt 's/^variant classic/variant toroidal/'
check "no optimum" rejected "needs 'optimum yes'" manifest.txt 's/^optimum yes/optimum no/'

stored() { exits 0 "^verified: .*$2" queensat verify "$QS_SOURCE/tests/fixtures/version-3/certificates/$1"; }
check "a stored one, by frames" stored frames 'optimum 4'
check "and by lines" stored lines 'optimum 2'
check "and of a file" stored witness 'optimum 8'

# Three workers and three jobs. The best plan is the diagonal's, 3 + 3 + 2.
cat >jobs.opb <<'END'
max: +3 x1 +1 x2 +2 x3 +2 x4 +3 x5 +1 x6 +1 x7 +1 x8 +2 x9 ;
x1 + x2 + x3 <= 1 ; x4 + x5 + x6 <= 1 ; x7 + x8 + x9 <= 1 ;
x1 + x4 + x7 <= 1 ; x2 + x5 + x8 <= 1 ; x3 + x6 + x9 <= 1 ;
END
on_board() { printf '* board %s\n' "$1" | cat - jobs.opb >board.opb; }
takes_its_own() { queensat solve "$@" >own.txt && proves 'the optimum 8' "$1" --witness own.txt; }
check "a file" proves 'the optimum 8' jobs.opb
check "is the user's own" exits 0 '^verified' queensat verify c jobs.opb
check "with what solve prints" takes_its_own jobs.opb --best
for shape in '3 3' '2 3' '1 3 colours 2' '2 2 colours 2'; do
  on_board "$shape"
  check "for the board $shape" takes_its_own board.opb
  check "also as a list of squares" takes_its_own board.opb --format judge
done
check "another file" exits 1 'of another problem' queensat verify c jobs.opb

# witness TEXT COMMAND...
witness() { rm -rf c && printf '%b' "$1" >w.txt && "${@:2}" --witness w.txt; }
on_board '2 3'
check "hidden variables are completed" witness '\xef\xbb\xbfQ..\r\n.Q.\r\n' proves 'the optimum 8' board.opb
check "and listed" prints 'x1 x5 ; x9' cat c/solutions.txt
check "a title is skipped" witness 'The best\n\nQ..\n.Q.' proves 'the optimum 8' board.opb
check "the best of a solver's models" witness 'v x1 -x5\nv x1 x5 x9\nv x1 x9\n' proves 'the optimum 8' board.opb
check "a board that no model has" witness 'QQ.\n...\n' refuses 'w.txt:1: not a solution' certify board.opb
check "a row too few" witness 'Q..\n' refuses 'expected row 2 of a 2x3 board' certify board.opb
check "a row too many" witness 'Q..\n.Q.\n..Q\n' refuses 'w.txt:3: more rows' certify board.opb
check "a square off the board" witness '1 1 3 3\n' refuses 'off the 2x3 board' certify board.opb
check "a wrong model" witness 'o 4\nv x1 x2\n' refuses 'w.txt:2: not a solution: it breaks' certify jobs.opb
check "no model" witness 's UNKNOWN\n' refuses 'w.txt holds no model' certify jobs.opb
check "a worse model" witness 'v x5 x9\n' exits 2 'not optimal: its value is 5' certify jobs.opb
echo 'p cnf 1 0' >plain.cnf
check "no objective" refuses 'needs an objective' certify plain.cnf
echo 'min: x1 ; x1 >= 2 ;' >impossible.opb
check "no solution of a file" proves 'exactly 0 solutions' impossible.opb

check "a file's shard" witness 'v x1 x5 x9\n' exits 0 '^missing: 2' certify jobs.opb --cubes 2 --shard 1/2
check "and the rest, which needs no witness" exits 0 '^optimum: 8' certify jobs.opb --cubes 2 --shard 2/2
check "stores no formula" prints 0 formulas
certify jobs.opb --cubes 2 --formulas >/dev/null
check "until asked to" prints 4 formulas
check "a list needs another folder" refuses "'claim optimum'" queensat certify jobs.opb --cubes 2 --out c

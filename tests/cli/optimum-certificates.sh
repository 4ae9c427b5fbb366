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

check "not for placing" refuses '--claim does not go with --goal place' certify 8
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

# rejected REASON FILE SED-SCRIPT
rejected() {
  rm -rf t && cp -r c t && sed -i "$3" "t/$2" && ! cmp -s {c,t}/"$2" && exits 1 "^rejected: .*$1" queensat verify t
}
longest=$(find c -name '*.drat' -printf '%s %P\n' | sort -n | tail -n 1 | cut -d ' ' -f 2)
check "a changed formula" rejected 'cnf' "${longest%drat}cnf" '2s/^-//'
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
check "no optimum" rejected "needs 'optimum yes'" manifest.txt 's/^optimum yes/optimum no/'

stored() { exits 0 "^verified: .*$2" queensat verify "$QS_SOURCE/tests/fixtures/version-3/certificates/$1"; }
check "a stored one, by frames" stored frames 'optimum 4'
check "and by lines" stored lines 'optimum 2'

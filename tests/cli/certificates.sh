#!/usr/bin/env bash
# Certificates of placing: honest ones verify, and each kind of tampering is rejected.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

proves() { rm -rf c && queensat certify "${@:2}" --out c && exits 0 "exactly $1 solution" queensat verify c; }
check "N=1" proves 1 1
check "N=3" proves 0 3
check "N=8" proves 92 8
for symmetry in none mirror lex; do
  check "N=8 in cubes, with symmetry $symmetry" proves 92 8 --cubes 3 --symmetry "$symmetry"
done
check "N=9, whose middle column is its own mirror image" proves 352 9 --cubes 4
check "toroidal" proves 88 11 --variant toroidal
check "superqueens" proves 44 11 --variant superqueens --cubes 3
printf 'n = 4\ninit = [[0,0],[1,1]]' >clash
check "attacking queens" proves 0 clash
printf '.Q..\n...Q\nQ...\n..Q.' >full
check "a full board" proves 1 full

# lists_all FILE OPTION...: the certificate holds, and has the boards that a search without symmetry finds.
lists_all() {
  rm -rf c && queensat certify "$@" --out c && queensat verify c &&
    same_output 'sort c/solutions.txt' "queensat solve $1 --all --engine dfs --symmetry none --format perm | sort"
}
for seed in 1 2 3 4; do
  queensat generate blocked 14 50% --seed "$seed" >instance
  check "random instance $seed" lists_all instance --cubes "$((seed % 3))"
done
queensat generate blocked 14 60% --seed 1 >instance
check "and one without a solution" proves 0 instance
for kept in 'blocks = [[1,2],[1,8]]' 'blocks = [[1,2],[2,1]]' 'blocks = [[1,2],[2,9],[9,8],[8,1]]' \
  'letting init = [[4,4]]' 'init = [[0,1],[8,7]]'; do
  printf 'n = 9\n%s\n' "$kept" >instance
  check "the symmetries that $kept leaves" lists_all instance --cubes 2
done
check "N=10" lists_all 10 --cubes 1
cubes_with() { rm -rf d && queensat certify 10 --cubes 3 --symmetry "$1" --out d | sed -n 's/^cubes: //p'; }
check "symmetry saves most cubes" eval "[ \$((5 * \$(cubes_with lex))) -lt \$((2 * \$(cubes_with none))) ]"
check "a text proof's digest is its file's" same_output \
  "sed -n 's/^proof \(.*\) drat/\1/p' c/manifest.txt" 'sha256sum c/cubes/*.drat | cut -c 1-64'
check_with cadical "another solver agrees" exits 20 UNSAT cadical c/cubes/000004.cnf
check "a folder in use is refused" refuses 'not empty: .* another problem' queensat certify 4 --out c
check "also for other cubes" refuses "not empty: .*'depth 1'.*'depth 2'" queensat certify 10 --cubes 2 --out c
mkdir used && echo precious >used/notes
check "or with any other file" eval "refuses 'not empty' queensat certify 4 --out used && [ \$(ls used) = notes ]"
mkdir -p nested/unfinished && echo precious >nested/unfinished/notes
check "also under the name that certify uses" eval "refuses 'not empty' queensat certify 4 --out nested && [ -s nested/unfinished/notes ]"
check "too large a problem" eval "refuses 'up to' queensat certify 30 --out big && [ ! -e big ]"

# rejects REASON COMMAND [FOLDER]: after the command has changed a copy.
rejects() { rm -rf t && cp -r "${3:-c}" t && (cd t && eval "$2") && exits 1 "^rejected: .*$1" queensat verify t; }
# mend_counts K: the first cube has lost so many boards.
mend_counts() {
  awk -v lost="$1" '/^listed/ && !seen++ || /^solutions/ { $2 -= lost } 1' manifest.txt >f && mv f manifest.txt
}
drop_blocking_clause() {
  awk -v c="$(grep -nE -m1 '^(-[0-9]+ ){9}0' cubes/000001.cnf | cut -d: -f1)" \
    '/^p/ { $4-- } NR != c' cubes/000001.cnf >f && mv f cubes/000001.cnf
}
check "a dropped board" rejects 'solutions.txt:.*cube 1' 'sed -i 2d solutions.txt'
check "with the counts mended" rejects 'solutions.txt:1: one of its images is not listed' \
  'sed -i 2d solutions.txt; mend_counts 1'
check "a dropped class" rejects 'implies this clause' 'sed -i 1,8d solutions.txt; mend_counts 8'
check "and its clauses dropped too" rejects 'drat:.*does not follow' \
  'sed -i 1,8d solutions.txt; mend_counts 8; drop_blocking_clause; drop_blocking_clause'
check "a wrong total" rejects '725 solutions, but 724' 'sed -i s/^solutions.*/solutions\ 725/ manifest.txt'
check "a repeated board" rejects 'duplicate of line' 'sed -i 1p solutions.txt'
# The first class is listed again for the second cube, where none of its members starts, or some do.
repeat_class() {
  local first
  first=$(sed -n 's/^listed //p' manifest.txt | sed -n 1p)
  sed -n "$1" solutions.txt >class && sed -i "${first}r class" solutions.txt &&
    awk '/^listed/ && ++seen == 2 || /^solutions/ { $2 += 8 } 1' manifest.txt >f && mv f manifest.txt
}
check "a class counted in two cubes" rejects 'class (belongs before|is not among those of) cube 2' 'repeat_class 1,8p'
check "an added board" rejects 'solutions.txt:725: no cube accounts' 'sed -n 1p solutions.txt >f; cat f >>solutions.txt'
check "an invalid board" rejects 'solutions.txt:3: not a solution' "sed -i '3s/.*/1 2 3 4 5 6 7 8 9 10/' solutions.txt"
check "a dropped cube" rejects "expected 'cube 4'" "sed -i '/^cube 4$/,+2d' manifest.txt"
check "the last cube dropped" rejects "expected 'cube 5'" "sed -i '/^cube 5$/,+2d' manifest.txt"
check "a missing file" rejects 'cannot open' 'rm cubes/000002.drat'
check "an extra clause" rejects 'implies this clause' 'echo "1 0" >>cubes/000002.cnf'
check "a clause twice" rejects 'implies this clause' 'sed -i 30p cubes/000002.cnf'
check "a missing clause" rejects 'is missing' 'sed -i 30d cubes/000002.cnf'
check "a truncated proof" rejects 'ends before' "sed -i '/^0$/d' cubes/000002.drat"
check "a proof that skips ahead" rejects 'does not follow' 'echo 0 >cubes/000002.drat'
check "a harmless change to a proof" rejects altered 'sed -i 1p cubes/000002.drat'
check "text after the header" rejects header "sed -i '1s/$/ 1 0/' cubes/000002.cnf"
check "or after the manifest" rejects 'follows the end' 'echo cube 1 >>manifest.txt'
check "another problem" rejects 'digest of problem.param' 'echo "letting blocks = [[1,1]]" >>problem.param'
check "another variant" rejects . 'sed -i s/classic/toroidal/ manifest.txt'
check "symmetry that is not declared" rejects . 'sed -i s/lex/none/ manifest.txt'
check "the first of several faults is named" rejects 'cubes/000002' 'rm cubes/00000[2-5].drat'

# The problem loses its symmetries, and the manifest is given its digest.
lopsided() {
  echo 'letting blocks = [[10,10]]' >>problem.param && queensat certify problem.param --out other &&
    sed -i "s/^problem .*/$(grep ^problem other/manifest.txt)/" manifest.txt
}
check "symmetry that the problem lacks" rejects . lopsided

find c -type f -exec sed -i 's/ /\t/; s/$/ \r/' {} +
check "line ends and tabs do not matter" exits 0 verified queensat verify c
sed -i '1s/2/4/' c/manifest.txt
check "a later version" refuses 'version 4' queensat verify c
sed -i '1s/4/2/' c/manifest.txt && rm -f c/cubes/000002.drat && ln -s 000002.drat c/cubes/000002.drat
check "a file that cannot be read is no verdict" refuses 'cannot open .*000002.drat' queensat verify c
check "no certificate" refuses 'cannot open' queensat verify nowhere

cp -r "$QS_SOURCE/tests/fixtures/version-1/certificate" old && chmod -R u+w old && sort -r -o old/solutions.txt old/solutions.txt
check "version 1 has its boards in any order" exits 0 'exactly 4 solutions' queensat verify old
sed -i '1i d 1 2 3 4 5 6 0' old/cubes/000001.drat
check "and its deletions count for nothing" exits 0 'exactly 4 solutions' queensat verify old
check "and is not written over" refuses "not empty: .*certificate 1" queensat certify 6 --out old
check "a fault in its list has the stored line" rejects 'solutions.txt:4: a duplicate of line 1' 'sed -i "1h; 4g" solutions.txt' old
check "as has one in its manifest" rejects "manifest.txt:5: .*expected 'cube'" 'sed -i "s/^cube/cube 1/" manifest.txt' old
check "a board dropped from it, with the count mended" rejects 'implies this clause' \
  'sed -i 1d solutions.txt; sed -i "s/^solutions 4/solutions 3/" manifest.txt' old
# as_version_1: rewrites a certificate without symmetry, whose formulas are the same in both versions.
as_version_1() {
  { echo queensat-certificate 1 && grep -E '^(variant|solutions) ' manifest.txt &&
    grep -E '^(depth|cube|proof|end)' manifest.txt | sed 's/ drat$//'; } >f && mv f manifest.txt &&
    sort -k 3 -o solutions.txt solutions.txt
}
several_cubes() {
  queensat certify 7 --cubes 2 --symmetry none --out several && (cd several && as_version_1) &&
    exits 0 'exactly 40 solutions' queensat verify several
}
check "its boards are sorted into their cubes" several_cubes
for stored in 'place:exactly 40 solutions' 'dominate:optimum 3, .* 4 optimal' 'independent:optimum 3, .* 16 optimal' \
  'armies:optimum 2, .* 112 optimal solutions in 10 classes'; do
  check "a stored certificate of ${stored%%:*}" exits 0 "${stored#*:}" \
    queensat verify "$QS_SOURCE/tests/fixtures/version-2/certificates/${stored%%:*}"
done

#!/usr/bin/env bash
# Certificates of CNF, KNF and OPB files.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

proves() { rm -rf c && queensat certify "${@:2}" --out c && exits 0 "^verified: .*$1\$" queensat verify c "$2"; }
rejects() { exits 1 "^rejected: .*$1" queensat verify "${@:2}"; }

printf 'p cnf 6 9\n1 2 0\n3 4 0\n5 6 0\n-1 -3 0\n-1 -5 0\n-3 -5 0\n-2 -4 0\n-2 -6 0\n-4 -6 0\n' >pigeons.cnf
printf 'p knf 7 2\nk 3 1 2 3 4 5 6 7 0\nk 4 -1 -2 -3 -4 -5 -6 -7 0\n' >three-of-seven.knf
printf 'p cnf 4 2\nc ind 1 4 0\n1 2 0\n-2 3 4 0\n' >projected.cnf
printf 'min: -5000000000 a -3 b +2 c ;\n+2 a +1 b -1 c <= 2 ;\n' >negative.opb
printf 'min: +1 x1 ;\n+1 x1 >= 2 ;\n' >impossible.opb

check "no solution" proves 'has exactly 0 solutions' pigeons.cnf
check_with drat-trim "its proof is one of the user's own file" \
  exits 0 's VERIFIED' drat-trim pigeons.cnf c/cubes/000001.drat
check "a list: 7 choose 3" proves 'has exactly 35 solutions' three-of-seven.knf
check "a projection" proves 'projected on 2 of its 4 variables has exactly 4 solutions' projected.cnf
check "an optimum below 32 bits" proves 'optimum -5000000001, and has exactly 1 optimal solution' negative.opb
check "is printed when the certificate is there already" \
  prints $'optimum: -5000000001\nsolutions: 1\ncubes: 2' queensat certify negative.opb --out c
check "its list has the file's names" prints 'a b c ;' cat c/solutions.txt
check "an objective without a solution" proves 'has exactly 0 solutions' impossible.opb
check "a value that the objective never has" proves 'objective at 1 has exactly 0 solutions' negative.opb --queens 1
check "--queens needs an objective" refuses 'no objective' queensat certify pigeons.cnf --queens 1 --out none
check "a file has its own goal" refuses 'whole problem' queensat certify pigeons.cnf --goal armies --out none
echo '+5960911364 x1 +208858995 ~x2 >= 5960911365 ;' >heavy.opb
check "more digits than variables" proves 'exactly 1 solution' heavy.opb
nothing() { echo 'p cnf 0 0' >empty.cnf && proves 'exactly 1 solution' empty.cnf --cubes 3; }
check "no variable" nothing
piped() { queensat certify - --out piped <three-of-seven.knf && exits 0 verified queensat verify piped three-of-seven.knf; }
check "from standard input" piped

# board ROWS COLUMNS [colours 2], with the constraints after it.
classes() { printf '* board %s\n%s\n' "$2" "$3" >board.opb && proves "$1" board.opb "${@:4}"; }
one='+1 x1 +1 x2 +1 x3 +1 x4 = 1 ;'
check "a square's classes" classes '4 solutions in 1 class under all 8 rotations and reflections' '2 2' "$one"
check "only symmetries that hold" classes '3 solutions in 2 classes under the identity and the reflection in the main diagonal' '2 2' "$one +1 ~x1 >= 1 ;"
check "none under --symmetry none" classes 'has exactly 4 solutions' '2 2' "$one" --symmetry none
check "two colours" classes '4 solutions in 1 class under .*half turn, with the swap of colours' '1 2 colours 2' "$one"
check "a swap that needs a reflection" classes '2 solutions in 1 class under the identity, the top-bottom reflection, the left-right reflection with colours swapped and the half turn with colours swapped' \
  '1 2 colours 2' "$one +1 x1 +1 x4 >= 1 ;"

check "the digest is that of problem.opb" same_output "queensat verify c | grep -oE '[0-9a-f]{64}'" 'sha256sum <c/problem.opb | cut -c 1-64'
printf '* the same\r\n-1 x1 -1 x2 -1 x3 -1 x4 -1 x5 -1 x6 -1 x7 <= -3;\r\n2 x1 2 x2 2 x3 2 x4 2 x5 2 x6 2 x7 <= 7;' >respelt.opb
check "a copy in another spelling" exits 0 verified queensat verify piped respelt.opb
check "another file" rejects 'of another problem' piped pigeons.cnf
check "a goal's certificate is of no file" rejects 'built-in goal' "$QS_SOURCE/tests/fixtures/version-2/certificates/place" pigeons.cnf
check "a size is no file" refuses 'no CNF, KNF or OPB file' queensat verify piped 8
check "another file's folder" refuses 'another problem' queensat certify pigeons.cnf --out piped
check "another split" refuses "with 'split'" queensat certify three-of-seven.knf --cubes 2 --out piped

# tampered PATTERN FILE SCRIPT
tampered() { proves . projected.cnf --cubes 1 && sed -i -E "$3" "c/$2" && rejects "$1" c; }
check "a witness that is no model" tampered 'breaks constraint 1' solutions.txt 's/;.*/;/'
check "a hidden variable among the shown" tampered "'x2' is no shown variable" solutions.txt '1s/^/x2 /'
check "cubes on a hidden variable" tampered "'x2' is no shown variable" manifest.txt 's/^split.*/split x2/'
check "another projection" tampered 'not the digest of problem.opb' problem.opb 's/preserved: x1/preserved:/'
check "another claim" tampered "unknown claim 'more'" manifest.txt 's/claim list/claim more/'

many() { echo 'p cnf 11 0' >free.cnf && proves 'exactly 2048 solutions' free.cnf && [ -e c/cubes/000004.drat ]; }
check "many solutions are split into cubes" many
sparse() {
  printf 'p knf 12 1\nk 10 %s 0\n' "$(echo {-1..-12})" >sparse.knf
  proves 'exactly 79 solutions' sparse.knf --cubes 1 && [ "$(grep -c '^cube' c/manifest.txt)" = 13 ]
}
check "where few variables are true, a cube says which is the first" sparse
sharded() {
  exits 0 'missing: 8' queensat certify negative.opb --cubes 3 --shard 2/2 --out parts &&
    exits 0 'optimum: -5000000001' queensat certify negative.opb --cubes 3 --threads 2 --out parts &&
    exits 0 '^checked in part: shard 1/2' queensat verify parts --shard 1/2 && exits 0 '^verified' queensat verify parts
}
check "shards, and going on" sharded
if command -v drat-trim >/dev/null; then
  accepted() {
    for proof in parts/cubes/*.drat; do grep -aq 's VERIFIED' <<<"$(drat-trim "${proof%.*}.cnf" "$proof")" || return; done
  }
  check "drat-trim accepts the proofs" accepted
fi
check_with cadical "a program as the solver" proves 'exactly 35 solutions' three-of-seven.knf --solver exec:cadical
if grep -q 'define HAVE_CADICAL_PROOFS' "$QS_BUILD/config.h"; then
  check "CaDiCaL's library" proves 'exactly 2048 solutions' free.cnf --solver cadical
fi

stored() { exits 0 "^verified: .*$2" queensat verify "$QS_SOURCE/tests/fixtures/version-3/certificates/$1"; }
check "version 3: a board" stored board 'optimum 2, and has exactly 3 optimal solutions in 2 classes'
check "version 3: weights" stored weights 'optimum 0, and has exactly 2 optimal solutions'
check "version 3: a value" stored value 'objective at 0 has exactly 2 solutions'
check "version 3: a refutation" stored refutation 'exactly 0 solutions'
check "version 3: cubes by the first true variable" stored sparse 'exactly 6 solutions'

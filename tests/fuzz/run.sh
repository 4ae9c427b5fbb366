#!/usr/bin/env bash
# Fuzzes each parser for FUZZ_SECONDS, in the build folder's fuzz/, where any finding is left.
# FUZZ_TARGETS may name some of them.
set -eu
old=$QS_SOURCE/tests/fixtures/version-1
PATH=$QS_BUILD:$PATH
cd "$QS_BUILD/fuzz"
targets=(instance knf opb boards positions judge dimacs answer proof spec checkpoint result certificate
  optimiser unfinished template counters program values)
rm -rf certificate certificates results selection begun
mkdir -p empty "${targets[@]/#/corpus/}"
cp -r "$old/certificate" "$old/results" "$old/../version-2/certificates" .
chmod u+w certificates && cp -r "$old/../version-3/certificates/"* certificates
cp -r "$old/results" selection && chmod -R u+w certificate certificates results selection

queensat generate blocked 5 >corpus/instance/blocked
queensat generate completion 5 2 >corpus/instance/completion
queensat generate blocked 5 --grid >corpus/instance/grid
echo 'n = 5; numdiags = 2 diags = [[4, 1], [2, 0]]' >corpus/instance/diagonals
echo 'num(1..4). num(5). block(1,2). queen(2,2).' | iconv -t UTF-16 >corpus/instance/facts
printf '%s\n' '#show q/2. num(1..n). %* a *% block(1,2..k; (2;3),-k*2\3+4). #const n=5. #const k=n/2.' >corpus/instance/terms
echo 'n = 5; m = 1; blocks = array2d(1..m, 1..2, [1, 2]); init = [| 0, 0 | 1, 2 |];' >corpus/instance/arrays
echo 'letting n be 5 letting blocks be {(1,2)} letting init be [[0,0; int(1..2)]; int(1)]' >corpus/instance/essence
echo '{"n": 5, "blocks": [[0, 1], [3, 3]], "init": null}' >corpus/instance/json
printf '%s\n' 'c board 2 2' 'c p show 1 2 0' 'p knf 5 3' '1 -2 0 5 0' 'k 2 1 2 -3 4 0' % >corpus/knf/board
printf '%s\n' '* #variable= 5 #constraint= 2' '* board 1 2 colours 2' 'max: 3 x1 -2 ~x2;' '@a 1 x1 +4*x3 - x4 = 2 ;' >corpus/opb/board
printf '%s\n' 'min: a b_1 ;' 'preserved: a x0;' '* ind 3 0' '2 x0 3 a 1 x7 -1 a < 4;' >corpus/opb/names
for format in grid perm digits judge leetcode; do
  queensat solve 4 --all --format "$format" >"corpus/boards/$format"
done
for format in grid judge leetcode; do
  queensat solve 6 --goal armies --limit 2 --format "$format" >"corpus/positions/$format"
done
printf '%s\n' 'White: a3 b1' 'Black: c2, f6' '{"w": [[0,1]], "b": [[3,5]]}' 'white(1,1) black(2,3)' Q2/2q/3 \
  '- - -' '- Q -' '- - -' >corpus/positions/lists
cat "$QS_SOURCE"/tests/inputs/boards/*.txt | tee corpus/positions/boards >corpus/boards/samples
queensat judge 5 >corpus/judge/five
{ sed '/^p/q' "$old/formula.cnf" && cat "$old/answer.txt"; } >corpus/dimacs/shuffled
cat "$QS_SOURCE"/tests/fixtures/version-2/{formula.cnf,answer.txt} | grep '^[cpsv]' >corpus/dimacs/goal
printf 's SATISFIABLE\nv 2 8 9 -3\nv 15 0\n' >corpus/answer/four
printf 'o 2\ns OPTIMUM FOUND\nv 1000000000100000\nv x1 -x2 ~x3\n' >corpus/optimiser/competition
printf 'Optimal - objective value 2.0\n 0 x1 0.9999999 1\nx11 1 (obj:1)\n' >corpus/optimiser/table
printf -- '-1 2 9 0\nd 1 0\n-1 2 9 4 0\n0\n' >corpus/proof/lemmas
cat "$old/spec.ini" >corpus/spec/old
printf '%s\n' '[experiment]' version=2 task=first 'problems=5;blocked 6 10..20:5% seeds 1..2' '[vary]' \
  'amo=all;split:2..4' '[configuration A]' cubes=1..2 '[program "b"]' 'command=cat {cnf} {n}' \
  'answer=s (\w+)' needs=sh optional=yes projection=ind >corpus/spec/sections
cat "$old/checkpoint" >corpus/checkpoint/old
cat "$QS_SOURCE/tests/fixtures/version-2/checkpoint" >corpus/checkpoint/goal
cp results/runs/*.result "$QS_SOURCE"/tests/fixtures/version-2/results/runs/*.result corpus/result/
for file in certificate{,s/*}/{*.txt,cubes/000001.cnf}; do cp "$file" "corpus/certificate/${file//\//-}"; done
for file in certificates/*/cubes/000001.?rat; do cp "$file" "corpus/proof/${file//\//-}"; done
printf '8 -1 2 9 0 1 0\n8 d 2 0\n9 10 -1 0 -1 3 0\n10 0 8 9 0\n' >corpus/proof/hints
queensat certify 4 --goal dominate --shard 1/2 --out begun >/dev/null 2>&1
cp begun/unfinished/*.txt corpus/unfinished/
rm -r begun && queensat certify 4 --symmetry none --cubes 0 --out begun >/dev/null
printf 'drat -1 -1 %s\ncube\nlisted 1\n\n2 4 1 3\nend\n' "$(sed /^depth/q begun/manifest.txt | sha256sum | cut -c 1-64)" >corpus/unfinished/whole
rm -r begun
printf 'c mine\np cnf 4 3\n-1 4 0 -2\n-4 0\n-3 -4 0\n%%\n' >corpus/template/ladder
printf 'c conflicts: 261 1.5 per second\nc 71 decisions\nPropagations : 1.2 M\n' >corpus/counters/mixed
printf 's SATISFIABLE\ns mc 92\nc s exact arb int 4\n5\n' >corpus/program/claims
queensat solve 4 --goal armies >corpus/program/armies
for value in commander:3 2/5 256M 1.5 none amo=ladder 'n=4..6'; do printf %s "$value" >"corpus/values/${value//\//-}"; done

export G_SLICE=always-malloc G_DEBUG=fatal-warnings
for target in ${FUZZ_TARGETS:-"${targets[@]}"}; do
  QS_FUZZ_TARGET=$target ./parsers -max_total_time="${FUZZ_SECONDS:-30}" -timeout=10 -max_len=6000 \
    -artifact_prefix="$target-" "corpus/$target" >"$target.log" 2>&1 || { tail -n 40 "$target.log" && exit 1; }
  echo "$target: $(tail -n 1 "$target.log")"
done

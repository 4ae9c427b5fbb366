#!/usr/bin/env bash
# Specs of version 2: sections, other programs, generated instances, and digests of tools.
# shellcheck disable=SC2016,SC2119,SC2120
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
home='my study'
mkdir "$home"
# spec TASK PROBLEMS [LINE]...: the lines start at number 6. Also drops the earlier results.
spec() {
  rm -rf out
  printf '%s\n' '[experiment]' "version=${VERSION:-2}" "$limit" "task=$1" "problems=$2" "${@:3}" >"$home/spec.ini"
}
run() { queensat experiment run "$home/spec.ini" --out out "$@"; }
field() { sed -n "s/^$1=//p" out/runs/*.result | LC_ALL=C sort -u | paste -sd ' '; }
has() { prints "$2" field "$1"; }
script() { printf '#!/bin/sh\n%s\n' "$2" >"$home/$1" && chmod +x "$home/$1"; }
bad() { spec count 6 "${@:2}" && refuses "spec.ini:$1" run && [ ! -e out ]; }
rows() { spec "${@:2}" && exits 0 "^# $1 runs" run --dry-run; }
repeat() { sed -n 's/\\\\/\\/g; s/^command=//p' "$(grep -l -- "$1" out/runs/* | sed -n 1p)" | sh; }

VERSION=1 check "sections need version 2" bad '6: .*needs version=2' '[configuration a]'
VERSION=1 check "and so do ranges" bad '7: .*need version=2' '[vary]' amo=commander:2..4
VERSION=1 check "and all" bad '7: .*need version=2' '[vary]' amo=All
check "a section without a name" bad '6: .*needs a name' '[program]'
check "a name where none belongs" bad '6: .*takes no name' '[fixed a]'
check "a mistyped kind" bad "6: .*did you mean 'program'" '[progam a]'
check "a section given twice" bad '7: .*given twice' '[configuration a]' '[configuration a]'
check "a name used twice" bad '7: two sections' '[configuration a]' '[program a]'
check "a long name" bad '6: .*up to 60' "[program $(printf '%061d' 0)]"
check "a key both varied and set" bad '9: amo is both' '[vary]' amo=all '[configuration a]' amo=ladder
check "a program without a command" bad '6: .*needs the key command' '[program a]'
check "a mistyped key" bad "8: .*did you mean 'answer'" '[program a]' command=true anwser=x
check "a missing program" bad '7: .*nowhere.*optional=yes' '[program a]' command=nowhere
check "a missing need" bad '8: .*nowhere' '[program a]' command=true 'needs=sh;nowhere'
check "an open quote" bad '7: .*open quote' '[program a]' "command=echo 'a"
check "a pipe" bad '7: .*no shell' '[program a]' 'command=echo 4 | cat'
check "a mistyped placeholder" bad "7: .*did you mean '.problem.'" '[program a]' 'command=cat {problme}'
check "a broken pattern" bad '8: answer: ' '[program a]' command=true 'answer=(['
check "a pattern without a group" bad '8: .*parentheses' '[program a]' command=true 'answer=[0-9]+'
check "an option that a program ignores" bad '8: .*has no .cnf' '[program a]' command=true amo=ladder
check "a range below a parameter's least" bad '7: amo: ' '[vary]' amo=commander:1..3
check "nothing left to run" bad '1: no row' '[program a]' command=nowhere optional=yes

check "a range of parameters" rows 6 count 6 '[vary]' 'amo=commander:2..6;ladder'
check "and of numbers" rows 3 count 6 '[vary]' cubes=0..4:2
all_encodings() {
  spec count 6 '[vary]' amo=all && run && has answer 4 &&
    same_output 'field amo' "sed -n 's/.*{.choice = {.name = \"\\([a-z]*\\)\".*/\\1/p' '$QS_SOURCE/encode/amo.c' |
      grep -vx -e exec -e plugin | LC_ALL=C sort | paste -sd ' '"
}
check "all encodings" all_encodings
check "cubes are off" eval 'rows 1 count 6 && grep -e --cubes=none out.txt'
VERSION=1 check "but not in version 1" eval 'rows 1 count 6 && grep -e --cubes=auto out.txt'
VERSION=1 check "unless it says so" eval 'rows 1 count 6 "[fixed]" cubes=none && grep -e --cubes=none out.txt'
VERSION=1 check "it may vary them" rows 2 count 6 '[vary]' 'cubes=1;2'
VERSION=1 check "and its task may have none" rows 1 encode 6
moved_to_2() { VERSION=1 spec count 6 && run && mv out kept && spec count 6 '[fixed]' cubes=auto && mv kept out && exits 0 '^# 0 runs' run --dry-run; }
check "a spec moved to version 2 keeps its results" moved_to_2

script unsat 'echo s UNSATISFIABLE' && cp "$home/unsat" .
path_is() { rows 1 first 3 '[fixed]' solver=exec:./unsat && grep -F "exec:$1" out.txt; }
check "a path starts from the spec's folder" eval 'path_is "" && grep -F "$home/unsat" out.txt'
VERSION=1 check "in version 1, from the current one" path_is ./unsat
queensat generate blocked 6 3 >"$home/blocked 6 3"
check "a kind of instance is generated" eval 'rows 1 count "blocked 6 3" && grep "queensat generate" out.txt'
VERSION=1 check "in version 1 it names a file" eval 'spec count "blocked 6 3" && run && has problem "blocked 6 3"'
rm "$home/blocked 6 3"
VERSION=1 check "or is refused" eval 'spec count "blocked 6 3" && refuses "spec.ini:5: .*need version=2" run'

script four 'echo s mc 4'
spec count 6 '[fixed]' amo=ladder '[vary]' 'model=direct;log' '[Configuration My Own]' amo=product \
  '[configuration a]' '[configuration "b"]' '[program Four]' command=./four \
  '[program absent]' command=true needs=nowhere optional=yes
check "sections are crossed with [vary], and programs are not" exits 0 '^queensat: 7 new runs' run
check "a row is left out with a note" exits 0 "absent. is left out: 'nowhere'" run
labels() { exits 0 'My Own model=log +1/1' queensat experiment report out && grep -E ' Four +1/1' out.txt; }
check "rows have their sections' names" labels
overrides() { exits 0 . repeat 'configuration=My Own' && grep -x amo=product "$(grep -l 'My Own' out/runs/* | sed -n 1p)"; }
check "a section overrides [fixed]" overrides
check "new columns come last" grep -E ',message,command,configuration,.*,audit_seconds,.*,order_seed,.*,script_outputs,objective$' out/results.csv
check "a program has no engine" grep -E '^[^,]*,spec.ini,count,6,6,,,,,,,solved,4,' out/results.csv

# answers TASK STATUS ANSWER SCRIPT [LINE]...: for N=6, which has 4 solutions.
answers() {
  script rival "$4" && spec "$1" 6 '[program rival]' 'command=./rival {n}' "${@:5}"
  run
  has status "$2" && has answer "$3"
}
check "s mc" answers count solved 4 'echo c hello; echo s mc 4'
check "c s exact arb int" answers count solved 4 'echo s SATISFIABLE; printf "c s exact arb int 4\r\n"'
check "models listed one by one" answers count solved 4 'yes s SATISFIABLE | sed 4q; echo s UNSATISFIABLE; exit 20'
check "one model is no count" answers count crashed '' 'echo s SATISFIABLE; exit 10'
check "s SATISFIABLE" answers first solved SAT 'echo s SATISFIABLE; exit 10'
check "a pattern as typed, and its last match" answers count solved 4 'echo "n; 1"; echo "n; 004"; exit 30' 'answer=n;\s+(\d+)'
check "a pattern on standard error" answers first solved SAT 'echo got sat >&2' 'answer=got (\w+)'
check "a wrong count" answers count wrong 5 'echo s mc 5'
check "fails the command" exits 1 'DISAGREEMENT.*DFS finds 4' run
check "a wrong refutation" answers first wrong UNSAT 'echo s UNSATISFIABLE'
check "classes are checked as classes" answers unique wrong 4 'echo s mc 4'
check "an answer that is no number" answers count crashed '' 'echo n 4+' 'answer=n (.*)'
check "a failure, whatever it printed" answers count crashed '' 'echo s mc 4; echo oh dear >&2; exit 1'
check "keeps its last words" has message 'exited with status 1: oh dear'
check "a lack of memory" answers count 'out of memory' '' 'echo std::bad_alloc >&2; exit 1'
check "the judge's input" answers judge solved 1 'exec queensat judge --time-limit none'
spec count 6 time-limit=0.05 '[program slow]' 'command=sleep 300'
check "the time limit" eval 'run && has status timeout'

script keep 'cp "$1" "$2/kept-$3-$4"; echo s mc 4'
spec count 6 seeds=7 '[fixed]' amo=ladder projection=none symmetry=none '[program keep]' amo=product \
  'command=./keep {cnf} {dir} {n} {seed}'
formula() { run >&2 && cat "$home/kept-6-7"; }
check "{cnf} is what encode writes" same_output formula 'queensat encode 6 --amo product --projection none --symmetry none --shuffle 7'
check "the recorded command repeats a program's run" eval 'rm "$home/kept-6-7" && prints "s mc 4" repeat keep && [ -s "$home/kept-6-7" ]'

# real TASK ANSWERS LINE...
real() { spec "$1" '3;6' seeds=1 '[program real]' "${@:3}" && run && has status solved && has answer "$2"; }
check_with clasp clasp real count '0 4' 'command=clasp -n 0 -q {cnf}' 'answer=Models\s*:\s*(\d+)'
check_with picosat picosat real count '0 4' 'command=picosat --all {cnf}'
check_with cryptominisat5 "CryptoMiniSat, projected" real count '0 4' 'command=cryptominisat5 --maxsol 999 {cnf}' \
  amo=sequential projection=ind
check_with cadical CaDiCaL real first 'SAT UNSAT' 'command=cadical -q {cnf}'
check_with z3 z3 real first 'SAT UNSAT' 'command=z3 {cnf}'

script copy 'cp "$1" "$2/instance"; echo "s mc $(queensat count "$1")"'
spec count 'blocked 8 12.5% seeds 3' '[configuration ours]' '[program copy]' 'command=./copy {problem} {dir}'
instance() { run >&2 && cat "$home/instance"; }
check "an instance is what generate writes" same_output instance 'queensat generate blocked 8 12.5% --seed 3'
check "its name is short" has problem 'blocked-8-12.5%-s3'
check "its command repeats it" same_output 'repeat =ours' 'field answer'
check "ranges of instances" rows 14 first 'blocked 8..10:2 10..30:10% seeds 1..2; Completion 9 2..3'
bad_family() { spec first "$2" && refuses "spec.ini:5: .*$1" run; }
check "an instance without a density" bad_family 'expected a kind' 'blocked 8'
check "or with too many queens" bad_family 'at most 8' 'completion 8 9'
check "or too many of them" bad_family '1000000 runs' 'blocked 8..99 1..99% seeds 1..999'

script amo.sh 'awk -v n="$1" "BEGIN { print \"p cnf\", n, n * (n - 1) / 2
  for (i = 1; i < n; i++) for (j = i + 1; j <= n; j++) print -i, -j, 0 }"'
echo 's mc 4' >"$home/data-6"
spec count 6 '[configuration mine]' 'amo=exec:sh amo.sh' '[configuration plain]' '[program data]' 'command=cat data-{n}'
check "paths start from the spec" eval 'run && has status solved'
check "a script's calls are recorded" grep -Ex 'script-calls=[1-9][0-9]*' -r out/runs
check "and so is PicoSAT" grep -E '^tools=[0-9a-f]{16} the PicoSAT library$' -r out/runs
check "the recorded command repeats a script's run" prints 4 eval 'repeat =mine 2>/dev/null'
mv "$home" moved && home=moved
check "the folder may move" exits 0 ' 0 new runs' run
echo '# edited' >>moved/amo.sh
check "a changed script is refused by name" refuses 'amo.sh has changed.*--rerun-changed' run
check "also with --mix" refuses 'amo.sh has changed' run --mix
check "a dry run moves nothing" eval 'exits 0 "^# 1 runs" run --rerun-changed --dry-run && [ ! -e out/replaced ]'
check "only its runs are redone" exits 0 ' 1 new runs' run --rerun-changed
check "the old result is kept aside" exits 0 'mine +1/1' queensat experiment report out/replaced
check "and not reported" eval 'queensat experiment report out && [ "$(grep -c ,solved, out/results.csv)" -eq 3 ]'
echo >>moved/data-6
check "a program's changed file" refuses 'data-6 has changed' run
sed -i 's/cat data/cat -s data/' moved/spec.ini
check "a changed command" refuses 'command of .program data. has changed' run
merged() { cp out/replaced/runs/* out/runs && exits 0 'Mixed tools: amo.sh' queensat experiment report out; }
check "folders that mix tools say so" merged

mkdir bin && home=. && script bin/solver 'echo s UNSATISFIABLE'
PATH=$PWD/bin:$PATH
VERSION=1 spec first 3 '[fixed]' solver=exec:solver
replaced() { run && echo >>bin/solver && sed -i s/=3/=2/ spec.ini && refuses 'solver has changed' run; }
check "a solver on PATH, in version 1, and for other problems" replaced
cp "$QS_BUILD/tests/.libs/faulty-ipasir.so" library.so
spec first 3 '[fixed]' solver=ipasir:library.so
library() { exits 0 '^# 1 runs' run --dry-run && { run || true; } && echo >>library.so && refuses 'library.so has changed' run; }
check "a solver library" library
script fickle 'echo "#" >>"$0"; echo s mc 4'
spec count 6 '[program fickle]' command=./fickle
check "a change during the study stores nothing" eval 'exits 2 "fickle changed while" run && ! ls out/runs/*.result'

printf '%s\n' '[experiment]' version=2 task=first "problems=C:\\boards\\" >windows.ini
check "a Windows folder gets one message" refuses 'windows.ini:4: .*backslash' queensat experiment run windows.ini --dry-run

#!/usr/bin/env bash
# Studies: specs, running, resuming and reporting; and grade.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# spec TASK PROBLEMS [LINE]...
spec() {
  printf '%s\n' '[experiment]' version=1 "task=$1" "problems=$2" "${@:3}" >spec.ini
}
limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
run() { queensat experiment run spec.ini --out "$@"; }
results() { find "$1" -name '*.result' | wc -l; }
field() { sed -n "s/^$1=//p" "$2"/runs/*.result | sort | uniq | xargs; }
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
bad() { spec "${@:2}" && refuses "spec.ini:$1" run never && [ ! -e never ]; }

check "an unknown key" bad "5: .*did you mean 'seeds'" count 8 seed=1
check "an unknown option" bad "6: .*did you mean 'symmetry'" count 8 '[vary]' 'symetry=lex'
check "an unknown value" bad "6: .*did you mean 'ladder'" count 8 '[vary]' 'amo=pairwise;lader'
check "an unknown section" bad "5: .*did you mean 'fixed'" count 8 '[fix]'
check "an unknown task" bad "3: .*did you mean 'count'" cuont 8
check "a key given twice" bad '5: task is given twice' count 8 task=first
check "a falling range" bad '4: problems' count 9..6
check "a pattern without files" bad '4: .*matches no file' count '*.param'
check "a judge size out of range" bad '4: .*4 to 1000' judge 3
check "a size that cannot be counted" bad '4: .*N=28' count '8;30'
check "commas in a list" bad '4: .*semicolons' count 6,7
check "and among options" bad '6: .*semicolons' count 8 '[vary]' amo=pairwise,ladder
check "a mistyped study" refuses "did you mean 'quick'" queensat experiment run quik --dry-run
check "help on the group" exits 0 'experiment submit' queensat experiment --help
check "an option that the task ignores" bad '6: .*does not take solver' encode 8 '[fixed]' solver=picosat
check "an option that a problem refuses" bad '6: .*no excluded diag' count 8 '[fixed]' first-diagonals=2
check "a missing solver" bad '6: .*not found' count 8 '[fixed]' solver=exec:nowhere
check "too many runs" bad '5: .*1000000 runs' first 1..9999 seeds=1..9999
check "a line that is no key" bad '5: expected' count 8 'seeds 1..3'
printf '[experiment]\nversion=3\nnovel=1\n' >spec.ini
check "a later version" refuses 'spec.ini:2: .*up to version 2' run never

spec first 2500 "$limit" '[fixed]' cubes=none
run huge >/dev/null 2>&1
check "a formula past the limit is no crash" prints 'out of memory' field status huge

spec count '6..7;8' seeds=1..2 time-limit=100 "$limit" '[vary]' 'amo=pairwise;commander:4'
check "a dry run lists the runs" exits 0 '^# 12 runs; worst case 20 min' run never --dry-run
{ printf '\xef\xbb\xbf' && tr '[:lower:]' '[:upper:]' <spec.ini | sed 's/=/\t= /; s/$/ \r\n\r/'; } >windows.ini
check "a spec as Windows saves it" same_output 'queensat experiment run windows.ini --dry-run' 'run never --dry-run'
check "a study runs" exits 0 '12 new runs' run a
check "its answers are right" prints '4 40 92' field answer a
check "the engine is SAT" prints sat field engine a
repeats() {
  local file command
  file=$(grep -l '^answer=92' a/runs/* | head -n 1)
  read -ra command < <(sed -n 's/^command=//p' "$file")
  "${command[@]}" 2>&1 | grep -x "decisions: $(sed -n 's/^decisions=//p' "$file")"
}
check "the recorded command repeats a run" repeats
check "a second start does nothing" exits 0 '0 new runs' run a
echo 'model=direct;log' >>spec.ini
check "a widened spec runs only what is new" exits 0 '12 new runs' run a
truncate -s 200 "$(find a -name '*.result' | head -n 1)"
check "a damaged result is reported" exits 0 'is damaged' queensat experiment report a
check "and redone" exits 0 ' 1 new runs' run a

shards() {
  for shard in 1 2 3; do run "part$shard" --shard "$shard/3" || return; done
  mkdir merged && for shard in 1 2 3; do cp -r "part$shard/." merged; done
  same_output 'ls merged/runs' 'ls a/runs'
}
check "shards merge by copying" shards
check "an unfinished study is reported" exits 0 'Unfinished: 8 of 24' queensat experiment report part1
together() {
  run both 2>first.txt &
  run both 2>second.txt
  local status=$?
  wait $! && [ "$status" -eq 0 ] || return
  [ "$(cat first.txt second.txt | awk '/new runs/ { sum += $2 } END { print sum }')" -eq 24 ]
}
check "two runners on one folder do nothing twice" together

sed -i 's/time-limit=100/time-limit=50/; s/6..7/5..7/' spec.ini
check "changed limits are refused" refuses 'time limit 100 s.*--mix' run a
check "unless accepted, and then said" exits 0 'Mixed conditions' run a --mix
other_build() {
  cp "$QS_BUILD/queensat" rebuilt && echo >>rebuilt && run one && refuses build ./rebuilt experiment run spec.ini --out one
}
check "so is another build" other_build

# The third run waits for as long as the file "hold" exists, so the signal always finds it running.
script gated '[ ! -e hold ] || ! sh hold || { touch held; while [ -e hold ]; do sleep 0.02; done; }; exec picosat "$@"'
spec first 5..7 seeds=1..2 "$limit" '[fixed]' solver=exec:./gated
resumes() {
  rm -f held
  echo "[ \$(find $1 -name '*.result' | wc -l) -ge 2 ]" >hold
  queensat experiment run spec.ini --out "$1" --jobs 1 &
  await $! test -e held
  kill -s "$1" $!
  wait $!
  rm hold
  [ "$(results "$1")" -eq 2 ] && exits 0 ' 4 new runs' run "$1" && prints solved field status "$1"
}
check_with picosat "a study resumes after kill -9" resumes KILL
check_with picosat "and after SIGTERM" resumes TERM
spec count 6..8 "$limit"
run_without_room() { (ulimit -f 1 && run full 2>&1) | cat; } # the limit does not bind a pipe
no_room() { exits 2 'goes on from here' run_without_room && [ "$(results full)" -eq 0 ]; }
printf 'name=%01500d\n' 0 >>spec.ini
check "a file that cannot be written stops the study" no_room
check "which then resumes" exits 0 '3 new runs' run full

script hangs 'sleep 300 & echo $! >sleeper; wait'
script crashes 'kill -SEGV $$'
script denies 'echo s UNSATISFIABLE'
spec count 6 "$limit" '[vary]' 'solver=picosat;exec:./crashes;exec:./denies'
check "a wrong answer fails the command" exits 1 DISAGREEMENT run faulty
check "each failure has its status" prints 'crashed solved wrong' field status faulty
# run_hanging --time-limit SECONDS
run_hanging() { rm -rf hung && spec count 6 "time-limit=$2" "$limit" '[fixed]' solver=exec:./hangs && run hung; }
times_out() { with_time_until '[ -s sleeper ]' run_hanging && prints timeout field status hung; }
check "and so has a hang" times_out
check "the hung solver is gone" has_ended sleeper
sed -i '0,/^answer=92/s//answer=93/' "$(grep -l '^answer=92' merged/runs/* | head -n 1)"
shown_first() { exits 1 . queensat experiment report merged && head -n 1 out.txt | grep 'DISAGREEMENT.*93'; }
check "a disagreement between runs is shown first" shown_first
if [ -z "${QS_SANITIZED:-}" ]; then
  spec first 400 memory-limit=64M '[fixed]' cubes=none
  check "memory is limited" eval 'run big && prints "out of memory" field status big'
fi

echo 'n = 5' >edited
spec count edited "$limit" && run edits >/dev/null 2>&1
spec count ./edited "$limit"
check "another spelling of a path is the same problem" exits 0 ' 0 new runs' run edits
echo 'blocks = [[1,1]]' >>edited
check "an edited instance is noted" exits 0 'edited changed between runs' run edits

for task in encode first unique judge; do
  spec "$task" 6..7 "$limit"
  check "the task $task" eval "run $task && prints solved field status $task"
done
check "a shipped study by name" exits 0 '^# 90 runs' queensat experiment run quick --dry-run

# shellcheck disable=SC2016
name='=a,"b'\''<i>%d $(touch owned) `touch owned` \input{x} & _'
mkdir odd && printf 'n = 6;\n' >"odd/$name"$'\n'.dzn && printf 'n = 6;\n' >odd/plain.dzn
script "$name" 'exec picosat "$@"'
escaped=${name//\\/\\\\}
spec count 'odd/*' "name=$escaped" seeds=1..2 "$limit" '[vary]' \
  "solver=picosat;exec:env 'A=${escaped//\'/}' picosat"
odd_names() {
  run odd-results && queensat experiment report odd-results >report.txt || return
  ! grep 'could not draw' report.txt && ! grep -r '<i>' odd-results/{report.html,*.md} &&
    ! grep -F '\input' odd-results/*.tex && grep -F ",\"'=a,\"\"b" odd-results/results.csv &&
    [ -z "$(find . -name owned)" ]
}
check_with picosat "odd names stay text" odd_names
check_with gnuplot "plots are in the page" test "$(grep -c 'data:image/svg' odd-results/report.html)" -eq 6
mkdir bin
# shellcheck disable=SC2016
script bin/sbatch 'printf "%s\n" "$@" >arguments; for i in 1 2; do SLURM_ARRAY_TASK_ID=$i sh job.sh; done'
submits() {
  PATH=$PWD/bin:$PATH queensat experiment submit spec.ini --out "./$name" --shards 2 -- --time=5 &&
    [ "$(results "./$name")" -eq 8 ] && grep -x -- --time=5 "./$name/slurm/arguments" &&
    [ -z "$(find . -name owned)" ]
}
rm "./$name"
check_with picosat "also in a job script" submits
check "without gnuplot, the tables" exits 0 gnuplot-nox env PATH=/nowhere "$QS_BUILD/queensat" experiment report a
check "a row a run" test "$(grep -c ',solved,' a/results.csv)" -eq 32

grade() { queensat grade "--${limit/2G/256M}" "$@"; }
judge='queensat judge --time-limit none'
graded() { grade --sizes "$1" --time-limit 60 -- sh -c "$2"; }
check "grade gives full marks" exits 0 '^final 100.00%' graded 4..9,30 "$judge"
check "and part marks" exits 0 '^final 62.50%' graded '4;8' "$judge | head -n 3"
check "names a bad line" exits 0 'line 2: duplicate' graded 8 "$judge | sed 1p"
check "keeps the time limit" exits 0 ' 0/12 +time limit' grade --sizes 8 --time-limit 0.2 -- sh -c 'queensat; sleep 300'
check "and the memory limit" exits 0 ' 0/12 +exited' queensat grade --sizes 8 --time-limit 60 -- \
  sh -c 'dd if=/dev/zero of=/dev/null bs=300M count=1 && queensat'
check "survives a flood" exits 0 'printed too much' grade --sizes 8 --time-limit 30 -- yes
check "a missing program" refuses nowhere grade --sizes 8 -- ./nowhere
check "a size out of range" refuses '4 to 1000' grade --sizes 3 -- queensat

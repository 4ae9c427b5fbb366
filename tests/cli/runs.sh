#!/usr/bin/env bash
# Runs under pauses, signals and CPU affinity, and what a study asks of Slurm.
# shellcheck disable=SC2016
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# spec TASK PROBLEMS [LINE]...
spec() {
  printf '%s\n' '[experiment]' version=1 "task=$1" "problems=$2" "${@:3}" >spec.ini
}
limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
run() { queensat experiment run spec.ini --out "$@"; }
field() { sed -n "s/^$1=//p" "$2"/runs/*.result | sort | xargs; }
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
fresh() { rm -rf results calls held sleeper; }
calls() { [ "$(wc -l <calls)" -eq "$1" ]; }

# A solver for the unsolvable N=3. On its first call it does $FIRST, and on every call $ALWAYS.
script solver 'echo >>calls; [ "$(wc -l <calls)" -gt 1 ] || eval "${FIRST:-}"; eval "${ALWAYS:-}"
echo s UNSATISFIABLE'
spec first 3 time-limit=100 "$limit" '[fixed]' solver=exec:./solver cubes=none
hold='touch held; while [ -e held ]; do sleep 0.02; done'

redone() { fresh && FIRST=$1 run results && calls 2 && prints solved field status results; }
for signal in KILL TERM HUP; do
  check "a run that gets SIG$signal starts again" redone "kill -s $signal \$PPID; sleep 300"
  check "and one whose solver does" redone "kill -s $signal \$\$"
done
check "and one whose wrapper reports it" redone 'sh -c "kill -9 \$\$"; exit'
check "a suspended run starts again" redone 'kill -s STOP $PPID'
check "also if it went on" redone 'kill -s STOP $PPID
  until ps -o stat= -p $PPID | grep -q T; do :; done; kill -s CONT $PPID; sleep 300'
real_crash() { fresh && FIRST='kill -s SEGV $$' run results && calls 1 && prints crashed field status results; }
check "a crash is a result" real_crash

is_suspended() { [[ $(ps -o stat= -p "$1") == T* ]]; }
# paused SIGNAL COMMAND...: the command is suspended while its child finishes.
paused() {
  fresh
  set -m # the system ignores SIGTSTP in a group that no shell controls
  FIRST=$hold "${@:2}" >paused.txt &
  set +m
  await $! test -e held && kill -s "$1" $! && await $! is_suspended $! && rm held && kill -s CONT $!
  wait $! && calls 2
}
study_paused() {
  paused "$1" queensat experiment run spec.ini --out results && prints solved field status results
}
script entry './solver >/dev/null; exec queensat judge --time-limit none'
grade=(queensat grade "--$limit" --sizes 6 --time-limit 100 --)
grade_paused() { paused "$1" "${grade[@]}" ./entry && grep 'final 100.00%' paused.txt; }
for signal in TSTP STOP; do
  check "SIG$signal to a study repeats the run" study_paused "$signal"
  check "and to grade, the case" grade_paused "$signal"
done
check "grade gives up on a program that always stops" \
  exits 0 'suspended in each of 5' "${grade[@]}" sh -c 'kill -s STOP $$'
check "a child has no signal blocked" exits 0 'SigBlk:.*0{16}' "${grade[@]}" \
  awk '/SigBlk/ { print >"/dev/stderr"; exit 1 }' /proc/self/status

# leaves_nothing PREFIX COMMAND...: after kill -9, while a wrapper's child runs under the prefix.
leaves_nothing() {
  fresh && mkdir -p temporary
  TMPDIR=$PWD/temporary FIRST="$1 sh -c 'echo \$\$ >sleeper; exec sleep 300'" "${@:2}" &
  await $! test -s sleeper && kill -9 $! && has_ended sleeper && await $$ rmdir temporary
}
solve=(queensat solve 3 --engine sat --cubes none --solver exec:./solver)
check "kill -9 ends a wrapper's child" leaves_nothing '' "${solve[@]}"
check "also in a group of its own" leaves_nothing 'timeout 300' "${solve[@]}"
check_with setsid "or a session" leaves_nothing setsid "${solve[@]}"
check "also in a study" leaves_nothing 'timeout 300' queensat experiment run spec.ini --out results
check "and under grade" leaves_nothing 'timeout 300' "${grade[@]}" "${solve[@]}"

# stored_as MESSAGE: a folder with one crash, as another build stored it.
stored_as() {
  fresh && run results || return
  sed "s/^status=.*/status=crashed/; s/^message=.*/message=$1/; s/^build=.*/build=older/" \
    results/runs/*.result >older && rm results/runs/*.result && mv older results/runs/older.result
}
resumed() {
  stored_as "$1" && exits 0 'signal from outside' queensat experiment report results &&
    exits 0 ' 1 new runs' run results && queensat experiment report results &&
    grep ,solved, results/results.csv && ! grep ,crashed, results/results.csv
}
check "a kill that was stored as a crash is redone" resumed 'crashed (Killed)'
check "and a solver's" resumed "solver '.\\/solver' crashed (Killed): last words"
kept() { stored_as 'crashed (Segmentation fault)' && exits 0 ' 0 new runs' run results --mix; }
check "a stored crash is kept" kept

spec first 3 time-limit=100 "$limit" '[vary]' 'solver=exec:./solver;picosat' '[fixed]' cubes=none
gives_up() {
  fresh && ALWAYS='kill -9 $$' exits 2 '1 run has no result.*5 attempts.*Killed' run results --jobs 1 &&
    calls 5 && prints solved field status results && exits 0 ' 1 new runs' run results
}
check "a run that is always killed is named, and the rest go on" gives_up

on_one_core() { taskset -c "$(taskset -cp $$ | sed 's/.*[ ,-]//')" "$@"; }
spec count 6 "$limit"
check_with taskset "jobs follow the affinity" \
  exits 0 'with 1 jobs' on_one_core queensat experiment run spec.ini --dry-run
described() {
  on_one_core queensat experiment run spec.ini --out pinned && field machine pinned | grep -E ', 1 (of [0-9]+ )?cores'
}
check_with taskset "and the machine's description" described
one_thread() {
  fresh
  ALWAYS='ls /proc/$PPID/task | wc -l >>threads; exec picosat "$1"' on_one_core queensat count 7 --engine sat \
    --cubes 2 --solver exec:./solver && [ "$(sort -n threads | tail -n 1)" -le "$most" ]
}
most=2 # the second only reports progress
[ -z "${QS_SANITIZED:-}" ] || most=3 # ThreadSanitizer has a thread of its own
check_with picosat "and threads" one_thread
spec count 6 '[fixed]' "threads=$(nproc)"
check "a run's threads count against the jobs" exits 0 'with 1 jobs' run never --dry-run

mkdir bin
script bin/scontrol 'printf "Configuration data\nMaxArraySize            = %s\n" "${SIZE:?}"'
submit() { PATH=$PWD/bin:$PATH queensat experiment submit spec.ini --out never --dry-run "$@"; }
spec count 4 seeds=1..2000 time-limit=59 memory-limit=1G
check "submit asks for time and memory" exits 0 ' --time=23 --mem=1280M ' submit --shards 100
check "for all the jobs of a task" exits 0 'task=2 --time=14 --mem=2304M ' submit --shards 100 --jobs 2
own_memory() { exits 0 ' --mem-per-cpu=1G ' submit -- --mem-per-cpu=1G && ! grep -e --mem= out.txt; }
check "but not against the user's choice" own_memory
SIZE=501 check "too many shards for the cluster" refuses 'at most 500 .*MaxArraySize' submit --shards 501
SIZE=4001 check "a cluster that takes more" exits 0 'array=1-2000' submit --shards 2000
check "with no cluster to ask, a warning" exits 0 'at most 1000 .*MaxArraySize' submit --shards 1001
spec count 4 memory-limit=1G '[fixed]' solver=exec:./solver threads=2
check "threads and their solvers count" exits 0 'task=2 .* --mem=3328M ' submit
spec count 4 memory-limit=none
check "no memory limit is remarked on" exits 0 "cluster's default" submit

mkdir odd
for name in 'a]]>b' '<![CDATA[c' '<!--d' $'e\xef\xbf\xbf\x01'; do echo 'n = 5' >"odd/$name"; done
spec count 'odd/*' "$limit" '[vary]' 'solver=picosat;exec:env A=]]> ./solver'
well_formed() { run plotted; exits 1 . queensat experiment report plotted && xmllint --noout plotted/plots/*.svg; }
if command -v gnuplot >/dev/null; then
  check_with xmllint "plots are well-formed whatever the names" well_formed
else
  skip "plots are well-formed whatever the names" "no gnuplot"
fi

padded() { spec count 4 && awk -v line="$1" 'BEGIN { while (i++ < 700000) print line }' >>spec.ini; }
padded '       '
check "a spec of more than 4 MiB" refuses 'spec.ini: .*longer than 4194304' run never --dry-run
padded '# words'
check "also on standard input" refuses 'longer than 4194304' queensat experiment run - --dry-run <spec.ini
padded '       '
check "even if it is all spaces" refuses 'longer than 4194304' queensat experiment run - --dry-run <spec.ini

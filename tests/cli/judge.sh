#!/usr/bin/env bash
# The judge task, against a checker that shares no code with the product.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

for n in ${QS_JUDGE_SIZES:-$(seq 4 20) 31 32 33 63 64 65 127 128 129 257 1000}; do
  check "full marks for N=$n" full_marks "$n" --time-limit none
done
[ -z "${QS_JUDGE_SIZES:-}" ] || exit 0
for n in $(seq 21 30) $(seq 34 40) 100 130 500 722 999; do
  thoroughly check "full marks for N=$n" full_marks "$n" --time-limit none
done

for n in 4 9 14 50 1000; do
  for engine in sat dfs; do
    check "full marks for N=$n by $engine" full_marks "$n" --engine "$engine" --time-limit none
  done
done
for symmetry in none mirror; do
  check "full marks with --symmetry $symmetry" full_marks 200 --symmetry "$symmetry" --time-limit none
done

rejected() { queensat judge 8 >good && judge-checker 8 <good && sed "$1" good >bad && ! judge-checker 8 <bad; }
check "the checker rejects a missing line" rejected 3d
check "the checker rejects a repeated line" rejected '2p;3d'
check "the checker rejects an attack" rejected '1s/^1 1 5 2/5 1 1 2/'
check "the checker rejects a larger image" rejected '2c1 1 7 2 4 3 6 4 8 5 2 6 5 7 3 8'

first_two() { queensat "$@" | sed -n 1,2p; }
sample=$'1 1 5 2 8 3 6 4 3 5 7 6 2 7 4 8\n1 1 6 2 8 3 3 4 7 5 4 6 2 7 5 8'
for input in '8\n' '8' '08\n' '  8 \t\r\n' '\xef\xbb\xbf8\r\n' '\n\n8\n' '\xff\xfe8\0\r\0\n\0'; do
  check "the sample from input $input" prints "$sample" given "$input" first_two
done
check "row order" exits 0 '^1 1 2 5 3 8 4 6 5 3 6 7 7 2 8 4$' queensat judge 8 --order row

for input in '' '\n' abc 8.5 -1 3 1001 123456789012345678901234567890 '8 8' '10\0' '0x8'; do
  check "input '$input' is refused" refuses 'standard input:1: .*4 to 1000' given "$input" queensat
done
check "a negative argument is refused" refuses '4 to 1000' queensat judge -1
endless() { queensat </dev/zero; }
check "endless input is refused" refuses 'longer than' endless

open_input() {
  mkfifo input && exec 3<>input && echo 6 >&3 && timeout 20 queensat <&3
}
check "judge does not wait for the end of its input" prints '2 1 4 2 6 3 1 4 3 5 5 6' open_input

closed_pipe() {
  queensat judge 1000 --time-limit none 2>err.txt | head -c 1 >byte
  [[ ${PIPESTATUS[0]} =~ ^(0|141)$ ]] && [ -s byte ] && [ ! -s err.txt ]
}
check "a closed pipe is quiet" closed_pipe
ignoring_sigpipe() (trap '' PIPE && closed_pipe)
check "also where SIGPIPE is ignored" ignoring_sigpipe
to_full_disk() { queensat "$@" >/dev/full; }
check "a full disk is an error" refuses 'No space left' to_full_disk judge 100
check "also for a short answer" refuses 'No space left' to_full_disk count 4

whole_lines() { [ -s lines ] && [ -z "$(tail -c 1 lines)" ] && awk 'NF != 2000 { exit 1 }' lines; }
judge_slowly() { queensat judge 1000 --engine sat --amo sequential --cubes 900 "$@" >lines; }
at_deadline() { with_time_until '[ -s lines ]' judge_slowly && whole_lines && [ "$(wc -l <lines)" -lt 10000 ]; }
check "a deadline leaves whole lines, and status 0" at_deadline
# The signal comes once output has begun. The pause lets the pipe fill, which is the harder case.
interrupted() {
  mkfifo "pipe-$1"
  env --default-signal=INT queensat solve 1000 --all --format judge >"pipe-$1" &
  { head -c 1 && sleep 0.2 && kill -s "$1" $! && cat; } <"pipe-$1" >lines
  wait $!
  [ $? -eq "$2" ] && whole_lines
}
check "Ctrl-C leaves whole lines" interrupted INT 130
check "so does SIGTERM" interrupted TERM 143
slow_reader() { queensat judge 100 | { sleep 2.2 && judge-checker 100; }; }
[ -n "${QS_SANITIZED:-}" ] || check "a slow reader does not use up the default deadline" slow_reader

same_bytes() {
  same_output "queensat $* --time-limit none --threads 1" "queensat $* --time-limit none --threads 3"
}
check "threads do not change the hybrid's output" same_bytes judge 17
check "nor SAT's" same_bytes solve 16 --limit 1500 --engine sat --format perm
seeded() { queensat judge 50 --time-limit none "$@"; }
check "a seed does" different_output seeded 'seeded --seed 1'

appended() { echo before >kept && queensat judge 200 >>kept && [ "$(wc -l <kept)" -eq 10001 ] && cat kept; }
check "space set aside in a file adds nothing to it" same_output appended 'echo before && queensat judge 200'

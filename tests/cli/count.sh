#!/usr/bin/env bash
# Long counts, huge boards and the one-file submission.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

check "classes" prints $'total: 14200\nclasses: 1787\nclasses-of-8: 1765\nclasses-of-4: 18\nclasses-of-2: 4' \
  queensat count 12 --classes
check "the class of one" exits 0 'classes-of-1: 1' queensat count 1 --classes
check "a count past 64 bits is refused" refuses '64 bits' queensat count 29
in_parallel() { seq 6 | parallel --will-cite queensat count 14 --unique --shard {}/6 | awk '{ s += $1 } END { print s }'; }
check_with parallel "shards under GNU parallel" prints 45752 in_parallel

slowly() { queensat count 16 --threads 1 --kernel portable --checkpoint "$@"; }
has_progress() { grep -qs '^done [1-9]' "$1"; }
check "a cut count keeps a checkpoint" with_time_until 'has_progress cut' exits 3 partial slowly cut
check "and goes on from it" prints 14772512 queensat count 16 --checkpoint cut
check "a finished one also knows the classes" prints 1846955 queensat count 16 --unique --checkpoint cut
# A count that ends before the kill gives way to a longer one.
killed() {
  local size published=([15]=2279184 [16]=14772512 [17]=95815104 [18]=666090624)
  for size in "${!published[@]}"; do
    queensat count "$size" --threads 1 --kernel portable --checkpoint "killed-$size" --checkpoint-interval 0.01 &
    await $! has_progress "killed-$size"
    kill -9 $!
    wait $!
    if [ $? -eq 137 ]; then
      has_progress "killed-$size" && prints "${published[size]}" queensat count "$size" --checkpoint "killed-$size"
      return
    fi
  done
  return 1
}
check "a count goes on after kill -9" killed
check "another count's checkpoint" refuses 'another count: N=16' queensat count 15 --checkpoint cut
sed 's/^classes-of-4 ./classes-of-4 9/' cut >changed
check "a changed checkpoint" refuses 'changed:10: .*damaged' slowly changed
echo precious >notes
check "any other file is left alone" eval "refuses notes:1 slowly notes && grep precious notes"
check "a checkpoint that cannot be kept" refuses checkpoint queensat count 9 --engine sat --checkpoint new

printf '%s\n' 'n = 15' 'blocks = [[3, 5]]' >one.param
printf '%s\n' 'n = 15' 'blocks = [[3, 6]]' >other.param
instance_slowly() { queensat count one.param --threads 1 --kernel portable --checkpoint "$@"; }
check "an instance's count keeps a checkpoint" with_time_until 'has_progress one' exits 3 partial instance_slowly one
check "which ends as the general search does" same_output 'instance_slowly one' 'queensat count one.param --symmetry none --engine dfs'
check "another instance's checkpoint" refuses 'another count: .*in the instance' queensat count other.param --checkpoint one
cp "$QS_SOURCE/tests/fixtures/version-2/instance-checkpoint" stored && chmod u+w stored
check "a stored checkpoint of an instance" same_output 'instance_slowly stored' 'instance_slowly one'

huge() { queensat solve 1000000 --format perm "$@"; }
valid() { huge "${@:2}" | perm-checker 1000000 ${1:+"$1"}; }
check "a million queens" valid ''
check "a canonical million" valid '' --unique
check "a million superqueens" valid knights --variant superqueens
check "seeds give different boards" different_output 'huge --seed 1' 'huge --seed 2'
check "a huge grid is refused" refuses 'use --format perm' queensat solve 100000
check "and a huge picture" refuses 'use --format perm' queensat solve 500 --format svg

without_queensat check "the submission is under 64 KB" test "$(wc -c <"$QS_BUILD/submission.c")" -lt 64000
check "the program prints it" same_output 'queensat submission' "cat '$QS_BUILD/submission.c'"
without_queensat check "it compiles alone" cc -O2 "$QS_BUILD/submission.c" -o submission
submitted() { echo "$1" | ./submission | judge-checker "$1"; }
for n in $(seq 4 16) 20 31 64 65 129 722 1000; do
  without_queensat check "it earns full marks for N=$n" submitted "$n"
done
without_queensat check "it refuses a fraction" refuses 'from 4 to 1000' given '8.5\n' ./submission
check "it matches the sample" same_output 'echo 8 | ./submission' 'queensat judge 8'

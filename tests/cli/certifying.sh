#!/usr/bin/env bash
# How certificates get made: by other solvers, in shards, and across a kill.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
stored=$QS_SOURCE/tests/fixtures/version-2/certificates

# proves_in FORMAT OPTION...: every kind of statement, with all proofs in that format.
proves_in() {
  local question words
  for question in '8 --cubes 1' '6 --goal dominate --cubes 2' '5 --goal independent --cubes 2' '5 --goal armies --cubes 2'; do
    read -ra words <<<"$question"
    folder="$1${question// /}"
    rm -rf "$folder" && queensat certify "${words[@]}" "${@:2}" --out "$folder" && queensat verify "$folder" &&
      [ "$(awk '/^proof/ { print $3 }' "$folder/manifest.txt" | sort -u)" = "$1" ] || return
  done
}
# accepts CHECKER FORMAT: the proofs that proves_in has left.
accepts() {
  local proof
  for proof in "$2"[0-9]*/cubes/*.?rat; do
    grep -aq 's VERIFIED' <<<"$("$1" "${proof%.*}.cnf" "$proof")" || return
  done
}
check "PicoSAT" proves_in drat
check_with drat-trim "drat-trim accepts its proofs" accepts drat-trim drat
if grep -q 'define HAVE_CADICAL_PROOFS' "$QS_BUILD/config.h"; then
  check "CaDiCaL" proves_in binary-drat --solver cadical
  check_with drat-trim "drat-trim accepts its proofs" accepts drat-trim binary-drat
else
  skip CaDiCaL "no library that writes proofs"
fi
check_with cadical "a program, in binary DRAT" proves_in binary-drat --solver exec:cadical
check_with cadical "and as text" proves_in drat --solver 'exec:cadical --no-binary {cnf} {proof}'
new_cadical=${QS_NEW_CADICAL:-cadical}
if [[ $("$new_cadical" --help 2>&1) == *--lrat* ]]; then
  check "in binary LRAT" proves_in binary-lrat --solver "exec:'$new_cadical' --lrat"
  check_with lrat-trim "lrat-trim accepts those" accepts lrat-trim binary-lrat
  check "and as text" proves_in lrat --solver "exec:'$new_cadical' --lrat --no-binary"
  check_with lrat-trim "lrat-trim accepts those" accepts lrat-trim lrat
else
  skip "a program, in LRAT" "no cadical that has --lrat"
fi

# Debian 12 has no solver that writes LRAT. This one looks its proofs up in a stored certificate.
cat >replay <<'END'
#!/bin/sh
for formula in "$1"/cubes/*.cnf; do
  cmp -s "$formula" "$2" && cat "${formula%.cnf}".?rat >"$3" && echo s UNSATISFIABLE && exit 20
done
END
chmod +x replay
replays() {
  queensat certify "${@:2}" --goal "$1" --solver "exec:./replay '$stored/$1'" --out "$1" &&
    cmp "$1/manifest.txt" "$stored/$1/manifest.txt"
}
check "LRAT text is recognised" replays independent 4 --cubes 1
check "and binary LRAT" replays armies 4 --cubes 1

# The same proofs as CaDiCaL wrote them before 1.9, with each lemma's own number not doubled.
mkdir -p old/cubes
cp "$stored"/armies/cubes/*.cnf old/cubes
for proof in "$stored"/armies/cubes/*.lrat; do
  printf '%b' "$(od -An -v -tu1 -w1 "$proof" | awk 'function put(byte) { printf "\\0%03o", byte }
    lists == 0 { put($1); lists = $1 == 97 ? 2 : 1; scale = $1 == 97; number = 0; next }
    scale == 0 { put($1); lists -= $1 == 0; next }
    { number += $1 % 128 * scale; scale *= 128 }
    $1 < 128 { for (number /= 2; number > 127; number = int(number / 128)) put(number % 128 + 128)
      put(number); scale = 0 }')" >"old/cubes/${proof##*/}"
done
replay_old() { queensat certify 4 --cubes 1 --goal armies --solver 'exec:./replay old' --out "$1"; }
converted() {
  ! diff -rq old/cubes "$stored/armies/cubes" && replay_old converted && diff -r converted "$stored/armies"
}
check "an old CaDiCaL's binary LRAT is stored in the standard form" converted
truncate -s -2 old/cubes/*.lrat
check "LRAT that is cut off is called so" refuses 'as LRAT, .*cut off' replay_old cut

# fails_with PATTERN SCRIPT: the script stands for a solver, with the formula and the proof as $1 and $2.
fails_with() { rm -rf c && refuses "$1" queensat certify 6 --solver "exec:sh -c '$2' -" --out c && [ ! -e c/manifest.txt ]; }
# shellcheck disable=SC2016
{
  check "a solver that writes no proof" fails_with 'without writing a proof' 'echo s UNSATISFIABLE'
  check "or an empty one" fails_with 'no whole DRAT or LRAT proof.*not follow' ': >$2; echo s UNSATISFIABLE'
  check "or something else" fails_with "no whole .*:1: 'UNSAT'" 'echo UNSAT | tee $2'
  check "a false model" fails_with 'no new solution' 'echo s SATISFIABLE; echo v 1 2 3 4 5 6 0'
  check "no model" fails_with 'without printing a model' 'echo s SATISFIABLE'
  check "a crash" fails_with 'crashed.*oh dear' 'echo oh dear >&2; kill -SEGV $$'
}
check "a missing program" refuses nowhere queensat certify 6 --solver exec:nowhere --out none
check "an IPASIR library" refuses 'cannot write proofs' queensat certify 6 --solver ipasir:any.so --out none
odd_folder() { queensat certify 6 --solver exec:cadical --out "$1" && exits 0 verified queensat verify "./$1"; }
check_with cadical "a folder's name stays text" odd_folder "-{proof} {cnf} \$(x)"

queensat certify 9 --cubes 2 --threads 1 --out whole >/dev/null
check "a finished folder is left as it is" eval 'cp -r whole again && prints "solutions: 352
cubes: 23" queensat certify 9 --cubes 2 --out again && diff -r whole again'
shard() { queensat certify 9 --cubes 2 --shard "$1/3" --out "$2"; }
check "a shard says what is missing" exits 0 '^missing: 15$' shard 1 shared
check "and is no certificate" refuses 'unfinished' queensat verify shared
check "the last shard finishes it" eval 'shard 3 shared && shard 2 shared | grep "solutions: 352" && diff -r whole shared'
at_once() {
  local part pids=()
  for part in 1 2 3 1 2 3; do
    shard "$part" together &
    pids+=($!)
  done
  for part in "${pids[@]}"; do wait "$part" || return; done
  diff -r -x unfinished whole together
}
check "shards can run at once" at_once
apart() { shard 1 a && shard 2 b && shard 3 d && cp -r b/. d/. a && shard 1 a && diff -r whole a; }
check "or apart, to be copied together" apart
mends() {
  shard 1 m && : >m/cubes/000001.drat && rm m/cubes/000004.cnf && truncate -s -2 m/unfinished/000007.txt &&
    queensat certify 9 --cubes 2 --out m && diff -r whole m
}
check "a cube with a damaged file is done again" mends

foreign() {
  shard 1 mixed && queensat certify 9 --cubes 3 --shard 2/3 --out other && cp -rn other/. mixed &&
    queensat certify 9 --cubes 2 --out mixed && cmp whole/manifest.txt mixed/manifest.txt
}
check "and so is one from another certificate" foreign

check "a shard of the verifier" prints 'checked in part: shard 2/3, with 8 of the 23 cubes, of the claim that classic N=9 has exactly 352 solutions' \
  queensat verify whole --shard 2/3
faulty_shards() {
  local part
  cp -r whole faulty && echo 0 >faulty/cubes/000005.drat &&
    for part in 1 2 3; do queensat verify faulty --shard "$part/3" >/dev/null || echo "$part"; done
}
check "only one of which meets a faulty cube" prints 2 faulty_shards
check "a time limit is no verdict" exits 3 'time limit' queensat verify whole --time-limit 0.000001

# This solver stops at its fourth formula, until it is killed.
cat >stalling <<'END'
#!/bin/sh
echo >>launches
[ "$(wc -l <launches)" -ne 4 ] || { echo $$ >stalled && sleep 300; }
exec cadical "$@"
END
chmod +x stalling
killed() {
  local certify=(queensat certify 9 --cubes 2 --threads 1 --solver exec:./stalling --out "killed-$1")
  seq 4 >launches && "${certify[@]}" >/dev/null && rm -rf stalled "killed-$1" || return
  local needed=$(($(wc -l <launches) - 4))
  rm launches
  "${certify[@]}" &
  await $! test -s stalled && kill "-$1" $!
  wait $!
  has_ended stalled && [ ! -e "killed-$1/manifest.txt" ] && "${certify[@]}" &&
    [ "$(wc -l <launches)" -eq $((needed + 1)) ] && [ ! -e "killed-$1/unfinished" ] && exits 0 'exactly 352' queensat verify "killed-$1"
}
check_with cadical "after kill -9, only the cube under way is done again" killed KILL
check_with cadical "and after a polite kill" killed TERM
check "a time limit says how to go on" exits 3 'same command goes on' queensat certify 15 --out long --time-limit 0.2
cramped() { (trap '' XFSZ && ulimit -f 1 && queensat certify 9 --cubes 2 --out cramped); }
check "a file that cannot be written" eval "refuses 'too large' cramped && queensat certify 9 --cubes 2 --out cramped && diff -r whole cramped"

# Its size alone would ask for a depth of 6, and 16,183 cubes.
queensat generate blocked 20 58% --seed 2 >sparse
first_shard() { rm -rf part && queensat certify sparse --shard 1/1000 --out part; }
check "an instance gets the depth that it needs" exits 0 '^cubes: [0-9]{1,3}$' first_shard
no_advice() { refuses 'up to 999999 cubes' queensat certify 30 --out huge && ! grep -e --cubes err.txt; }
thoroughly check "no advice about a depth that was not given" no_advice

#!/usr/bin/env bash
# Users' own models, symmetry predicates and orders, right and wrong, for every goal.
# shellcheck source=tests/support/tap.sh
# shellcheck disable=SC2016
. "$QS_SOURCE/tests/support/tap.sh"

script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
# model GOAL FORMAT VARIANT N [K]: our own formula. EDIT, a sed script, changes it.
script model 'queensat encode "$4" --goal "$1" --format "$2" --variant "$3" ${5:+--queens "$5"} | sed "${EDIT:-}"'
# The first row leans to the right, and the outer columns lean down. That keeps several members of
# most classes, and seldom the canonical one. LEAST=1 loses the classes that do not lean.
script leaning 'exec awk -v n="$1" -v least="${LEAST:-0}" "BEGIN {
  for (c = 0; c < n; c++) printf \"%+d x%d \", 2 * c - n + 1, c + 1
  print \">= \" least \";\"
  for (i = 0; i < n * n; i++) printf \"%+d x%d \", (2 * int(i / n) - n + 1) * (i % n == 0 || i % n == n - 1), i + 1
  print \">= 0;\"
}"'
script backwards 'seq "$(($1 * $1))" -1 1'
script rows 'echo "[$(seq -s ", " "$(($1 * $1))")]"'
# Audits are stored, so that each is done once.
own() { echo "exec:--keep=store-$(echo "$*" | tr -c 'a-z\n' -) $*"; }
predicate=$(own ./leaning)
sat() { queensat "$@" --engine sat; }
agrees() { # QUESTION OPTION...: with the direct search
  local question
  read -ra question <<<"$1"
  queensat "${question[@]}" --engine dfs | sort >expected && [ -s expected ] &&
    sat "${question[@]}" "${@:2}" | sort | diff expected -
}
parts() {
  local part sum=0
  for part in 1 2 3; do sum=$((sum + $(sat count "$@" --shard "$part/3" || echo x+))); done
  echo "$sum"
}
clauses() { queensat encode "$@" | grep -v '^c'; }

printf '%s\n' '.....' '.....' '..#..' '.....' '.....' >centre
printf '%s\n' '...##' '.....' '.....' '.....' '.....' >lopsided
read -ra goals < <(queensat solve 4 --goal '?' 2>&1 | sed -n 's/.*one of: \(.*\))/\1/p' | tr -d ,)
check "the table of goals is read" test "${#goals[@]}" -ge 5
for goal in "${goals[@]}"; do
  model=$(own ./model "$goal" knf classic)
  check "$goal: a model and a predicate" agrees "count 5 --goal $goal" --model "$model" --symmetry "$predicate"
  for cubes in none auto; do
    thoroughly check "$goal: a model, --cubes $cubes" agrees "count 5 --goal $goal" --cubes "$cubes" --model "$model"
    thoroughly check "$goal: a predicate, --cubes $cubes" agrees "count 6 --goal $goal" --cubes "$cubes" --symmetry "$predicate"
  done
  thoroughly check "$goal: both list the canonical boards" agrees "solve 5 --goal $goal --all --unique --format judge" \
    --model "$model" --symmetry "$predicate" --blocking orbit --threads 2
  for instance in centre lopsided; do
    thoroughly check "$goal: both on an instance, $instance" agrees "count $instance --goal $goal" --model "$model" --symmetry "$predicate"
  done
  thoroughly check "$goal: both in shards" same_output "parts 5 --goal $goal --model '$model' --symmetry '$predicate'" \
    "queensat count 5 --goal $goal --engine dfs"
  check "$goal: a model that loses a solution" refuses 'model .* is wrong for N=[45].*forbids the solution .*\(1,2\)' \
    env EDIT='$a-2 0' queensat count 9 --goal "$goal" --model "exec:./model $goal knf classic"
  check "$goal: one that gains one" refuses 'wrong for N=4.*it allows .*which is no solution' \
    env EDIT='/^k/d' queensat count 9 --goal "$goal" --model "exec:./model $goal knf classic"
  check "$goal: a predicate that loses a class" refuses 'predicate .* is wrong for N=[4-8].*\(.*and all its images' \
    env LEAST=4 queensat count 9 --goal "$goal" --symmetry exec:./leaning
  [ "$goal" != place ] || continue
  check "$goal: an order" agrees "count 5 --goal $goal" --literal-order exec:./backwards
  check "$goal: and it is used" same_output "clauses 5 --goal $goal --queens 3 --literal-order exec:./rows" \
    "clauses 5 --goal $goal --queens 3 --literal-order rows"
  thoroughly check "$goal: the optimum" agrees "optimum 6 --goal $goal" --model "$model" --symmetry "$predicate" --cubes none
done

dominate=(--goal dominate --model "$(own ./model dominate knf classic)")
check "an instance without symmetry" agrees 'count lopsided --goal dominate' "${dominate[@]}" --symmetry "$predicate"
check "shards" prints 186 parts 5 "${dominate[@]}" --symmetry "$predicate"
check "an optimum" prints 3 sat optimum 6 "${dominate[@]}" --symmetry "$predicate" --cubes none
thoroughly check "86 ways for 4 queens to dominate N=7, in the hybrid" prints 86 queensat count 7 "${dominate[@]}" --symmetry "$predicate"
for split in rows lookahead; do
  check "92 boards of N=8, in cubes by $split" prints 92 sat count 8 --cubes 2 --split "$split" --symmetry "$predicate"
done
check "cubes need not begin in the corner, which the predicate forbids" exits 0 '^[0-9 ]+$' \
  sat solve 30 --format perm --symmetry "$predicate" --time-limit 120
check "boards still come in order" same_output "sat solve 8 --cubes 2 --limit 50 --symmetry '$predicate'" 'queensat solve 8 --limit 50'
check "a checkpoint" exits 0 'lex takes the place' sat count 5 --goal dominate --symmetry "$predicate" --checkpoint saved
check "an instance says that it leaves the predicate out" exits 0 'this instance lacks some' sat count lopsided --symmetry "$predicate"
check_with picosat "the referee knows of the predicate" prints 40 sat count 7 --cubes 1 --symmetry "$predicate" --solver exec:picosat
thoroughly check_with picosat "also in cubes of lines" prints 12 sat count 4 --goal dominate --symmetry "$predicate" --solver exec:picosat
for format in cnf opb; do
  thoroughly check "a model in $format" agrees 'count 5 --goal total' --model "exec:./model total $format classic"
done
check "a variant's model" same_output "sat count 5 --goal independent --variant toroidal --model 'exec:./model independent opb toroidal'" \
  'queensat count 5 --goal independent --variant toroidal'
check "is audited for the variant" refuses 'N=4, K=[12] of --goal dominate --variant toroidal' sat count 5 "${dominate[@]}" --variant toroidal
check "a stored pass is for one goal" refuses 'of --goal total' sat count 5 "${dominate[@]}" --goal total
check "placing adds a variant's rules" prints 28 sat count 7 --variant toroidal --model "$(own ./model place knf classic)" --symmetry "$predicate"

# A fault at only one size and number of queens, which N=4 to 7 have at 2, 3, 3 and 4.
script picky './model dominate knf classic "$@"; [ "$*" != "$WHERE" ] || echo "$LINE"'
picky() { refuses "wrong for N=${1% *}, K=${1#* } " env WHERE="$1" LINE="${2:--2 0}" queensat encode 7 --queens 4 --goal dominate --model exec:./picky; }
check "a fault above the optimum" picky '4 3'
thoroughly check "a fault on the board in use" picky '7 4'
script lax 'if [ "$*" = "5 2" ]; then set 5 3; fi; ./model dominate knf classic "$@"'
check "a fault below the optimum" refuses 'N=5, K=2 .* must have exactly 2' sat count 7 --goal dominate --model exec:./lax

recount() { queensat encode 5 --queens 3 "${dominate[@]}" --format "$1" "${@:2}" >"f.$1" && queensat count "f.$1"; }
for format in cnf knf opb; do
  check "--format $format has the model's 186 solutions" prints 186 recount "$format"
done
for format in wcnf lp; do
  check "--format $format has the predicate" different_output "queensat encode 5 --goal dominate --queens 3 --format $format --symmetry '$predicate' | grep -vc '^[c\\]'" \
    "queensat encode 5 --goal dominate --queens 3 --format $format | grep -vc '^[c\\]'"
done
check "an objective needs K" refuses 'model exec: needs --queens K' queensat encode 5 "${dominate[@]}" --format opb
regenerates() {
  queensat encode 4 --amo ladder "$@" >f.cnf && [ -s f.cnf ] && eval "$(sed -n 's/^c command //p' f.cnf)" | cmp - f.cnf
}
check "the comments regenerate the formula" regenerates --model 'exec:./model place knf classic' --amk bdd --symmetry exec:./leaning
check "the sizes take in a predicate" test "$(stat_of clauses sat count 5 --goal dominate --cubes none --queens 3 --symmetry "$predicate")" \
  -gt "$(stat_of clauses sat count 5 --goal dominate --cubes none --queens 3 --symmetry none)"
check "encodings lists them" exits 0 "your model's cardinality constraints" queensat encodings 5 --queens 3 "${dominate[@]}"
check "--amk encodes a model's bounds" different_output "clauses 5 --queens 3 \"\${dominate[@]}\" --amk sequential" 'clauses 5 --queens 3 "${dominate[@]}"'
check "--amo its at-most-one" different_output "clauses 6 --model '$(own ./model place knf classic)' --amo ladder" "clauses 6 --model '$(own ./model place knf classic)'"
check "an order has nothing to do in a model" exits 0 'literal-order has no effect' sat count 5 "${dominate[@]}" --literal-order rows
check "a model of rows is for placing" refuses 'is for --goal place, unless' sat count 5 --goal dominate --model log
check "a file takes no predicate" refuses 'add your constraints to the file' sat count f.knf --symmetry "$predicate"

printed() { script printed "$2" && exits "$1" "${@:3}" --symmetry exec:./printed; }
check "a header whose counts are out of date" printed 0 'printf "p cnf 0 0\r\n999 -1 0\r\nk 1 998 999 0\r\n"' '^10$' sat count 5
check "but not with a forgotten 0" printed 2 'printf "p cnf 0 0\n1 -1\n2 -2 0\n"' ':2: end this line with 0' sat count 5
check "no header" printed 2 'echo "1 -1 0"' ":1: expected the header" sat count 5
check "an objective" printed 2 'queensat encode "$1" --goal dominate --format opb' 'has an objective' sat count 5
check "another board" printed 2 'printf "* board 9 9\n+1 x1 >= 0;\n"' 'another board' sat count 5
order() { script order "$2" && refuses "$1" sat count 5 --goal armies --literal-order exec:./order; }
check "an order that repeats a square" order ':25: .*7, which is square \(2,2\), comes twice' 'seq 24; echo 7'
check "or misses one" order '25, which is square \(5,5\), is missing' 'seq 24'
check "or counts from 0" order 'counted from 1' 'seq 0 24'

mkdir study && cp model leaning backwards study
cat >study/study.ini <<'END'
[experiment]
version=2
name=own
task=count
problems=5
[fixed]
goal=dominate
[configuration ours]
[configuration model]
model=exec:./model dominate knf classic
amo=ladder
[configuration predicate]
symmetry=exec:./leaning
[configuration order]
literal-order=exec:./backwards
END
studied() {
  queensat experiment run study/study.ini --out results && queensat experiment report results &&
    ls results/scripts/*/*-5-3.passed-{model,symmetry}-dominate-classic results/scripts/*/*-5.passed-order
}
thoroughly check "a study stores all three" studied

for name in corner sink upwards; do
  { echo '#!/bin/sh' && sed -n "/^# $name N/,/^\`\`\`/p" "$QS_SOURCE/docs/own.md" | sed '$d'; } >"$name" && chmod +x "$name"
done
check "the manual's model and predicate" prints 186 sat count 5 --goal dominate --model exec:./corner --symmetry exec:./sink
check "and its order" prints 186 sat count 5 --goal dominate --literal-order exec:./upwards

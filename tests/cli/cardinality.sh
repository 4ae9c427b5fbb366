#!/usr/bin/env bash
# At-most-k on the command line: `encodings`, and users' scripts, right and wrong.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# The clauses of the built-in sequential counter. BOUND is an awk expression in n and k: the bound
# that is encoded in place of k.
cat >counter <<'END'
#!/bin/sh
echo "$1 $2" >>calls
exec awk -v n="$1" -v k="$2" 'function clause(text) { body = body text "0\n"; count++ }
BEGIN {
  k = '"${BOUND:-k}"'
  for (j = 0; j < n - k; j++) for (i = 0; i <= k; i++) {
    s = n + 1 + j * k + i
    clause(-(i + j + 1) " " (i > 0 ? 1 - s " " : "") (i < k ? s " " : ""))
    if (i < k && j + 1 < n - k) clause(-s " " s + k " ")
  }
  printf "p cnf %d %d\n%s", n + k * (n - k), count, body
}'
END
chmod +x counter
clauses() { queensat encode "$@" | grep -v ^c; }
faulty() { env "BOUND=$1" queensat "${@:2}" --amk exec:./counter; }
names=(sequential totalizer modulo network sorter bdd adder)

# Sizes

counted() {
  local name
  for name in "${names[@]}"; do
    clauses "$@" --amk "$name" | awk -v name="$name" 'NR == 1 { variables = $3; next }
      { literals += NF - 1 } END { print name, variables, NR - 1, literals }' || return
  done
}
listed() { queensat encodings "$@" | awk '!NF { ended = 1 } NR > 1 && !ended { print $1, $2, $3, $4 }'; }
for options in '7 --goal dominate --queens 4' '5 --goal armies --queens 4 --symmetry lex' \
  '6 --goal independent --queens 4 --amo ladder --variant toroidal'; do
  check "the sizes for $options are those of the formulas" same_output "listed $options" "counted $options"
done
# k(n - k) auxiliary variables and 2k(n - k) + n - 2k clauses.
for amk in sequential exec:./counter; do
  check "one constraint, by $amk" exits 0 "^$amk +$((20 + 3 * 17)) +$((2 * 3 * 17 + 20 - 6)) " \
    queensat encodings --at-most 3 --inputs 20 --amk "$amk"
done
check "a script is listed" exits 0 '^exec:./counter +[0-9]+ .*your own' \
  queensat encodings 5 --goal dominate --queens 3 --amk exec:./counter
check "--goal place lists at-most-one" same_output 'queensat encodings --goal place' 'queensat encodings'

while IFS='|' read -r options message; do
  read -ra words <<<"$options"
  check "encodings $options" refuses "$message" queensat encodings "${words[@]}"
done <<'END'
--amk bdd|needs no at-most-k
--goal dominate|needs --queens K
--at-most 3|go together
--inputs 3 --audit|go together
--at-most 3 --inputs 3|must be less than --inputs
--at-most 0 --inputs 3|--at-most: .*0
--at-most 3 --inputs 10001|--inputs: .*10001
8 --at-most 3 --inputs 9|PROBLEM does not go with --at-most
--at-most 3 --inputs 9 --goal armies|--goal does not go with --at-most
--audit --amk bdd --amo ladder|--amo does not go with the audit
--audit --literal-order rows|--literal-order does not go with the audit
--audit --at-most 5000 --inputs 10000|the audit takes up to
--audit --amk totaliser|totalizer
END

# The audit. docs.sh runs it in full on every built-in encoding.

verdicts() { queensat encodings --audit --at-most 3 --inputs 8 "$@" | awk 'NR > 1 { $1 = ""; print }'; }
check "a script has the verdicts of its twin" same_output 'verdicts --amk exec:./counter' 'verdicts --amk sequential'
check "the audit finds a bound that is too high" exits 1 'not sound: 4 inputs, at most 1, true: x1 x2$' \
  faulty 'k + (n > 3)' encodings --audit --at-most 1 --inputs 4
check "or too low" exits 1 'not complete: 7 inputs, at most 3, true: x1 x2 x3$' \
  faulty 'k - (n == 7 && k == 3)' encodings --audit
check "or wrong for one constraint" exits 1 'not complete: 10 inputs, at most 7, ' \
  faulty 'k - (n == 10 && k == 7)' encodings --audit --at-most 7 --inputs 10

# Scripts in use

for options in '6 --goal dominate --queens 3' '5 --goal armies --queens 4 --literal-order rows --shuffle 1'; do
  check "a script gives the built-in formula for $options" same_output \
    "clauses $options --amk exec:./counter" "clauses $options --amk sequential"
done
regenerates() {
  queensat encode 3 --goal dominate --queens 2 --amk 'exec:sh ./counter' >f.cnf && [ -s f.cnf ] &&
    eval "$(sed -n 's/^c command //p' f.cnf)" | cmp - f.cnf
}
check "the comments regenerate its formula" regenerates

# The published numbers: OEIS A075458, A075324 and A250000; A002564, A002568 and A260680.
while read -r goal size optimum solutions; do
  check "a script finds the optimum of $goal" prints "$optimum" \
    queensat optimum "$size" --goal "$goal" --engine sat --amk exec:./counter
  check "and counts its solutions" prints "$solutions" \
    queensat count "$size" --goal "$goal" --engine sat --amk exec:./counter
done <<'END'
dominate 6 3 4
independent 6 4 120
END
check "and of armies" prints 2 queensat optimum 4 --goal armies --engine sat --amk exec:./counter
once_each() {
  rm -f calls && queensat count 7 --goal dominate --engine sat --threads 3 --stats --amk exec:./counter 2>stats &&
    [ -z "$(sort calls | uniq -d)" ] && grep -x "script-calls: $(wc -l <calls)" stats &&
    awk '$2 < 1 || $2 >= $1 { exit 1 }' calls
}
check "it runs once for each n and k, where 1 <= k < n" once_each

for command in 'encode 6 --queens 3' 'encodings 6 --queens 3' 'optimum 6 --engine sat' \
  'count 6 --engine sat --threads 3' 'solve 6 --engine sat --cubes none'; do
  read -ra words <<<"$command"
  check "$command refuses one that forbids too much" refuses \
    'not complete: it forbids 5 inputs, at most 2, true: x1 x2$' \
    faulty 'k - (n > 4 && k > 1)' "${words[@]}" --goal dominate
done
check "one that allows too much" refuses 'not sound: it allows 3 inputs, at most 1, true: x1 x2$' \
  faulty 'k + (n > 2)' encodings --at-most 4 --inputs 30
check "the smallest fault, also past the short constraints" refuses 'forbids 9 inputs, at most 3, true: x1 x2 x3$' \
  faulty 'k - (n > 8)' encode 6 --goal dominate --queens 3
check "a fault in \"at least\" only" refuses 'allows 13 inputs, at most 10, ' \
  faulty 'k + (k > 9)' encode 6 --goal dominate --queens 3

script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
broken() { script broken "$2" && refuses "$1" queensat "${words[@]}" --amk exec:./broken "${@:3}"; }
for command in 'count 5 --goal dominate --engine sat' 'encodings --audit'; do
  read -ra words <<<"$command"
  check "$command: a script that fails" broken "'./broken 2 1' exited with status 3; it said: no k" 'echo no k >&2; exit 3'
  check "or hangs" broken "'./broken 2 1' did not end within 0.1 s" 'sleep 300' --script-time-limit 0.1
  check "or prints nothing" broken 'no formula' true
  check "or rubbish" broken "broken 2 1':1: expected the header.*'hello'" 'echo hello'
done
vast='printf "p cnf 99999999 1\n-1 -2 0\n"'
check "the audit refuses a vast formula" broken 'the audit takes up to' "$vast"
check "also of at-most-one" refuses 'the audit takes up to' queensat encodings --audit --amo exec:./broken
words=(encode 5 --goal armies --queens 4)
check "and so does encode" broken 'memory limit' "$vast" --memory-limit 1G
check "a missing script" refuses 'not found' queensat "${words[@]}" --amk exec:./nowhere

# The examples

starter() { queensat experiment init study >/dev/null && queensat "$@" --amk exec:study/mine_k.py; }
check_with python3 "the starter script" exits 0 'mine_k.py +yes +yes +yes' starter encodings --audit --at-most 3 --inputs 8
completed() {
  # shellcheck disable=SC2034
  local COMP_WORDS=(queensat encodings --amk '') COMP_CWORD=3 COMPREPLY
  eval "$(queensat --bash-completion)" && _queensat queensat '' --amk && echo "${COMPREPLY[*]}"
}
check "completion offers each encoding" prints "${names[*]} exec:" completed

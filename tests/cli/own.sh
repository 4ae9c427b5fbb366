#!/usr/bin/env bash
# Users' own encodings and models: scripts and plug-ins, right and wrong.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }
# The clauses of the built-in sequential encoding. EXTRA and SKIP are awk expressions in n.
cat >sequential <<'END'
#!/bin/sh
echo "$1" >>calls
exec awk -v n="$1" 'function clause(text) { body = body text " 0\n"; count++ }
BEGIN {
  if (n == 2) clause("-1 -2"); else clause(-1 " " n + 1)
  for (i = 2; i < n; i++) { s = n + i - 1; clause(-i " " s + 1); clause(-s " " s + 1); clause(-s " " (-i)) }
  if (n > 2 && !('"${SKIP:-0}"')) clause(1 - 2 * n " " (-n))
  if ('"${EXTRA:-0}"') clause(-n)
  printf "c a comment\np cnf %d %d\n%s", n == 2 ? 2 : 2 * n - 1, count, body
}'
END
chmod +x sequential
cp "$QS_BUILD/tests/.libs/own-plugin.so" mine.so
clauses() { queensat encode "$@" | grep -v ^c; }
count() { queensat count --engine sat "$@"; }
queensat generate blocked 16 55% --seed 3 >instance

for options in 14 instance '9 --symmetry lex --shuffle 2' '7 --variant toroidal'; do
  check "a script gives the built-in formula for $options" same_output \
    "clauses $options --amo exec:./sequential" "clauses $options --amo sequential"
done
for amo in exec:./sequential plugin:mine.so; do
  for option in amo amo-rows amo-columns amo-diagonals; do
    check "--$option $amo" prints 92 count 8 "--$option" "$amo"
  done
  check "$amo in cubes, on threads" prints 2680 count 11 --amo "$amo" --threads 3
  check "$amo on an instance" same_output "count instance --amo $amo" 'queensat count instance --engine dfs'
  check "$amo is listed" exits 0 "^$amo +[0-9]+ .*your own" queensat encodings --amo "$amo"
  check "$amo is audited" exits 0 "^$amo +yes +yes +yes +no +yes" queensat encodings --audit --amo "$amo"
done
once_each() {
  rm -f calls && queensat solve 40 --limit 300 --engine sat --cubes 10 --threads "$1" --stats \
    --amo exec:./sequential --amo-rows exec:./sequential 2>stats >/dev/null &&
    [ -z "$(sort calls | uniq -d)" ] && [ "$(wc -l <calls)" -gt 12 ]
}
check "a script runs once for each length" once_each 3
timed_apart() { once_each 1 && grep -x "script-calls: $(wc -l <calls)" stats && grep '^script-seconds' stats; }
check "and is timed apart" timed_apart
regenerates() {
  queensat encode 5 --amo 'exec:sh ./sequential' >f.cnf && [ -s f.cnf ] &&
    eval "$(sed -n 's/^c command //p' f.cnf)" | cmp - f.cnf
}
check "the comments regenerate its formula" regenerates

faulty() { env "$1" queensat "${@:2}" --amo exec:./sequential; }
for command in 'count 10' 'solve 10 --cubes none' 'encode 10' 'encodings 10'; do
  read -ra words <<<"$command"
  check "$command refuses one that forbids too much" refuses 'not complete: it forbids 7 inputs, true: x7$' \
    faulty 'EXTRA=n >= 7' "${words[@]}"
done
check "one that allows too much" refuses 'not sound: it allows 4 inputs, true: x1 x4$' faulty 'SKIP=n > 3' count 8
check "the smallest fault, also past the short lines" refuses 'forbids 19 inputs' faulty 'EXTRA=n >= 19' encode 30
check "a fault in very long lines only" refuses 'forbids 300 inputs, true: x300' \
  faulty 'EXTRA=n == 300' encode 300 --variant toroidal
check "the audit names it too" exits 1 'not complete: 7 inputs' faulty 'EXTRA=n >= 7' encodings --audit

broken() { script broken "$2" && refuses "$1" count 6 --amo exec:./broken "${@:3}"; }
check "a script that fails" broken "'./broken 2' exited with status 3; it said: no licence" 'echo no licence >&2; exit 3'
check "or crashes" broken 'crashed' 'kill -SEGV $$'
check "or hangs" broken 'did not end within 0.1 s' 'sleep 300' --script-time-limit 0.1
check "or prints nothing" broken 'no formula' true
check "or rubbish" broken "broken 2':1: expected the header.*'hello'" 'echo hello'
check "or a word among its literals" broken ":2: 'x' is not a literal" 'printf "p cnf 2 1\n-1 x 0\n"'
check "or an undeclared variable" broken ":2: .*'-3' is not declared" 'printf "p cnf 2 1\n-1 -3 0\n"'
check "or too few clauses" broken 'declares 2 clauses, but 1' 'printf "p cnf 2 2\n-1 -2 0\n"'
check "or half a clause" broken 'cut off' 'printf "p cnf 2 1\n-1 -2\n"'
check "or a vast formula" broken 'memory limit' 'printf "p cnf 99999999 1\n-1 -2 0\n"' --memory-limit 1G
# shellcheck disable=SC2016
script windows 'printf "\357\273\277\r\n"; ./sequential "$1" | sed "/^[cp]/! s/ /\t\r\n/; s/$/\r/"'
check "DIMACS as Windows saves it, with clauses over two lines" prints 92 count 8 --amo exec:./windows
check "a missing script" refuses 'not found' count 6 --amo exec:./nowhere
check "a script without its folder" refuses 'put \./ before' count 6 --amo exec:sequential
check "a faulty plug-in" refuses 'forbids 5 inputs, true: x5' count 8 --amo plugin:mine.so:1
check "one that crashes" refuses 'the plug-in crashed' count 8 --amo plugin:mine.so:2
check "one with a stray variable" refuses 'for 4 inputs.*never allocated' count 8 --amo plugin:mine.so:3
check "a library that is no plug-in" refuses queensat_amo count 8 --amo "plugin:$QS_BUILD/tests/.libs/faulty-ipasir.so"

cat >model <<'END'
#!/bin/sh
exec awk -v n="$1" 'function clause(text) { body = body text " 0\n"; count++ }
BEGIN {
  for (r = 0; r < n; r++) {
    row = ""; for (c = 1; c <= n; c++) row = row " " r * n + c
    clause(row " " (-(n * n + r + 1))); clause(n * n + r + 1)
  }
  for (a = 0; a < n * n; a++) for (b = 0; b < a; b++) {
    down = int(a / n) - int(b / n); across = a % n - b % n
    if (down == 0 || across == 0 || down == across || down == -across && !('"${SKIP:-0}"')) clause(-a - 1 " " (-b - 1))
  }
  if ('"${EXTRA:-0}"') clause(-1)
  printf "p cnf %d %d\n%s", n * n + n, count, body
}'
END
chmod +x model
for options in 10 '8 --unique --cubes none --shuffle 1' '11 --threads 3' instance \
  '7 --variant toroidal' '10 --variant superqueens'; do
  check "a model counts $options" same_output "count $options --model exec:./model" "queensat count ${options%% --[ct]*} --engine dfs"
done
check "its formula is exported" exits 0 '^p cnf 42 302$' queensat encode 6 --model exec:./model
check "--amo then does nothing, and says so" exits 0 'amo has no effect' count 6 --model exec:./model --amo ladder
check "a model that loses a board" refuses 'wrong for N=5: it forbids the solution \(1,1\)' \
  env EXTRA=1 queensat count 12 --model exec:./model
check "or gains one" refuses 'wrong for N=6: it allows \(.*no solution' \
  env 'SKIP=n > 5' queensat encode 9 --model exec:./model

script launcher 'echo >>launches; exec "$@"'
launched() { rm -f launches && prints "$2" count "${@:4}" --solver "exec:./launcher $3" && [ "$(wc -l <launches)" -eq "$1" ]; }
check_with clasp "one launch of clasp gives every model" launched 1 92 'clasp -n 0' 8 --symmetry none
check_with clasp "even if boards have several" launched 1 4 'clasp -n 0' 6 --symmetry none --amo sequential
check_with clasp "or images are blocked" launched 1 92 'clasp -n 0' 8 --symmetry none --blocking orbit
check_with clasp "a launch that stops early is followed by another" launched 3 92 'clasp -n 40' 8 --symmetry none
check_with picosat "one launch of picosat --all" launched 1 92 'picosat --all' 8 --symmetry none

example() { awk -v fence="\`\`\`$1" '/^```/ { inside = $0 == fence; next } inside' "$QS_SOURCE/docs/own.md"; }
example python >mine.py && chmod +x mine.py
check_with python3 "the manual's script" prints 92 count 8 --amo exec:./mine.py
built() {
  local flags
  read -ra flags < <(pkg-config --cflags glib-2.0)
  example c >manual.c && cc -shared -fPIC manual.c -I"$QS_SOURCE" "${flags[@]}" -o manual.so && count 8 --amo plugin:manual.so
}
check "and its plug-in" prints 92 built

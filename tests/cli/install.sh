#!/usr/bin/env bash
# What `make install` gives a packager and a library user.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
if [ -n "${QS_SANITIZED:-}" ]; then
  skip "installing" "a sanitized library needs a sanitized caller"
  exit
fi

staged() { MAKEFLAGS='' make -s -C "$QS_BUILD" "$1" DESTDIR="$scratch/root"; }
installed() { find "$scratch/root" -name "$1" ! -type d | head -n 1; }
check "it installs under DESTDIR" staged install
check "the program needs no library of ours" prints 92 "$(find root -path '*bin/queensat')" count 8
check "the studies come with their instances" exits 0 '^# 240 runs' \
  queensat experiment run "$(installed transition.ini)" --dry-run
without_queensat check "and their models" test -s "$(dirname "$(installed rivals.ini)")/models/queens.lp"

header=$(installed queensat.h)
library=$(installed libqueensat.so)
example() {
  local flags
  sed -n 's/^ \*     //p' "$header" >example.c
  # pkg-config would leave out the staged folders if they looked like the system's.
  cp "$(installed queensat.pc)" .
  sed -i "s|^\(includedir\)=.*|\1=${header%/*}|; s|^\(libdir\)=.*|\1=${library%/*}|" queensat.pc
  read -ra flags < <(PKG_CONFIG_PATH=$PWD pkg-config --cflags --libs queensat)
  cc example.c "${flags[@]}" -o example && LD_LIBRARY_PATH=${library%/*} ./example
}
check "the header's example works" prints "$(queensat solve 8 --all --unique --format digits)" example
declared() { grep -v '^ \*\|^#\|^G_' "$header" | grep -oE 'qs_[a-z_]+\(' | tr -d '(' | sort; }
exported() { nm -D --defined-only "$library" | awk '{ print $3 }' | sort; }
without_queensat check "only what the header declares is exported" same_output declared exported
no_state() {
  nm "$library" >symbols && grep -q ' qs_' symbols &&
    awk '/ [bB] / && !/completed|__cpu_|__bss|_end|_edata/ { print; found = 1 } END { exit found }' symbols
}
without_queensat check "the library has no global state" no_state

# The page names the studies' folder, which under a long --prefix would not fit on a line.
manual() {
  sed 's|^\.I /.*/studies$|.I studies|' "$(installed queensat.1)" >page.1 &&
    man --warnings -l page.1 2>warnings && diff /dev/null warnings
}
check_with man "the manual page renders" exits 0 'multipartite' manual
completes() {
  # shellcheck source=/dev/null
  . "$(find root -path '*completions/queensat')"
  COMP_WORDS=(queensat "$@") COMP_CWORD=$#
  _queensat queensat "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}
check "completion of a command" prints 'encode encodings' completes enc
check "of a second word" prints 'run report' completes experiment r
check "of an option" prints '--engine' completes count 8 --en
check "of a value" prints 'bitwise bimander' completes solve 8 --amo bi
check "of a value that only one command takes" prints optimum completes certify 8 --claim o

uninstalls() { staged uninstall && find root ! -type d >left && diff /dev/null left; }
check "it uninstalls" uninstalls

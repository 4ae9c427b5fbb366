#!/usr/bin/env bash
# usage: .ci/tarballs.sh BUILD-FOLDER
# Both ways to a tarball work, and neither tarball needs Autotools.
set -euo pipefail
build=$(realpath "${1:?the build folder}")
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch" && rm -rf "$scratch"' EXIT
no_autotools=(ACLOCAL=false AUTOCONF=false AUTOHEADER=false AUTOMAKE=false)

echo "After autoreconf -fi: distcheck, with clang and without CaDiCaL"
mkdir "$scratch/checkout"
git ls-files -z | xargs -0 cp --parents -t "$scratch/checkout"
cd "$scratch/checkout"
autoreconf -fi >autoreconf.log 2>&1 || { cat autoreconf.log && exit 1; }
./configure --quiet CFLAGS=-O0
make -s -j "$(nproc)" distcheck check_PROGRAMS= TESTS="tests/cli/install.sh tests/cli/limits.sh" \
  DISTCHECK_CONFIGURE_FLAGS="--quiet --without-cadical CC=clang CFLAGS=-O0 ${no_autotools[*]}"

# Only the generated files could differ, so this one need not be compiled as well.
echo "After ./configure alone: the same files, and make finds the generated ones up to date"
make -s -C "$build" dist distdir=plain
diff <(tar -tf queensat-*.tar.gz | cut -d / -f 2- | sort) \
  <(tar -tf "$build/plain.tar.gz" | cut -d / -f 2- | sort)
tar -xf "$build/plain.tar.gz" -C "$scratch"
rm "$build/plain.tar.gz"
cd "$scratch/plain"
./configure --quiet CFLAGS=-O0 "${no_autotools[@]}"
make -s Makefile config.h

ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -D_GNU_SOURCE -I$(top_srcdir) $(GLIB_CFLAGS) $(JANSSON_CFLAGS) $(NAUTY_CFLAGS) \
  -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68 \
  -DPKGDATADIR='"$(pkgdatadir)"' -DPKGLIBDIR='"$(pkglibdir)"'
AM_CFLAGS = -std=gnu11 -Wall -Wextra -Wconversion

# The program and the tests link the library's code directly, so they run without ldconfig.
noinst_LTLIBRARIES = libcore.la
libcore_la_LIBADD = $(PICOSAT_LIBS) $(GLIB_LIBS) $(JANSSON_LIBS) $(NAUTY_LIBS) -lm
libcore_la_SOURCES =

lib_LTLIBRARIES = libqueensat.la
libqueensat_la_SOURCES =
libqueensat_la_LIBADD = libcore.la
libqueensat_la_LDFLAGS = -version-info 1:0:1 -no-undefined -export-symbols queensat.sym
EXTRA_libqueensat_la_DEPENDENCIES = queensat.sym
include_HEADERS = queensat.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = queensat.pc

queensat.sym: queensat.h
	$(AM_V_GEN)sed -n 's/^[a-zA-Z].*[ *]\(qs_[a-z_]*\)(.*/\1/p' '$(srcdir)/queensat.h' >$@

noinst_LTLIBRARIES += libexperiments.la
libexperiments_la_SOURCES =

bin_PROGRAMS = queensat
# Plug-ins call functions of queensat.h.
queensat_LDFLAGS = -export-dynamic
queensat_LDADD = libexperiments.la libcore.la
queensat_SOURCES =

if CAN_RUN_PROGRAM
man1_MANS = queensat.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = completion/queensat
endif

queensat.1: queensat$(EXEEXT)
	$(AM_V_GEN)./queensat --man-page >$@.new && mv $@.new $@
completion/queensat: queensat$(EXEEXT)
	$(AM_V_GEN)$(MKDIR_P) completion && ./queensat --bash-completion >$@.new && mv $@.new $@

nobase_dist_doc_DATA = \
  CITATION.cff NEWS.md README.md docs/architecture.md docs/armies.md docs/boards.md docs/own.md docs/specs.md docs/tutorial.md \
  docs/command-line.md docs/counting.md docs/encodings.md docs/files.md docs/formats.md docs/frames.md docs/goals.md \
  docs/cardinality.md docs/certificates.md docs/reports.md docs/statistics.md \
  docs/experiments.md docs/instances.md docs/judge.md docs/library.md docs/limits.md \
  docs/benchmarks.md docs/studies.md docs/values.md docs/images/twelve.svg docs/images/first.svg \
  docs/puzzles.md docs/images/short.svg \
  examples/colouring.py examples/knights.py examples/rectangle.py examples/walls.py \
  docs/images/cubes.svg docs/images/transition.svg docs/images/own.svg docs/images/thirteen.svg

# Lets the uninstalled program find the studies by name.
all-local:
	@test -e studies || $(LN_S) '$(srcdir)/experiments/studies' studies
CLEANFILES = studies queensat.sym queensat.1 completion/queensat

EXTRA_DIST = LICENSE dev

# A tarball's ./configure is always Autoconf's own script. It keeps the date of the file that it
# replaces, or make would look for Autoconf to renew it.
dist-hook:
	cp -f '$(srcdir)/$(CONFIGURE_SCRIPT)' '$(distdir)/configure'
	touch -r '$(srcdir)/configure' '$(distdir)/configure'

# Tests

LDADD = tests/liboracle.la libexperiments.la libcore.la
check_LTLIBRARIES = tests/liboracle.la
tests_liboracle_la_SOURCES = tests/support/oracle.c tests/support/oracle.h \
  tests/support/problems.c tests/support/problems.h
tests_judge_checker_SOURCES = tests/support/judge-checker.c
tests_judge_checker_LDADD =
tests_perm_checker_SOURCES = tests/support/perm-checker.c
tests_perm_checker_LDADD =
tests_amk_copy_SOURCES = tests/support/amk-copy.c

# Libtool builds a shared library only if it is told where that would be installed.
check_LTLIBRARIES += tests/faulty-ipasir.la
tests_faulty_ipasir_la_SOURCES = tests/support/faulty-ipasir.c
tests_faulty_ipasir_la_LDFLAGS = -module -avoid-version -rpath /nowhere

unit_tests =
script_tests =
check_DATA = submission.c
check_PROGRAMS = $(unit_tests) tests/judge-checker tests/perm-checker tests/amk-copy
# The longest start first, so that no core is left with one at the end.
TESTS = tests/cli/docs.sh $(unit_tests) $(script_tests)
EXTRA_DIST += tests/cli/docs.sh $(script_tests) tests/support/tap.sh tests/cluster.sh tests/fixtures

folders = QS_SOURCE='$(abs_top_srcdir)' QS_BUILD='$(abs_top_builddir)'
AM_TESTS_ENVIRONMENT = export $(folders);
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)

check-full:
	QS_JUDGE_SIZES="$$(seq 4 1000)" $(MAKE) check TESTS=tests/cli/judge.sh

check-cluster:
	$(MAKE) check TESTS=tests/cluster.sh

# Needs clang and its sanitizer runtimes. FUZZ_SECONDS is the time for each parser.
fuzzers = tests/fuzz/parsers.c tests/fuzz/proofs.c tests/fuzz/input.h
EXTRA_DIST += $(fuzzers) tests/fuzz/run.sh
fuzzed_sources = $(fuzzers) $(libcore_la_SOURCES) $(libexperiments_la_SOURCES)
fuzz/parsers: $(fuzzed_sources)
	$(AM_V_CCLD)$(MKDIR_P) fuzz && clang -g -O1 -fsanitize=fuzzer,address,undefined \
	  -fno-sanitize-recover=all -I. $(AM_CPPFLAGS) -o $@ \
	  $$(for file in $(fuzzed_sources); do case $$file in *.c) echo '$(srcdir)'/$$file;; esac; done) \
	  $(libcore_la_LIBADD) $(LIBS)

fuzz: all fuzz/parsers
	@$(folders) $(top_srcdir)/tests/fuzz/run.sh

clean-local:
	rm -rf fuzz

# Benchmarks: all of them, or some with `make bench BENCHMARKS=judge`

BENCHMARKS = judge sat own runner identical count instances cliffs goals frames armies certificates files
EXTRA_PROGRAMS = bench/measure bench/write-only bench/textbook bench/local-search bench/plain-lines \
  bench/plain-armies bench/read-problem
bench_plain_armies_LDADD =
bench_read_problem_LDADD = libcore.la
bench_measure_LDADD = $(GLIB_LIBS)
bench_write_only_LDADD =
bench_textbook_LDADD =
bench_local_search_LDADD =
bench_plain_lines_LDADD =
EXTRA_DIST += bench/common.sh bench/judge.sh bench/sat.sh bench/runner.sh bench/count.sh \
  bench/instances.sh bench/own.sh bench/identical.sh bench/goals.sh bench/cliffs.sh bench/certificates.sh bench/files.sh \
  bench/armies.sh bench/frames.sh
CLEANFILES += $(EXTRA_PROGRAMS)

bench: all $(EXTRA_PROGRAMS) tests/judge-checker$(EXEEXT)
	@for name in $(BENCHMARKS); do \
	  echo "== $$name"; $(folders) $(top_srcdir)/bench/$$name.sh || exit; \
	done

# Each folder lists its own sources and tests.
include base/files.am
include board/files.am
include canon/files.am
include encode/files.am
include sat/files.am
include goal/files.am
include solve/files.am
include proof/files.am
include judge/files.am
include library/files.am
include experiments/files.am
include cli/files.am

.PHONY: bench fuzz submission check-full check-cluster

AC_PREREQ([2.69])
AC_INIT([queensat], [2.0.0])
AC_CONFIG_SRCDIR([cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign tar-ustar subdir-objects -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# In a git checkout this script is configure.generated, and ./configure only calls it. When make
# runs Autoconf again, it must leave that ./configure alone.
AC_SUBST([CONFIGURE_SCRIPT], [$as_me])
AS_CASE([$as_me], [configure.generated],
  [AUTOCONF="$AUTOCONF --output=configure.generated && touch configure"])

AC_PROG_CC
AM_PROG_AR
AC_PROG_AWK
AC_PROG_LN_S
AC_SYS_LARGEFILE
LT_INIT([disable-static])
AC_CHECK_FUNCS([mallopt])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config's macros are missing: install pkg-config])])
PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.68], [],
  [AC_MSG_ERROR([GLib 2.68 or later was not found. Install libglib2.0-dev and pkg-config (Debian, Ubuntu) or glib2-devel (Fedora).])])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11], [],
  [AC_MSG_ERROR([Jansson 2.11 or later was not found. Install libjansson-dev (Debian, Ubuntu) or jansson-devel (Fedora).])])
PKG_CHECK_MODULES([NAUTY], [nauty >= 2.6], [],
  [AC_MSG_ERROR([nauty was not found. Install libnauty2-dev (Debian 12), libnauty-dev (later ones) or libnauty-devel (Fedora).])])
# Its headers would not pass our warnings.
NAUTY_CFLAGS=$(echo " $NAUTY_CFLAGS" | sed 's/ -I/ -isystem /g')

# PicoSAT has no pkg-config file, and distributions disagree on where its header goes.
picosat_found=no
AC_CHECK_HEADERS([picosat/picosat.h picosat.h], [picosat_found=yes; break])
AC_CHECK_LIB([picosat], [picosat_set_interrupt], [AC_SUBST([PICOSAT_LIBS], [-lpicosat])],
  [picosat_found=no])
AS_IF([test "$picosat_found" = no],
  [AC_MSG_ERROR([PicoSAT 965 or later was not found. Install picosat (Debian, Ubuntu) or picosat-devel (Fedora).])])

AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([pthread_create], [pthread])
AM_CONDITIONAL([CAN_RUN_PROGRAM], [test "$cross_compiling" != yes])

AC_ARG_WITH([cadical], [AS_HELP_STRING([--without-cadical], [do not build the CaDiCaL back end])],
  [], [with_cadical=check])
cadical_found=no
AS_IF([test "$with_cadical" != no],
  [AC_CHECK_LIB([cadical], [ipasir_init], [cadical_found=yes], [], [-lstdc++ -lm])])
AS_IF([test "$cadical_found" = yes],
  [AC_DEFINE([HAVE_CADICAL], [1], [Define if the CaDiCaL module is built.])],
  [test "$with_cadical" = yes], [AC_MSG_ERROR([CaDiCaL was not found. Install libcadical-dev.])])
AM_CONDITIONAL([HAVE_CADICAL], [test "$cadical_found" = yes])

# The module catches two of CaDiCaL's calls to itself, which some builds of it do not allow.
AC_SUBST([CADICAL_LDFLAGS],
  ['-Wl,--wrap=_ZN7CaDiCaL8Internal7messageEPKcz -Wl,--wrap=_ZN7CaDiCaL6SolverC1Ev'])
AS_IF([test "$cadical_found" = yes],
  [AC_CACHE_CHECK([whether CaDiCaL gives proofs and counters], [qs_cv_cadical_proofs],
     [saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
      CPPFLAGS="$CPPFLAGS -D_GNU_SOURCE -I$srcdir"
      LIBS="$CADICAL_LDFLAGS -lcadical -lstdc++ -lm $LIBS"
      AC_RUN_IFELSE([AC_LANG_PROGRAM([[
          #include "sat/cadical-module.c"
          void ccadical_set_option(void *solver, const char *name, int value);
          void ipasir_add(void *solver, int literal);
          int ipasir_solve(void *solver);
          void ipasir_release(void *solver);
          static void note(const char *line, void *seen) { *(int *)seen |= *line == 'p'; }]], [[
          void *solver = ipasir_init();
          ccadical_set_option(solver, "quiet", 1);
          const int has_proof = qs_cadical_write_proof(solver, fopen("/dev/null", "w"), 0);
          int has_counters = 0;
          ipasir_add(solver, 1);
          ipasir_add(solver, 2);
          ipasir_add(solver, 0);
          ipasir_solve(solver);
          qs_cadical_statistics(solver, note, &has_counters);
          ipasir_release(solver);
          return !has_proof || !has_counters;]])],
        [qs_cv_cadical_proofs=yes], [qs_cv_cadical_proofs=no], [qs_cv_cadical_proofs=yes])
      CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS])
   AS_IF([test "$qs_cv_cadical_proofs" = yes],
     [AC_DEFINE([HAVE_CADICAL_PROOFS], [1], [Define if CaDiCaL gives proofs and counters.])],
     [AC_MSG_WARN([with this libcadical, --solver cadical may have no proofs or counters; --solver exec:cadical has both.])])])

AC_CONFIG_FILES([Makefile queensat.pc])
AC_OUTPUT

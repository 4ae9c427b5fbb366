/* The back end for shared libraries with the IPASIR interface. CaDiCaL is one too: it is a module
 * loaded on demand, because linking the C++ runtime would slow every start. */
#include "config.h"

#include "sat/solver.h"

#include <dlfcn.h>

/* IPASIR has no counters, so work is reckoned from calls and from polls of the stop callback. */
enum {
  CALL_WORK = 300,
  POLL_WORK = 150,
  IPASIR_SAT = 10,
  IPASIR_UNSAT = 20
};

typedef struct {
  void *handle;
  const char *(*signature)(void);
  void *(*init)(void);
  void (*release)(void *solver);
  void (*add)(void *solver, int literal);
  void (*assume)(void *solver, int literal);
  int (*solve)(void *solver);
  int (*val)(void *solver, int literal);
  void (*set_terminate)(void *solver, void *data, int (*terminate)(void *data));
  void (*set_cadical_option)(void *solver, const char *name, int value);
  void (*statistics)(void *solver, void (*take)(const char *line, void *data), void *data);
  int (*write_proof)(void *solver, FILE *proof, int lasting);
} Library;

typedef struct {
  QsSolver base;
  const Library *library;
  void *solver;
  guint64 call_work, patience;
  gboolean told_to_stop, lost_assumption;
} Ipasir;

static void unload(gpointer shared) {
  dlclose(((Library *)shared)->handle);
  g_free(shared);
}

static gboolean find(const Library *library, const char *name, void *function) {
  const void *address = dlsym(library->handle, name);
  memcpy(function, &address, sizeof address);
  return address != NULL;
}

static gpointer load_library(const char *name, GError **error) {
  /* dlopen would not look for a bare file name in the current folder. */
  g_autofree char *path =
      g_file_test(name, G_FILE_TEST_EXISTS) ? g_canonicalize_filename(name, NULL) : g_strdup(name);
  void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
  if (!handle) {
    qs_fail(error, QS_ERROR_SOLVER, "cannot load the solver: %s", dlerror());
    return NULL;
  }
  Library *library = g_new0(Library, 1);
  library->handle = handle;
  find(library, "ipasir_signature", &library->signature);
  find(library, "ipasir_assume", &library->assume);
  find(library, "ipasir_set_terminate", &library->set_terminate);
  find(library, "ccadical_set_option", &library->set_cadical_option);
  find(library, "qs_cadical_statistics", &library->statistics);
  find(library, "qs_cadical_write_proof", &library->write_proof);
  if (find(library, "ipasir_init", &library->init) &&
      find(library, "ipasir_release", &library->release) &&
      find(library, "ipasir_add", &library->add) &&
      find(library, "ipasir_solve", &library->solve) && find(library, "ipasir_val", &library->val))
    return library;
  qs_fail(error, QS_ERROR_SOLVER, "not an IPASIR solver: %s", dlerror());
  unload(library);
  return NULL;
}

static gpointer load_cadical(G_GNUC_UNUSED const char *parameter, GError **error) {
#ifdef HAVE_CADICAL
  /* A program that runs from its build folder uses the module built with it. */
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/");
  g_autofree char *built = g_build_filename(folder, LT_OBJDIR, "cadical.so", NULL);
  return load_library(g_file_test(built, G_FILE_TEST_EXISTS) ? built : PKGLIBDIR "/cadical.so",
                      error);
#else
  qs_fail(error, QS_ERROR_SOLVER,
          "this build has no CaDiCaL; install libcadical-dev and configure again, or use "
          "--solver exec:cadical");
  return NULL;
#endif
}

static char *ipasir_version(gpointer shared) {
  const Library *library = shared;
  return g_strdup(library->signature ? library->signature() : "unknown");
}

static int must_stop(void *data) {
  Ipasir *ipasir = data;
  ipasir->call_work += POLL_WORK;
  ipasir->told_to_stop |=
      ipasir->call_work > ipasir->patience || !qs_stop_check(ipasir->base.stop, NULL);
  return ipasir->told_to_stop;
}

static QsSolver *ipasir_create(gpointer shared, G_GNUC_UNUSED guint64 memory_limit,
                               GError **error) {
  const Library *library = shared;
  void *solver = library->init();
  if (!solver) {
    qs_fail(error, QS_ERROR_SOLVER, "the solver library could not make a solver");
    return NULL;
  }
  Ipasir *ipasir = g_new(Ipasir, 1);
  *ipasir = (Ipasir){.library = library, .solver = solver};
  /* CaDiCaL would write to standard output. */
  if (library->set_cadical_option)
    library->set_cadical_option(solver, "quiet", 1);
  if (library->set_terminate)
    library->set_terminate(solver, ipasir, must_stop);
  return &ipasir->base;
}

static void ipasir_destroy(QsSolver *solver) {
  Ipasir *ipasir = (Ipasir *)solver;
  ipasir->library->release(ipasir->solver);
  g_free(ipasir);
}

static gboolean ipasir_add_clause(QsSolver *solver, const int *literals, size_t count) {
  const Ipasir *ipasir = (Ipasir *)solver;
  for (size_t i = 0; i < count; i++)
    ipasir->library->add(ipasir->solver, literals[i]);
  ipasir->library->add(ipasir->solver, 0);
  return TRUE;
}

static gboolean ipasir_assume_literal(QsSolver *solver, int literal) {
  Ipasir *ipasir = (Ipasir *)solver;
  if (ipasir->library->assume)
    ipasir->library->assume(ipasir->solver, literal);
  else
    ipasir->lost_assumption = TRUE;
  return TRUE;
}

static QsAnswer ipasir_decide(QsSolver *solver, guint64 patience, GError **error) {
  Ipasir *ipasir = (Ipasir *)solver;
  if (ipasir->lost_assumption) {
    qs_fail(error, QS_ERROR_SOLVER, "the solver library has no ipasir_assume");
    return QS_ANSWER_FAILED;
  }
  ipasir->call_work = 0;
  ipasir->patience = patience;
  ipasir->told_to_stop = FALSE;
  const int result = ipasir->library->solve(ipasir->solver);
  solver->work += CALL_WORK + ipasir->call_work;
  if (result == IPASIR_SAT || result == IPASIR_UNSAT)
    return result == IPASIR_SAT ? QS_ANSWER_SAT : QS_ANSWER_UNSAT;
  if (result == 0 && ipasir->told_to_stop)
    return QS_ANSWER_UNDECIDED;
  qs_fail(error, QS_ERROR_SOLVER, "the solver library gave up, with result %d", result);
  return QS_ANSWER_FAILED;
}

static gboolean ipasir_is_true(QsSolver *solver, int variable) {
  const Ipasir *ipasir = (Ipasir *)solver;
  return ipasir->library->val(ipasir->solver, variable) > 0;
}

static void take_statistic(const char *line, void *counters) {
  qs_counters_take_line(counters, line);
}

/* Only our own CaDiCaL module has them. It leaves out a counter that is 0. */
static QsCounters ipasir_counters(QsSolver *solver) {
  const Ipasir *ipasir = (Ipasir *)solver;
  QsCounters counters = {0};
  if (ipasir->library->statistics)
    ipasir->library->statistics(ipasir->solver, take_statistic, &counters);
  counters.is_known[QS_DECISIONS] = counters.is_known[QS_CONFLICTS] =
      counters.is_known[QS_PROPAGATIONS];
  return counters;
}

static gboolean cadical_write_proof(QsSolver *solver, FILE *proof, int lasting, GError **error) {
  const Ipasir *ipasir = (Ipasir *)solver;
  return (ipasir->library->write_proof &&
          ipasir->library->write_proof(ipasir->solver, proof, lasting)) ||
         qs_fail(error, QS_ERROR_SOLVER,
                 "this build's CaDiCaL cannot write proofs; use --solver exec:cadical");
}

#define IPASIR_FUNCTIONS                                                                         \
  .is_foreign_code = TRUE, .unload = unload, .version = ipasir_version, .create = ipasir_create, \
  .destroy = ipasir_destroy, .add = ipasir_add_clause, .solve = ipasir_decide,                   \
  .assume = ipasir_assume_literal, .counters = ipasir_counters, .is_true = ipasir_is_true

const QsBackend qs_backend_cadical = {
    .choice = {.name = "cadical", .summary = "CaDiCaL, if it was there when queensat was built"},
    .trusted = TRUE,
    .load = load_cadical,
    .write_proof = cadical_write_proof,
    IPASIR_FUNCTIONS,
};

const QsBackend qs_backend_ipasir = {
    .choice = {.name = "ipasir",
               .summary = "any shared library with the IPASIR interface",
               .parameter = ":LIBRARY"},
    .load = load_library,
    IPASIR_FUNCTIONS,
};

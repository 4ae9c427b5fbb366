/* The facts about PicoSAT that its back end relies on. */
#include "sat/solver.h"

static const QsBackend *const backend = &qs_backend_picosat;

/* One pigeon more than holes: unsatisfiable, and hard. Returns FALSE if memory ran out. */
static gboolean add_pigeons(QsSolver *solver, int holes) {
  for (int pigeon = 0; pigeon <= holes; pigeon++) {
    int somewhere[100];
    for (int hole = 0; hole < holes; hole++) {
      somewhere[hole] = pigeon * holes + hole + 1;
      for (int other = 0; other < pigeon; other++)
        if (!backend->add(solver, (int[]){-somewhere[hole], -(other * holes + hole + 1)}, 2))
          return FALSE;
    }
    if (!backend->add(solver, somewhere, (size_t)holes))
      return FALSE;
  }
  return TRUE;
}

static void test_pause_and_counters(void) {
  QsSolver *solver = backend->create(NULL, G_MAXUINT64, NULL);
  g_assert_true(add_pigeons(solver, 7));
  g_assert_cmpint(backend->solve(solver, 320, NULL), ==, QS_ANSWER_UNDECIDED);
  g_assert_cmpuint(backend->counters(solver).values[QS_DECISIONS], ==, 11);
  g_assert_cmpint(backend->solve(solver, G_MAXUINT64, NULL), ==, QS_ANSWER_UNSAT);
  const QsCounters counters = backend->counters(solver);
  g_assert_cmpuint(counters.values[QS_CONFLICTS], >, 100);
  g_assert_cmpuint(counters.values[QS_CONFLICTS], <, counters.values[QS_PROPAGATIONS]);
  backend->destroy(solver);
}

static void test_interrupt(void) {
  const QsStop stop = {.requested = TRUE};
  QsSolver *solver = backend->create(NULL, G_MAXUINT64, NULL);
  solver->stop = &stop;
  g_assert_true(add_pigeons(solver, 20));
  g_autoptr(GError) error = NULL;
  g_assert_cmpint(backend->solve(solver, G_MAXUINT64, &error), ==, QS_ANSWER_FAILED);
  g_assert_error(error, QS_ERROR, QS_ERROR_CANCELLED);
  g_assert_cmpuint(backend->counters(solver).values[QS_CONFLICTS], >, 0);
  g_assert_cmpuint(backend->counters(solver).values[QS_CONFLICTS], <, 50);
  backend->destroy(solver);
}

static void test_memory_runs_out(void) {
  QsSolver *solver = backend->create(NULL, 200000, NULL);
  g_assert_false(add_pigeons(solver, 90));
  backend->destroy(solver);

  g_autoptr(GError) error = NULL;
  solver = backend->create(NULL, 200000, NULL);
  g_assert_true(add_pigeons(solver, 14));
  g_assert_cmpint(backend->solve(solver, G_MAXUINT64, &error), ==, QS_ANSWER_FAILED);
  g_assert_error(error, QS_ERROR, QS_ERROR_MEMORY);
  backend->destroy(solver);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picosat/pause-and-counters", test_pause_and_counters);
  g_test_add_func("/picosat/interrupt", test_interrupt);
  g_test_add_func("/picosat/memory", test_memory_runs_out);
  return g_test_run();
}

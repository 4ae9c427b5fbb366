/* The clauses alone, with no cubes and no seen-set, leave exactly the canonical boards. */
#include "tests/support/oracle.h"

static const QsBackend *const backend = &qs_backend_picosat;

static gboolean add_clause(const int *literals, size_t count, gpointer solver) {
  return backend->add(solver, literals, count);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *models_of(const QsProblem *problem, const char *settings) {
  g_autoptr(QsOptions) options = options_from(settings);
  QsSolver *solver = backend->create(NULL, G_MAXUINT64, NULL);
  g_assert_true(qs_problem_encode(problem, options, add_clause, solver, NULL, NULL));

  g_autoptr(GPtrArray) boards = g_ptr_array_new_with_free_func(g_free);
  while (backend->solve(solver, G_MAXUINT64, NULL) == QS_ANSWER_SAT) {
    int blocking[16] = {0};
    uint32_t columns[16] = {0};
    for (uint32_t i = 0; i < problem->size * problem->size; i++)
      if (backend->is_true(solver, (int)i + 1)) {
        columns[i / problem->size] = i % problem->size;
        blocking[i / problem->size] = -(int)i - 1;
      }
    g_autofree char *board = board_text(columns, problem->size);
    g_ptr_array_add(boards, g_strconcat(board, "\n", NULL));
    add_clause(blocking, problem->size, solver);
  }
  backend->destroy(solver);
  g_ptr_array_sort(boards, compare_texts);
  g_ptr_array_add(boards, NULL);
  return g_strjoinv("", (char **)boards->pdata);
}

static void test_lex_leaves_canonical_boards(void) {
  for (uint32_t size = 1; size <= 10; size++)
    for (size_t form = 0; qs_lex_forms(form); form++) {
      const QsProblem problem = qs_problem_plain(size);
      g_autofree char *settings = g_strconcat("symmetry=lex lex=", qs_lex_forms(form)->name, NULL);
      g_autofree char *models = models_of(&problem, settings);
      g_autofree char *expected = oracle_boards(&problem, TRUE);
      g_assert_cmpstr(models, ==, expected);
    }
}

static void test_mirror_halves(void) {
  for (uint32_t size = 2; size <= 9; size++) {
    const QsProblem problem = qs_problem_plain(size);
    g_autofree char *models = models_of(&problem, "symmetry=mirror");
    g_assert_cmpuint(strlen(models) / (size + 1), ==, published_totals[size] / 2);
  }
}

static void test_depth_cuts_chains(void) {
  const QsProblem problem = qs_problem_plain(8);
  g_autofree char *none = models_of(&problem, "symmetry=lex lex-depth=0");
  g_autofree char *some = models_of(&problem, "symmetry=lex lex-depth=2");
  g_assert_cmpuint(strlen(none) / 9, ==, 92);
  g_assert_cmpuint(strlen(some) / 9, <, 92);
  g_assert_cmpuint(strlen(some) / 9, >, 12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/lex/canonical", test_lex_leaves_canonical_boards);
  g_test_add_func("/lex/mirror", test_mirror_halves);
  g_test_add_func("/lex/depth", test_depth_cuts_chains);
  return g_test_run();
}

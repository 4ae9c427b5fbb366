/* The limit on the walk through a statement's cases. */
#include "proof/claim/cases.h"
#include "base/words.h"
#include "board/read/instance.h"

static gboolean count_case(G_GNUC_UNUSED const QsCase *of_case, gpointer count,
                           G_GNUC_UNUSED GError **error) {
  ++*(guint *)count;
  return TRUE;
}

/* A blocked row makes every choice above it a dead end, so the limit on cubes is never met. */
static void test_dead_ends(void) {
  g_auto(QsProblem) problem = qs_problem_plain(40);
  for (uint32_t column = 0; column < problem.size; column++)
    g_assert_true(qs_problem_add_block(&problem, (QsSquare){11, column}));
  QsStatement statement = {.problem = &problem,
                           .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, "place"),
                           .symmetry =
                               (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, "none"),
                           .depth = 1};
  g_assert_true(qs_statement_complete(&statement, NULL));
  guint cases = 0;
  g_assert_true(qs_cases_walk_within(&statement, 1000, NULL, count_case, &cases, NULL));
  g_assert_cmpuint(cases, ==, 40);

  statement.depth = 12;
  g_autoptr(GError) error = NULL;
  g_assert_false(qs_cases_walk_within(&statement, 1000, NULL, count_case, &cases, &error));
  g_assert_error(error, QS_ERROR, QS_ERROR_TOO_LARGE);
  g_assert_nonnull(strstr(error->message, "limit of 1000 steps"));
  g_assert_cmpuint(cases, ==, 40);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/cases/dead-ends", test_dead_ends);
  return g_test_run();
}

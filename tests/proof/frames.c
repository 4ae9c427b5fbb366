/* A refutation of frames means something only if their formulas lose no solution. So where there
 * are solutions, the models and their images must be as many as the line search counts. */
#include "config.h"

#include "base/words.h"
#include "board/read/instance.h"
#include "proof/claim/build.h"
#include "tests/support/oracle.h"

#ifdef HAVE_PICOSAT_PICOSAT_H
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

static QsSolution *take_model(PicoSAT *solver, const QsCaseFormula *formula) {
  const guint count = formula->pieces->len;
  g_autofree int *opposite = g_new0(int, count + 1);
  QsSolution *solution = qs_solution_new(count);
  solution->length = 0;
  for (guint i = 0; i < count; i++) {
    const gboolean is_true = picosat_deref(solver, (int)i + 1) > 0;
    opposite[i] = is_true ? -(int)i - 1 : (int)i + 1;
    if (is_true)
      solution->pieces[solution->length++] = g_array_index(formula->pieces, QsProofPiece, i);
  }
  picosat_add_lits(solver, opposite);
  return solution;
}

static gboolean gather(const QsCase *of_case, gpointer found, GError **error) {
  const QsStatement *statement = of_case->statement;
  g_auto(QsCaseFormula) formula = {0};
  g_assert_true(qs_case_formula_build(&formula, of_case, error));
  PicoSAT *solver = picosat_init();
  picosat_adjust(solver, (int)formula.variables);
  for (guint i = 0; i < formula.literals->len; i++)
    picosat_add(solver, g_array_index(formula.literals, int, i));
  while (picosat_sat(solver, -1) == PICOSAT_SATISFIABLE) {
    g_autofree QsSolution *solution = take_model(solver, &formula);
    g_assert_true(qs_solution_check(solution, statement->goal, statement->problem, NULL));
    for (guint i = 0; i < statement->map_count; i++)
      g_hash_table_add(found,
                       qs_solution_image(solution, statement->maps[i], statement->problem->size));
  }
  picosat_reset(solver);
  return TRUE;
}

/* Returns the number of solutions with at most so many queens. */
static guint compare(const char *goal, const QsProblem *problem, uint32_t at_most) {
  QsStatement statement = {.problem = problem,
                           .goal = (const QsProofGoal *)qs_choice_lookup(qs_proof_goals, goal),
                           .queens = at_most + 1,
                           .symmetry =
                               (const QsSymmetryUse *)qs_choice_lookup(qs_symmetry_uses, "lex"),
                           .is_optimum = TRUE,
                           .is_unlisted = TRUE,
                           .by_frames = TRUE};
  g_autoptr(GHashTable) found =
      g_hash_table_new_full(qs_solution_hash, qs_solution_equal, g_free, NULL);
  g_assert_true(qs_statement_complete(&statement, NULL));
  g_assert_true(qs_cases_walk(&statement, NULL, gather, found, NULL));
  guint64 expected = 0;
  for (uint32_t queens = 1; queens <= at_most; queens++) {
    g_autofree char *settings = g_strdup_printf("goal=%s queens=%u engine=dfs", goal, queens);
    expected += counted_boards(problem, settings);
  }
  g_assert_cmpuint(g_hash_table_size(found), ==, expected);
  return g_hash_table_size(found);
}

static void test_goal(gconstpointer goal) {
  g_autoptr(GRand) random = test_random();
  guint solutions = 0;
  for (uint32_t size = 3; size <= quick_or_thorough(7, 9); size++) {
    g_auto(QsProblem) problem = qs_problem_plain(size);
    const uint32_t at_most = MIN((size + 1) / 2, size - 2);
    solutions += compare(goal, &problem, at_most);
    const QsSquare square = {random_below(random, size), random_below(random, size)};
    g_assert_true(qs_problem_add_block(&problem, square));
    g_assert_true(qs_problem_add_block(&problem, (QsSquare){square.column, square.row}));
    if (size <= 7)
      compare(goal, &problem, at_most);
  }
  g_assert_cmpuint(solutions, >, 20);
}

/* Five queens on N=11 have nothing to waste. */
static void test_no_waste(void) {
  g_auto(QsProblem) problem = qs_problem_plain(11);
  g_assert_cmpuint(compare("dominate", &problem, 5), ==, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/frames/dominate", "dominate", test_goal);
  g_test_add_data_func("/frames/independent", "independent", test_goal);
  g_test_add_data_func("/frames/total", "total", test_goal);
  g_test_add_func("/frames/no-waste", test_no_waste);
  return g_test_run();
}

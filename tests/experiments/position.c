/* A study must not take a run's word for its position. */
#include "experiments/run/position.h"
#include "encode/read/file.h"
#include "experiments/run/assignment.h"
#include "goal/goals.h"

#include "base/words.h"

/* The number of queens, or -1 if the grid is refused. */
static int check(const char *goal, const char *grid) {
  const QsProblem problem = qs_problem_plain(3);
  g_autoptr(QsReader) reader = qs_reader_new_for_data(grid, strlen(grid), "grid");
  const char *first_row = qs_reader_next(reader);
  uint32_t queens;
  return qs_check_drawn_position((const QsGoal *)qs_choice_lookup(qs_goals, goal), &problem,
                                 first_row, reader, &queens, NULL)
             ? (int)queens
             : -1;
}

static void test_positions(void) {
  g_assert_cmpint(check("dominate", "...\n.Q.\n...\n"), ==, 1);
  g_assert_cmpint(check("dominate", "Q..\n...\n...\n"), ==, -1);
  g_assert_cmpint(check("dominate", "Q..\n.Q.\n...\n"), ==, 2);
  g_assert_cmpint(check("independent", "Q..\n.Q.\n...\n"), ==, -1);
  g_assert_cmpint(check("armies", ".B.\n...\nW..\n"), ==, 1);
  g_assert_cmpint(check("armies", "B..\n...\nW..\n"), ==, -1);
  g_assert_cmpint(check("armies", ".B.\n...\nW.W\n"), ==, -1);
  g_assert_cmpint(check("dominate", "...\n.Q.\n"), ==, -1);
  g_assert_cmpint(check("dominate", "....\n.Q.\n...\n"), ==, -1);
  g_assert_cmpint(check("dominate", "W..\n.Q.\n...\n"), ==, -1);
}

static gboolean solves(const char *file, const char *output, gint64 value) {
  g_autoptr(QsReader) text = qs_reader_new_for_data(file, strlen(file), "file");
  g_autoptr(QsSystem) system = qs_system_read(text, NULL);
  g_assert_nonnull(system);
  g_autoptr(QsReader) reader = qs_reader_new_for_data(output, strlen(output), "output");
  gboolean is_satisfiable;
  return qs_check_assignment(system, reader, value, &is_satisfiable, NULL) && is_satisfiable;
}

static void test_models(void) {
  const char *clauses = "p cnf 3 2\n1 2 0\n-1 3 0\n";
  g_assert_true(solves(clauses, "s SATISFIABLE\nv 1 -2\nv 3 0\n", 0));
  g_assert_false(solves(clauses, "s SATISFIABLE\nv 1 -2 -3 0\n", 0));
  g_assert_false(solves(clauses, "s SATISFIABLE\nv -1 2\n", 0));
  g_assert_false(solves(clauses, "s SATISFIABLE\nv -2 1 3 0\n", 0));
  const char *knapsack = "max: +6 a -4 b ;\n+1 b -1 a >= 0 ;\n";
  g_assert_true(solves(knapsack, "v a b\n", 2));
  g_assert_true(solves(knapsack, "v -a b\n", -4));
  g_assert_false(solves(knapsack, "v a b\n", 6));
  g_assert_false(solves(knapsack, "v a -b\n", 6));
}

static void test_boards_of_files(void) {
  const char *hidden = "c board 1 2\np cnf 3 2\n1 3 0\n-1 -2 0\n";
  g_assert_true(solves(hidden, "1 2\n", 0));
  g_assert_true(solves(hidden, "\n", 0));
  g_assert_false(solves(hidden, "1 1 1 2\n", 0));
  g_assert_false(solves(hidden, "2 1\n", 0));
  const char *black_is_right = "c board 1 2 colours 2\np cnf 4 1\n4 0\n";
  g_assert_true(solves(black_is_right, "1 1 1 2\n", 0));
  g_assert_true(solves(black_is_right, "/ 1 2\n", 0));
  g_assert_false(solves(black_is_right, "1 1 1 2 /\n", 0));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/checked", test_positions);
  g_test_add_func("/position/models", test_models);
  g_test_add_func("/position/boards-of-files", test_boards_of_files);
  return g_test_run();
}

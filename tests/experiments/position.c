/* A study must not take a run's word for its position. */
#include "experiments/run/position.h"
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/position/checked", test_positions);
  return g_test_run();
}

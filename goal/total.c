/* Total domination: every square, occupied or not, is attacked by a queen on another square. The
 * formula is that of domination, with a clause for each square: a queen there needs an attacker. */
#include "goal/goals.h"
#include "goal/greedy.h"

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsSquares *squares = &part->squares;
  const uint32_t open = squares->start[1];
  qs_goal_dominate.constrain(part, sink);
  g_autofree int *attackers = g_new0(int, open + 1);
  for (uint32_t i = 0; i < open && sink->cnf->state != QS_CNF_ABANDONED; i++) {
    size_t count = 0;
    for (uint32_t j = 0; j < open; j++)
      if (j != i && qs_problem_attacks(part->problem, squares->open[j], squares->open[i]))
        attackers[count++] = qs_squares_variable(squares, j);
    qs_cnf_add_with(sink->cnf, attackers, count, -qs_squares_variable(squares, i));
  }
}

static gboolean check(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                      GError **error) {
  for (uint32_t i = 0; i < count; i++) {
    gboolean is_attacked = FALSE;
    for (uint32_t j = 0; j < count && !is_attacked; j++)
      is_attacked = j != i && qs_problem_attacks(problem, queens[j], queens[i]);
    if (!is_attacked)
      return qs_fail(error, QS_ERROR_INPUT, "no other queen attacks the one on (%u,%u)",
                     queens[i].row + 1, queens[i].column + 1);
  }
  return qs_goal_dominate.check(problem, queens, count, error);
}

const QsGoal qs_goal_total = {
    .choice = {.name = "total",
               .summary = "the fewest queens that attack every square, their own ones too"},
    .colours = 1,
    .direction = QS_MINIMISE,
    .facts = QS_COVERS_BOARD | QS_QUEENS_ARE_ATTACKED,
    .options = QS_AMK_OPTIONS | QS_LINE_OPTIONS,
    .constrain = constrain,
    .check = check,
    .easy_bounds = qs_greedy_bounds,
};

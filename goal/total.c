/* Total domination: every square, occupied or not, is attacked by a queen on another square. The
 * formula is that of domination, with a clause for each square: a queen there needs an attacker. */
#include "goal/goals.h"
#include "goal/greedy.h"

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsSquares *squares = &part->squares;
  qs_goal_dominate.constrain(part, sink);
  QsLines lines[QS_FAMILY_COUNT];
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    lines[family] = qs_lines_list(squares, 0, family);
  g_autofree int *attackers = g_new0(int, QS_FAMILY_COUNT * part->problem->size + QS_KNIGHT_MOVES);
  QS_GROUP(sink->cnf, "each queen is attacked by another");
  for (uint32_t i = 0; i < squares->start[1]; i++) {
    const int queen = qs_squares_variable(squares, i);
    size_t count = 0;
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
      const uint32_t line = qs_line_of(part->problem, family, squares->open[i]);
      const int *x = qs_lines_get(&lines[family], line);
      for (size_t j = 0; j < qs_lines_length(&lines[family], line); j++)
        if (x[j] != queen)
          attackers[count++] = x[j];
    }
    QsSquare leaps[QS_KNIGHT_MOVES];
    for (size_t leap = qs_knight_targets(part->problem, squares->open[i], leaps); leap-- > 0;)
      attackers[count++] = qs_square_literal(squares, 0, leaps[leap]);
    qs_cnf_add_with(sink->cnf, attackers, count, -queen);
  }
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    qs_lines_clear(&lines[family]);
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
    .options = QS_AMK_OPTIONS | QS_LINE_OPTIONS | QS_SPLIT_OPTIONS,
    .constrain = constrain,
    .check = check,
    .easy_bounds = qs_greedy_bounds,
};

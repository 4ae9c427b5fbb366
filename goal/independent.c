/* Independent domination: the queens dominate the board, and no two attack each other. The formula
 * is that of domination, with at most one queen on each line. */
#include "goal/goals.h"
#include "goal/greedy.h"

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsSquares *squares = &part->squares;
  qs_goal_dominate.constrain(part, sink);
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    qs_sink_one_a_line(sink, squares, family);
  QS_GROUP(sink->cnf, "no two queens are a knight's move apart");
  for (uint32_t i = 0; i < squares->start[1]; i++) {
    QsSquare leaps[QS_KNIGHT_MOVES];
    for (size_t leap = qs_knight_targets(part->problem, squares->open[i], leaps); leap-- > 0;)
      if (leaps[leap].row > squares->open[i].row)
        QS_CLAUSE(sink->cnf, -qs_squares_variable(squares, i),
                  -qs_square_literal(squares, 0, leaps[leap]));
  }
}

static gboolean check(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                      GError **error) {
  for (const QsSquare *a = queens; a < queens + count; a++)
    for (const QsSquare *b = a + 1; b < queens + count; b++)
      if (qs_problem_attacks(problem, *a, *b))
        return qs_fail(error, QS_ERROR_INPUT, "queens (%u,%u) and (%u,%u) attack each other",
                       a->row + 1, a->column + 1, b->row + 1, b->column + 1);
  return qs_goal_dominate.check(problem, queens, count, error);
}

const QsGoal qs_goal_independent = {
    .choice = {.name = "independent", .summary = "the same, with no two queens attacking"},
    .colours = 1,
    .direction = QS_MINIMISE,
    .facts = QS_COVERS_BOARD | QS_NO_QUEENS_ATTACK,
    .options = QS_AMK_OPTIONS | QS_LINE_OPTIONS | QS_SPLIT_OPTIONS | QS_AMO_OPTIONS,
    .constrain = constrain,
    .check = check,
    .easy_bounds = qs_greedy_bounds,
};

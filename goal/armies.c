/* Peaceable armies: K white queens and K black ones, and no attack between the colours.
 *
 * No line may hold both colours, so each line has a variable for its colour. A white queen makes
 * her four lines white, and a black queen makes hers black. */
#include "goal/goals.h"

enum {
  WHITE,
  BLACK
};

static void colour_lines(const QsSquares *squares, QsFamily family, QsCnf *cnf) {
  g_auto(QsLines) white = qs_lines_list(squares, WHITE, family);
  g_auto(QsLines) black = qs_lines_list(squares, BLACK, family);
  for (uint32_t line = 0; line < white.count; line++) {
    if (qs_lines_length(&white, line) == 0 || qs_lines_length(&black, line) == 0)
      continue;
    const int is_white = qs_cnf_variables(cnf, 1);
    QS_NAME(cnf, is_white, "%s is white", qs_line_name(squares->problem, family, line).text);
    for (size_t i = 0; i < qs_lines_length(&white, line); i++)
      QS_CLAUSE(cnf, -qs_lines_get(&white, line)[i], is_white);
    for (size_t i = 0; i < qs_lines_length(&black, line); i++)
      QS_CLAUSE(cnf, -qs_lines_get(&black, line)[i], -is_white);
  }
}

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const QsSquares *squares = &part->squares;
  QS_GROUP(sink->cnf, "a queen gives her lines her colour");
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    colour_lines(squares, family, sink->cnf);
  QS_GROUP(sink->cnf, "no two enemies are a knight's move apart");
  for (uint32_t i = 0; i < squares->start[BLACK]; i++) {
    QsSquare leaps[QS_KNIGHT_MOVES];
    for (size_t leap = qs_knight_targets(part->problem, squares->open[i], leaps); leap-- > 0;)
      QS_CLAUSE(sink->cnf, -qs_squares_variable(squares, i),
                -qs_square_literal(squares, BLACK, leaps[leap]));
  }
  qs_goal_count_queens(part, WHITE, sink);
  qs_goal_count_queens(part, BLACK, sink);
}

static gboolean check(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                      GError **error) {
  for (const QsSquare *white = queens; white < queens + count; white++)
    for (const QsSquare *black = queens + count; black < queens + 2 * (size_t)count; black++)
      if (qs_problem_attacks(problem, *white, *black))
        return qs_fail(error, QS_ERROR_INPUT,
                       "the white queen (%u,%u) and the black queen (%u,%u) attack each other",
                       white->row + 1, white->column + 1, black->row + 1, black->column + 1);
  return TRUE;
}

static QsBounds easy_bounds(const QsGoal *goal, const QsProblem *problem) {
  return (QsBounds){
      .least = 0, .most = qs_goal_possible_queens(goal, problem).most, .is_reached = TRUE};
}

const QsGoal qs_goal_armies = {
    .choice = {.name = "armies",
               .summary = "the most white queens, and as many black, with no attack between them"},
    .colours = 2,
    .direction = QS_MAXIMISE,
    .facts = QS_NO_COLOURS_ATTACK | QS_PARTS_ARE_SOLUTIONS,
    .options = QS_AMK_OPTIONS | QS_VECTOR_OPTIONS,
    .constrain = constrain,
    .check = check,
    .easy_bounds = easy_bounds,
};

/* Domination: every square holds a queen or is attacked by one.
 *
 * The formula follows Rostami and Bright's (arXiv:2508.11945v2). Each line has a variable that
 * implies a queen on it, and each square needs one of its four lines. K queens hold at most 4K
 * lines, and saying so helps a solver. It helps more to say that they hold at most K of each
 * family. */
#include "goal/goals.h"
#include "goal/greedy.h"

/* Sets the literal of each line of the family. */
static void define_lines(const QsBoardPart *part, QsFamily family, int *is_held, QsCnf *cnf) {
  if (part->held[family]) {
    memcpy(is_held, part->held[family], 2 * (size_t)part->problem->size * sizeof *is_held);
    return;
  }
  g_auto(QsLines) lines = qs_lines_list(&part->squares, 0, family);
  for (uint32_t line = 0; line < lines.count; line++) {
    const int *x = qs_lines_get(&lines, line);
    const size_t n = qs_lines_length(&lines, line);
    is_held[line] = n > 0 ? qs_cnf_variables(cnf, 1) : QS_FALSE;
    QS_NAME(cnf, is_held[line], "%s is held", qs_line_name(part->problem, family, line).text);
    qs_cnf_add_with(cnf, x, n, -is_held[line]);
    for (size_t i = 0; part->encoding->line_bound->bounds_each_family && i < n; i++)
      QS_CLAUSE(cnf, -x[i], is_held[line]);
  }
}

static void cover_square(const QsBoardPart *part, const int *is_held, QsSquare square, QsCnf *cnf) {
  const QsProblem *problem = part->problem;
  int covers[QS_FAMILY_COUNT + QS_KNIGHT_MOVES];
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    covers[family] = is_held[family * 2 * problem->size + qs_line_of(problem, family, square)];
  QsSquare leaps[QS_KNIGHT_MOVES];
  const size_t count = qs_knight_targets(problem, square, leaps);
  for (size_t i = 0; i < count; i++)
    covers[QS_FAMILY_COUNT + i] = qs_square_literal(&part->squares, 0, leaps[i]);
  qs_cnf_add(cnf, covers, QS_FAMILY_COUNT + count);
}

static void constrain(const QsBoardPart *part, QsSink *sink) {
  const uint32_t size = part->problem->size;
  const size_t per_family = 2 * (size_t)size;
  g_autofree int *is_held = g_new0(int, QS_FAMILY_COUNT *per_family);
  QS_GROUP(sink->cnf, "a line is held %s it has a queen",
           part->encoding->line_bound->bounds_each_family ? "exactly if" : "only if");
  for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++)
    define_lines(part, family, is_held + family * per_family, sink->cnf);
  QS_GROUP(sink->cnf, "each square is on a line that is held");
  for (uint32_t square = 0; square < size * size; square++)
    cover_square(part, is_held, (QsSquare){square / size, square % size}, sink->cnf);

  if (!part->frame || !(qs_frame_case_has_one_a_line(part->frame, QS_ROWS) ||
                        qs_frame_case_has_one_a_line(part->frame, QS_COLUMNS)))
    qs_goal_count_queens(part, 0, sink);
  if (part->frame) /* it has counted the lines */
    return;
  const QsLineBound *bound = part->encoding->line_bound;
  for (QsFamily family = 0; bound->bounds_each_family && family < QS_FAMILY_COUNT; family++) {
    QS_GROUP(sink->cnf, "at most K %ss are held", qs_family_name(family));
    sink->at_most(sink, is_held + family * per_family, per_family, (QsBound){.slope = 1});
  }
  QS_GROUP(sink->cnf, "at most 4K lines are held");
  if (bound->bounds_total)
    sink->at_most(sink, is_held, QS_FAMILY_COUNT * per_family, (QsBound){.slope = QS_FAMILY_COUNT});
}

static gboolean check(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                      GError **error) {
  for (QsSquare square = {0, 0}; square.row < problem->size; square.row++)
    for (square.column = 0; square.column < problem->size; square.column++) {
      gboolean is_covered = FALSE;
      for (uint32_t i = 0; i < count && !is_covered; i++)
        is_covered = qs_problem_attacks(problem, queens[i], square);
      if (!is_covered)
        return qs_fail(error, QS_ERROR_INPUT, "no queen holds or attacks square (%u,%u)",
                       square.row + 1, square.column + 1);
    }
  return TRUE;
}

const QsGoal qs_goal_dominate = {
    .choice = {.name = "dominate", .summary = "the fewest queens that hold or attack every square"},
    .colours = 1,
    .direction = QS_MINIMISE,
    .facts = QS_COVERS_BOARD,
    .options = QS_AMK_OPTIONS | QS_LINE_OPTIONS | QS_SPLIT_OPTIONS,
    .constrain = constrain,
    .check = check,
    .easy_bounds = qs_greedy_bounds,
};

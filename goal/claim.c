#include "goal/claim.h"

static void number_squares(const GArray *queens, uint32_t size, uint32_t *squares) {
  for (guint i = 0; i < queens->len; i++) {
    const QsSquare queen = g_array_index(queens, QsSquare, i);
    squares[i] = queen.row * size + queen.column;
  }
}

/* A row without a queen is left to the checker. */
static gboolean note_columns(const GArray *queens, const QsPosition *board, GError **error) {
  memset(board->squares, 0xff, board->size * sizeof *board->squares);
  for (guint i = 0; i < queens->len; i++) {
    const QsSquare queen = g_array_index(queens, QsSquare, i);
    const uint32_t other = board->squares[queen.row];
    if (other == queen.column)
      return qs_fail(error, QS_ERROR_INPUT, "queen (%u,%u) is listed twice", queen.row + 1,
                     queen.column + 1);
    if (other != QS_NO_QUEEN)
      return qs_fail(error, QS_ERROR_INPUT, "queens (%u,%u) and (%u,%u) attack each other",
                     queen.row + 1, other + 1, queen.row + 1, queen.column + 1);
    board->squares[queen.row] = queen.column;
  }
  return TRUE;
}

gboolean qs_goal_verify(const QsGoal *goal, const QsProblem *problem, QsGoalClaim claim,
                        QsPosition *position, GError **error) {
  const guint count = claim.queens->len;
  *position = qs_goal_position(goal, problem->size, count);
  if (position->by_rows) {
    position->squares = g_new(uint32_t, problem->size);
    return note_columns(claim.queens, position, error) &&
           qs_goal_check(goal, problem, position, error);
  }
  if (goal->colours == 2 && claim.black->len != count)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the armies must be equal, but have %u white and %u black queens", count,
                   claim.black->len);
  if (claim.wanted != QS_AT_OPTIMUM && claim.wanted != count)
    return qs_fail(error, QS_ERROR_INPUT, "expected %" G_GUINT64_FORMAT " queen%s%s, not %u",
                   claim.wanted, claim.wanted == 1 ? "" : "s",
                   goal->colours == 2 ? " of each colour" : "", count);
  position->squares = g_new0(uint32_t, (gsize)count + claim.black->len + 1);
  number_squares(claim.queens, problem->size, position->squares);
  number_squares(claim.black, problem->size, position->squares + count);
  if (!qs_goal_check(goal, problem, position, error))
    return FALSE;
  qs_position_sort(position);
  return TRUE;
}

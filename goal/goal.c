#include "goal/goal.h"

#include "board/validity.h"
#include "canon/position.h"

QsGroup qs_goal_find_group(const QsGoal *goal, const QsProblem *problem, const QsStop *stop,
                           GError **error) {
  if (goal->find_group)
    return goal->find_group(problem, stop, error);
  const QsGroup group =
      qs_position_group(problem, goal->colours, qs_goal_has(goal, QS_ONE_QUEEN_A_ROW));
  return group ? group : (QsGroup)qs_fail_memory(error);
}

QsBounds qs_goal_possible_queens(const QsGoal *goal, const QsProblem *problem) {
  const guint64 size = problem->size;
  QsBounds bounds = {.most = size * size};
  for (guint64 i = 0; problem->blocked && i < size * size; i++)
    bounds.most -= qs_bits_test(problem->blocked, i);
  /* A queen covers at most 4N - 3 squares and her leaps. On the classic board it takes (N - 1) / 2
   * of them (Raghavan and Venkatesan, 1987). */
  const guint64 reach = 4 * size - 3 + (problem->variant->knights ? QS_KNIGHT_MOVES : 0);
  if (qs_goal_has(goal, QS_COVERS_BOARD))
    bounds.least = MAX((size * size + reach - 1) / reach,
                       problem->variant->wraps || problem->variant->knights ? 0 : size / 2);
  if (qs_goal_has(goal, QS_NO_QUEENS_ATTACK))
    bounds.most = MIN(bounds.most, size);
  /* If white has r rows and c columns, one of rc and (N - r)(N - c) is at most N^2 / 4. */
  if (qs_goal_has(goal, QS_NO_COLOURS_ATTACK))
    bounds.most = MIN(bounds.most / 2, size * size / 4);
  return bounds;
}

QsQuoted qs_goal_mention(const QsGoal *goal) {
  QsQuoted words = {"a problem from a file"};
  if (!goal->is_of_file)
    g_snprintf(words.text, sizeof words.text, "--goal %s", goal->choice.name);
  return words;
}

enum {
  MAX_CHECKED_SIZE = 1000 /* the checks try each queen against each square, or each other queen */
};

static gboolean accepts_up_to(const QsGoal *goal, const QsProblem *problem, uint32_t most,
                              GError **error) {
  if (problem->size > most && !qs_goal_has(goal, QS_ONE_QUEEN_A_ROW) && !problem->file)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "--goal %s takes boards up to N=%u, not %u",
                   goal->choice.name, most, problem->size);
  return goal->colours == 1 || problem->placed_count == 0 ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--goal %s does not go with an instance's placed queens, which have no colour",
                 goal->choice.name);
}

gboolean qs_goal_accepts(const QsGoal *goal, const QsProblem *problem, GError **error) {
  return accepts_up_to(goal, problem, QS_MAX_GOAL_SIZE, error);
}

gboolean qs_goal_can_check(const QsGoal *goal, const QsProblem *problem, GError **error) {
  return accepts_up_to(goal, problem, MAX_CHECKED_SIZE, error);
}

gboolean qs_goal_accepts_model(const QsGoal *goal, const QsModel *model, GError **error) {
  return model->user || model->needs_amo || qs_goal_has(goal, QS_ONE_QUEEN_A_ROW) ||
         qs_fail(
             error, QS_ERROR_INPUT,
             "--model does not go with %s: it is for --goal place, unless it is your own script",
             qs_goal_mention(goal).text);
}

gboolean qs_goal_accepts_encoding(const QsGoal *goal, const QsEncoding *encoding, GError **error) {
  if (qs_goal_has(goal, QS_ONE_QUEEN_A_ROW))
    return TRUE;
  if (!qs_goal_accepts_model(goal, encoding->model, error))
    return FALSE;
  if (encoding->breaker->user && goal->is_of_file)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--symmetry exec: does not go with a problem from a file: add your constraints "
                   "to the file");
  return encoding->breaker->group != QS_MIRROR_GROUP ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--symmetry mirror does not go with %s: it needs a queen in each row; use "
                 "--symmetry lex",
                 qs_goal_mention(goal).text);
}

gboolean qs_goal_leaves_out(const QsGoal *goal, const QsProblem *problem,
                            const QsBreaker *breaker) {
  return breaker && breaker->user && !goal->is_of_file &&
         qs_bit_count(qs_goal_group(goal, problem)) < QS_SYMMETRY_COUNT * goal->colours;
}

QsRequest qs_goal_request(const QsGoal *goal, const QsProblem *problem, guint64 queens) {
  const gboolean is_placing = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
  return (QsRequest){.n = problem->size,
                     .argument = is_placing ? QS_NO_ARGUMENT : (uint32_t)queens,
                     .goal = &goal->choice,
                     .variant = is_placing ? qs_problem_plain(1).variant : problem->variant,
                     .colours = goal->colours};
}

gboolean qs_goal_check_queens(const QsGoal *goal, const QsProblem *problem, const QsSquare *queens,
                              uint32_t count, GError **error) {
  const size_t size = problem->size;
  g_autofree uint64_t *taken = g_new0(uint64_t, size * size / 64 + 1);
  for (const QsSquare *queen = queens; queen < queens + (size_t)count * goal->colours; queen++) {
    const gboolean is_blocked = qs_problem_blocks(problem, *queen);
    if (is_blocked || qs_bits_test(taken, queen->row * size + queen->column))
      return qs_fail(error, QS_ERROR_INPUT, "square (%u,%u) %s", queen->row + 1, queen->column + 1,
                     is_blocked ? "is blocked, but holds a queen" : "holds two queens");
    qs_bits_set(taken, queen->row * size + queen->column);
  }
  for (size_t i = 0; i < problem->placed_count; i++) {
    const QsSquare given = problem->placed[i];
    if (!qs_bits_test(taken, given.row * size + given.column))
      return qs_fail(error, QS_ERROR_INPUT, "the given queen (%u,%u) is missing", given.row + 1,
                     given.column + 1);
  }
  return goal->check(problem, queens, count, error);
}

gboolean qs_goal_check(const QsGoal *goal, const QsProblem *problem, const QsPosition *position,
                       GError **error) {
  if (position->by_rows && !qs_board_check(problem, position->squares, error))
    return FALSE;
  g_autofree QsSquare *queens = g_new0(QsSquare, qs_position_length(position) + 1);
  for (uint32_t i = 0; i < qs_position_length(position); i++)
    queens[i] = qs_position_square(position, i);
  return position->by_rows ? goal->check(problem, queens, position->queens, error)
                           : qs_goal_check_queens(goal, problem, queens, position->queens, error);
}

void qs_goal_count_queens(const QsBoardPart *part, uint32_t colour, QsSink *sink) {
  const uint32_t size = part->problem->size;
  const size_t n = (size_t)size * size;
  g_autofree uint32_t *order = qs_order_squares(part->encoding->literal_order, size);
  g_autofree int *x = g_new0(int, n);
  for (size_t i = 0; i < n; i++)
    x[i] = qs_square_literal(&part->squares, colour, (QsSquare){order[i] / size, order[i] % size});
  QS_GROUP(sink->cnf, "exactly K %ss", qs_queen_name(&part->squares, colour));
  sink->objective(sink, x, NULL, n);
}

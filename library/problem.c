/* The functions of queensat.h that concern a problem. */
#include "library/problem.h"

#include "board/validity.h"
#include "encode/read/file.h"
#include "goal/claim.h"
#include "library/options.h"

gboolean qs_problem_open(QsProblem *problem, const char *name, QsProblemOptions options,
                         GError **error) {
  if (qs_is_size(name))
    return qs_problem_load(problem, name, options, error);
  *problem = qs_problem_plain(1);
  g_autoptr(QsReader) reader = qs_system_is_named(name) ? NULL : qs_reader_open(name, error);
  if (!reader && !qs_system_is_named(name)) {
    qs_error_append(error, " (a problem is a board size or an instance file)");
    return FALSE;
  }
  if (reader && !qs_system_is_next(reader))
    return qs_problem_read(problem, reader, options, error);
  QsSystem *system = reader ? qs_system_read(reader, error) : qs_system_load(name, error);
  if (system)
    *problem = qs_problem_of_system(system);
  return system != NULL;
}

QsProblem *qs_problem_new(uint32_t size, const QsOptions *options, GError **error) {
  g_autofree char *name = g_strdup_printf("%u", size);
  g_autoptr(QsProblem) problem = g_new0(QsProblem, 1);
  return qs_problem_load(problem, name, options->problem, error) ? g_steal_pointer(&problem) : NULL;
}

QsProblem *qs_problem_new_from_file(const char *path, const QsOptions *options, GError **error) {
  g_autoptr(QsProblem) problem = g_new0(QsProblem, 1);
  g_autofree char *name = g_strconcat(qs_is_size(path) ? "./" : "", path, NULL);
  return qs_problem_open(problem, name, options->problem, error) ? g_steal_pointer(&problem) : NULL;
}

void qs_problem_free(QsProblem *problem) {
  if (problem)
    qs_problem_clear(problem);
  g_free(problem);
}

uint32_t qs_problem_get_size(const QsProblem *problem) {
  return problem->size;
}

void qs_problem_get_board(const QsProblem *problem, uint32_t *rows, uint32_t *columns) {
  const QsSystem *system = qs_problem_system(problem);
  *rows = system ? system->board.rows : problem->size;
  *columns = system ? system->board.columns : problem->size;
}

static gboolean is_of_queens(const QsProblem *problem, GError **error) {
  return !problem->file ||
         qs_fail(error, QS_ERROR_INPUT, "that is for queens, not for a problem from a file");
}

static gboolean may_restrict(const QsProblem *problem, uint32_t row, uint32_t column,
                             GError **error) {
  if (!is_of_queens(problem, error))
    return FALSE;
  if (problem->size > QS_MAX_INSTANCE_SIZE)
    return qs_fail(error, QS_ERROR_TOO_LARGE, "an instance may have up to %u rows",
                   QS_MAX_INSTANCE_SIZE);
  return (row < problem->size && column < problem->size) ||
         qs_fail(error, QS_ERROR_INPUT, "square (%u,%u) is off the board", row, column);
}

gboolean qs_problem_place(QsProblem *problem, uint32_t row, uint32_t column, GError **error) {
  return may_restrict(problem, row, column, error) &&
         (qs_problem_add_queen(problem, (QsSquare){row, column}) || qs_fail_memory(error));
}

gboolean qs_problem_block(QsProblem *problem, uint32_t row, uint32_t column, GError **error) {
  return may_restrict(problem, row, column, error) &&
         (qs_problem_add_block(problem, (QsSquare){row, column}) || qs_fail_memory(error));
}

gboolean qs_problem_canonicalise(const QsProblem *problem, uint32_t *columns, GError **error) {
  if (!is_of_queens(problem, error) || !qs_board_check(problem, columns, error))
    return FALSE;
  const QsGroup group = qs_problem_group(problem);
  g_autofree uint32_t *scratch = g_try_new(uint32_t, 2 * (size_t)problem->size);
  if (!group || !scratch)
    return qs_fail_memory(error);
  memmove(columns, qs_board_canonical(group, problem->size, columns, scratch),
          problem->size * sizeof *columns);
  return TRUE;
}

static gboolean add_squares(GArray *queens, uint32_t size, gboolean by_rows,
                            const uint32_t *squares, uint32_t count, GError **error) {
  for (uint32_t i = 0; i < count; i++) {
    const QsSquare square =
        by_rows ? (QsSquare){i, squares[i]} : (QsSquare){squares[i] / size, squares[i] % size};
    if (square.row >= size || square.column >= size)
      return qs_fail(error, QS_ERROR_INPUT, "%s %u is off the board", by_rows ? "column" : "square",
                     squares[i]);
    g_array_append_val(queens, square);
  }
  return TRUE;
}

GArray *qs_position_true_variables(const QsPosition *position) {
  GArray *variables = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  const uint32_t first = position->model_variables ? qs_position_variable_bit(position, 1) : 0;
  const uint32_t count =
      position->model_variables ? position->model_variables : qs_position_bit_count(position);
  for (uint32_t i = 0; i < count; i++)
    if (qs_position_has_bit(position, first + i))
      g_array_append_val(variables, i);
  return variables;
}

static gboolean check_model(const QsSystem *system, const uint32_t *variables, uint32_t count,
                            guint64 value, GError **error) {
  if (system->board.rows && qs_board_shape_squares(system->board) < system->variables)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a position alone cannot be checked: the file has more variables than squares");
  g_autofree uint64_t *values = g_new0(uint64_t, system->variables / 64 + 1);
  for (uint32_t i = 0; i < count; i++) {
    if (variables[i] >= system->variables)
      return qs_fail(error, QS_ERROR_INPUT, "the file has no variable %u, counted from 0",
                     variables[i]);
    qs_bits_set(values, variables[i] + 1);
  }
  return qs_system_check(system, values, error) &&
         (value == QS_AT_OPTIMUM ||
          qs_objective_value(system->objective, qs_system_cost(system, values)) == (gint64)value ||
          qs_fail(error, QS_ERROR_INPUT, "the objective is not %" G_GUINT64_FORMAT, value));
}

gboolean qs_problem_check(const QsProblem *problem, const QsOptions *options,
                          const uint32_t *squares, uint32_t count, GError **error) {
  const QsGoal *goal = qs_problem_goal(problem, options->goal);
  const uint32_t size = problem->size;
  const gboolean by_rows = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
  if (!qs_options_suit_goal(options, goal, error) || !qs_goal_can_check(goal, problem, error))
    return FALSE;
  if (problem->file)
    return check_model(qs_problem_system(problem), squares, count, options->queens, error);
  if (by_rows && count != size)
    return qs_fail(error, QS_ERROR_INPUT, "expected a column for each of %u rows, not %u", size,
                   count);
  const uint32_t first = count / goal->colours;
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  if (!add_squares(queens, size, by_rows, squares, first, error) ||
      (first < count && !add_squares(black, size, by_rows, squares + first, count - first, error)))
    return FALSE;
  const QsGoalClaim claim = {.queens = queens, .black = black, .wanted = options->queens};
  QsPosition position;
  const gboolean is_solution = qs_goal_verify(goal, problem, claim, &position, error);
  g_free(position.squares);
  return is_solution;
}

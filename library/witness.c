#include "library/witness.h"

static GArray *new_numbers(void) {
  return g_array_sized_new(FALSE, FALSE, sizeof(uint32_t), 1);
}

static gboolean keep_first(const uint32_t *squares, uint32_t count, gpointer found) {
  *(GArray **)found = g_array_append_vals(new_numbers(), squares, count);
  return FALSE;
}

QsSolution *qs_witness_of_goal(const QsSearch *search, const uint32_t *squares, uint32_t count) {
  const uint32_t size = search->problem->size;
  QsSolution *witness = qs_solution_new(count);
  for (uint32_t i = 0; i < count; i++)
    witness->pieces[i] = qs_proof_piece(size, i / (count / search->options->goal->colours),
                                        (QsSquare){squares[i] / size, squares[i] % size});
  return witness;
}

/* Bit v is variable v. `shift` is 1 for variables that count from 0. */
static uint64_t *values_of(const QsSystem *system, const GArray *variables, uint32_t shift) {
  uint64_t *values = g_new0(uint64_t, system->variables / 64 + 1);
  for (guint i = 0; i < variables->len; i++)
    qs_bits_set(values, g_array_index(variables, uint32_t, i) + shift);
  return values;
}

static QsSolution *witness_of_values(const QsProofFile *file, const uint64_t *values,
                                     GError **error) {
  if (!qs_system_check(file->system, values, error)) {
    g_prefix_error(error, "not a solution: ");
    return NULL;
  }
  g_autoptr(GArray) model = new_numbers();
  for (uint32_t variable = 1; variable <= file->system->variables; variable++)
    if (qs_bits_test(values, variable))
      g_array_append_val(model, variable);
  return qs_proof_file_solution(file, model);
}

QsSolution *qs_witness_of_model(const QsProofFile *file, const GArray *model, GError **error) {
  g_autofree uint64_t *values = values_of(file->system, model, 0);
  return witness_of_values(file, values, error);
}

/* The same problem without its board, and with each square's variable at its value. */
static gboolean fix_squares(QsSystem *fixed, const QsSystem *system, const uint64_t *values,
                            GError **error) {
  const QsObjective *objective = system->objective;
  fixed->variables = system->variables;
  fixed->objective = g_memdup2(objective, sizeof *objective);
  fixed->objective->x = g_memdup2(objective->x, objective->n * sizeof *objective->x);
  fixed->objective->weights =
      g_memdup2(objective->weights, objective->n * sizeof *objective->weights);
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);)
    if (!qs_system_add(fixed, constraint, error))
      return FALSE;
  for (int square = 1; square <= (int)qs_board_shape_squares(system->board); square++) {
    const int literal = qs_bits_test(values, (size_t)square) ? square : -square;
    if (!qs_system_add(fixed, (QsConstraint){.x = &literal, .n = 1, .at_least = 1}, error))
      return FALSE;
  }
  return TRUE;
}

QsSolution *qs_witness_of_file(const QsSearch *search, const QsProofFile *file,
                               const GArray *solution, GError **error) {
  const QsSystem *system = file->system;
  g_autofree uint64_t *values = values_of(system, solution, 1);
  if (!system->board.rows || qs_board_shape_squares(system->board) == system->variables)
    return witness_of_values(file, values, error);
  g_autoptr(QsSystem) fixed = qs_system_new();
  if (!fix_squares(fixed, system, values, error))
    return NULL;
  g_auto(QsProblem) problem = qs_problem_of_system(g_steal_pointer(&fixed));
  g_autoptr(QsSearch) completing = qs_search_new(&problem, search->options);
  completing->stop.parent = &search->stop;
  g_autoptr(GArray) model = NULL;
  if (!qs_search_enumerate_squares(completing, keep_first, &model, error))
    return NULL;
  if (!model) {
    qs_fail(error, QS_ERROR_WRONG, "not a solution, whatever values the hidden variables have");
    return NULL;
  }
  g_autofree uint64_t *completed = values_of(system, model, 1);
  return witness_of_values(file, completed, error);
}

gboolean qs_witness_find(QsSearch *search, const QsProofFile *file, QsSolution **witness,
                         GError **error) {
  g_autoptr(GArray) found = NULL;
  if (!qs_search_enumerate_squares(search, keep_first, &found, error))
    return FALSE;
  if (!found)
    return TRUE;
  *witness = file ? qs_witness_of_file(search, file, found, error)
                  : qs_witness_of_goal(search, (uint32_t *)(void *)found->data, found->len);
  return *witness != NULL;
}

/* The functions of queensat.h that concern a problem. */
#include "board/validity.h"
#include "library/options.h"

QsProblem *qs_problem_new(uint32_t size, const QsOptions *options, GError **error) {
  g_autofree char *name = g_strdup_printf("%u", size);
  g_autoptr(QsProblem) problem = g_new0(QsProblem, 1);
  return qs_problem_load(problem, name, options->problem, error) ? g_steal_pointer(&problem) : NULL;
}

QsProblem *qs_problem_new_from_file(const char *path, const QsOptions *options, GError **error) {
  g_autoptr(QsReader) reader = qs_reader_open(path, error);
  g_autoptr(QsProblem) problem = g_new0(QsProblem, 1);
  return reader && qs_problem_read(problem, reader, options->problem, error)
             ? g_steal_pointer(&problem)
             : NULL;
}

void qs_problem_free(QsProblem *problem) {
  if (problem)
    qs_problem_clear(problem);
  g_free(problem);
}

uint32_t qs_problem_get_size(const QsProblem *problem) {
  return problem->size;
}

static gboolean may_restrict(const QsProblem *problem, uint32_t row, uint32_t column,
                             GError **error) {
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
  if (!qs_board_check(problem, columns, error))
    return FALSE;
  const QsGroup group = qs_problem_group(problem);
  g_autofree uint32_t *scratch = g_try_new(uint32_t, 2 * (size_t)problem->size);
  if (!group || !scratch)
    return qs_fail_memory(error);
  memmove(columns, qs_board_canonical(group, problem->size, columns, scratch),
          problem->size * sizeof *columns);
  return TRUE;
}

gboolean qs_problem_encode(const QsProblem *problem, const QsOptions *options,
                           QsClauseFunc *callback, gpointer data, guint64 *variables,
                           GError **error) {
  g_auto(QsExport) export = qs_options_export(options, problem);
  if (!qs_export_prepare(&export, error))
    return FALSE;
  QsCnf cnf = qs_cnf_to(callback, data);
  g_free(qs_formula_encode(&export.formula, &cnf));
  if (variables)
    *variables = export.size.variables;
  return TRUE;
}

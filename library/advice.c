#include "library/advice.h"

#include "board/validity.h"

G_GNUC_PRINTF(2, 3) static void warn(const QsOptions *options, const char *format, ...) {
  if (!options->warn)
    return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  options->warn(message, options->warn_data);
}

void qs_warn_of_problem(const QsOptions *options, const QsProblem *problem) {
  if (problem->remark)
    warn(options, "%s", problem->remark);
  g_autoptr(GError) clash = NULL;
  if (problem->placed_count > 0 && qs_goal_has(options->goal, QS_NO_QUEENS_ATTACK) &&
      !qs_queens_check(problem, problem->placed, problem->placed_count, &clash))
    warn(options, "counting from 1, the placed %s", clash->message);
}

void qs_warn_of_idle_options(const QsOptions *options, const QsProblem *problem) {
  if (options->encoding.model->user &&
      (qs_options_chose(options, "column-alo") ||
       (qs_options_chose(options, "amo") && !problem->variant->wraps)))
    warn(options, "--amo and --column-alo have no effect: your model prints the whole formula");
  const QsBreaker *breaker = options->encoding.breaker;
  if (breaker && breaker->group != QS_TRIVIAL_GROUP && !problem->file &&
      qs_encoding_rule(&options->encoding, qs_goal_group(options->goal, problem)).group ==
          QS_TRIVIAL_GROUP)
    warn(options, "--symmetry %s has no effect: this instance has no such symmetry",
         breaker->choice.name);
}

char *qs_group_names(QsGroup group) {
  GString *names = g_string_new(NULL);
  for (QsSymmetry symmetry = 0; group >> symmetry; symmetry++)
    if (qs_group_has(group, symmetry))
      g_string_append_printf(names, "%s%s", symmetry ? ", " : "",
                             qs_position_symmetry_name(symmetry));
  return g_string_free(names, FALSE);
}

void qs_warn_of_symmetries(const QsOptions *options, const QsProblem *problem, QsGroup group) {
  const QsBreaker *breaker = options->encoding.breaker;
  if (!problem->file ||
      !(options->search.unique || (breaker && breaker->group != QS_TRIVIAL_GROUP)))
    return;
  g_autofree char *names = qs_group_names(group);
  if (!qs_problem_system(problem)->board.rows)
    warn(options, "the file has no comment 'board ROWS COLUMNS', and so no symmetries: each "
                  "solution is a class");
  else
    warn(options, "the symmetries of this file are: %s", names);
}

void qs_warn_of_idle_solver(const QsOptions *options, const QsStats *stats) {
  const guint64 *boards = stats->tally.boards;
  const gboolean dfs_gave_optimum =
      stats->has_bounds && qs_tally_boards(&stats->tally) == 0 &&
      (stats->methods[QS_BY_DFS].effort.work > 0 || stats->methods[QS_BY_SAT].effort.work == 0) &&
      options->search.engine->searches_directly && !stats->has_given_best;
  if (boards[QS_BY_DFS] <= boards[QS_BY_SAT] && !dfs_gave_optimum)
    return;
  for (size_t i = 0; qs_search_options(i); i++) {
    const QsOption *option = (const QsOption *)qs_search_options(i);
    if (!(option->traits & QS_ONLY_FOR_SAT) || !qs_options_chose(options, option->choice.name))
      continue;
    if (dfs_gave_optimum)
      warn(options,
           "--%s applies only to SAT, but a direct search settled the optimum. --engine sat "
           "leaves the whole search to SAT",
           option->choice.name);
    else
      warn(options,
           "--%s applies only to SAT, which found %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
           "; %s found the rest. --engine sat leaves the whole search to SAT",
           option->choice.name, boards[QS_BY_SAT], qs_tally_boards(&stats->tally),
           stats->shortcut ? "a shortcut or DFS" : "DFS");
    return;
  }
}

static gboolean whole_formula_fits(const QsOptions *options, const QsProblem *problem,
                                   const char *amo) {
  const QsAmoEncoding *row = (const QsAmoEncoding *)qs_choice_lookup(qs_amo_encodings, amo);
  g_auto(QsExport) export = qs_options_export(options, problem);
  QsEncoding *encoding = &export.encoding;
  encoding->amo = (QsAmo){.encoding = row, .parameter = row->default_parameter};
  encoding->amo_rows = encoding->amo_columns = encoding->amo_diagonals = (QsAmo){0};
  export.budget.bytes = qs_limits_memory(&options->limits).bytes;
  return !encoding->model->user && qs_export_prepare(&export, NULL);
}

void qs_explain_time_limit(const QsOptions *options, const QsProblem *problem, const QsStats *stats,
                           GError **error) {
  const QsSatOptions *sat = &options->sat;
  if (sat->solver.parameter && stats->methods[QS_BY_SAT].boards == 0)
    qs_error_append(error, " before the solver gave a board; it was stopped");
  else if ((options->goal->options & QS_ROW_OPTIONS) && qs_tally_boards(&stats->tally) == 0 &&
           qs_problem_is_instance(problem) && sat->cube_depth == QS_CUBES_AUTO &&
           whole_formula_fits(options, problem, "split"))
    qs_error_append(error,
                    "; to show that there is none, try --engine sat --cubes none --amo split");
}

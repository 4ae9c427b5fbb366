#include "cli/advice.h"

void cli_note_idle_options(const Invocation *call, const QsProblem *problem) {
  if (call->options->encoding.model->user &&
      (cli_was_given(call, "column-alo") ||
       (cli_was_given(call, "amo") && !problem->variant->wraps)))
    cli_note("--amo and --column-alo have no effect: your model prints the whole formula");
  const QsBreaker *breaker = call->options->encoding.breaker;
  if (breaker && breaker->group != QS_TRIVIAL_GROUP &&
      qs_encoding_rule(&call->options->encoding, qs_goal_group(call->options->goal, problem))
              .group == QS_TRIVIAL_GROUP)
    cli_note("--symmetry %s has no effect: this instance has no such symmetry",
             breaker->choice.name);
}

void cli_note_idle_solver(const Invocation *call, const QsSearch *search) {
  const guint64 *boards = search->stats.tally.boards;
  const gboolean dfs_gave_optimum = search->stats.has_bounds && qs_search_found(search) == 0 &&
                                    search->stats.methods[QS_BY_DFS].effort.cubes > 0;
  if (boards[QS_BY_DFS] <= boards[QS_BY_SAT] && !dfs_gave_optimum)
    return;
  for (guint i = 0; i < call->given->len; i++) {
    const QsOption *option = call->given->pdata[i];
    if (!(option->traits & QS_ONLY_FOR_SAT))
      continue;
    if (dfs_gave_optimum)
      cli_note("--%s applies only to SAT, but the line search settled the optimum. --engine sat "
               "leaves the whole search to SAT",
               option->choice.name);
    else
      cli_note("--%s applies only to SAT, which found %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT
               "; %s found the rest. --engine sat leaves the whole search to SAT",
               option->choice.name, boards[QS_BY_SAT], qs_search_found(search),
               search->stats.shortcut ? "a shortcut or DFS" : "DFS");
    return;
  }
}

static gboolean whole_formula_fits(const QsSearch *search, const char *amo) {
  const QsAmoEncoding *row = (const QsAmoEncoding *)qs_choice_lookup(qs_amo_encodings, amo);
  g_auto(QsExport) export = qs_options_export(search->options, search->problem);
  QsEncoding *encoding = &export.encoding;
  encoding->amo = (QsAmo){.encoding = row, .parameter = row->default_parameter};
  encoding->amo_rows = encoding->amo_columns = encoding->amo_diagonals = (QsAmo){0};
  export.budget.bytes = qs_limits_memory(&search->options->limits).bytes;
  return !encoding->model->user && qs_export_prepare(&export, NULL);
}

void cli_explain_time_limit(const QsSearch *search, GError **error) {
  const QsSatOptions *sat = &search->options->sat;
  if (sat->solver.parameter && search->stats.methods[QS_BY_SAT].boards == 0)
    qs_error_append(error, " before the solver gave a board; it was stopped");
  else if ((search->options->goal->options & QS_ROW_OPTIONS) && qs_search_found(search) == 0 &&
           qs_problem_is_instance(search->problem) && sat->cube_depth == QS_CUBES_AUTO &&
           whole_formula_fits(search, "split"))
    qs_error_append(error,
                    "; to show that there is none, try --engine sat --cubes none --amo split");
}

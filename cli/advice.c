#include "cli/advice.h"

#include "sat/picosat.h"

void cli_note_idle_options(const Invocation *call, const QsProblem *problem) {
  if (call->options->encoding.model->user &&
      (cli_was_given(call, "column-alo") ||
       (cli_was_given(call, "amo") && !problem->variant->wraps)))
    cli_note("--amo and --column-alo have no effect: your model prints the whole formula");
  const QsBreaker *breaker = call->options->encoding.breaker;
  if (breaker && breaker->group != QS_TRIVIAL_GROUP &&
      (qs_problem_group(problem) & breaker->group) == QS_TRIVIAL_GROUP)
    cli_note("--symmetry %s has no effect: this instance has no such symmetry",
             breaker->choice.name);
}

/* DFS breaks the same symmetries, so those options do reach it. */
static gboolean concerns_only_sat(const QsOption *option) {
  static const char *const reach_dfs[] = {"engine",    "sat-budget",        "symmetry", "split",
                                          "lex-depth", "script-time-limit", NULL};
  return (option->scope & (QS_SCOPE_FORMULA | QS_SCOPE_BOUNDS | QS_SCOPE_SEARCH)) &&
         !g_strv_contains(reach_dfs, option->choice.name);
}

void cli_note_idle_solver(const Invocation *call, const QsSearch *search) {
  const guint64 *boards = search->stats.tally.boards;
  const gboolean dfs_gave_optimum = search->has_bounds && qs_search_found(search) == 0 &&
                                    search->stats.methods[QS_BY_DFS].effort.cubes > 0;
  if (boards[QS_BY_DFS] <= boards[QS_BY_SAT] && !dfs_gave_optimum)
    return;
  for (guint i = 0; i < call->given->len; i++) {
    const QsOption *option = call->given->pdata[i];
    if (!concerns_only_sat(option))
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
  QsEncoding encoding = search->options->encoding;
  encoding.amo = (QsAmo){.encoding = row, .parameter = row->default_parameter};
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint,
                                 .bytes = qs_limits_memory(&search->options->limits).bytes};
  encoding.amo_rows = encoding.amo_columns = encoding.amo_diagonals = (QsAmo){0};
  g_auto(QsExport) export = {0};
  return !encoding.model->user && qs_export_init(&export, search->problem, &encoding, NULL) &&
         qs_formula_fits(&export.cube, &export.encoding, export.group, budget, NULL);
}

void cli_explain_time_limit(const QsSearch *search, GError **error) {
  const QsSatOptions *sat = &search->options->sat;
  if (sat->solver.parameter && search->stats.methods[QS_BY_SAT].boards == 0)
    qs_error_append(error, " before the solver gave a board; it was stopped");
  else if (qs_goal_is_placing(search->options->goal) && qs_search_found(search) == 0 &&
           qs_problem_is_instance(search->problem) && sat->cube_depth == QS_CUBES_AUTO &&
           whole_formula_fits(search, "split"))
    qs_error_append(error,
                    "; to show that there is none, try --engine sat --cubes none --amo split");
}

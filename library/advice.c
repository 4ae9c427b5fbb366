#include "library/advice.h"

#include "board/validity.h"
#include "library/encodings.h"
#include "solve/split/frame.h"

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

static void warn_if_chosen(const QsOptions *options, const char *name, const char *reason) {
  if (qs_options_chose(options, name))
    warn(options, "--%s has no effect: %s", name, reason);
}

/* What a model and a predicate need is known only once they have run. */
static void warn_of_idle_encodings(const QsOptions *options) {
  const QsEncoding *encoding = &options->encoding;
  const QsUserEncoding *const scripts[] = {encoding->model->user,
                                           encoding->breaker ? encoding->breaker->user : NULL};
  const gboolean adds_diagonals =
      qs_goal_has(options->goal, QS_ONE_QUEEN_A_ROW) && options->problem.variant->wraps;
  unsigned used = !scripts[0] ? options->goal->options : adds_diagonals ? QS_AMO_OPTIONS : 0;
  gboolean has_printed = FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++)
    if (scripts[i] && scripts[i]->has_printed) {
      has_printed = TRUE;
      used |= (scripts[i]->has_at_most_one ? QS_AMO_OPTIONS : 0) |
              (scripts[i]->has_other_sum ? QS_AMK_OPTIONS : 0);
    }
  if (has_printed && !(used & QS_AMO_OPTIONS))
    warn_if_chosen(options, "amo", "your script prints no at-most-one constraint");
  if (has_printed && !(used & QS_AMK_OPTIONS))
    warn_if_chosen(options, "amk", "your script prints no at-most-k constraint");
}

static void warn_of_idle_predicate(const QsOptions *options, const QsProblem *problem) {
  const QsBreaker *breaker = options->encoding.breaker;
  if (options->search.shard.count > 1 || options->counter.checkpoint)
    warn_if_chosen(options, "symmetry",
                   "shards and checkpoints divide the canonical solutions, so lex takes the place "
                   "of your predicate");
  else if (qs_goal_leaves_out(options->goal, problem, breaker))
    warn_if_chosen(
        options, "symmetry",
        "your predicate needs all the symmetries of the empty board, and this instance lacks some");
  warn_if_chosen(options, "lex", "it is for --symmetry lex");
  warn_if_chosen(options, "lex-depth", "it is for --symmetry lex");
}

void qs_warn_of_idle_options(const QsOptions *options, const QsProblem *problem) {
  static const char *const of_our_model[] = {"column-alo", "literal-order", "line-bound"};
  for (size_t i = 0; options->encoding.model->user && i < G_N_ELEMENTS(of_our_model); i++)
    warn_if_chosen(options, of_our_model[i], "your model prints the whole formula");
  if (options->sat.split == &qs_split_frame)
    warn_if_chosen(options, "line-bound", "a frame counts its own lines");
  else if (!options->search.engine->searches_directly)
    warn_if_chosen(options, "waste", "it is for --split frame");
  warn_of_idle_encodings(options);
  const QsBreaker *breaker = options->encoding.breaker;
  if (!breaker || breaker->group == QS_TRIVIAL_GROUP || problem->file)
    return;
  if (breaker->user)
    warn_of_idle_predicate(options, problem);
  else if (qs_encoding_rule(&options->encoding, qs_goal_group(options->goal, problem)).group ==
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

static gboolean is_only_for_sat(const QsOptions *options, const QsOption *option) {
  const QsBreaker *breaker = options->encoding.breaker;
  return option->traits & QS_ONLY_FOR_SAT ||
         (option->parse == qs_option_breaker && breaker && breaker->user);
}

void qs_warn_of_idle_solver(const QsOptions *options, const QsStats *stats) {
  warn_of_idle_encodings(options);
  const guint64 *boards = stats->tally.boards;
  const gboolean dfs_gave_optimum =
      stats->has_bounds && qs_tally_boards(&stats->tally) == 0 &&
      (stats->methods[QS_BY_DFS].effort.work > 0 || stats->methods[QS_BY_SAT].effort.work == 0) &&
      options->search.engine->searches_directly && !stats->has_given_best;
  if (boards[QS_BY_DFS] <= boards[QS_BY_SAT] && !dfs_gave_optimum)
    return;
  for (size_t i = 0; qs_search_options(i); i++) {
    const QsOption *option = (const QsOption *)qs_search_options(i);
    if (!is_only_for_sat(options, option) || !qs_options_chose(options, option->choice.name))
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
  return !qs_encoding_has_own_constraints(encoding) && qs_export_prepare(&export, NULL);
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

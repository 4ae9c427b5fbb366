#include "library/formula.h"

#include "library/advice.h"
#include "library/search.h"
#include "solve/export-write.h"
#include "solve/icnf.h"

static gboolean is_idle(const QsOption *option, const QsExport *export) {
  if (option->traits & QS_AMO_OPTIONS)
    return export->format->has_cardinality;
  if (g_str_equal(option->choice.name, "amk"))
    return !qs_export_uses_amk(export);
  return option->scope & QS_SCOPE_EXPORT && !export->format->is_problem;
}

static void warn_of_format(const QsOptions *options, const QsExport *export) {
  for (size_t i = 0; options->warn && qs_search_options(i); i++) {
    const QsChoice *option = qs_search_options(i);
    if (!qs_options_chose(options, option->name) || !is_idle((const QsOption *)option, export))
      continue;
    g_autofree char *message = g_strdup_printf("--%s has no effect on --format %s", option->name,
                                               export->format->choice.name);
    options->warn(message, options->warn_data);
  }
}

static gboolean prepare(QsExport *export, const QsOptions *options, GError **error) {
  if (!qs_options_suit_goal(options, export->goal, error))
    return FALSE;
  qs_warn_of_problem(options, export->problem);
  if (!qs_export_prepare(export, error))
    return FALSE;
  qs_warn_of_idle_options(options, export->problem);
  qs_warn_of_symmetries(options, export->problem, export->formula.group);
  warn_of_format(options, export);
  return TRUE;
}

gboolean qs_problem_encode(const QsProblem *problem, const QsOptions *options,
                           QsClauseFunc *callback, gpointer data, guint64 *variables,
                           GError **error) {
  g_auto(QsExport) export = qs_options_export(options, problem);
  if (!prepare(&export, options, error))
    return FALSE;
  QsCnf cnf = qs_cnf_to(callback, data);
  g_free(qs_formula_encode(&export.formula, &cnf));
  if (variables)
    *variables = export.size.variables;
  return TRUE;
}

static char *describe_cubes(const QsSatOptions *sat) {
  return sat->cube_depth == QS_CUBES_AUTO
             ? g_strdup_printf("--cubes auto --split %s", sat->split->choice.name)
             : g_strdup_printf("--cubes %u --split %s", sat->cube_depth, sat->split->choice.name);
}

static char *describe_problem(QsFormulaRequest request) {
  const QsProblemOptions *options = &request.options->problem;
  GString *words = g_string_new(NULL);
  g_autofree char *name = qs_shell_join((const char *const[]){request.name, NULL});
  g_string_append(words, name);
  if (!request.problem->file)
    g_string_append_printf(words, " --variant %s", request.problem->variant->choice.name);
  if (options->first_diagonals != QS_ALL_DIAGONALS)
    g_string_append_printf(words, " --first-diagonals %" G_GUINT64_FORMAT,
                           options->first_diagonals);
  if (options->count_from != QS_ORIGIN_UNKNOWN)
    g_string_append_printf(words, " --count-from %d", options->count_from == QS_FROM_1);
  return g_string_free(words, FALSE);
}

static gboolean may_write_cubes(const QsOptions *options, const QsProblem *problem,
                                GError **error) {
  if (options->format != &qs_format_cnf)
    return qs_fail(error, QS_ERROR_INPUT, "--cubes writes iCNF, and does not go with --format %s",
                   options->format->choice.name);
  if (options->sat.cube_depth == 0)
    return qs_fail(error, QS_ERROR_INPUT, "iCNF needs --cubes auto or a depth");
  if (qs_options_chose(options, "projection"))
    return qs_fail(error, QS_ERROR_INPUT,
                   "--projection does not go with --cubes: model counters do not read iCNF");
  return qs_goal_has(qs_problem_goal(problem, options->goal), QS_ONE_QUEEN_A_ROW) ||
         qs_fail(error, QS_ERROR_INPUT, "encode writes cubes only for --goal place");
}

gboolean qs_write_formula(QsFormulaRequest request, QsOutput *output, GString *statistics,
                          GError **error) {
  const QsOptions *options = request.options;
  if (request.has_cubes && !may_write_cubes(options, request.problem, error))
    return FALSE;
  const gint64 start = g_get_monotonic_time();
  g_autofree char *cube_options = request.has_cubes ? describe_cubes(&options->sat) : NULL;
  g_auto(QsExport) export = qs_options_export(options, request.problem);
  export.format = options->format;
  export.takes_notes = options->explain;
  export.cube_options = cube_options;
  if (!prepare(&export, options, error))
    return FALSE;
  g_autoptr(GString) cubes =
      request.has_cubes ? qs_icnf_cubes(&export, &options->sat, error) : NULL;
  if (request.has_cubes && !cubes)
    return FALSE;
  g_autofree char *words = describe_problem(request);
  const QsCnf cnf = qs_export_write(&export, options->projection, output, words);
  if (cubes)
    g_string_append(output->pending, cubes->str);
  if (!qs_output_flush(output, error))
    return FALSE;
  if (statistics)
    qs_describe_formula(statistics, &cnf, qs_seconds_since(start), &export.cost);
  return TRUE;
}

static gboolean write_to_fd(QsFormulaRequest request, int fd, GError **error) {
  g_autoptr(QsOutput) output = qs_output_new(fd, "the formula's file");
  return qs_write_formula(request, output, NULL, error);
}

gboolean qs_problem_write_formula(const QsProblem *problem, const QsOptions *options,
                                  const char *name, int fd, GError **error) {
  return write_to_fd((QsFormulaRequest){.problem = problem, .options = options, .name = name}, fd,
                     error);
}

gboolean qs_problem_write_cubes(const QsProblem *problem, const QsOptions *options,
                                const char *name, int fd, GError **error) {
  return write_to_fd(
      (QsFormulaRequest){.problem = problem, .options = options, .name = name, .has_cubes = TRUE},
      fd, error);
}

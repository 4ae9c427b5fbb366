/* The paragraph of method. It states only what the results themselves record. */
#include "experiments/report/effects.h"
#include "experiments/report/findings.h"
#include "experiments/report/labels.h"
#include "experiments/report/wording.h"
#include "experiments/run/treatment.h"
#include "library/options.h"

/* The different values of a field, each from just after `start` if it has that. */
static char *list_values(const QsAnalysis *analysis, QsField field, const char *start) {
  g_autoptr(GPtrArray) values = g_ptr_array_new();
  for (guint i = 0; i < analysis->results->len; i++) {
    const char *value = ((const QsResult *)analysis->results->pdata[i])->fields[field];
    if (*value)
      qs_add_once(values,
                  start && strstr(value, start) ? strstr(value, start) + strlen(start) : value);
  }
  return qs_list_words(values);
}

char *qs_analysis_question(const QsAnalysis *analysis) {
  const GPtrArray *results = analysis->results;
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < analysis->option_names->len; i++) {
    const char *name = analysis->option_names->pdata[i];
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (guint run = 0; qs_options_shape_problem(name) && run < results->len; run++)
      qs_add_once(values, qs_analysis_option(results->pdata[run], name));
    g_autofree char *list = qs_list_words(values);
    if (*list)
      g_string_append_printf(text, "; %s %s", name, list);
  }
  return g_string_free(text, FALSE);
}

static guint runs_with(const QsAnalysis *analysis, QsField field) {
  guint count = 0;
  for (guint i = 0; i < analysis->results->len; i++)
    count += *((const QsResult *)analysis->results->pdata[i])->fields[field] != '\0';
  return count;
}

static void put_design(GString *text, const QsAnalysis *analysis, const QsReportOptions *options) {
  guint most_seeds = 0;
  for (guint i = 0; i < analysis->problems->len; i++)
    most_seeds = MAX(most_seeds, ((QsAnalysedProblem *)analysis->problems->pdata[i])->cell_count);
  g_autofree char *task = list_values(analysis, QS_FIELD_TASK, NULL);
  g_autofree char *question = qs_analysis_question(analysis);
  g_string_append_printf(text, "We ran %s on %s (task %s%s)",
                         qs_counted(analysis->configurations->len, "configuration").text,
                         qs_counted(analysis->problems->len, "problem").text, task, question);
  if (runs_with(analysis, QS_FIELD_SEED) > 0)
    g_string_append_printf(text, ", with %s%s for each problem; a seed shuffles the formula",
                           analysis->cell_count < most_seeds * analysis->problems->len ? "up to "
                                                                                       : "",
                           qs_counted(most_seeds, "seed").text);
  g_string_append_printf(text, ". That made %s", qs_counted(analysis->results->len, "run").text);
  if (options->where && *options->where && analysis->results->len < analysis->all_results->len) {
    g_string_append_printf(text, ", selected from %u by", analysis->all_results->len);
    for (const char *const *condition = options->where; *condition; condition++) {
      const int key = (int)strcspn(*condition, "=") + 1;
      g_autofree char *value = qs_short_value(*condition + key);
      g_string_append_printf(text, "%s %.*s%s", condition == options->where ? "" : ",", key,
                             *condition, value);
    }
  }
  if (analysis->refuted_rows > 0)
    g_string_append_printf(text, ", leaving out %s that gave a wrong answer",
                           qs_counted(analysis->refuted_rows, "configuration").text);
  g_string_append(text, ".");
  if (analysis->configurations->len > 1 &&
      runs_with(analysis, QS_FIELD_ORDER_SEED) == analysis->results->len)
    g_string_append(text, " The configurations were interleaved, in a new seeded random order for "
                          "each problem and seed.");
}

static void put_conditions(GString *text, const QsAnalysis *analysis) {
  g_autofree char *seconds = list_values(analysis, QS_FIELD_TIME_LIMIT, NULL);
  g_autofree char *memory = list_values(analysis, QS_FIELD_MEMORY_LIMIT, NULL);
  g_autofree char *build = list_values(analysis, QS_FIELD_BUILD, NULL);
  g_autofree char *machine = list_values(analysis, QS_FIELD_MACHINE, ": ");
  g_autofree char *solver = list_values(analysis, QS_FIELD_SOLVER_VERSION, NULL);
  g_autofree char *short_solver = qs_short_value(solver);
  g_string_append_printf(text, " Each run was a process of its own, limited to %s s", seconds);
  if (!g_str_equal(memory, "none"))
    g_string_append_printf(text, " and %s of memory", memory);
  g_string_append_printf(text, ", under %s%s%s, on %s.", build, *solver ? " with " : "",
                         short_solver, machine);
}

static void put_measure(GString *text, const QsAnalysis *analysis) {
  const QsMetric *metric = analysis->metric;
  g_string_append_printf(text, " The measure is the %s", metric->noun);
  if (!metric->is_time) {
    g_string_append(text, metric->least == 1 ? " of solved runs, with zero taken as one in a ratio."
                                             : " of solved runs.");
    g_string_append(text, " Configurations are ranked by its geometric mean.");
    return;
  }
  if (runs_with(analysis, QS_FIELD_SCRIPT_SECONDS) > 0)
    g_string_append(text, ", less the time that encoding scripts and their audit took");
  if (runs_with(analysis, QS_FIELD_REFEREE_SECONDS) > 0)
    g_string_append(text, ", without the second check of an outside solver's answers");
  g_string_append(text, ". An unsolved run counts at twice the time limit, and configurations are "
                        "ranked by the mean (PAR-2).");
}

static void put_inference(GString *text, const QsAnalysis *analysis, double comparisons) {
  g_string_append(text, " Ratios are geometric means over runs paired by problem and seed");
  if (analysis->problems->len == 1)
    g_string_append(text, ". Intervals and tests are Student's t on the log ratios of the seeds, "
                          "and hold for this problem alone.");
  else if (analysis->cell_count == analysis->problems->len)
    g_string_append(text, ". Intervals and tests are Student's t on the problems' log ratios.");
  else
    g_string_append(text, ". Seeds are nested in problems, so log ratios were averaged within each "
                          "problem first. Intervals and tests are Student's t on those averages, "
                          "widened where the variation between seeds alone gives a wider one.");
  if (analysis->metric->is_time)
    g_string_append(
        text,
        " If at least half of the unequal pairs hold an unsolved run, a sign test must agree.");
  if (analysis->factors->len > 1)
    g_string_append_printf(text,
                           " A factor's effect pairs the configurations that differ in it alone. "
                           "An interaction is a ratio of two such ratios, reported if it is "
                           "significant and at least %g.",
                           QS_LEAST_INTERACTION);
  if (comparisons > 1)
    g_string_append_printf(text,
                           " A%s Bonferroni correction over all %.0f comparisons makes the "
                           "intervals hold simultaneously with 95%% confidence.",
                           analysis->factors->len > 1 || analysis->answer_parts->len > 0 ||
                                   analysis->groups->len > 0
                               ? " weighted"
                               : "",
                           comparisons);
  else
    g_string_append(text, " The interval has 95% confidence.");
  g_string_append(text, " Two configurations are told apart if their interval leaves out 1.");
}

char *qs_analysis_method(const QsAnalysis *analysis, const QsReportOptions *options,
                         double comparisons) {
  GString *text = g_string_new(NULL);
  put_design(text, analysis, options);
  put_conditions(text, analysis);
  g_string_append(text, qs_treatment_sentence(analysis->results));
  put_measure(text, analysis);
  if (analysis->configurations->len > 1)
    put_inference(text, analysis, comparisons);
  return g_string_free(text, FALSE);
}

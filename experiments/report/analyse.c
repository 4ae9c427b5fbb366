#include "experiments/report/analyse.h"

#include "experiments/report/arrange.h"
#include "experiments/report/effects.h"
#include "experiments/report/findings.h"
#include "experiments/report/labels.h"
#include "experiments/report/notes.h"
#include "experiments/report/selection.h"
#include "experiments/report/statistics.h"
#include "experiments/report/warnings.h"
#include "experiments/report/wording.h"

static QsAnalysis *empty_analysis(const QsMetric *metric) {
  const QsAnalysis analysis = {
      .metric = metric,
      .ranked_cells = g_array_new(FALSE, FALSE, sizeof(guint)),
      .factors = g_ptr_array_new_with_free_func((GDestroyNotify)qs_factor_free),
      .interactions = g_ptr_array_new_with_free_func((GDestroyNotify)qs_interaction_free),
      .answer_parts = g_ptr_array_new_with_free_func((GDestroyNotify)qs_analysis_free),
      .groups = g_ptr_array_new_with_free_func((GDestroyNotify)qs_analysis_free),
      .disagreements = g_ptr_array_new_with_free_func(g_free),
      .warnings = g_ptr_array_new_with_free_func(g_free),
      .findings = g_ptr_array_new_with_free_func(g_free),
      .notes = g_ptr_array_new_with_free_func(g_free)};
  return g_memdup2(&analysis, sizeof analysis);
}

void qs_analysis_free(QsAnalysis *analysis) {
  GPtrArray *const arrays[] = {
      analysis->answer_parts,   analysis->groups,       analysis->results,
      analysis->all_results,    analysis->option_names, analysis->problems,
      analysis->configurations, analysis->factors,      analysis->interactions,
      analysis->disagreements,  analysis->warnings,     analysis->findings,
      analysis->notes};
  for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
    if (arrays[i])
      g_ptr_array_unref(arrays[i]);
  g_array_unref(analysis->ranked_cells);
  g_clear_pointer(&analysis->sections, g_hash_table_unref);
  g_clear_pointer(&analysis->virtual_best, qs_configuration_free);
  g_clear_pointer(&analysis->pair_judge, qs_judge_free);
  g_clear_pointer(&analysis->strings, g_string_chunk_free);
  g_free(analysis->title);
  g_free(analysis->method);
  g_free(analysis);
}

static int compare_texts(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A run that was killed and then done again by another build has two files. */
static void drop_redone(GPtrArray *results) {
  g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < results->len; i++) {
    const QsResult *result = results->pdata[i];
    if (!qs_result_was_killed(result))
      g_hash_table_add(done, (gpointer)result->fields[QS_FIELD_RUN]);
  }
  for (guint i = results->len; i-- > 0;) {
    const QsResult *result = results->pdata[i];
    if (qs_result_was_killed(result) && g_hash_table_contains(done, result->fields[QS_FIELD_RUN]))
      g_ptr_array_remove_index_fast(results, i);
  }
}

static GPtrArray *option_names_in(const GPtrArray *results) {
  GPtrArray *names = g_ptr_array_new();
  for (guint i = 0; i < results->len; i++) {
    const GPtrArray *options = ((const QsResult *)results->pdata[i])->options;
    for (guint j = 0; j < options->len; j += 2)
      qs_add_once(names, options->pdata[j]);
  }
  g_ptr_array_sort(names, compare_texts);
  return names;
}

static gboolean is_recorded(const QsMetric *metric, const GPtrArray *results) {
  for (guint i = 0; i < results->len; i++)
    if (!isnan(qs_metric_value(metric, results->pdata[i])))
      return TRUE;
  return FALSE;
}

static gboolean check_metric(const QsAnalysis *analysis, GError **error) {
  if (analysis->metric == qs_wall_time() || is_recorded(analysis->metric, analysis->results))
    return TRUE;
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (size_t i = 0; qs_metrics(i); i++)
    if (is_recorded((const QsMetric *)qs_metrics(i), analysis->results))
      g_ptr_array_add(names, (gpointer)qs_metrics(i)->name);
  g_autofree char *list = qs_list_words(names);
  return qs_fail(error, QS_ERROR_INPUT, "--metric: no solved run recorded its %s; there are %s",
                 analysis->metric->noun, list);
}

static void arrange_and_rank(QsAnalysis *analysis) {
  qs_analysis_arrange(analysis);
  qs_analysis_label(analysis);
  if (analysis->results->len > 0)
    qs_analysis_rank(analysis);
}

/* Takes over the title. */
static QsAnalysis *part_new(const QsAnalysis *whole, const QsResultGroup *group, char *title) {
  QsAnalysis *part = empty_analysis(whole->metric);
  part->title = title;
  part->results = g_ptr_array_ref(group->results);
  part->option_names = g_ptr_array_ref(whole->option_names);
  arrange_and_rank(part);
  return part;
}

/* A solver that finds a board may have been lucky; one that refutes has to do all the work. */
static void split_by_answer(QsAnalysis *analysis) {
  guint counts[QS_UNSATISFIABLE + 1] = {0};
  for (guint i = 0; i < analysis->problems->len; i++)
    counts[((const QsAnalysedProblem *)analysis->problems->pdata[i])->satisfiability]++;
  if (counts[QS_SATISFIABLE] == 0 || counts[QS_UNSATISFIABLE] == 0)
    return;
  g_autoptr(GArray) groups =
      qs_results_by(analysis->results, analysis->option_names, "satisfiable", NULL);
  /* Their values sort as no, unknown, yes. */
  const QsResultGroup *yes = &g_array_index(groups, QsResultGroup, groups->len - 1);
  const QsResultGroup *no = &g_array_index(groups, QsResultGroup, 0);
  g_ptr_array_add(analysis->answer_parts, part_new(analysis, yes, g_strdup("satisfiable")));
  g_ptr_array_add(analysis->answer_parts, part_new(analysis, no, g_strdup("unsatisfiable")));
  if (counts[QS_NOT_ANSWERED] > 0)
    qs_say(analysis->notes,
           "The split into satisfiable and unsatisfiable leaves out %s that no run answered.",
           qs_counted(counts[QS_NOT_ANSWERED], "problem").text);
}

static gboolean split_by_key(QsAnalysis *analysis, const char *key, GError **error) {
  g_autoptr(GArray) groups = qs_results_by(analysis->results, analysis->option_names, key, error);
  if (!groups) {
    g_prefix_error(error, "--by: ");
    return FALSE;
  }
  analysis->by = g_string_chunk_insert(analysis->strings, key);
  g_autoptr(GHashTable) titles = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < groups->len; i++) {
    const QsResultGroup *group = &g_array_index(groups, QsResultGroup, i);
    g_autofree char *value = qs_short_value(group->value);
    char *title = *value ? g_strconcat(key, "=", value, NULL) : g_strconcat("no ", key, NULL);
    g_ptr_array_add(analysis->groups, part_new(analysis, group, qs_unique_label(titles, title)));
  }
  return TRUE;
}

static double pairs_in_all(const GPtrArray *parts) {
  double count = 0;
  for (guint i = 0; i < parts->len; i++)
    count += qs_pairs_among(((const QsAnalysis *)parts->pdata[i])->configurations->len);
  return count;
}

static void compare_parts(const GPtrArray *parts, double correction) {
  for (guint i = 0; i < parts->len; i++) {
    qs_analysis_compare(parts->pdata[i], correction);
    qs_analysis_conclude(parts->pdata[i]);
  }
}

/* A whole report may be wrong once in 20 times. The pairs get half of that allowance if there is
 * any other kind of comparison, and the other kinds share the rest equally. Within a kind, each
 * comparison gets an equal part. Returns the number of comparisons. */
static double compare_all(QsAnalysis *analysis) {
  /* A lone factor's values are the configurations, and its effects are their pairs once more. */
  const gboolean has_effects = analysis->factors->len > 1;
  const double pairs = qs_pairs_among(analysis->configurations->len);
  double interactions = 0;
  const double effects = has_effects ? qs_analysis_effect_count(analysis, &interactions) : 0;
  const double by_answer = pairs_in_all(analysis->answer_parts);
  const double by_key = pairs_in_all(analysis->groups);
  const int other_kinds = (effects > 0) + (interactions > 0) + (by_answer > 0) + (by_key > 0);
  const double pair_share = other_kinds > 0 ? QS_PAIR_SHARE : 1;
  const double other_share = (1 - QS_PAIR_SHARE) / MAX(other_kinds, 1);

  qs_analysis_compare(analysis, pairs / pair_share);
  qs_analysis_measure_effects(analysis, has_effects ? effects / other_share : pairs / pair_share);
  qs_analysis_measure_interactions(analysis, interactions / other_share);
  compare_parts(analysis->answer_parts, by_answer / other_share);
  compare_parts(analysis->groups, by_key / other_share);
  return pairs + effects + interactions + by_answer + by_key;
}

/* One wrong answer puts all of a row's times in doubt. Under the judge task, it only means fewer
 * marks. */
static void leave_out_refuted_rows(QsAnalysis *analysis) {
  g_autoptr(GHashTable) refuted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < analysis->all_results->len; i++) {
    const QsResult *result = analysis->all_results->pdata[i];
    if (qs_result_has_status(result, QS_STATUS_WRONG) &&
        !g_str_equal(result->fields[QS_FIELD_TASK], "judge"))
      g_hash_table_add(refuted, qs_result_row(result));
  }
  analysis->refuted_rows = g_hash_table_size(refuted);
  if (analysis->refuted_rows == 0)
    return;
  g_autoptr(GPtrArray) selected = analysis->results;
  analysis->results = g_ptr_array_new();
  for (guint i = 0; i < selected->len; i++) {
    g_autofree char *row = qs_result_row(selected->pdata[i]);
    if (!g_hash_table_contains(refuted, row))
      g_ptr_array_add(analysis->results, selected->pdata[i]);
  }
  qs_say(analysis->warnings, "Not ranked, for a wrong answer: %s. results.csv has all runs.",
         qs_counted(analysis->refuted_rows, "configuration").text);
}

static gboolean select_results(QsAnalysis *analysis, const char *const *where, GError **error) {
  const guint total = analysis->all_results->len;
  analysis->results = qs_results_where(analysis->all_results, analysis->option_names,
                                       total > 0 ? where : NULL, error);
  if (!analysis->results) {
    g_prefix_error(error, "--where: ");
    return FALSE;
  }
  if (analysis->results->len < total)
    qs_say(analysis->notes, "--where selects %u of the %u runs; results.csv has them all.",
           analysis->results->len, total);
  return TRUE;
}

static QsAnalysis *analyse(GPtrArray *results, GStringChunk *strings, const GPtrArray *damaged,
                           const QsReportOptions *options, GError **error) {
  static const QsReportOptions defaults = {0};
  options = options ? options : &defaults;
  g_autoptr(QsAnalysis) analysis =
      empty_analysis(options->metric ? options->metric : qs_wall_time());
  analysis->strings = strings;
  analysis->all_results = results;
  drop_redone(results);
  qs_results_sort(results);
  analysis->option_names = option_names_in(results);
  qs_analysis_check_folder(analysis, damaged);
  if (!select_results(analysis, options->where, error))
    return NULL;
  leave_out_refuted_rows(analysis);
  arrange_and_rank(analysis);
  if (analysis->results->len == 0) {
    analysis->method = g_strdup("No configuration is left to compare.");
    return g_steal_pointer(&analysis);
  }
  if (!check_metric(analysis, error) ||
      (options->by && !split_by_key(analysis, options->by, error)))
    return NULL;
  split_by_answer(analysis);
  qs_analysis_find_factors(analysis);
  const double comparisons = compare_all(analysis);
  qs_analysis_warn(analysis);
  qs_analysis_conclude(analysis);
  analysis->method = qs_analysis_method(analysis, options, comparisons);
  return g_steal_pointer(&analysis);
}

QsAnalysis *qs_analysis_new(GPtrArray *results, GStringChunk *strings,
                            const QsReportOptions *options, GError **error) {
  g_autoptr(GPtrArray) damaged = g_ptr_array_new();
  return analyse(results, strings, damaged, options, error);
}

static gboolean collect(QsResult *result, gpointer results, G_GNUC_UNUSED GError **error) {
  g_ptr_array_add(results, result);
  return TRUE;
}

QsAnalysis *qs_analysis_load(const char *folder, const QsReportOptions *options, GError **error) {
  g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
  g_autoptr(GPtrArray) results = g_ptr_array_new_with_free_func((GDestroyNotify)qs_result_free);
  g_autoptr(GPtrArray) damaged = g_ptr_array_new_with_free_func(g_free);
  if (!qs_results_read(folder, strings, collect, results, damaged, error))
    return NULL;
  return analyse(g_steal_pointer(&results), g_steal_pointer(&strings), damaged, options, error);
}

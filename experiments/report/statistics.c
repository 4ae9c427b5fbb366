#include "experiments/report/statistics.h"

#include "experiments/report/contrast.h"
#include "experiments/report/wording.h"

int qs_compare_doubles(gconstpointer left, gconstpointer right) {
  const double a = *(const double *)left;
  const double b = *(const double *)right;
  return (a > b) - (a < b);
}

double qs_shown_value(const QsMetric *metric, const QsResult *result) {
  if (!result)
    return NAN;
  if (metric->is_time && !qs_result_has_status(result, QS_STATUS_SOLVED))
    return INFINITY;
  return qs_metric_value(metric, result);
}

QsSpread qs_metric_spread(const QsConfiguration *configuration, const QsAnalysedProblem *problem,
                          const QsMetric *metric) {
  g_autofree double *values = g_new(double, problem->cell_count);
  QsSpread spread = QS_NO_SPREAD;
  for (guint i = 0; i < problem->cell_count; i++) {
    const QsResult *result = qs_configuration_result(configuration, problem->first_cell + i);
    const double value = qs_shown_value(metric, result);
    spread.unsolved += result && !qs_result_has_status(result, QS_STATUS_SOLVED);
    if (!isnan(value))
      values[spread.count++] = value;
  }
  if (spread.count == 0)
    return spread;
  qsort(values, spread.count, sizeof *values, qs_compare_doubles);
  spread.least = values[0];
  spread.most = values[spread.count - 1];
  spread.median = (values[(spread.count - 1) / 2] + values[spread.count / 2]) / 2;
  return spread;
}

/* A run's part in PAR-2, which is of wall time unless the report is about another time. */
static double par2(const QsAnalysis *analysis, const QsResult *result) {
  const double seconds =
      qs_metric_value(analysis->metric->is_time ? analysis->metric : qs_wall_time(), result);
  return isnan(seconds) ? 0 : seconds;
}

/* In an unfinished study, one configuration must not lead because it has met only easy problems. */
static void choose_cells(QsAnalysis *analysis) {
  g_autofree guint *runs = g_new0(guint, analysis->cell_count);
  GHashTable *best = analysis->virtual_best->results;
  for (guint i = 0; i < analysis->configurations->len; i++) {
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator,
                           ((QsConfiguration *)analysis->configurations->pdata[i])->results);
    for (gpointer cell, result; g_hash_table_iter_next(&iterator, &cell, &result);) {
      runs[GPOINTER_TO_UINT(cell)]++;
      const QsResult *rival = g_hash_table_lookup(best, cell);
      if (!rival || par2(analysis, result) < par2(analysis, rival))
        g_hash_table_insert(best, cell, result);
    }
  }
  for (guint cell = 0; cell < analysis->cell_count; cell++)
    if (runs[cell] == analysis->configurations->len)
      g_array_append_val(analysis->ranked_cells, cell);

  const guint shared = analysis->ranked_cells->len;
  if (shared > 0 && shared < analysis->cell_count)
    qs_say(analysis->notes,
           "The ranking uses the %u of %u pairs of a problem and a seed that "
           "every configuration has run.",
           shared, analysis->cell_count);
  if (shared > 0)
    return;
  qs_say(analysis->notes, "No problem has been run by every configuration yet, so "
                          "the ranking compares different runs.");
  for (guint cell = 0; cell < analysis->cell_count; cell++)
    g_array_append_val(analysis->ranked_cells, cell);
}

static void sum_up(const QsAnalysis *analysis, QsConfiguration *configuration) {
  const GArray *cells = analysis->ranked_cells;
  for (guint i = 0; i < cells->len; i++) {
    const QsResult *result = qs_configuration_result(configuration, g_array_index(cells, guint, i));
    if (!result)
      continue;
    configuration->runs++;
    configuration->par2 += par2(analysis, result);
    if (qs_result_has_status(result, QS_STATUS_SOLVED))
      configuration->solved++;
    else if (qs_result_has_status(result, QS_STATUS_TIMEOUT))
      configuration->timeouts++;
    else if (qs_result_has_status(result, QS_STATUS_OUT_OF_MEMORY))
      configuration->out_of_memory++;
    else
      configuration->failed++;
  }
  configuration->par2 /= MAX(configuration->runs, 1);
}

/* Where nobody finished, equal penalties would pass for equal times. */
static gboolean is_beyond_all(const QsAnalysis *analysis, guint cell) {
  return !qs_result_has_status(qs_configuration_result(analysis->virtual_best, cell),
                               QS_STATUS_SOLVED);
}

static void observe(const QsAnalysis *analysis, QsConfiguration *configuration) {
  configuration->observations = g_new(QsObservation, analysis->cell_count);
  for (guint cell = 0; cell < analysis->cell_count; cell++) {
    const QsResult *result = qs_configuration_result(configuration, cell);
    const gboolean solved = result && qs_result_has_status(result, QS_STATUS_SOLVED);
    const double value = solved || (result && !is_beyond_all(analysis, cell))
                             ? qs_metric_value(analysis->metric, result)
                             : (double)NAN;
    configuration->observations[cell] =
        (QsObservation){.log = isnan(value) ? value : log(fmax(value, analysis->metric->least)),
                        .is_penalised = !solved};
  }
}

/* The mean over the problems of the mean over their seeds, of `logs` that are not NAN. */
static double mean_by_problem(const QsAnalysis *analysis, const double *logs) {
  QsRatioSample sample = {0};
  for (guint i = 0; i < analysis->problems->len; i++) {
    const QsAnalysedProblem *problem = analysis->problems->pdata[i];
    for (guint cell = problem->first_cell; cell < problem->first_cell + problem->cell_count; cell++)
      if (!isnan(logs[cell]))
        qs_ratio_sample_add(&sample, logs[cell], FALSE);
    qs_ratio_sample_end_problem(&sample);
  }
  return sample.runs > 0 ? sample.problems.mean : (double)NAN;
}

/* Each run is measured against the mean of its cell. With every figure there, that gives the plain
 * geometric mean; with gaps, a configuration gains nothing by lacking the hard cells. */
static void find_typical_values(QsAnalysis *analysis) {
  QsConfiguration *const *all = (QsConfiguration *const *)analysis->configurations->pdata;
  g_autofree double *usual = g_new(double, analysis->cell_count);
  g_autofree double *excess = g_new(double, analysis->cell_count);
  for (guint cell = 0; cell < analysis->cell_count; cell++) {
    QsMoments moments = {0};
    for (guint i = 0; i < analysis->configurations->len; i++)
      if (!isnan(all[i]->observations[cell].log))
        qs_moments_add(&moments, all[i]->observations[cell].log);
    usual[cell] = moments.count > 0 ? moments.mean : (double)NAN;
  }
  const double overall = mean_by_problem(analysis, usual);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    for (guint cell = 0; cell < analysis->cell_count; cell++)
      excess[cell] = all[i]->observations[cell].log - usual[cell];
    all[i]->typical = exp(overall + mean_by_problem(analysis, excess));
  }
}

static double rank_score(const QsConfiguration *configuration, const QsMetric *metric) {
  if (metric->is_time)
    return configuration->par2;
  return isnan(configuration->typical) ? (double)INFINITY : configuration->typical;
}

static int compare_configurations(gconstpointer left, gconstpointer right, gpointer metric) {
  const QsConfiguration *a = *(QsConfiguration *const *)left;
  const QsConfiguration *b = *(QsConfiguration *const *)right;
  const int order =
      qs_compare_doubles(&(double){rank_score(a, metric)}, &(double){rank_score(b, metric)});
  return order ? order : strcmp(a->name, b->name);
}

static void note_gaps(QsAnalysis *analysis) {
  const QsMetric *metric = analysis->metric;
  g_autoptr(GPtrArray) silent = g_ptr_array_new();
  guint unsolved = 0;
  guint beyond_all = 0;
  for (guint i = 0; i < analysis->configurations->len; i++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[i];
    unsolved += configuration->runs - configuration->solved;
    if (!metric->is_time && isnan(configuration->typical))
      g_ptr_array_add(silent, configuration->label);
  }
  for (guint cell = 0; cell < analysis->cell_count; cell++)
    beyond_all += is_beyond_all(analysis, cell) ? 1 : 0;
  g_autofree char *names = qs_list_labels(silent);
  if (silent->len > 0)
    qs_say(analysis->notes, "No %s was recorded for %s.", metric->noun, names);
  if (!metric->is_time && unsolved > 0)
    qs_say(analysis->notes,
           "With %s not solved, each ratio uses the runs that both sides solved, which flatters a "
           "configuration that solves less.",
           qs_counted(unsolved, "run").text);
  if (metric->is_time && beyond_all > 0 && analysis->configurations->len > 1)
    qs_say(analysis->notes,
           "The ratios leave out %u of the %u pairs of a problem and a seed, which no "
           "configuration solved.",
           beyond_all, analysis->cell_count);
}

void qs_analysis_rank(QsAnalysis *analysis) {
  choose_cells(analysis);
  for (guint i = 0; i < analysis->configurations->len; i++) {
    sum_up(analysis, analysis->configurations->pdata[i]);
    observe(analysis, analysis->configurations->pdata[i]);
  }
  sum_up(analysis, analysis->virtual_best);
  find_typical_values(analysis);
  g_ptr_array_sort_with_data(analysis->configurations, compare_configurations,
                             (gpointer)analysis->metric);
  note_gaps(analysis);
}

QsRatio qs_analysis_pair(const QsAnalysis *analysis, guint a, guint b) {
  const QsMatch match = {.over = {analysis->configurations->pdata[a]},
                         .under = {analysis->configurations->pdata[b]}};
  const QsRatioSample sample = qs_contrast_sample(analysis, &match, 1);
  return qs_judge_sample(analysis->pair_judge, &sample);
}

void qs_analysis_compare(QsAnalysis *analysis, double correction) {
  analysis->pair_judge = qs_judge_new(correction);
  for (guint i = 0; i < analysis->configurations->len; i++)
    ((QsConfiguration *)analysis->configurations->pdata[i])->to_best =
        qs_analysis_pair(analysis, i, 0);
}

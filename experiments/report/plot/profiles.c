/* Each configuration across the problems of a study, or across its parts. */
#include "experiments/report/plot/chart.h"
#include "experiments/report/plot/kinds.h"
#include "experiments/report/wording.h"
#include "experiments/report/write/names.h"
#include "experiments/report/write/rows.h"

#include <math.h>

/* N stands for a problem only if each has one of its own. Returns NULL otherwise. */
static double *sizes_of(const GPtrArray *problems) {
  g_autofree double *sizes = g_new(double, problems->len);
  for (guint i = 0; i < problems->len; i++) {
    sizes[i] = ((const QsAnalysedProblem *)problems->pdata[i])->size;
    if (sizes[i] <= (i > 0 ? sizes[i - 1] : 0))
      return NULL;
  }
  return problems->len > 1 ? g_steal_pointer(&sizes) : NULL;
}

void qs_plot_medians(GPtrArray *plots, const char *name, const QsMedians *medians,
                     const GPtrArray *problem_labels) {
  if (!medians->has_values)
    return;
  const GPtrArray *configurations = medians->analysis->configurations;
  g_autoptr(QsNames) names = qs_names_new(medians->analysis);
  g_autoptr(GPtrArray) series = g_ptr_array_new();
  for (guint rank = 0; rank < configurations->len; rank++)
    g_ptr_array_add(series, (gpointer)qs_names_label(names, configurations->pdata[rank]));
  g_autofree double *sizes = sizes_of(medians->analysis->problems);
  g_autofree char *caption = g_strdup_printf(
      "The median %s on each problem. A bar spans the least and the most over the seeds.%s",
      medians->metric->noun,
      medians->metric->is_time ? "" : " Where no run has that figure, nothing is drawn.");
  qs_plot_chart(plots, &(QsChart){.name = name,
                                  .caption = caption,
                                  .unit = medians->metric->unit,
                                  .series_key = names->key,
                                  .position_key = sizes ? "N" : "problem",
                                  .series = series,
                                  .positions = problem_labels,
                                  .numbers = sizes,
                                  .values = medians->spreads});
}

/* NULL unless the parts' values are whole numbers that rise. */
static double *numbers_of(const GPtrArray *parts) {
  g_autofree double *numbers = g_new(double, parts->len);
  for (guint i = 0; i < parts->len; i++) {
    guint64 number;
    if (!g_ascii_string_to_unsigned(qs_part_label(parts->pdata[i]), 10, 0, G_MAXUINT32, &number,
                                    NULL))
      return NULL;
    numbers[i] = (double)number;
    if (i > 0 && numbers[i] <= numbers[i - 1])
      return NULL;
  }
  return parts->len > 1 ? g_steal_pointer(&numbers) : NULL;
}

/* The labels of every part, once each. */
static GPtrArray *gather_labels(const GPtrArray *parts, const QsAnalysis *whole,
                                const QsNames *names) {
  GPtrArray *labels = g_ptr_array_new();
  for (guint i = 0; i < parts->len; i++) {
    g_autoptr(GPtrArray) configurations = qs_in_order_of(whole, parts->pdata[i]);
    for (guint rank = 0; rank < configurations->len; rank++)
      qs_add_once(labels, qs_names_label(names, configurations->pdata[rank]));
  }
  return labels;
}

void qs_plot_parts(GPtrArray *plots, const char *name, const char *key, const GPtrArray *parts,
                   const QsAnalysis *whole) {
  g_autoptr(QsNames) names = qs_names_of_parts(parts);
  g_autoptr(GPtrArray) series = gather_labels(parts, whole, names);
  g_autoptr(GPtrArray) positions = g_ptr_array_new();
  g_autofree QsSpread *values = g_new(QsSpread, (gsize)series->len * parts->len);
  for (gsize i = 0; i < (gsize)series->len * parts->len; i++)
    values[i] = QS_NO_SPREAD;
  for (guint i = 0; i < parts->len; i++) {
    const QsAnalysis *part = parts->pdata[i];
    g_ptr_array_add(positions, (gpointer)qs_part_label(part));
    for (guint rank = 0; rank < part->configurations->len; rank++) {
      const QsConfiguration *configuration = part->configurations->pdata[rank];
      const gsize index = qs_add_once(series, qs_names_label(names, configuration));
      const gboolean solved_none = part->metric->is_time && configuration->solved == 0;
      values[index * parts->len + i].median =
          solved_none ? (double)INFINITY : configuration->typical;
    }
  }

  g_autofree double *numbers = numbers_of(parts);
  g_autofree char *caption = g_strdup_printf(
      "The geometric mean of the %s, by %s.%s", whole->metric->noun, key ? key : "answer",
      whole->metric->is_time ? " A run that was not solved counts as twice the limit." : "");
  qs_plot_chart(plots, &(QsChart){.name = name,
                                  .caption = caption,
                                  .unit = whole->metric->unit,
                                  .series_key = names->key,
                                  .position_key = key,
                                  .series = series,
                                  .positions = positions,
                                  .numbers = numbers,
                                  .values = values});
}

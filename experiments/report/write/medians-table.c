/* The table of each configuration's median on each problem. */
#include "experiments/report/write/latex.h"
#include "experiments/report/write/names.h"
#include "experiments/report/write/problem-labels.h"
#include "experiments/report/write/tables.h"

#include <math.h>

static gboolean is_count(const QsMetric *metric) {
  return !metric->is_time && metric->scale == 1;
}

static void add_for_text(QsTable *table, const QsSpread *spread, const QsMetric *metric) {
  if (is_count(metric))
    qs_table_add(table, "%.0f", spread->median);
  else if (spread->count == 1)
    qs_table_add(table, "%.3g", spread->median);
  else if (spread->unsolved > 0)
    qs_table_add(table, "%.3g (%.3g to unsolved)", spread->median, spread->least);
  else
    qs_table_add(table, "%.3g (%.3g to %.3g)", spread->median, spread->least, spread->most);
}

static QsFigure figure_of(double value, const QsMetric *metric) {
  QsFigure figure = {.text = "unsolved"};
  if (isinf(value))
    return figure;
  if (!is_count(metric) || value >= 1e12)
    return qs_figure(value);
  g_snprintf(figure.text, sizeof figure.text, "%.0f", value);
  return figure;
}

/* Small print must be narrow: two digits, and ".0026" for 0.00261. */
static QsFigure brief_figure_of(double value, const QsMetric *metric) {
  QsFigure figure = figure_of(value, metric);
  if (is_count(metric) || value >= 1 || value < 1e-4)
    return figure;
  g_snprintf(figure.text, sizeof figure.text, "%#.2g", value);
  if (figure.text[0] == '0')
    memmove(figure.text, figure.text + 1, strlen(figure.text));
  return figure;
}

static void add_for_page(QsTable *table, const QsSpread *spread, const QsMetric *metric) {
  qs_table_add_text(table, figure_of(spread->median, metric).text);
  if (spread->least < spread->most)
    qs_table_add_detail(table, "%s–%s", brief_figure_of(spread->least, metric).text,
                        brief_figure_of(spread->most, metric).text);
}

static void add_spread(QsTable *table, const QsSpread *spread, const QsMetric *metric,
                       QsMedium medium) {
  if (spread->count == 0)
    qs_table_add_text(table, "");
  else if (medium == QS_FOR_PAGE)
    add_for_page(table, spread, metric);
  else if (isinf(spread->median))
    qs_table_add(table, "unsolved %u/%u", spread->unsolved, spread->count);
  else
    add_for_text(table, spread, metric);
}

static void describe(GString *caption, const QsMedians *medians, QsMedium medium) {
  const QsMetric *metric = medians->metric;
  g_string_printf(caption, "The median %s over the seeds", metric->noun);
  if (!is_count(metric))
    g_string_append_printf(caption, ", in %s", metric->unit);
  if (medium == QS_FOR_PAGE || !is_count(metric))
    g_string_append(caption, ", with the least and the most where they differ");
  g_string_append_c(caption, '.');
  if (metric->field == QS_FIELD_CLAUSES)
    g_string_append(caption, " Clauses are counted before blocking, and summed over the cubes.");
  if (!metric->is_time)
    g_string_append(caption, " A cell is empty if no solved run has that figure.");
}

static guint panels_of(const QsTable *table) {
  g_autoptr(QsLayout) layout = qs_layout_new(table, &qs_latex_page);
  return layout->panels->len;
}

/* Configurations make the better rows, since their labels are the longer. */
static QsTable *better_way_round(QsTable *by_problem, const QsNames *names, gboolean of_sizes) {
  QsTable *turned = qs_table_transpose(by_problem, qs_names_heading(names));
  for (guint column = 1; of_sizes && column < turned->columns; column++) {
    QsTableCell *heading = &g_array_index(turned->cells, QsTableCell, column);
    g_autofree char *size = heading->text;
    heading->text = g_strconcat("N=", size, NULL);
  }
  const gboolean turns = panels_of(turned) <= panels_of(by_problem);
  if (!turns && names->key)
    g_string_append_printf(by_problem->measure, ", by %s", names->key);
  qs_table_free(turns ? by_problem : turned);
  return turns ? turned : by_problem;
}

QsTable *qs_medians_table(const QsMedians *medians, const GPtrArray *problem_labels,
                          QsMedium medium) {
  const QsAnalysis *analysis = medians->analysis;
  const gboolean is_text = medium == QS_FOR_TEXT;
  const gboolean of_sizes = !is_text && qs_problems_are_sizes(analysis);
  g_autoptr(QsNames) names = qs_names_new(analysis);
  const size_t folder = qs_problems_shared_folder(analysis);
  QsTable *table = qs_table_new(1);
  qs_table_add_text(table, of_sizes ? "N" : "problem");
  for (guint rank = 0; rank < analysis->configurations->len; rank++) {
    const QsConfiguration *configuration = analysis->configurations->pdata[rank];
    qs_table_add_text(table, is_text ? configuration->name : qs_names_label(names, configuration));
  }
  qs_table_end_headings(table);
  for (guint i = 0; i < analysis->problems->len; i++) {
    const QsAnalysedProblem *problem = analysis->problems->pdata[i];
    qs_table_add_text(table, is_text ? problem->name + folder : problem_labels->pdata[i]);
    for (guint rank = 0; rank < analysis->configurations->len; rank++)
      add_spread(table, &medians->spreads[(gsize)rank * analysis->problems->len + i],
                 medians->metric, medium);
  }
  describe(table->caption, medians, medium);
  g_string_printf(table->measure, "median %s", medians->metric->noun);
  if (!is_count(medians->metric))
    g_string_append_printf(table->measure, " (%s)",
                           medians->metric->is_time ? "s" : medians->metric->unit);
  return is_text ? table : better_way_round(table, names, of_sizes);
}

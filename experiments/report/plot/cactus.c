#include "experiments/report/plot/axis.h"
#include "experiments/report/plot/kinds.h"
#include "experiments/report/plot/legend.h"
#include "experiments/report/write/names.h"
#include "experiments/report/write/rows.h"

#include <math.h>

enum {
  POINTS_ON_A_CURVE = 120
};

static const QsLegendEntry virtual_best = {.text = "virtual best",
                                           .style = "lines lc rgb '#999999' lw 2.2"};

/* The values of its solved runs, rising. The axis takes them in. */
static GArray *solved_values(const QsAnalysis *analysis, const QsConfiguration *configuration,
                             QsPlotAxis *axis) {
  GArray *values = g_array_new(FALSE, FALSE, sizeof(double));
  for (guint i = 0; i < analysis->ranked_cells->len; i++) {
    const QsResult *result =
        qs_configuration_result(configuration, g_array_index(analysis->ranked_cells, guint, i));
    const double value = qs_shown_value(analysis->metric, result);
    if (isfinite(value)) {
      g_array_append_val(values, value);
      qs_plot_axis_take(axis, value);
    }
  }
  g_array_sort(values, qs_compare_doubles);
  return values;
}

/* Returns the number of points. The curve only rises, so a sample of them has its shape. */
static guint put_curve(QsPlot *plot, const QsPlotAxis *axis, const GArray *values) {
  const guint points = MIN(values->len, POINTS_ON_A_CURVE);
  for (gsize point = 0; point < points; point++) {
    const gsize i = point * (values->len - 1) / MAX(points - 1, 1);
    qs_plot_point(plot, (double)i + 1,
                  qs_plot_axis_place(axis, g_array_index(values, double, i), 0));
  }
  return points;
}

static void describe(QsPlot *plot, const QsAnalysis *analysis) {
  g_string_printf(plot->caption,
                  "Cactus plot%s%s: each configuration's solved runs, out of %u, in the order of "
                  "their %s. Lower and further right is better; a curve ends where the rest were "
                  "not solved within %g s.",
                  analysis->title ? ", " : "", analysis->title ? analysis->title : "",
                  analysis->ranked_cells->len, analysis->metric->noun, analysis->time_limit);
  g_autofree char *axis = g_strdup_printf("%s%sruns solved", analysis->title ? analysis->title : "",
                                          analysis->title ? " " : "");
  qs_plot_name_axis(plot, 'x', axis);
  qs_plot_name_axis(plot, 'y', analysis->metric->unit);
}

void qs_plot_cactus(GPtrArray *plots, const char *name, const QsAnalysis *analysis,
                    const QsAnalysis *whole) {
  g_autoptr(QsNames) names = qs_names_new(analysis);
  g_autoptr(GPtrArray) configurations = qs_in_order_of(whole, analysis);
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  g_autoptr(GPtrArray) curves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  QsPlotAxis axis = {0};
  for (guint rank = 0; rank < configurations->len; rank++) {
    const QsConfiguration *configuration = configurations->pdata[rank];
    g_ptr_array_add(labels, (gpointer)qs_names_label(names, configuration));
    g_ptr_array_add(curves, solved_values(analysis, configuration, &axis));
  }
  g_ptr_array_add(curves, solved_values(analysis, analysis->virtual_best, &axis));

  QsPlot *plot = qs_plots_add(plots, name);
  describe(plot, analysis);
  qs_plot_axis_set_linear(plot, 0, analysis->ranked_cells->len);
  qs_plot_axis_set(&axis, plot, 'y');
  QsPlotLegend legend = {.heading = names->key, .labels = labels, .has_lines = TRUE};
  if (labels->len > 1) {
    legend.extras[0] = virtual_best;
    put_curve(plot, &axis, curves->pdata[labels->len]);
    qs_plot_series(plot, "%s", virtual_best.style);
  }
  qs_plot_legend_fit(&legend);
  g_autoptr(GArray) order = qs_plot_legend_order(&legend);
  for (guint i = 0; i < order->len; i++) {
    const guint rank = g_array_index(order, guint, i);
    qs_plot_legend_draw(&legend, plot, rank, put_curve(plot, &axis, curves->pdata[rank]));
  }
  qs_plot_legend_write(&legend, plot);
}

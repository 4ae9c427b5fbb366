#include "experiments/report/plot/axis.h"
#include "experiments/report/plot/kinds.h"
#include "experiments/report/plot/legend.h"

#include <math.h>

enum {
  MOST_POINTS = 1000,
  MOST_SCATTERS = 4,
  CROWD = 200, /* more points than this get smaller markers */
};

/* By what is known of a point's problem. A study without both answers has only the first kind. */
static const QsLegendEntry kinds[] = {
    [QS_NOT_ANSWERED] = {.text = "undecided",
                         .style = "points lc rgb '#0072b2' lw 1 pt 6 ps marker"},
    [QS_SATISFIABLE] = {.text = "satisfiable",
                        .style = "points lc rgb '#007a58' lw 1 pt 2 ps 1.1*marker"},
    [QS_UNSATISFIABLE] = {.text = "unsatisfiable",
                          .style = "points lc rgb '#d55e00' lw 1 pt 8 ps pointed"},
};

typedef struct {
  double x, y;
  QsSatisfiability kind;
} Point;

static GArray *points_of(const QsAnalysis *analysis, const QsConfiguration *const pair[2]) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
  for (guint i = 0; i < analysis->problems->len; i++) {
    const QsAnalysedProblem *problem = analysis->problems->pdata[i];
    for (guint cell = problem->first_cell; cell < problem->first_cell + problem->cell_count;
         cell++) {
      const Point point = {
          .x = qs_shown_value(analysis->metric, qs_configuration_result(pair[0], cell)),
          .y = qs_shown_value(analysis->metric, qs_configuration_result(pair[1], cell)),
          .kind = analysis->answer_parts->len > 0 ? problem->satisfiability : QS_NOT_ANSWERED};
      if (!isnan(point.x) && !isnan(point.y))
        g_array_append_val(points, point);
    }
  }
  return points;
}

/* Returns whether there were any. */
static gboolean put_points(QsPlot *plot, const QsPlotAxis *axis, const GArray *points,
                           QsSatisfiability kind) {
  const guint drawn = MIN(points->len, MOST_POINTS);
  gboolean has_any = FALSE;
  for (gsize i = 0; i < drawn; i++) {
    const Point *point = &g_array_index(points, Point, i * points->len / drawn);
    if (point->kind != kind)
      continue;
    qs_plot_point(plot, qs_plot_axis_place(axis, point->x, 0.5),
                  qs_plot_axis_place(axis, point->y, 0.5));
    has_any = TRUE;
  }
  if (has_any)
    qs_plot_series(plot, "%s%s", kinds[kind].style, drawn > CROWD ? "/2" : "");
  return has_any;
}

static void describe(QsPlot *plot, const QsMetric *metric, const QsConfiguration *const pair[2],
                     guint points) {
  g_string_printf(plot->caption,
                  "Head to head: the %s of %s against %s, with a point for each problem and seed. "
                  "Above the diagonal the first of them is worse.",
                  metric->noun, pair[1]->label, pair[0]->label);
  if (points > MOST_POINTS)
    g_string_append_printf(plot->caption, " An even sample of %d of the %u points is drawn.",
                           MOST_POINTS, points);
  for (guint i = 0; i < 2; i++) {
    g_autofree char *text = g_strdup_printf("%s (%s)", pair[i]->label, metric->unit);
    qs_plot_name_axis(plot, "xy"[i], text);
  }
}

static void add_scatter(GPtrArray *plots, const QsAnalysis *analysis, guint rank) {
  const QsConfiguration *const pair[] = {analysis->configurations->pdata[0],
                                         analysis->configurations->pdata[rank]};
  g_autoptr(GArray) points = points_of(analysis, pair);
  if (points->len == 0)
    return;
  QsPlotAxis axis = {0};
  for (guint i = 0; i < points->len; i++) {
    qs_plot_axis_take(&axis, g_array_index(points, Point, i).x);
    qs_plot_axis_take(&axis, g_array_index(points, Point, i).y);
  }
  g_autofree char *name = g_strdup_printf("scatter-%u", rank + 1);
  QsPlot *plot = qs_plots_add(plots, name);
  plot->height = QS_PLOT_WIDTH - plot->left - QS_PLOT_RIGHT_MARGIN;
  describe(plot, analysis->metric, pair, points->len);
  qs_plot_axis_set(&axis, plot, 'x');
  qs_plot_axis_set(&axis, plot, 'y');
  g_string_append(plot->settings,
                  "set arrow from graph 0, 0 to graph 1, 1 nohead back lc rgb '#777777' lw 0.6\n");
  QsPlotLegend legend = {0};
  QsLegendEntry *entry = legend.extras;
  for (QsSatisfiability kind = 0; kind < G_N_ELEMENTS(kinds); kind++)
    if (put_points(plot, &axis, points, kind) && analysis->answer_parts->len > 0)
      *entry++ = kinds[kind];
  if (axis.has_unsolved)
    *entry = qs_unsolved_entry;
  qs_plot_legend_write(&legend, plot);
}

void qs_plot_scatters(GPtrArray *plots, const QsAnalysis *analysis) {
  const guint count = analysis->configurations->len;
  for (guint rank = 1; rank < count && rank <= MOST_SCATTERS; rank++)
    add_scatter(plots, analysis, rank == MOST_SCATTERS ? count - 1 : rank);
}

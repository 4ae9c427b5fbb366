#include "experiments/report/plot/chart.h"

#include "experiments/report/plot/axis.h"
#include "experiments/report/plot/legend.h"
#include "experiments/report/plot/sheets.h"

#include <math.h>

enum {
  MOST_POSITIONS = 200, /* that are drawn side by side */
  FEW_POSITIONS = 4,
  WIDE_RANGE = 30, /* positions that differ by such a factor get a logarithmic axis */
};

static double value_at(const QsChart *chart, guint series, guint position) {
  return chart->values[(gsize)series * chart->positions->len + position];
}

static QsPlotAxis axis_of(const QsChart *chart) {
  QsPlotAxis axis = {0};
  for (gsize i = 0; i < (gsize)chart->series->len * chart->positions->len; i++)
    qs_plot_axis_take(&axis, chart->values[i]);
  return axis;
}

static QsPlotLegend legend_of(const QsChart *chart, const QsPlotAxis *axis) {
  QsPlotLegend legend = {
      .heading = chart->series_key, .labels = chart->series, .has_lines = chart->numbers != NULL};
  if (axis->has_unsolved)
    legend.extras[0] = qs_unsolved_entry;
  qs_plot_legend_fit(&legend);
  return legend;
}

/* A position, and where along the x axis it stands. */
typedef struct {
  guint position;
  double x;
} Place;

/* The unsolved values are a series of their own, since no line may lead to them. */
static void put_series(QsPlot *plot, const QsChart *chart, const GArray *places,
                       const QsPlotAxis *axis, const QsPlotLegend *legend, guint series) {
  guint solved = 0;
  guint unsolved = 0;
  for (guint i = 0; i < places->len; i++) {
    const Place *place = &g_array_index(places, Place, i);
    const double value = value_at(chart, series, place->position);
    solved += isfinite(value) ? 1 : 0;
    unsolved += isinf(value) ? 1 : 0;
    if (isfinite(value))
      qs_plot_point(plot, place->x, qs_plot_axis_place(axis, value, 0));
    else
      qs_plot_gap(plot);
  }
  qs_plot_legend_draw(legend, plot, series, solved);
  if (unsolved == 0)
    return;
  const double height = qs_plot_axis_place(axis, INFINITY, qs_plot_legend_lane(legend, series));
  for (guint i = 0; i < places->len; i++)
    if (isinf(value_at(chart, series, g_array_index(places, Place, i).position)))
      qs_plot_point(plot, g_array_index(places, Place, i).x, height);
  qs_plot_legend_mark(legend, plot, series);
}

/* Keeps the first place, the last, and an even sample between them. */
static void thin(GArray *places, GString *caption) {
  if (places->len <= MOST_POSITIONS)
    return;
  g_string_append_printf(caption, " An even sample of %d of the %u is drawn.", MOST_POSITIONS,
                         places->len);
  for (gsize i = 0; i < MOST_POSITIONS; i++)
    g_array_index(places, Place, i) =
        g_array_index(places, Place, i * (places->len - 1) / (MOST_POSITIONS - 1));
  g_array_set_size(places, MOST_POSITIONS);
}

static void plot_side_by_side(QsPlot *plot, const QsChart *chart, GArray *places) {
  const double first = g_array_index(places, Place, 0).x;
  const double last = g_array_index(places, Place, places->len - 1).x;
  if (chart->numbers && first > 0 && last >= WIDE_RANGE * first)
    qs_plot_axis_set(&(QsPlotAxis){.least = first, .most = last}, plot, 'x');
  else
    qs_plot_axis_set_linear(plot, first, last);
  const QsPlotAxis axis = axis_of(chart);
  qs_plot_axis_set(&axis, plot, 'y');
  qs_plot_name_axis(plot, 'y', chart->unit);
  thin(places, plot->caption);
  const QsPlotLegend legend = legend_of(chart, &axis);
  g_autoptr(GArray) order = qs_plot_legend_order(&legend);
  for (guint i = 0; i < order->len; i++)
    put_series(plot, chart, places, &axis, &legend, g_array_index(order, guint, i));
  qs_plot_legend_write(&legend, plot);
}

static void plot_over_numbers(GPtrArray *plots, const QsChart *chart) {
  QsPlot *plot = qs_plots_add(plots, chart->name);
  g_string_assign(plot->caption, chart->caption);
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
  for (guint i = 0; i < chart->positions->len; i++)
    g_array_append_vals(places, &(Place){.position = i, .x = chart->numbers[i]}, 1);
  qs_plot_name_axis(plot, 'x', chart->position_key);
  plot_side_by_side(plot, chart, places);
}

static int by_x(gconstpointer left, gconstpointer right) {
  const Place *a = left;
  const Place *b = right;
  return (a->x > b->x) - (a->x < b->x);
}

static void plot_in_order(GPtrArray *plots, const QsChart *chart) {
  QsPlot *plot = qs_plots_add(plots, chart->name);
  g_string_printf(plot->caption,
                  "%s There are too many to name, so they are sorted by the least "
                  "value that each has.",
                  chart->caption);
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Place));
  for (guint i = 0; i < chart->positions->len; i++) {
    Place place = {.position = i, .x = INFINITY};
    for (guint series = 0; series < chart->series->len; series++)
      place.x = fmin(place.x, value_at(chart, series, i));
    g_array_append_val(places, place);
  }
  g_array_sort(places, by_x);
  for (guint i = 0; i < places->len; i++)
    g_array_index(places, Place, i).x = i + 1;
  g_autofree char *axis = g_strdup_printf("%s, easiest first", chart->position_key);
  qs_plot_name_axis(plot, 'x', axis);
  plot_side_by_side(plot, chart, places);
}

static void fill_sheet(const QsSheet *sheet, const QsChart *chart, const QsPlotAxis *axis) {
  QsPlot *plot = sheet->plot;
  const guint rows = sheet->end - sheet->first;
  for (guint i = 0; i < chart->positions->len; i++)
    qs_sheet_measure(plot, chart->positions->pdata[i]);
  /* Where rows can be tall, each series keeps to its own height within them. */
  const double line_height = CLAMP(130.0 / rows, QS_PLOT_LINE, 6.0 + 4 * chart->series->len);
  const double spread = 1 - QS_PLOT_LINE / 1.5 / line_height;
  qs_sheet_set_lines(plot, rows, line_height);
  if (chart->position_key)
    qs_sheet_title(plot, chart->position_key);
  for (guint row = 0; row < rows; row++)
    qs_sheet_label(plot, row, chart->positions->pdata[sheet->first + row]);
  qs_plot_axis_set(axis, plot, 'x');
  qs_plot_name_axis(plot, 'x', chart->unit);
  const QsPlotLegend legend = legend_of(chart, axis);
  g_autoptr(GArray) order = qs_plot_legend_order(&legend);
  for (guint i = 0; i < order->len; i++) {
    const guint series = g_array_index(order, guint, i);
    const double lane = qs_plot_legend_lane(&legend, series);
    for (guint row = 0; row < rows; row++) {
      const double value = value_at(chart, series, sheet->first + row);
      if (!isnan(value))
        qs_plot_point(plot, qs_plot_axis_place(axis, value, lane), row + (lane - 0.5) * spread);
    }
    qs_plot_legend_mark(&legend, plot, series);
  }
  qs_plot_legend_write(&legend, plot);
}

static void plot_in_rows(GPtrArray *plots, const QsChart *chart) {
  const QsPlotAxis axis = axis_of(chart);
  g_autoptr(GArray) sheets =
      qs_sheets_add(plots, chart->name, chart->caption, chart->positions->len);
  for (guint i = 0; i < sheets->len; i++)
    fill_sheet(&g_array_index(sheets, QsSheet, i), chart, &axis);
}

/* A few markers on each of many rows are easier to read than the reverse. */
static void plot_turned(GPtrArray *plots, const QsChart *chart) {
  g_autofree double *values = g_new0(double, (gsize)chart->series->len * chart->positions->len);
  for (guint position = 0; position < chart->positions->len; position++)
    for (guint series = 0; series < chart->series->len; series++)
      values[(gsize)position * chart->series->len + series] = value_at(chart, series, position);
  plot_in_rows(plots, &(QsChart){.name = chart->name,
                                 .caption = chart->caption,
                                 .unit = chart->unit,
                                 .series_key = chart->position_key,
                                 .position_key = chart->series_key,
                                 .series = chart->positions,
                                 .positions = chart->series,
                                 .values = values});
}

void qs_plot_chart(GPtrArray *plots, const QsChart *chart) {
  const guint positions = chart->positions->len;
  if (chart->numbers)
    plot_over_numbers(plots, chart);
  else if (positions <= FEW_POSITIONS && positions < chart->series->len)
    plot_turned(plots, chart);
  else if (positions <= QS_ROWS_ON_A_SHEET)
    plot_in_rows(plots, chart);
  else
    plot_in_order(plots, chart);
}

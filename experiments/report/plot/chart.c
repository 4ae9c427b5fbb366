#include "experiments/report/plot/chart.h"

#include "experiments/report/plot/axis.h"
#include "experiments/report/plot/legend.h"
#include "experiments/report/plot/sheets.h"

enum {
  MOST_POSITIONS = 200, /* that are drawn side by side */
  FEW_POSITIONS = 4,
  WIDE_RANGE = 30, /* positions that differ by such a factor get a logarithmic axis */
};

static const QsSpread *value_at(const QsChart *chart, guint series, guint position) {
  return &chart->values[(gsize)series * chart->positions->len + position];
}

static QsPlotAxis axis_of(const QsChart *chart) {
  QsPlotAxis axis = {0};
  for (gsize i = 0; i < (gsize)chart->series->len * chart->positions->len; i++) {
    qs_plot_axis_take(&axis, chart->values[i].least);
    qs_plot_axis_take(&axis, chart->values[i].median);
    qs_plot_axis_take(&axis, chart->values[i].most);
  }
  return axis;
}

/* A position, and where it stands: along the x axis, or down a sheet. */
typedef struct {
  guint position;
  double x;
} Place;

/* What the series of one plot share. */
typedef struct {
  const QsChart *chart;
  const GArray *places;
  const QsPlotAxis *axis;
  double row_height; /* the part of a sheet's row that the series spread over; 0 if side by side */
} Layout;

static void put_point(QsPlot *plot, const Layout *layout, double place, double value, double lane) {
  const double along = qs_plot_axis_place(layout->axis, value, lane);
  if (layout->row_height > 0)
    qs_plot_point(plot, along, place + (lane - 0.5) * layout->row_height);
  else
    qs_plot_point(plot, place, along);
}

/* Bars, solved values and unsolved ones are drawn apart, since no line may lead to the last. */
static void put_series(QsPlot *plot, const Layout *layout, const QsPlotLegend *legend,
                       guint series) {
  const double lane = qs_plot_legend_lane(legend, series);
  const Place *first = &g_array_index(layout->places, Place, 0);
  const Place *end = first + layout->places->len;
  if (qs_plot_legend_names(legend, series)) {
    for (const Place *place = first; place < end; place++) {
      const QsSpread *value = value_at(layout->chart, series, place->position);
      put_point(plot, layout, place->x, value->least, lane);
      put_point(plot, layout, place->x, value->most, lane);
      qs_plot_gap(plot);
    }
    qs_plot_legend_bars(legend, plot, series);
  }
  guint solved = 0;
  for (const Place *place = first; place < end; place++) {
    const double median = value_at(layout->chart, series, place->position)->median;
    solved += isfinite(median) ? 1 : 0;
    put_point(plot, layout, place->x, isfinite(median) ? median : (double)NAN, lane);
  }
  qs_plot_legend_draw(legend, plot, series, solved);
  if (!layout->axis->has_unsolved)
    return;
  for (const Place *place = first; place < end; place++)
    if (isinf(value_at(layout->chart, series, place->position)->median))
      put_point(plot, layout, place->x, INFINITY, lane);
  qs_plot_legend_mark(legend, plot, series);
}

static void put_all_series(QsPlot *plot, const Layout *layout) {
  const QsChart *chart = layout->chart;
  QsPlotLegend legend = {
      .heading = chart->series_key, .labels = chart->series, .has_lines = chart->numbers != NULL};
  if (layout->axis->has_unsolved)
    legend.extras[0] = qs_unsolved_entry;
  qs_plot_legend_fit(&legend);
  g_autoptr(GArray) order = qs_plot_legend_order(&legend);
  for (guint i = 0; i < order->len; i++)
    put_series(plot, layout, &legend, g_array_index(order, guint, i));
  qs_plot_legend_write(&legend, plot);
}

/* For the positions from `first` to before `end`: at their numbers, or else at 0, 1, 2 and so on.
 */
static GArray *places_of(const QsChart *chart, guint first, guint end) {
  GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
  for (guint i = first; i < end; i++)
    g_array_append_vals(places, &(Place){i, chart->numbers ? chart->numbers[i] : i - first}, 1);
  return places;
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

static int by_x(gconstpointer left, gconstpointer right) {
  return qs_compare_doubles(&((const Place *)left)->x, &((const Place *)right)->x);
}

static void sort_by_value(GArray *places, const QsChart *chart) {
  for (guint i = 0; i < places->len; i++) {
    Place *place = &g_array_index(places, Place, i);
    place->x = INFINITY;
    for (guint series = 0; series < chart->series->len; series++)
      place->x = fmin(place->x, value_at(chart, series, i)->median);
  }
  g_array_sort(places, by_x);
  for (guint i = 0; i < places->len; i++)
    g_array_index(places, Place, i).x = i + 1;
}

static void plot_side_by_side(GPtrArray *plots, const QsChart *chart) {
  QsPlot *plot = qs_plots_add(plots, chart->name);
  g_string_assign(plot->caption, chart->caption);
  g_autoptr(GArray) places = places_of(chart, 0, chart->positions->len);
  if (!chart->numbers) {
    sort_by_value(places, chart);
    g_string_append(plot->caption, " There are too many to name, so they are sorted by the least "
                                   "value that each has.");
  }
  g_autofree char *name =
      g_strdup_printf("%s%s", chart->position_key, chart->numbers ? "" : ", easiest first");
  qs_plot_name_axis(plot, 'x', name);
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
  put_all_series(plot, &(Layout){.chart = chart, .places = places, .axis = &axis});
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
  g_autoptr(GArray) places = places_of(chart, sheet->first, sheet->end);
  put_all_series(plot, &(Layout){chart, places, axis, .row_height = spread});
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
  g_autofree QsSpread *values = g_new0(QsSpread, (gsize)chart->series->len * chart->positions->len);
  for (guint position = 0; position < chart->positions->len; position++)
    for (guint series = 0; series < chart->series->len; series++)
      values[(gsize)position * chart->series->len + series] = *value_at(chart, series, position);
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
  if (chart->numbers || positions > QS_ROWS_ON_A_SHEET)
    plot_side_by_side(plots, chart);
  else if (positions <= FEW_POSITIONS && positions < chart->series->len)
    plot_turned(plots, chart);
  else
    plot_in_rows(plots, chart);
}

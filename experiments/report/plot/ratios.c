/* A row for each ratio, with its interval as a bar. */
#include "experiments/report/plot/axis.h"
#include "experiments/report/plot/kinds.h"
#include "experiments/report/plot/legend.h"
#include "experiments/report/plot/sheets.h"
#include "experiments/report/write/rows.h"

#include <math.h>

/* A few runs can give an interval of many decades. The axis follows one only this far. */
#define FURTHEST_BAR 4.0

typedef enum {
  REFERENCE,
  TOLD_APART,
  NOT_TOLD_APART,
  NO_INTERVAL,
  PENALISED, /* a frame around one of the others */
  VERDICTS
} Verdict;

static const QsLegendEntry verdicts[VERDICTS] = {
    [REFERENCE] = {.text = "reference", .style = "points lc rgb 'black' pt 13 ps 0.9*pointed"},
    [TOLD_APART] = {.text = "told apart", .style = "points lc rgb '#0072b2' pt 7 ps marker"},
    [NOT_TOLD_APART] = {.text = "not told apart",
                        .style = "points lc rgb '#0072b2' lw 1 pt 6 ps marker"},
    [NO_INTERVAL] = {.text = "too few runs to tell",
                     .style = "points lc rgb '#555555' lw 1 pt 2 ps marker"},
    [PENALISED] = {.text = "penalised", .style = "points lc rgb '#d55e00' lw 1 pt 4 ps 1.8*marker"},
};

static gboolean has_verdict(const QsRatioRow *row, Verdict verdict) {
  if (row->is_reference)
    return verdict == REFERENCE;
  if (verdict == PENALISED)
    return row->ratio.has_unsolved;
  if (!row->ratio.has_interval)
    return verdict == NO_INTERVAL;
  return verdict == (row->ratio.told_apart ? TOLD_APART : NOT_TOLD_APART);
}

static gboolean has_bar(const QsRatioRow *row) {
  return !row->is_reference && row->ratio.has_interval;
}

static QsPlotAxis axis_of(const GArray *rows) {
  QsPlotAxis points = {.least = 1, .most = 1};
  for (guint i = 0; i < rows->len; i++)
    qs_plot_axis_take(&points, g_array_index(rows, QsRatioRow, i).ratio.ratio);
  QsPlotAxis axis = points;
  for (guint i = 0; i < rows->len; i++) {
    const QsRatioRow *row = &g_array_index(rows, QsRatioRow, i);
    if (!has_bar(row))
      continue;
    qs_plot_axis_take(&axis, MAX(row->ratio.low, points.least / FURTHEST_BAR));
    qs_plot_axis_take(&axis, MIN(row->ratio.high, points.most * FURTHEST_BAR));
  }
  return axis;
}

/* Writes the labels, with a heading above each group. Fills in each row's line. */
static void label_rows(const QsSheet *sheet, const GArray *rows, guint *lines) {
  for (guint i = 0; i < rows->len; i++)
    qs_sheet_measure(sheet->plot, g_array_index(rows, QsRatioRow, i).label);
  guint line = 0;
  for (guint i = sheet->first; i < sheet->end; i++) {
    const QsRatioRow *row = &g_array_index(rows, QsRatioRow, i);
    if (*row->group && (row->starts_group || i == sheet->first))
      qs_sheet_heading(sheet->plot, line++, row->group);
    qs_sheet_label(sheet->plot, line, row->label);
    lines[i - sheet->first] = line++;
  }
  qs_sheet_set_lines(sheet->plot, line, QS_PLOT_LINE);
}

static void fill_sheet(const QsSheet *sheet, const GArray *rows, const QsPlotAxis *axis) {
  QsPlot *plot = sheet->plot;
  guint lines[QS_ROWS_ON_A_SHEET];
  label_rows(sheet, rows, lines);
  qs_plot_axis_set(axis, plot, 'x');

  g_string_append(plot->settings,
                  "set border 1\n"
                  "set arrow from 1, graph 0 to 1, graph 1 nohead back lc rgb '#555555' lw 0.6\n");
  for (guint i = sheet->first; i < sheet->end; i++) {
    const QsRatioRow *row = &g_array_index(rows, QsRatioRow, i);
    if (!has_bar(row))
      continue;
    /* Well past the edge, where gnuplot cuts them off; but neither 0 nor infinite. */
    qs_plot_point(plot, MAX(row->ratio.low, axis->least / 100), lines[i - sheet->first]);
    qs_plot_point(plot, MIN(row->ratio.high, axis->most * 100), lines[i - sheet->first]);
    qs_plot_gap(plot);
  }
  g_string_append(plot->settings, "set clip two\n");
  qs_plot_series(plot, "lines lc rgb '#0072b2' lw 1");
  QsPlotLegend legend = {0};
  QsLegendEntry *entry = legend.extras;
  for (Verdict verdict = REFERENCE; verdict < VERDICTS; verdict++) {
    const gsize before = plot->data->len;
    for (guint i = sheet->first; i < sheet->end; i++) {
      const QsRatioRow *row = &g_array_index(rows, QsRatioRow, i);
      const double ratio = row->is_reference ? 1 : row->ratio.ratio;
      if (has_verdict(row, verdict) && !isnan(ratio))
        qs_plot_point(plot, ratio, lines[i - sheet->first]);
    }
    if (plot->data->len > before) {
      qs_plot_series(plot, "%s", verdicts[verdict].style);
      *entry++ = verdicts[verdict];
    }
  }
  qs_plot_legend_write(&legend, plot);
}

void qs_plot_ratios(GPtrArray *plots, const char *name, const char *caption, const QsMetric *metric,
                    const GArray *rows) {
  if (rows->len < 2)
    return;
  const QsPlotAxis axis = axis_of(rows);
  g_autofree char *whole = g_strconcat(
      caption, " Bars are simultaneous 95% intervals; one that reaches the edge goes on.", NULL);
  g_autoptr(GArray) sheets = qs_sheets_add(plots, name, whole, rows->len);
  g_autofree char *measure = g_strconcat("relative ", metric->noun, NULL);
  for (guint i = 0; i < sheets->len; i++) {
    const QsSheet *sheet = &g_array_index(sheets, QsSheet, i);
    fill_sheet(sheet, rows, &axis);
    qs_plot_name_axis(sheet->plot, 'x', measure);
  }
}

/* Which series of a plot get a name and a style of their own, and the legend below the plot. When
 * there are too many to tell apart, the first few and the last are named and the rest are grey. */
#ifndef QS_EXPERIMENTS_REPORT_PLOT_LEGEND_H
#define QS_EXPERIMENTS_REPORT_PLOT_LEGEND_H

#include "experiments/report/plot/plot.h"

/* A line of the legend. */
typedef struct {
  const char *text;
  const char *style; /* as for qs_plot_series */
} QsLegendEntry;

extern const QsLegendEntry qs_unsolved_entry;

typedef struct {
  const char *heading;     /* what the labels stand for, or NULL */
  const GPtrArray *labels; /* of the series, the best first; NULL if there are only extras */
  gboolean has_lines;
  QsLegendEntry extras[5]; /* those in use come first */
  guint named;             /* set by qs_plot_legend_fit */
} QsPlotLegend;

/* Call this first. */
void qs_plot_legend_fit(QsPlotLegend *legend);

/* The indices of the series to draw, in the order that leaves the best on top. Of very many grey
 * ones it is an even sample. */
GArray *qs_plot_legend_order(const QsPlotLegend *legend);

gboolean qs_plot_legend_names(const QsPlotLegend *legend, guint series);

/* From 0 to 1, and different for each named series, for moving markers apart. */
double qs_plot_legend_lane(const QsPlotLegend *legend, guint series);

/* Draws the points given since the last series, of which there are `points`. */
void qs_plot_legend_draw(const QsPlotLegend *legend, QsPlot *plot, guint series, guint points);

/* The same with markers alone, and with pale bars for a named series. */
void qs_plot_legend_mark(const QsPlotLegend *legend, QsPlot *plot, guint series);
void qs_plot_legend_bars(const QsPlotLegend *legend, QsPlot *plot, guint series);

/* Call this last. It also says in the caption what is grey or not drawn. */
void qs_plot_legend_write(const QsPlotLegend *legend, QsPlot *plot);

#endif

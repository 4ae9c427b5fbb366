/* A value for each series at each position, such as each configuration's time on each problem. */
#ifndef QS_EXPERIMENTS_REPORT_PLOT_CHART_H
#define QS_EXPERIMENTS_REPORT_PLOT_CHART_H

#include "experiments/report/plot/plot.h"
#include "experiments/report/statistics.h"

typedef struct {
  const char *name, *caption;
  const char *unit;
  const char *series_key, *position_key; /* what the labels stand for, or NULL */
  const GPtrArray *series, *positions;   /* labels; the best series is first */
  const double *numbers;                 /* of the positions, rising; NULL if they are only names */
  const QsSpread *values;                /* series by series; infinite if unsolved, NAN if absent */
} QsChart;

/* Lines join the values only if the positions are numbers. Named positions get a row each, or, if
 * there are too many to name, stand in the order of their values. */
void qs_plot_chart(GPtrArray *plots, const QsChart *chart);

#endif

/* A logarithmic axis. Zero gets a place at its low end, and what was not solved a shaded band at
 * its high end. */
#ifndef QS_EXPERIMENTS_REPORT_PLOT_AXIS_H
#define QS_EXPERIMENTS_REPORT_PLOT_AXIS_H

#include "experiments/report/plot/plot.h"

#define QS_UNSOLVED_COLOUR "#e4e4e4"

/* Start from {0}, take in every value, and only then set the axis and place the values. */
typedef struct {
  double least, most; /* of the finite values above zero; 0 if there is none yet */
  gboolean has_zero, has_unsolved;
} QsPlotAxis;

/* An infinite value is unsolved; NAN is passed over. */
void qs_plot_axis_take(QsPlotAxis *axis, double value);

/* `name` is 'x' or 'y'. */
void qs_plot_axis_set(const QsPlotAxis *axis, QsPlot *plot, char name);

/* Where to draw a value. `lane`, from 0 to 1, spreads unsolved ones across their band. */
double qs_plot_axis_place(const QsPlotAxis *axis, double value, double lane);

/* A linear x axis for whole numbers. */
void qs_plot_axis_set_linear(QsPlot *plot, double least, double most);

#endif

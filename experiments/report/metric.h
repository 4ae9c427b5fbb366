/* What a report compares. For each metric, less is better. */
#ifndef QS_EXPERIMENTS_REPORT_METRIC_H
#define QS_EXPERIMENTS_REPORT_METRIC_H

#include "base/choice.h"
#include "experiments/run/result.h"

typedef struct {
  QsChoice choice;
  const char *noun; /* "wall time", "number of conflicts" */
  const char *unit; /* for an axis: "seconds", "conflicts", "MB" */
  double scale;     /* from the field's unit to that one */
  double least;     /* smaller values count as this in a ratio, which cannot take a zero */
  QsField field;
  gboolean is_time;
} QsMetric;

QsChoices qs_metrics;
const QsMetric *qs_wall_time(void);
const QsMetric *qs_metric_of(QsField field); /* which must have one */

/* In the metric's unit, or NAN if the run has no such figure. A time leaves out what the user's
 * scripts and their audit took, and is twice the limit for a run that was not solved. Such a run
 * has no other figure, since it was cut short. */
double qs_metric_value(const QsMetric *metric, const QsResult *result);

#endif

/* Pairs the runs of configurations, cell by cell. */
#ifndef QS_EXPERIMENTS_REPORT_CONTRAST_H
#define QS_EXPERIMENTS_REPORT_CONTRAST_H

#include "experiments/report/analysis.h"

/* The ratio over[0] / under[0], times over[1] / under[1] if those are not NULL. */
typedef struct {
  const QsConfiguration *over[2], *under[2];
} QsMatch;

/* In each cell, the geometric mean of those matches that have all their figures. */
QsRatioSample qs_contrast_sample(const QsAnalysis *analysis, const QsMatch *matches, guint count);

#endif

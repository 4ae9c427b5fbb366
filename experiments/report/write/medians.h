/* A metric on each problem for each configuration: its median and range over the seeds. */
#ifndef QS_EXPERIMENTS_REPORT_WRITE_MEDIANS_H
#define QS_EXPERIMENTS_REPORT_WRITE_MEDIANS_H

#include "experiments/report/statistics.h"

typedef struct {
  const QsAnalysis *analysis;
  const QsMetric *metric;
  QsSpread *spreads; /* for each rank, one for each problem */
  gboolean has_values;
} QsMedians;

QsMedians *qs_medians_new(const QsAnalysis *analysis, const QsMetric *metric);
void qs_medians_free(QsMedians *medians);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsMedians, qs_medians_free)

#endif

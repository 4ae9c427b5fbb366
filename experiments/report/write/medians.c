#include "experiments/report/write/medians.h"

QsMedians *qs_medians_new(const QsAnalysis *analysis, const QsMetric *metric) {
  const GPtrArray *problems = analysis->problems;
  QsMedians medians = {.analysis = analysis,
                       .metric = metric,
                       .spreads =
                           g_new(QsSpread, (gsize)analysis->configurations->len * problems->len)};
  QsSpread *spread = medians.spreads;
  for (guint rank = 0; rank < analysis->configurations->len; rank++)
    for (guint i = 0; i < problems->len; i++, spread++) {
      *spread = qs_metric_spread(analysis->configurations->pdata[rank], problems->pdata[i], metric);
      medians.has_values |= spread->count > 0;
    }
  return g_memdup2(&medians, sizeof medians);
}

void qs_medians_free(QsMedians *medians) {
  g_free(medians->spreads);
  g_free(medians);
}

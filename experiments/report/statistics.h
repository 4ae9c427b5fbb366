/* The figures of each configuration: PAR-2, the virtual best, spreads over seeds, and ratios. */
#ifndef QS_EXPERIMENTS_REPORT_STATISTICS_H
#define QS_EXPERIMENTS_REPORT_STATISTICS_H

#include "experiments/report/analysis.h"

/* Fills in the configurations' own figures and the virtual best, and sorts them. */
void qs_analysis_rank(QsAnalysis *analysis);

/* After that, makes qs_analysis_pair work. `correction` is as for qs_judge_new. */
void qs_analysis_compare(QsAnalysis *analysis, double correction);

int qs_compare_doubles(gconstpointer left, gconstpointer right);

/* What a table or plot shows of a run. No penalty stands in for the time of one that was not
 * solved: that is infinite. NAN if there is no such run, or it has no such figure. */
double qs_shown_value(const QsMetric *metric, const QsResult *result);

/* A figure over a problem's seeds. An unsolved run's time is infinite. */
typedef struct {
  guint count, unsolved;
  double least, median, most;
} QsSpread;
#define QS_NO_SPREAD ((QsSpread){.least = NAN, .median = NAN, .most = NAN})
QsSpread qs_metric_spread(const QsConfiguration *configuration, const QsAnalysedProblem *problem,
                          const QsMetric *metric);

#endif

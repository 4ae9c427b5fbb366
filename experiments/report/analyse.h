/* Makes an analysis, by taking its steps in their order. */
#ifndef QS_EXPERIMENTS_REPORT_ANALYSE_H
#define QS_EXPERIMENTS_REPORT_ANALYSE_H

#include "experiments/report/analysis.h"

/* `options` may be NULL. */
QsAnalysis *qs_analysis_load(const char *folder, const QsReportOptions *options, GError **error);

/* The same for results in memory. Takes over both arguments; the array frees its results. */
QsAnalysis *qs_analysis_new(GPtrArray *results, GStringChunk *strings,
                            const QsReportOptions *options, GError **error);

void qs_analysis_free(QsAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsAnalysis, qs_analysis_free)

#endif

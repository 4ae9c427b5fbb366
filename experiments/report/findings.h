/* What a study found and how, in sentences. */
#ifndef QS_EXPERIMENTS_REPORT_FINDINGS_H
#define QS_EXPERIMENTS_REPORT_FINDINGS_H

#include "experiments/report/analysis.h"

/* Adds the findings, and a note if there are too few problems. No sentence names a difference that
 * its test did not find. */
void qs_analysis_conclude(QsAnalysis *analysis);

/* The options that change the question, each after a semicolon: "; goal total; queens 4 and 5". */
char *qs_analysis_question(const QsAnalysis *analysis);

/* A paragraph for a paper. `comparisons` is how many the intervals were corrected for. */
char *qs_analysis_method(const QsAnalysis *analysis, const QsReportOptions *options,
                         double comparisons);

#endif

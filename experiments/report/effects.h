/* Which factors matter, alone and together. Two values of a factor are compared through the
 * configurations that differ in nothing else. */
#ifndef QS_EXPERIMENTS_REPORT_EFFECTS_H
#define QS_EXPERIMENTS_REPORT_EFFECTS_H

#include "experiments/report/analysis.h"

/* A change by less than this factor is left unsaid, however sure it is. */
#define QS_LEAST_INTERACTION 1.1

/* Finds the factors and their values, and where each configuration stands on them. */
void qs_analysis_find_factors(QsAnalysis *analysis);
void qs_factor_free(QsFactor *factor);

/* How many comparisons there are to choose from, which is what they must be corrected for. */
double qs_analysis_effect_count(const QsAnalysis *analysis, double *interactions);

/* In this order. `correction` is as for qs_judge_new. */
void qs_analysis_measure_effects(QsAnalysis *analysis, double correction);
void qs_analysis_measure_interactions(QsAnalysis *analysis, double correction);
void qs_interaction_free(QsInteraction *interaction);

#endif

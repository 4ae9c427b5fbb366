/* Short names for configurations and for the values of options. */
#ifndef QS_EXPERIMENTS_REPORT_LABELS_H
#define QS_EXPERIMENTS_REPORT_LABELS_H

#include "experiments/report/analysis.h"

/* Without folders, and without exec: or the like: "exec:/home/me/mine.py 3" is "mine.py 3". */
char *qs_short_value(const char *value);

/* Takes over `label`, and returns it, with a number added if the set `taken` had it already. */
char *qs_unique_label(GHashTable *taken, char *label);

/* Gives each configuration its label. */
void qs_analysis_label(QsAnalysis *analysis);

#endif

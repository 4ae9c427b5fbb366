/* Every pair of configurations compared, once, for the ranking's last column and for pairs.csv. */
#ifndef QS_EXPERIMENTS_REPORT_WRITE_PAIRS_H
#define QS_EXPERIMENTS_REPORT_WRITE_PAIRS_H

#include "experiments/report/analysis.h"

/* Pairs grow as the square, so only the best so many configurations are all compared. */
#define QS_MAX_PAIRED 400

typedef struct {
  guint count; /* of the configurations that are compared */
  QsRatio *ratios;
} QsPairs;

QsPairs *qs_pairs_new(const QsAnalysis *analysis);
void qs_pairs_free(QsPairs *pairs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsPairs, qs_pairs_free)

/* The metric at index `later` in the ranking over that at `earlier`. */
const QsRatio *qs_pairs_ratio(const QsPairs *pairs, guint earlier, guint later);

/* The ranks that the configuration at an index is not told apart from, such as "1-3, 5". */
char *qs_pairs_peers(const QsPairs *pairs, guint index, const char *dash);

#endif

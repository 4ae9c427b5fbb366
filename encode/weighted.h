/* Encodings of "the weights of the true inputs add up to at most k". The weights are positive, and
 * k is from 0 to less than their total. */
#ifndef QS_ENCODE_WEIGHTED_H
#define QS_ENCODE_WEIGHTED_H

#include "encode/cnf.h"

typedef struct {
  const int *x;
  const gint64 *weights;
  size_t n;
  gint64 k;
} QsWeightedBound;

/* Returns FALSE, and adds nothing, if the diagram would have more nodes than this. */
gboolean qs_weighted_bdd(QsCnf *cnf, QsWeightedBound bound, size_t most_nodes);

/* `weights` may be NULL for all 1. */
void qs_weighted_adder(QsCnf *cnf, QsWeightedBound bound);

#endif

/* The position that shows an optimum to be reached, for a certificate. */
#ifndef QS_LIBRARY_WITNESS_H
#define QS_LIBRARY_WITNESS_H

#include "library/options.h"
#include "proof/claim/rules.h"

/* Of squares as qs_search_enumerate_squares gives them. */
QsSolution *qs_witness_of_squares(const QsGoal *goal, uint32_t size, const uint32_t *squares,
                                  uint32_t count);

/* The first position in the file that --witness names. It must be a solution. */
QsSolution *qs_witness_read(const QsOptions *options, const QsProblem *problem, GError **error);

#endif

/* The solution that shows an optimum to be reached, for a certificate. Each `search` must stop at
 * its first solution, and `file` is NULL unless its problem is from one. */
#ifndef QS_LIBRARY_WITNESS_H
#define QS_LIBRARY_WITNESS_H

#include "library/search.h"
#include "proof/claim/file.h"

/* Leaves NULL if there is no solution. */
gboolean qs_witness_find(QsSearch *search, const QsProofFile *file, QsSolution **witness,
                         GError **error);

/* These two take what qs_search_enumerate_squares gives; `solution` is an array of uint32_t. A
 * file's board leaves the hidden variables open, and they get the values of the best objective. */
QsSolution *qs_witness_of_goal(const QsSearch *search, const uint32_t *squares, uint32_t count);
QsSolution *qs_witness_of_file(const QsSearch *search, const QsProofFile *file,
                               const GArray *solution, GError **error);

/* `model` has all the true variables, from 1. */
QsSolution *qs_witness_of_model(const QsProofFile *file, const GArray *model, GError **error);

#endif

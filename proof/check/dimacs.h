/* Compares a cube's stored formula with the one that the verifier has built. */
#ifndef QS_PROOF_CHECK_DIMACS_H
#define QS_PROOF_CHECK_DIMACS_H

#include "proof/claim/formula.h"

/* The file must have exactly the formula's clauses, in any order. Returns them in the file's order,
 * which LRAT depends on, as an array of int in which each ends in 0. */
GArray *qs_dimacs_match(const char *path, const QsCaseFormula *formula, GError **error);

#endif

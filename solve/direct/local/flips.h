/* Local search for a problem from a file. */
#ifndef QS_SOLVE_DIRECT_LOCAL_FLIPS_H
#define QS_SOLVE_DIRECT_LOCAL_FLIPS_H

#include "encode/system.h"

/* Lowers a model's cost: makes each literal of the objective false, the heaviest first, if every
 * constraint still holds then. Bit v of `values` is variable v. */
void qs_flip_to_lower_cost(const QsSystem *system, uint64_t *values);

#endif

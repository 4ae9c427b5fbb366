/* The direct search for peaceable armies, in the units and cubes of split/lines.h. The sieve
 * refutes nearly every cube, and the rest are searched by colouring diagonals. */
#ifndef QS_SOLVE_DIRECT_ARMIES_SEARCH_H
#define QS_SOLVE_DIRECT_ARMIES_SEARCH_H

#include "solve/task.h"

gboolean qs_balancing_serves(const QsPlan *plan);

extern const QsMethod qs_method_balancing;

#endif

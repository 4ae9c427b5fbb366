/* The hybrid engine: SAT first, then SAT and the main route in turns, until one has covered the
 * query. */
#ifndef QS_SOLVE_HYBRID_H
#define QS_SOLVE_HYBRID_H

#include "solve/driver.h"

gboolean qs_hybrid_run(QsDriver *driver, GError **error);

#endif

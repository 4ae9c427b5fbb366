/* The SAT method, for the tasks of any split. */
#ifndef QS_SOLVE_ENUMERATE_H
#define QS_SOLVE_ENUMERATE_H

#include "solve/task.h"

extern const QsMethod qs_method_sat;

/* Frees what a QsQuery's `kept_solver` holds. */
void qs_kept_solver_free(gpointer kept);

#endif

/* The search of dfs.h as a method, for cubes of queens. */
#ifndef QS_SOLVE_DIRECT_BACKTRACK_H
#define QS_SOLVE_DIRECT_BACKTRACK_H

#include "solve/task.h"

extern const QsMethod qs_method_dfs;

gboolean qs_backtrack_serves(const QsPlan *plan);

#endif

/* Any problem that the command line can name. */
#ifndef QS_LIBRARY_PROBLEM_H
#define QS_LIBRARY_PROBLEM_H

#include "library/values.h"

/* `name` is a board size, or an instance, CNF, KNF or OPB file, or "-" for standard input.
 * Clear the problem even on failure. */
gboolean qs_problem_open(QsProblem *problem, const char *name, QsProblemOptions options,
                         GError **error);

/* A solution from a file in the form that queensat.h promises, as a new array of uint32_t. */
GArray *qs_position_true_variables(const QsPosition *position);

#endif

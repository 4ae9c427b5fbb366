/* Checks the solution that `queensat solve` printed for a CNF, KNF or OPB file. */
#ifndef QS_EXPERIMENTS_RUN_ASSIGNMENT_H
#define QS_EXPERIMENTS_RUN_ASSIGNMENT_H

#include "base/reader.h"
#include "encode/system.h"

/* The output is in "s" and "v" lines or, if the file has a board, in the judge's format. `value` is
 * what the objective should come to, if there is one. */
gboolean qs_check_assignment(const QsSystem *system, QsReader *output, gint64 value,
                             gboolean *is_satisfiable, GError **error);

#endif

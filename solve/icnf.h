/* The cubes of a search as the assumption lines of iCNF, for other cube-and-conquer tools. */
#ifndef QS_SOLVE_ICNF_H
#define QS_SOLVE_ICNF_H

#include "solve/export.h"
#include "solve/plan.h"

#define QS_MAX_ICNF_LITERALS 2000000U

/* A line "a LITERALS 0" for each cube that the SAT engine would make under `sat`: its queens, as
 * variables of the exported formula. Returns NULL if there are too many. */
GString *qs_icnf_cubes(const QsExport *export, const QsSatOptions *sat, GError **error);

#endif

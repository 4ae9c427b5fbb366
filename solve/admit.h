/* Gets a user's encodings and model ready for a formula: runs their scripts, and audits them.
 * With none but ours, this does nothing. */
#ifndef QS_SOLVE_ADMIT_H
#define QS_SOLVE_ADMIT_H

#include "encode/export.h"
#include "encode/size.h"

/* Before a search: the model, and the short lines that nearly any cube has. A fault then shows
 * whatever the cubes turn out to be. */
gboolean qs_admit_first(const QsEncoding *encoding, const QsProblem *problem, QsMemoryBudget budget,
                        QsUserCost *cost, GError **error);

/* After that, the other lines of a cube. */
gboolean qs_admit_encoding(const QsEncoding *encoding, const QsCube *cube, QsMemoryBudget budget,
                           QsUserCost *cost, GError **error);

/* Both of those, and then that the whole formula fits. */
gboolean qs_admit_export(const QsExport *export, QsMemoryBudget budget, QsUserCost *cost,
                         GError **error);

#endif

/* The comments at the head of a formula. They say how to make it again, and what its variables and
 * its cost stand for. encode/legend.h reads them back. */
#ifndef QS_SOLVE_EXPORT_LEGEND_H
#define QS_SOLVE_EXPORT_LEGEND_H

#include "solve/export.h"

/* `problem_words` names the problem as the command line would. */
void qs_export_write_legend(const QsExport *export, const QsOutline *outline,
                            const QsProjection *projection, const char *problem_words);

#endif

/* Writing a prepared formula in its format. */
#ifndef QS_SOLVE_EXPORT_WRITE_H
#define QS_SOLVE_EXPORT_WRITE_H

#include "solve/export.h"

/* `problem_words` names the problem as the command line would. Returns the finished formula, for
 * its size and digest. */
QsCnf qs_export_write(QsExport *export, const QsProjection *projection, QsOutput *output,
                      const char *problem_words);

#endif

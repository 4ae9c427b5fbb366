/* Writing a problem's formula for other programs. */
#ifndef QS_LIBRARY_FORMULA_H
#define QS_LIBRARY_FORMULA_H

#include "library/options.h"

typedef struct {
  const QsProblem *problem;
  const QsOptions *options;
  const char *name; /* of the problem, as the command line would take it */
  gboolean has_cubes;
} QsFormulaRequest;

/* What qs_problem_write_formula and qs_problem_write_cubes do. Adds lines of "name: value" to
 * `statistics`, which may be NULL. */
gboolean qs_write_formula(QsFormulaRequest request, QsOutput *output, GString *statistics,
                          GError **error);

#endif

/* A whole problem's formula, for other programs. Its models are the solutions, with exactly K
 * queens under an objective. No symmetry is broken unless the encoding asks for it. */
#ifndef QS_SOLVE_EXPORT_H
#define QS_SOLVE_EXPORT_H

#include "base/output.h"
#include "goal/formula.h"

/* How a formula tells a model counter which variables are the squares. */
typedef struct {
  QsChoice choice;
  const char *opening; /* of the comment that lists them; NULL for no comment */
} QsProjection;

QsChoices qs_projections;

typedef struct {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  QsEncoding encoding;
  guint64 queens;
  QsMemoryBudget budget;
  const char *cube_options; /* if set, the header is that of iCNF, and cubes made so will follow */

  /* qs_export_prepare sets these. */
  QsCube cube;
  QsFormula formula;
  QsCnfSize size;
  QsUserCost cost;
} QsExport;

/* Refuses what cannot be written, and a formula that is over the budget. Do not move the export
 * after this. */
gboolean qs_export_prepare(QsExport *export, GError **error);
void qs_export_clear(QsExport *export);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsExport, qs_export_clear)

/* What has become of each variable that stands for a square. */
int *qs_export_variables(const QsExport *export);

/* Streams it as DIMACS. Comments before the header say how to make the formula again, and which
 * variable is which square. `problem_words` names the problem as the command line would. Returns
 * the finished formula, for its size and digest. */
QsCnf qs_export_write(QsExport *export, const QsProjection *projection, QsOutput *output,
                      const char *problem_words);

#endif

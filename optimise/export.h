/* A goal's whole formula, for other programs. Its models are the solutions with exactly K queens.
 */
#ifndef QS_OPTIMISE_EXPORT_H
#define QS_OPTIMISE_EXPORT_H

#include "encode/export.h"
#include "optimise/formula.h"

/* No symmetry is broken unless the encoding asks for it. */
typedef struct {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  QsEncoding encoding;
  guint64 queens;
  QsMemoryBudget budget;

  /* qs_goal_export_prepare sets these. */
  QsGoalFormula formula;
  QsCnfSize size;
  QsUserCost cost;
} QsGoalExport;

/* Refuses what cannot be written, and a formula that needs more room. Do not move the export after
 * this. */
gboolean qs_goal_export_prepare(QsGoalExport *export, GError **error);
void qs_goal_export_clear(QsGoalExport *export);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsGoalExport, qs_goal_export_clear)

/* Adds the clauses, shuffled if the encoding says so. */
void qs_goal_export_encode(QsGoalExport *export, QsCnf *cnf);

/* Like qs_export_write. */
QsCnf qs_goal_export_write(QsGoalExport *export, const QsProjection *projection, QsOutput *output,
                           const char *problem_words);

#endif

/* A whole problem's formula, for other programs. Its models are the solutions: those with exactly K
 * queens, or all of them if K is left to an optimiser. No symmetry is broken unless the encoding
 * asks for it. */
#ifndef QS_SOLVE_EXPORT_H
#define QS_SOLVE_EXPORT_H

#include "encode/write/format.h"
#include "goal/file.h"
#include "goal/formula.h"

/* How a formula tells a model counter which variables are the squares. */
typedef struct {
  QsChoice choice;
  const char *task;    /* a comment that comes first in CNF; may be NULL */
  const char *opening; /* of the comment that lists them; NULL for no comment */
} QsProjection;

QsChoices qs_projections;

typedef struct {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  const QsFormulaFormat *format;
  QsEncoding encoding;
  guint64 queens;
  QsMemoryBudget budget;
  gboolean takes_notes;     /* of the groups and the variables */
  const char *cube_options; /* if set, the header is that of iCNF, and cubes made so will follow */

  /* qs_export_prepare sets these. */
  QsCube cube;
  QsFormula formula;
  QsCnfSize size;
  QsUserCost cost;
  QsSystem *recorded;    /* the constraints, in a format that has more than clauses */
  QsObjective objective; /* its value is K; it has no literals if K is given */
  QsNotes *notes;
  int *squares; /* the variables that tell solutions apart, in the order of the board */
  uint32_t square_count;
  int *names; /* what each variable is written as, for qs_shuffled; NULL if it stays */
} QsExport;

/* Refuses what cannot be written, and a formula that is over the budget. Do not move the export
 * after this. */
gboolean qs_export_prepare(QsExport *export, GError **error);
void qs_export_clear(QsExport *export);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsExport, qs_export_clear)

/* Placing has variables only for its open squares, unless its constraints are recorded. */
static inline gboolean qs_export_has_every_square(const QsExport *export) {
  return !export->formula.cube || export->recorded;
}

/* KNF has no weights, and only a file or a script has any. */
static inline gboolean qs_export_uses_amk(const QsExport *export) {
  return !export->format->has_cardinality ||
         (!export->format->has_weights &&
          (export->goal->is_of_file || qs_encoding_has_own_constraints(&export->encoding)));
}

#endif

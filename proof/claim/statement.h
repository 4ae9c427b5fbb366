/* What a certificate claims, and how its proof is divided. */
#ifndef QS_PROOF_CLAIM_STATEMENT_H
#define QS_PROOF_CLAIM_STATEMENT_H

#include "proof/claim/file.h"
#include "proof/format.h"

#define QS_NO_SOLUTION UINT32_MAX /* in place of an optimum */

/* A value of --symmetry. */
typedef struct {
  QsChoice choice;
  guint maps; /* those below this number are used, where they are symmetries */
} QsSymmetryUse;

QsChoices qs_symmetry_uses;

/* It is about a goal or about a file, and the fields of the other kind are 0. */
typedef struct {
  const QsProblem *problem;
  const QsProofGoal *goal;
  uint32_t queens; /* of each colour, in each listed solution */

  const QsProofFile *file;
  gboolean has_value;
  gint64 value;            /* of the objective, in each listed solution */
  int split[QS_MAX_SPLIT]; /* the shown variables whose values are a cube's choices */
  uint32_t ones;           /* a cube makes no further choice once so many are 1 */

  const QsSymmetryUse *symmetry;
  gboolean is_optimum;  /* no solution is better */
  gboolean is_unlisted; /* the claim is the optimum alone, and the list has just a witness */
  gboolean by_frames;   /* its cases are then those of frames.h */
  uint32_t depth;       /* the number of choices in a cube; for a file, the most */

  /* qs_statement_complete sets these. The first map changes nothing. */
  QsMap maps[QS_MAP_COUNT];
  guint map_count;
} QsStatement;

/* Why the argument of frames does not hold for a goal's statement, or NULL. */
const char *qs_statement_why_no_frames(const QsStatement *statement);

/* Refuses what is past the limits of a certificate, and finds the symmetries. */
gboolean qs_statement_complete(QsStatement *statement, GError **error);

static inline gboolean qs_statement_is_placing(const QsStatement *statement) {
  return statement->goal && statement->goal->is_placing;
}

/* An optimum was sought, and the claim is that there is no solution at all. */
static inline gboolean qs_statement_denies_solutions(const QsStatement *statement) {
  return statement->is_optimum &&
         (statement->file ? !statement->has_value : statement->queens == QS_NO_SOLUTION);
}

/* Says why it is no solution of the problem, or else gives its queens of each colour, or its
 * objective. That is 0 for a file without one. */
gboolean qs_statement_evaluate(const QsStatement *statement, const QsSolution *solution,
                               gint64 *value, GError **error);

/* Says why it is none of the solutions that the statement lists. */
gboolean qs_statement_check(const QsStatement *statement, const QsSolution *solution,
                            GError **error);

/* Sets the queens, or the objective's value. NULL stands for no solution at all. */
void qs_statement_set_value(QsStatement *statement, const gint64 *value);

static inline gint64 qs_statement_value(const QsStatement *statement) {
  return statement->file ? statement->value : statement->queens;
}

#endif

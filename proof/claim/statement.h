/* What a certificate claims, and how its proof is divided: the first lines of its manifest. */
#ifndef QS_PROOF_CLAIM_STATEMENT_H
#define QS_PROOF_CLAIM_STATEMENT_H

#include "base/reader.h"
#include "proof/claim/rules.h"

#define QS_NO_SOLUTION UINT32_MAX /* in place of an optimum */

/* A value of --symmetry. */
typedef struct {
  QsChoice choice;
  guint maps; /* those below this number are used, where they are symmetries */
} QsSymmetryUse;

QsChoices qs_symmetry_uses;

typedef struct {
  const QsProblem *problem;
  const QsProofGoal *goal;
  const QsSymmetryUse *symmetry;
  uint32_t queens;     /* of each colour, in each listed solution */
  gboolean is_optimum; /* no solution is better */
  uint32_t depth;      /* the number of choices in a cube */

  /* qs_statement_complete sets these. The first map changes nothing. */
  QsMap maps[QS_MAP_COUNT];
  guint map_count;
} QsStatement;

/* Refuses what is past the limits of a certificate, and finds the symmetries. */
gboolean qs_statement_complete(QsStatement *statement, GError **error);

/* The lines that state it, from the format's name on. */
char *qs_statement_text(const QsStatement *statement);

/* Reads the lines after the format's name, and the folder's problem into `problem`. */
gboolean qs_statement_read(QsStatement *statement, QsProblem *problem, QsReader *manifest,
                           const char *folder, GError **error);

/* Two steps of that. The first reads the line "variant", and the folder's problem. The second reads
 * the line "depth", and completes the statement. */
gboolean qs_statement_read_problem(QsProblem *problem, QsReader *manifest, const char *folder,
                                   GError **error);
gboolean qs_statement_read_depth(QsStatement *statement, QsReader *manifest, GError **error);

/* Reads the value of a "queens" line. */
gboolean qs_statement_parse_queens(const char *text, uint32_t *queens, GError **error);

#endif

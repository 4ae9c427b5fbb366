/* The formula of one case. If it has no model, the case holds no solution that the certificate
 * overlooks. It is fixed and plain, and none of the encodings of encode/, so that a referee can
 * read it, and so that tuning an encoding breaks no stored certificate.
 *
 * The clauses, and the numbers of the variables, are part of the format: do not change them. */
#ifndef QS_PROOF_CLAIM_FORMULA_H
#define QS_PROOF_CLAIM_FORMULA_H

#include "proof/claim/cases.h"

/* Constants that may stand in a clause; they are simplified away. */
#define QS_ALWAYS G_MAXINT
#define QS_NEVER (-G_MAXINT)

typedef struct {
  const QsCase *of_case;
  GArray *pieces; /* of QsProofPiece, ascending: variable i + 1 says that piece i is on the board */
  GArray *literals; /* of int: the clauses, each ending in 0 */
  guint variables, clauses;
} QsCaseFormula;

/* Without any clause yet; build.h adds those. */
void qs_case_formula_init(QsCaseFormula *formula, const QsCase *of_case);
void qs_case_formula_clear(QsCaseFormula *formula);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCaseFormula, qs_case_formula_clear)

/* Adds the clause "not all of these pieces", for a solution that lies in the case and has no image
 * in an earlier one. For a file, the clause is "some shown variable has another value". */
gboolean qs_case_formula_block(QsCaseFormula *formula, const QsSolution *solution, GError **error);

void qs_case_formula_add(QsCaseFormula *formula, const int *literals, size_t count);

#define QS_CASE_CLAUSE(formula, ...)                       \
  qs_case_formula_add(formula, (const int[]){__VA_ARGS__}, \
                      sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* Past the limit for a file. Such a formula is refused, so building it may stop short. */
static inline gboolean qs_case_formula_is_full(const QsCaseFormula *formula) {
  return formula->literals->len > QS_MAX_CERTIFIED_LITERALS;
}

static inline int qs_case_formula_fresh(QsCaseFormula *formula) {
  return (int)++formula->variables;
}

/* The variable of a piece; QS_NEVER if it has none. */
int qs_case_formula_piece(const QsCaseFormula *formula, QsProofPiece piece);

/* No two of the pieces attack each other, a clause for each pair. */
void qs_case_formula_forbid_attacks(QsCaseFormula *formula);

#endif

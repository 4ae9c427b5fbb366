/* The formula for placing N queens: a variable for each square that the case leaves open, a queen
 * in each open row and column, no two attacking, and no image with smaller choices. */
#ifndef QS_PROOF_CLAIM_PLACING_H
#define QS_PROOF_CLAIM_PLACING_H

#include "proof/claim/formula.h"

gboolean qs_case_formula_for_placing(QsCaseFormula *formula, GError **error);

#endif

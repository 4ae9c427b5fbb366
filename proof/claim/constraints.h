/* The formula for a problem from a file. Its first variables are the file's own. */
#ifndef QS_PROOF_CLAIM_CONSTRAINTS_H
#define QS_PROOF_CLAIM_CONSTRAINTS_H

#include "proof/claim/formula.h"

gboolean qs_case_formula_for_file(QsCaseFormula *formula, GError **error);

#endif

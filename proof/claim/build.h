/* Gives a case's formula the clauses of its goal. */
#ifndef QS_PROOF_CLAIM_BUILD_H
#define QS_PROOF_CLAIM_BUILD_H

#include "proof/claim/formula.h"

/* Starts the formula, with all the clauses but those that block listed solutions. */
gboolean qs_case_formula_build(QsCaseFormula *formula, const QsCase *of_case, GError **error);

#endif
